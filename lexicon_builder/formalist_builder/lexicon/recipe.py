"""The choices that a lexicon's build depends on."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from formalist_builder.labelled import Labelled

METHODS = ("kernel", "lsa", "npmi", "lda")
"""Ours, and then the paper's."""
Similarity = Literal["cos", "l2"]


@dataclass(frozen=True)
class Refinement:
    similarity: Similarity | None = None
    mixed: bool = False
    regression: bool = False


REFINEMENTS = {
    "base": Refinement(),
    "lp-cos": Refinement("cos"),
    "lp-l2": Refinement("l2"),
    "base+lp-cos": Refinement("cos", mixed=True),
    "base+lp-l2": Refinement("l2", mixed=True),
    "base,lr": Refinement(regression=True),
    "base+lp-cos,lr": Refinement("cos", mixed=True, regression=True),
    "base+lp-l2,lr": Refinement("l2", mixed=True, regression=True),
}


@dataclass(frozen=True)
class Recipe:
    seeds: Path | None = None
    """None for the shipped seeds."""
    method: str = "kernel"
    refinement: str = "base,lr"
    dimensions: int | None = None
    min_types: int = 100
    words: int = 100_000
    phrases: int = 4_000
    labelled: Labelled = field(default_factory=Labelled)
    wordnet: Path | None = None
    teacher: str | None = None
    seed: int = 0

    @property
    def size(self) -> int:
        """The dimensions of each decomposition; for LSA, the paper's."""
        return self.dimensions or (500 if self.method == "lsa" else 150)
