"""Opening a file that may be compressed, without holding all of it."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes

from formalist.errors import FormalistError

READ_ERRORS = (OSError, EOFError, UnicodeError, lzma.LZMAError, zlib.error)
_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_SAMPLE_BYTES = 1 << 20


def inner_name(path: Path) -> Path:
    """The file's name once it is decompressed."""
    return path.with_suffix("") if path.suffix.lower() in _OPENERS else path


def open_bytes(path: Path) -> IO[bytes]:
    stream: IO[bytes] = _OPENERS.get(path.suffix.lower(), open)(path, "rb")
    return stream


def open_text(path: Path) -> IO[str]:
    """Bytes that do not fit the encoding become lone surrogates, and so spoil one record only."""
    with open_bytes(path) as stream:
        sample = stream.read(_SAMPLE_BYTES)
    end = len(sample)
    if end == _SAMPLE_BYTES:
        # A sample cut inside a character would pass for another encoding.
        while end and sample[end - 1] > 127:
            end -= 2
    match = from_bytes(
        sample[:end],
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        threshold=1.0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise FormalistError(f"{path}: not text; save it as UTF-8")
    encoding = "utf_8_sig" if match.encoding == "utf_8" else match.encoding
    return io.TextIOWrapper(open_bytes(path), encoding, "surrogateescape", newline="")
