"""Writing to the standard streams, where users' text must stay text."""

import errno
import io
import os
import re
import sys
from functools import cache
from pathlib import PurePath
from typing import NamedTuple, TextIO
from unicodedata import category, east_asian_width

import click

from formalist.errors import FormalistError

# Controls, line and paragraph separators, and the marks that reorder text.
_HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_BEYOND_ASCII = re.compile("[^\x00-\x7f]")
_CONTROL_PICTURES = 0x2400
_DEFAULT_COLUMNS = 100


def visible(text: str) -> str:
    """One line that cannot drive a terminal. Each character gives one, so that offsets hold."""
    return text if text.isprintable() else _HIDDEN.sub(_picture, text)


def _picture(match: re.Match[str]) -> str:
    character = match[0]
    if character in "\t\r\n":
        return " "
    return chr(_CONTROL_PICTURES + ord(character)) if character < " " else "\ufffd"


def one_line(text: str) -> str:
    return visible(" ".join(text.split()))


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def width(text: str) -> int:
    """The columns that a terminal gives the text."""
    return len(text) + sum(map(_extra_columns, _BEYOND_ASCII.findall(text)))


@cache
def _extra_columns(character: str) -> int:
    if category(character) in ("Mn", "Me", "Cf"):
        return -1
    return int(east_asian_width(character) in ("W", "F"))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Screen(NamedTuple):
    """What the reader's end can show."""

    colour: bool = False
    columns: int = _DEFAULT_COLUMNS

    @classmethod
    def of(cls, stream: TextIO, colour: str = "auto") -> "Screen":
        try:
            columns = max(os.get_terminal_size(stream.fileno()).columns or _DEFAULT_COLUMNS, 40)
        except (OSError, ValueError):
            columns = _DEFAULT_COLUMNS
        if colour != "auto":
            return cls(colour == "always", columns)
        able = stream.isatty() and os.environ.get("TERM") != "dumb"
        forced = os.environ.get("FORCE_COLOR", "") not in ("", "0")
        return cls(not os.environ.get("NO_COLOR") and (able or forced), columns)

    def paint(self, text: str, colour: str | None = None, *, bold: bool = False) -> str:
        return click.style(text, fg=colour, bold=bold or None) if self.colour and text else text


def prepare_streams() -> None:
    """Write UTF-8 whatever the locale, and survive a stream that was closed before the start."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def write(text: str, *, err: bool = False) -> None:
    """Write text that has been made `visible`, with the colours that a `Screen` gave it."""
    _echo(text, err)


def write_exactly(data: bytes) -> None:
    """Write a document, a patch or a table byte for byte, unless a terminal would obey it."""
    if sys.stdout.isatty():
        lines = data.decode(errors="replace").split("\n")
        write("\n".join(visible(line.removesuffix("\r")) for line in lines))
    else:
        _echo(data, err=False)


def _echo(content: str | bytes, err: bool) -> None:
    try:
        click.echo(content, nl=False, err=err, color=True)
    except OSError as error:
        # From here on the stream leads nowhere, so that the interpreter's last flush succeeds.
        os.dup2(os.open(os.devnull, os.O_WRONLY), (sys.stderr if err else sys.stdout).fileno())
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise BrokenPipeError from error
        raise FormalistError(f"the output could not be written ({error.strerror})") from error


def complain(cause: object) -> None:
    write(f"error: {visible(str(cause))}\n", err=True)


def describe_defect(error: Exception) -> str:
    """One line on an exception that nobody meant to raise, with enough to find it by."""
    from traceback import extract_tb

    frame = extract_tb(error.__traceback__)[-1]
    place = f"{PurePath(frame.filename).name}:{frame.lineno}"
    return f"a defect in Formalist stopped this ({error!r} at {place}); please report it"


def note(text: str) -> None:
    write(f"{visible(text)}\n", err=True)


def read_standard_input() -> bytes:
    if sys.stdin is None:
        raise FormalistError("-: standard input is closed; name a file")
    if sys.stdin.isatty():
        note(f"Type or paste the text, then press {'Ctrl-Z' if os.name == 'nt' else 'Ctrl-D'}.")
    return sys.stdin.buffer.read()
