"""All conversion between offsets and lines and columns."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

# Editors and the protocol break lines here only: not at form feed, NEL or U+2028.
LINE_END = re.compile(r"\r\n?|\n")

Encoding = Literal["utf-8", "utf-16", "utf-32"]
"""The code units in which an editor counts along a line."""

_UNIT_BYTES = {"utf-8": 1, "utf-16": 2, "utf-32": 4}
_CODECS = {"utf-8": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}


@dataclass(frozen=True, slots=True)
class Position:
    """Lines and columns count from 1, offsets from 0, all in code points."""

    line: int
    column: int
    offset: int


def code_units(text: str, encoding: Encoding) -> int:
    if text.isascii():
        return len(text)
    return len(text.encode(_CODECS[encoding], "surrogatepass")) // _UNIT_BYTES[encoding]


class LineIndex:
    def __init__(self, source: str) -> None:
        self.source = source
        # Splitting is several times as fast as searching for LINE_END.
        lines = source.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        self.starts = [0, *accumulate([len(line) + 1 for line in lines[:-1]])]

    def position(self, offset: int) -> Position:
        line = bisect_right(self.starts, offset)
        return Position(line, offset - self.starts[line - 1] + 1, offset)

    def line(self, number: int) -> str:
        """The text of a line, without its line end."""
        end = self.starts[number] if number < len(self.starts) else len(self.source)
        return self.source[self.starts[number - 1] : end].rstrip("\r\n")

    def offset(self, line: int, units: int, encoding: Encoding) -> int:
        """The offset of an editor's position, whose line and code units both count from 0.

        A position past the end of its line or of the text means that end, and one inside a
        character means that character's start.
        """
        if line >= len(self.starts):
            return len(self.source)
        before = self.line(line + 1)[:units].encode(_CODECS[encoding], "replace")
        whole = before[: units * _UNIT_BYTES[encoding]].decode(_CODECS[encoding], "ignore")
        return self.starts[line] + len(whole)

    def editor_positions(self, offsets: list[int], encoding: Encoding) -> list[tuple[int, int]]:
        """Each offset's line and code units, both from 0."""
        found = {}
        counted = units = 0
        # In order, so that a long line is measured once however many offsets it holds.
        for offset in sorted(offsets):
            line = bisect_right(self.starts, offset) - 1
            if counted <= self.starts[line]:
                counted, units = self.starts[line], 0
            units += code_units(self.source[counted:offset], encoding)
            counted = offset
            found[offset] = line, units
        return [found[offset] for offset in offsets]

    def replaced(self, start: int, end: int, text: str) -> "LineIndex":
        """The index after an edit, found without searching the whole source again."""
        edited = LineIndex("")
        edited.source = source = self.source[:start] + text + self.source[end:]
        growth = len(text) - (end - start)
        # An edit can split a CRLF or make one, so the characters on both sides are searched too.
        kept = max(bisect_left(self.starts, start), 1)
        moved = bisect_right(self.starts, end + 1)
        last = start + len(text) + 1
        matches = LINE_END.finditer(source, max(start - 1, 0), last + 1)
        edited.starts = [
            *self.starts[:kept],
            *(match.end() for match in matches if match.end() <= last),
            *[offset + growth for offset in self.starts[moved:]],
        ]
        return edited
