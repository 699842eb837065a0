"""All conversion between offsets and lines and columns."""

import re
from bisect import bisect_right
from dataclasses import dataclass

# Editors and the protocol break lines here only: not at form feed, NEL or U+2028.
LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class Position:
    """Lines and columns count from 1, offsets from 0, all in code points."""

    line: int
    column: int
    offset: int


class LineIndex:
    def __init__(self, source: str) -> None:
        self.source = source
        self.starts = [0, *(match.end() for match in LINE_END.finditer(source))]

    def position(self, offset: int) -> Position:
        line = bisect_right(self.starts, offset)
        return Position(line, offset - self.starts[line - 1] + 1, offset)

    def line(self, number: int) -> str:
        """The text of a line, without its line end."""
        end = self.starts[number] if number < len(self.starts) else len(self.source)
        return self.source[self.starts[number - 1] : end].rstrip("\r\n")
