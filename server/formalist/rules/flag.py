"""What the rules take and give. It is all local to one block, so it can be cached by block."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from formalist.language.words import fold_phrase


@dataclass(frozen=True, slots=True)
class Pair:
    """A user's own informal word or phrase, and what to write in its place."""

    phrase: str
    alternatives: tuple[str, ...] = ()
    part: str = "any"
    rule: str = "colloquial-word"
    has_capitals: bool = False
    """A phrase that was given with capitals is flagged even where it looks like a name."""


@dataclass(frozen=True)
class Policy:
    """The settings that decide what is flagged."""

    rules: frozenset[str]
    allow: frozenset[str] = frozenset()
    pairs: tuple[Pair, ...] = ()
    level: int = 2
    """The lowest level of the lists that is flagged. At 1, so is every unlisted phrasal verb."""
    allow_courtesy: bool = False
    data: Path | None = None

    @cached_property
    def allowed_phrases(self) -> frozenset[str]:
        return frozenset(map(fold_phrase, self.allow))

    @cached_property
    def longest_allowed(self) -> int:
        """A bound on the tokens of an allowed phrase, as punctuation may split its words."""
        return max((3 * len(phrase.split()) for phrase in self.allow), default=0)


@dataclass(frozen=True, slots=True)
class Flag:
    """A finding in a block's prose, before it is mapped to the source."""

    rule: str
    start: int
    end: int
    message: str
    replacements: tuple[str, ...] = ()
    glosses: tuple[str, ...] = ()
    safe: bool = False
    phrase: str = ""


@dataclass(frozen=True, slots=True)
class Review:
    """All that the rules say of one block."""

    flags: tuple[Flag, ...]
    british_flags: tuple[Flag, ...]
    """The same flags, worded for a document in British spelling."""
    british_lead: int
    """British spellings less American ones. A document is British where their sum is positive."""
    words: int
    formality: float
    """The mean of the sentences' formality, weighted by their words."""
