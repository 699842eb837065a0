"""A source text with the prose that a reader found in it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from formalist.formats.blocks import Block
from formalist.formats.options import DEFAULT_OPTIONS, ReadOptions
from formalist.formats.placement import Placement, place
from formalist.formats.registry import reader_for


class Edit(NamedTuple):
    """Put `text` in place of the source between two offsets."""

    start: int
    end: int
    text: str


class Comment(NamedTuple):
    """A comment that holds "formalist". The span has its delimiters, and the text does not."""

    start: int
    end: int
    text: str


class Include(NamedTuple):
    """A command that brings in another file."""

    start: int
    end: int
    name: str


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    source: str = field(repr=False)
    format: str
    blocks: Sequence[Block] = field(repr=False)
    """In order of their starts."""
    comments: Sequence[Comment] = ()
    options: ReadOptions = DEFAULT_OPTIONS
    includes: Sequence[Include] = ()
    restarts: Sequence[int] = field(default=(), repr=False)
    """Offsets from which a reader finds the same whatever came before, given the same context."""
    context: object = field(default=None, repr=False)
    """What reaches across restarts, such as the labels of links."""

    def place(self, block: Block, start: int, end: int, replacements: Sequence[str]) -> Placement:
        """Turn a span of a block's prose, and its replacements, into their like in the source."""
        return place(self.source, block, start, end, replacements, reader_for(self.format).escape)

    def block_at(self, offset: int) -> Block | None:
        """The block whose prose stands at a place in the source."""
        after = bisect_right(self.blocks, offset, key=attrgetter("start"))
        # A paragraph's footnotes come between it and its later words.
        for index in range(after - 1, -1, -1):
            if self.blocks[index].prose_offset(offset) is not None:
                return self.blocks[index]
        return None
