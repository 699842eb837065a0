"""The lines of a source, for formats whose structure lies in their indents."""

import re
from typing import NamedTuple

_LINE = re.compile(r"([ \t]*+)([^\r\n]*+)(?:\r\n?|\n|\Z)")


class Line(NamedTuple):
    indent: int
    start: int
    """The offset of the text."""
    text: str
    """Without the white space around it."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def after(self, width: int) -> "Line":
        return Line(self.indent + width, self.start + width, self.text[width:])


def split_lines(source: str, start: int, end: int) -> list[Line]:
    return [
        Line(len(match[1].expandtabs()), match.end(1), match[2].rstrip())
        for match in _LINE.finditer(source, start, end)
    ]


def end_of_indented(lines: list[Line], index: int, indent: int) -> int:
    """The first line from an index on that has text and is not indented beyond `indent`."""
    while index < len(lines) and (not lines[index].text or lines[index].indent > indent):
        index += 1
    return index
