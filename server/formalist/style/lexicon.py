"""The learned styles and formality of words and phrases."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from formalist.store import Part

LEXICON = Part("lexicon", 1, ("words", "styles", "formality", "frequency"))


@dataclass(frozen=True)
class Ratings:
    """One row for each word asked about. A word that is not known has zero styles."""

    known: NDArray[np.bool_]
    styles: NDArray[np.float32]
    formality: NDArray[np.float32]
    """From 0 to 100; 50 where the word is not known."""
    frequency: NDArray[np.float32]
    """The natural logarithm of one plus the number of documents that hold the word."""


class Lexicon:
    def __init__(self, path: Path) -> None:
        stored = LEXICON.read(path)
        self.style_names: tuple[str, ...] = tuple(stored.about["styles"])
        self.fingerprint: str = stored.about["fingerprint"]
        self._arrays = stored.arrays
        # Sorted rows of padded UTF-8, so that loading builds no dictionary.
        padded = stored.arrays["words"]
        self._words = padded.view(f"S{padded.shape[1]}").ravel()

    def rate(self, words: Sequence[str]) -> Ratings:
        """Look up folded words, or phrases with single spaces."""
        # The last byte of a row is always padding, so a word cut to this width matches nothing.
        keys = np.array([word.encode(errors="replace") for word in words], self._words.dtype)
        rows = np.searchsorted(self._words, keys).clip(max=len(self._words) - 1)
        known = self._words[rows] == keys
        return Ratings(
            known,
            self._arrays["styles"][rows].astype(np.float32) * known[:, None],
            np.where(known, self._arrays["formality"][rows], 50).astype(np.float32),
            self._arrays["frequency"][rows].astype(np.float32) * known,
        )


@cache
def load_lexicon(data: Path | None = None) -> Lexicon:
    return Lexicon(LEXICON.locate(data))
