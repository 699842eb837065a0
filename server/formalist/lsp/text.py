"""One version of a document's text, addressed as its editor addresses it."""

import re
from collections.abc import Sequence
from typing import TypedDict

from lsprotocol import types

from formalist.positions import Encoding, LineIndex

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class PlainPosition(TypedDict):
    line: int
    character: int


class PlainRange(TypedDict):
    start: PlainPosition
    end: PlainPosition


class Text:
    """Offsets are into `source`, which has no byte order mark, as on the command line."""

    def __init__(self, lines: LineIndex, version: int, encoding: Encoding) -> None:
        self.version = version
        self._lines = lines
        self._encoding = encoding
        self._mark = int(lines.source.startswith("\ufeff"))
        self.source = lines.source[self._mark :]

    @classmethod
    def opened(cls, text: str, version: int, encoding: Encoding) -> "Text":
        return cls(LineIndex(_whole(text)), version, encoding)

    def changed(
        self, changes: Sequence[types.TextDocumentContentChangeEvent], version: int
    ) -> "Text":
        lines = self._lines
        for change in changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = sorted(
                    lines.offset(position.line, position.character, self._encoding)
                    for position in (change.range.start, change.range.end)
                )
                lines = lines.replaced(start, end, _whole(change.text))
            else:
                lines = LineIndex(_whole(change.text))
        return Text(lines, version, self._encoding)

    def offset(self, position: types.Position) -> int:
        offset = self._lines.offset(position.line, position.character, self._encoding)
        return max(offset - self._mark, 0)

    def ranges(self, spans: Sequence[tuple[int, int]]) -> list[PlainRange]:
        offsets = [offset + self._mark for span in spans for offset in span]
        positions: list[PlainPosition] = [
            {"line": line, "character": units}
            for line, units in self._lines.editor_positions(offsets, self._encoding)
        ]
        return [
            {"start": start, "end": end}
            for start, end in zip(positions[::2], positions[1::2], strict=True)
        ]


def _whole(text: str) -> str:
    """JSON can carry half a surrogate pair, which no parser takes. U+FFFD has the same length."""
    return _HALF_CHARACTER.sub("\ufffd", text)
