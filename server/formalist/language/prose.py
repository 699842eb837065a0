"""The unit of text that is analysed on its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from formalist.batching import fill_batches

OPAQUE = "\ufffc"
"""Stands for inline code, maths, a citation or a marked-up quotation, and reads as one noun."""

Kind = Literal["paragraph", "heading", "item", "cell", "caption"]


@dataclass(frozen=True, slots=True)
class Prose:
    """A block's words without markup. What is found in it depends on nothing else."""

    text: str
    kind: Kind = "paragraph"


BATCH_CHARACTERS = 600_000


def in_batches(blocks: Sequence[Prose]) -> Iterator[Sequence[Prose]]:
    """Runs of blocks large enough to share the work on their words, and small enough for memory."""
    return fill_batches(blocks, lambda block: len(block.text) + 1, BATCH_CHARACTERS)
