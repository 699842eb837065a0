"""The unit of text that is analysed on its own."""

from dataclasses import dataclass
from typing import Literal

OPAQUE = "\ufffc"
"""Stands for inline code, maths, a citation or a marked-up quotation, and reads as one noun."""

Kind = Literal["paragraph", "heading", "item", "cell", "caption"]


@dataclass(frozen=True, slots=True)
class Prose:
    """A block's words without markup. What is found in it depends on nothing else."""

    text: str
    kind: Kind = "paragraph"
