"""From a file's bytes to its document, keeping what is needed to write it back."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path
from typing import NamedTuple

from formalist.errors import FormalistError
from formalist.formats.document import Document
from formalist.formats.limits import CONTAINER_SIZE, TEXT_SIZE, check_size
from formalist.formats.options import DEFAULT_OPTIONS, ReadOptions
from formalist.formats.parsing import read
from formalist.formats.registry import format_for

_SAVE_AS_DOCX = "save it as .docx, or run: soffice --headless --convert-to docx FILE"
_CONVERSIONS = {
    ".doc": f"old Word files cannot be read; {_SAVE_AS_DOCX}",
    ".odt": f"OpenDocument files cannot be read; {_SAVE_AS_DOCX}",
    ".rtf": f"RTF files cannot be read; {_SAVE_AS_DOCX}",
    ".pages": "Pages files cannot be read; export it as Word (.docx)",
    ".pdf": "PDF files cannot be read; check the source, or convert it with: pdftotext FILE",
}


class SourceFile(NamedTuple):
    path: Path
    data: bytes
    document: Document
    encoding: str | None
    """The codec that gives the bytes after `bom`; None where the source is not the file's text."""
    bom: bytes = b""

    def encode(self, source: str) -> bytes:
        """The bytes of an edited source, saved as this file was."""
        if self.encoding is None:
            remedy = "use --annotate" if self.document.format == "docx" else "fix each file alone"
            raise FormalistError(f"{self.path}: this file is never rewritten; {remedy}")
        try:
            return self.bom + source.encode(self.encoding)
        except UnicodeEncodeError as error:
            raise FormalistError(
                f"{self.path}: {source[error.start]!r} cannot be written in {self.encoding};"
                " save the file as UTF-8"
            ) from None


def load(
    path: Path,
    format: str | None = None,
    options: ReadOptions = DEFAULT_OPTIONS,
    *,
    follow_includes: bool = False,
) -> SourceFile:
    """Read a file. With `follow_includes`, the source has LaTeX's included files in place."""
    with _named(path):
        if format is None and path.suffix.lower() in _CONVERSIONS:
            raise FormalistError(_CONVERSIONS[path.suffix.lower()])
        limit = CONTAINER_SIZE if (format or format_for(path)) in ("docx", "ipynb") else TEXT_SIZE
        try:
            size = path.stat().st_size
            check_size(size, limit)
            with path.open("rb") as stream:
                # A pipe or a device has no size to go by.
                data = stream.read() if size else stream.read(limit + 1)
        except OSError as error:
            raise FormalistError(
                f"{(error.strerror or 'cannot be read').lower()}; check the path and permissions"
            ) from None
    file = load_bytes(data, str(path), format, options)
    if follow_includes and file.document.includes:
        from formalist.formats.includes import with_includes

        source = with_includes(file, lambda included: load(included, "latex", options))
        with _named(path):
            return file._replace(document=read(source, "latex", options), encoding=None)
    return file


def load_bytes(
    data: bytes, name: str, format: str | None = None, options: ReadOptions = DEFAULT_OPTIONS
) -> SourceFile:
    """Read what a file of this name holds. A name that shows no format means plain text."""
    format = format or format_for(name) or "text"
    with _named(name):
        check_size(len(data), CONTAINER_SIZE if format in ("docx", "ipynb") else TEXT_SIZE)
        if data.startswith(b"%PDF-"):
            raise FormalistError(_CONVERSIONS[".pdf"])
        if format == "docx":
            from formalist.formats.word import read_package

            return SourceFile(Path(name), data, read_package(data, options), None)
        source, encoding, bom = _decoded(data)
        return SourceFile(Path(name), data, read(source, format, options), encoding, bom)


def decode(data: bytes, name: str) -> str:
    """The text of any file, in UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    with _named(name):
        return _decoded(data)[0]


def _decoded(data: bytes) -> tuple[str, str, bytes]:
    from charset_normalizer import from_bytes

    matches = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf, preemptive_behaviour=False
    )
    # The library's best for "760€" in UTF-8 may be Windows-1252, but no text is UTF-8 by chance.
    match = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if match is None:
        raise FormalistError("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")
    if "\0" in str(match):
        raise FormalistError("this is not text, as it holds zero bytes; save it as UTF-8")
    encoding = match.encoding
    if encoding == "utf_16":
        encoding = "utf_16_be" if data.startswith(codecs.BOM_UTF16_BE) else "utf_16_le"
    return str(match), encoding, "\ufeff".encode(encoding) if match.bom else b""


@contextmanager
def _named(name: str | Path) -> Iterator[None]:
    try:
        yield
    except FormalistError as error:
        raise FormalistError(f"{name}: {error}") from None
