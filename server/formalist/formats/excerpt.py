"""Text that stands in the source in another form, such as a notebook's cell within JSON."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from formalist.formats.blocks import LOCKED, SYMBOL, TEXT, Block, Piece, prose_end
from formalist.formats.limits import check_nesting
from formalist.formats.reading import Reading
from formalist.language.prose import Prose

_LINE = re.compile(r"([ \t]*+)[^\r\n]*+(?:\r\n?|\n|\Z)")


class Excerpt:
    """Gathers such text, reads it as a document of its own, and maps its blocks to the source."""

    def __init__(self, outer: Reading) -> None:
        self._outer = outer
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._length = 0

    def text(self, start: int, end: int) -> None:
        self._add(start, end, self._outer.source[start:end], TEXT)

    def symbol(self, start: int, end: int, text: str) -> None:
        self._add(start, end, text, SYMBOL)

    def _add(self, start: int, end: int, text: str, role: int) -> None:
        if text:
            self._parts.append(text)
            self._pieces.append((self._length, self._length + len(text), start, end, role))
            self._length += len(text)

    def read(self, format: str, *, locked: bool = False) -> list[Block]:
        """Hand the comments to the outer reading, and return the blocks."""
        if not self._pieces:
            return []
        outer = self._outer
        check_nesting(outer.depth + 1)
        text = "".join(self._parts)
        inner = Reading(text, format, outer.options, outer.depth + 1)
        inner.reader.read(inner, 0, len(text))
        whole = Block(Prose(text), self._pieces, self._pieces[0][2], self._pieces[-1][3])
        for start, end, comment in inner.comments:
            outer.comment(*whole.source_span(start, end), comment)
        return [
            Block(
                block.prose,
                [mapped for piece in block.pieces for mapped in _mapped(whole, piece, locked)],
                *whole.source_span(block.start, block.end),
            )
            for block in inner.blocks
        ]


def read_dedented(reading: Reading, start: int, end: int) -> None:
    """Read whole lines in the same format, without the indent that they share."""
    lines = list(_LINE.finditer(reading.source, start, end))
    indent = min((len(line[1]) for line in lines if line[0].strip()), default=0)
    excerpt = Excerpt(reading)
    for line in lines:
        excerpt.text(line.start() + min(indent, len(line[1])), line.end())
    for block in excerpt.read(reading.format):
        reading.add(block)


def _mapped(whole: Block, piece: Piece, locked: bool) -> Iterator[Piece]:
    at, until, start, end, role = piece
    if role not in (TEXT, LOCKED):
        yield (at, until, *whole.source_span(start, end), role)
        return
    index = bisect_right(whole.pieces, start, key=prose_end)
    while at < until:
        inner_start, inner_end, first, last, outer_role = whole.pieces[index]
        length = min(inner_end, end) - start
        if outer_role == SYMBOL:
            yield (at, at + length, first, last, SYMBOL)
        else:
            first += start - inner_start
            yield (at, at + length, first, first + length, LOCKED if locked else role)
        at, start, index = at + length, start + length, index + 1
