"""A block of prose, and its map back to the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from formalist.language.prose import Prose

TEXT: Final = 0
"""Each character of prose stands for one of the source."""
LOCKED: Final = 1
"""Like TEXT, but the markup depends on the wording, as a link's does on its label."""
SYMBOL: Final = 2
"""Prose that stands for its source as a whole: an entity, an escape, a formula."""
OPENING: Final = 3
"""Markup with no prose that must be followed directly by a word."""
CLOSING: Final = 4
"""Markup with no prose that must directly follow a word."""

Piece = tuple[int, int, int, int, int]
"""Prose start and end, source start and end, and role. A thesis has too many for a class.

Source that lies between two pieces is markup that no fix touches.
"""

prose_start = itemgetter(0)
prose_end = itemgetter(1)
_source_start = itemgetter(2)


class Block:
    """A paragraph, heading, item, cell or caption. A footnote may lie within another's span.

    The pieces' source offsets are short by `shift`, so that a block moves without copying them.
    """

    __slots__ = ("end", "pieces", "prose", "shift", "start")

    def __init__(
        self, prose: Prose, pieces: Sequence[Piece], start: int, end: int, shift: int = 0
    ) -> None:
        self.prose = prose
        self.pieces = pieces
        self.start = start
        self.end = end
        self.shift = shift

    def __repr__(self) -> str:
        return f"Block({self.prose!r}, {self.start}, {self.end})"

    def moved(self, by: int) -> "Block":
        return Block(self.prose, self.pieces, self.start + by, self.end + by, self.shift + by)

    def piece_at(self, offset: int) -> Piece:
        """The piece that holds a character of the prose."""
        return self.pieces[bisect_right(self.pieces, offset, key=prose_end)]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the prose stands in the source."""
        if start >= len(self.prose.text):
            return self.end, self.end
        at, _, first, _, role = self.piece_at(start)
        if role != SYMBOL:
            first += start - at
        if end <= start:
            return first + self.shift, first + self.shift
        _, until, _, last, role = self.pieces[bisect_left(self.pieces, end, key=prose_start) - 1]
        if role != SYMBOL:
            last -= until - end
        return first + self.shift, last + self.shift

    def prose_offset(self, source_offset: int) -> int | None:
        """The offset in the prose of a place in the source, or None if that is in markup.

        The place just after a piece of text counts as its end, since a cursor stands there.
        """
        if not self.start <= source_offset <= self.end:
            return None
        offset = source_offset - self.shift
        after = bisect_right(self.pieces, offset, key=_source_start)
        for at, until, first, last, role in reversed(self.pieces[max(after - 2, 0) : after]):
            if at < until and offset <= last:
                if role != SYMBOL:
                    return at + offset - first
                return at if offset < last else until
        return None
