"""The learned styles and formality of words and phrases."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from formalist.language.words import WORD
from formalist.store import Part

LEXICON = Part(
    "lexicon",
    1,
    {
        "words": (np.uint8, "words", "width"),
        "styles": (np.floating, "words", "styles"),
        "formality": (np.floating, "words"),
        "frequency": (np.floating, "words"),
        "form": (np.floating, "runs", "figures"),
    },
)
NEUTRAL = 50
_LONGEST_ESTIMATED = 40
_FAMILIAR_SHARE = 0.7
_WORDS_IN_PHRASE = 6
_MOST_WORDINESS = 12
_NUMBER = re.compile(r"\d")


@dataclass(frozen=True)
class Ratings:
    """One row for each word asked about. A word that is not known has zero styles."""

    known: NDArray[np.bool_]
    styles: NDArray[np.float32]
    formality: NDArray[np.float32]
    """From 0 to 100; 50 where the word is not known."""
    frequency: NDArray[np.float32]
    """The natural logarithm of one plus the number of documents that hold the word."""


def form_rows(word: str, table_size: int) -> list[int]:
    """A word's rows in the form table: its runs of three to five letters, and then its length.

    Runs of three have half of the table to themselves, so that an unseen one finds an empty row.
    """
    marked, half = f"<{word}>", table_size // 2
    runs = [marked[i : i + size] for size in (3, 4, 5) for i in range(len(marked) - size + 1)]
    return [
        zlib.crc32(run.encode()) % half + half * (len(run) != 3) for run in (*runs, str(len(word)))
    ]


def compose(figures: NDArray[np.float32], frequency: NDArray[np.float32]) -> NDArray[np.float32]:
    """A phrase's figures from those of its words, as distances from neutral.

    A rare word counts for more than a common one, and so does a word far from neutral.
    """
    weights = (1 + np.abs(figures)) / (1 + frequency[:, None])
    composed: NDArray[np.float32] = (figures * weights).sum(axis=0) / weights.sum(axis=0)
    return composed


def wordiness(parts: Sequence[str], distance: float) -> float:
    """What a phrase gains in formality by saying a thing at length, unless it is informal."""
    lengths = [len(part.replace(" ", "")) for part in parts]
    return min(sum(lengths) - max(lengths), _MOST_WORDINESS) * min(max(1 + distance / 25, 0), 1)


class Lexicon:
    def __init__(self, path: Path) -> None:
        stored = LEXICON.read(path)
        self._arrays = arrays = stored.arrays
        names = stored.about.get("styles")
        if not (
            isinstance(names, list)
            and all(isinstance(name, str) for name in names)
            and len(names) == arrays["styles"].shape[1] == arrays["form"].shape[1] - 1
            and "fingerprint" in stored.about
            and arrays["words"].size
            and len(arrays["form"]) > 1
            and not np.signbit(arrays["frequency"]).any()
        ):
            raise LEXICON.damaged(path)
        self.style_names: tuple[str, ...] = tuple(names)
        self.fingerprint: str = stored.about["fingerprint"]
        # Sorted rows of padded UTF-8, so that loading builds no dictionary.
        self._words = arrays["words"].view(f"S{arrays['words'].shape[1]}").ravel()

    @cached_property
    def words(self) -> list[str]:
        """Every word and phrase, sorted."""
        return [word.decode(errors="replace") for word in self._words.tolist()]

    def rate(self, words: Sequence[str]) -> Ratings:
        """Look up folded words, or phrases with single spaces."""
        # The last byte of a row is always padding, so a word cut to this width matches nothing.
        keys = np.array([word.encode(errors="replace") for word in words], self._words.dtype)
        rows = np.searchsorted(self._words, keys).clip(max=len(self._words) - 1)
        known = self._words[rows] == keys
        return Ratings(
            known,
            self._arrays["styles"][rows].astype(np.float32) * known[:, None],
            np.where(known, self._arrays["formality"][rows], NEUTRAL).astype(np.float32),
            self._arrays["frequency"][rows].astype(np.float32) * known,
        )

    def estimate(self, words: Sequence[str]) -> Ratings:
        """As `rate`, but what the lexicon lacks is judged by its parts, or else by its spelling.

        Nothing can be said of a number, of punctuation, or of a spelling unlike any in the lexicon.
        """
        ratings = self.rate(words)
        for row in np.flatnonzero(~ratings.known).tolist():
            figures = self._from_parts(words[row])
            if figures is not None:
                ratings.known[row] = True
                ratings.styles[row] = figures[:-1]
                ratings.formality[row] = np.clip(NEUTRAL + figures[-1], 0, 100)
        return ratings

    def _from_parts(self, text: str) -> NDArray[np.float32] | None:
        """The styles, and then formality's distance from neutral."""
        parts = self._longest_entries(WORD.findall(text))
        ratings = self.rate(parts)
        figures = np.column_stack([ratings.styles, ratings.formality - NEUTRAL])
        for row in np.flatnonzero(~ratings.known).tolist():
            guess = self._from_spelling(parts[row])
            if guess is not None:
                figures[row], ratings.known[row] = guess, True
        if not ratings.known.any():
            return None
        composed = compose(figures[ratings.known], ratings.frequency[ratings.known])
        composed[-1] += wordiness([parts[i] for i in np.flatnonzero(ratings.known)], composed[-1])
        return composed

    def _longest_entries(self, words: list[str]) -> list[str]:
        """Cut a phrase into the longest entries; a compound or possessive gives its own parts."""
        parts: list[str] = []
        start = 0
        while start < len(words):
            ends = range(start + 1, min(start + _WORDS_IN_PHRASE, len(words)) + 1)
            spans = [" ".join(words[start:end]) for end in ends]
            held = np.flatnonzero(self.rate(spans).known)
            parts += [spans[held[-1]]] if len(held) else spans[0].removesuffix("'s").split("-")
            start += 1 + (int(held[-1]) if len(held) else 0)
        return parts

    def _from_spelling(self, word: str) -> NDArray[np.float32] | None:
        if len(word) > _LONGEST_ESTIMATED or _NUMBER.search(word):
            return None
        table = self._arrays["form"]
        rows = table[form_rows(word, len(table))].astype(np.float32)
        if rows[: len(word)].any(axis=1).mean() < _FAMILIAR_SHARE:
            return None
        total: NDArray[np.float32] = rows.sum(axis=0)
        return total


@cache
def load_lexicon(data: Path | None = None) -> Lexicon:
    return Lexicon(LEXICON.locate(data))
