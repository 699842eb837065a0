"""What checking, scoring and looking up a word return."""

from dataclasses import dataclass
from typing import Literal

from formalist.positions import Position

Severity = Literal["error", "warning", "info", "hint"]
Label = Literal["formal", "informal"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One flagged span. Putting a replacement in place of `text` gives a correct sentence."""

    path: str
    rule: str
    severity: Severity
    message: str
    text: str
    replacements: list[str]
    start: Position
    end: Position
    glosses: list[str]
    """The sense of each replacement, or an empty string where there is only one sense."""
    safe: bool
    """Whether the first replacement cannot change the meaning, so that `--fix` applies it."""
    phrase: str
    """What to add to `allow` to pass this finding; empty for a whole sentence."""
    heading: str | None = None
    """The nearest heading above, in a Word file, where line numbers are of little use."""


@dataclass(frozen=True, slots=True)
class Features:
    """The eleven features of Abu Sheikha and Inkpen (2012). The first nine are counts per word."""

    formal_words: float
    informal_words: float
    formal_pronouns: float
    informal_pronouns: float
    contractions: float
    abbreviations: float
    passive_voice: float
    active_voice: float
    phrasal_verbs: float
    word_length: float
    type_token_ratio: float


class Styles(dict[str, float]):
    """Standard deviations from the vocabulary's mean, as `styles.literary` or `styles["literary"]`.

    A mapping, because a lexicon built from other seeds may name other styles.
    """

    def __getattr__(self, name: str) -> float:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


@dataclass(frozen=True, slots=True)
class SentenceScore:
    text: str
    start: Position
    end: Position
    formality: float
    label: Label
    styles: Styles | None
    features: Features


@dataclass(frozen=True, slots=True)
class Score:
    """A document's formality, from 0 to 100. It has none where it holds no prose."""

    path: str
    formality: float | None
    label: Label | None
    styles: Styles | None
    features: Features
    sentences: list[SentenceScore]


@dataclass(frozen=True, slots=True)
class Word:
    word: str
    known: bool
    formality: float | None
    styles: Styles | None
    alternatives: list[str]
    estimated: bool
    """Whether the figures come from the word's form or parts, as the lexicon does not hold it."""
