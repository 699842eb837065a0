"""Where sentences begin and end."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formalist.language.classes import word_class
from formalist.language.tokens import Indices, Mask, Tokens

_STOP = re.compile(r"[.!?…]+")
_DOTTED = re.compile(r"[^\W\d_](?:\.[^\W\d_])*|ph\.d")
_NO_VOWELS = re.compile(r"[bcdfghj-np-tv-xz]{2,5}")
_CLOSERS = frozenset("\"')]»\ufffc")
_CONTINUING = frozenset(",;:)]—–")


@dataclass(frozen=True)
class Sentences:
    bounds: Indices
    """Sentence s holds the tokens from `bounds[s]` up to `bounds[s + 1]`, and never none."""

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @cached_property
    def lengths(self) -> Indices:
        return np.diff(self.bounds)

    @cached_property
    def of_token(self) -> Indices:
        return np.repeat(np.arange(len(self)), self.lengths)

    @cached_property
    def _positions(self) -> Indices:
        return np.arange(self.bounds[-1])

    @cached_property
    def _has_neighbour(self) -> dict[int, Mask]:
        return {}

    def shift(self, values: NDArray[Any], by: int) -> NDArray[Any]:
        """For each token, the value `by` places to its right, or zero beyond its sentence."""
        if by not in self._has_neighbour:
            self._has_neighbour[by] = self._within_sentence(self._positions + by) >= 0
        by_in_text = by % max(len(values), 1)
        shifted = np.concatenate((values[by_in_text:], values[:by_in_text]))
        shifted *= self._has_neighbour[by]
        return shifted

    def last_before(self, wanted: Mask) -> Indices:
        """For each token, the nearest wanted one earlier in its sentence, or -1."""
        latest = np.maximum.accumulate(np.where(wanted, self._positions, -1))
        return self._within_sentence(np.concatenate(([-1], latest))[:-1])

    def first_after(self, wanted: Mask) -> Indices:
        """For each token, the nearest wanted one later in its sentence, or -1."""
        end = self.bounds[-1]
        soonest = np.minimum.accumulate(np.where(wanted, self._positions, end)[::-1])[::-1]
        return self._within_sentence(np.concatenate((soonest, [end]))[1:])

    @staticmethod
    def take(values: NDArray[Any], places: Indices) -> NDArray[Any]:
        """The values at these places, with zero for -1."""
        return np.concatenate((values, np.zeros(1, values.dtype)))[places]

    def total(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """The sum of the tokens' values in each sentence."""
        return np.add.reduceat(values, self.bounds[:-1], dtype=np.float64)

    @cached_property
    def _limits(self) -> tuple[Indices, Indices]:
        return self.bounds[self.of_token], self.bounds[self.of_token + 1]

    def _within_sentence(self, places: Indices) -> Indices:
        first, end = self._limits
        return np.where((places >= first) & (places < end), places, -1)


def whole_blocks(tokens: Tokens) -> Sentences:
    """Each block that has tokens as one sentence."""
    return _from_starts(tokens, [])


def split_sentences(tokens: Tokens) -> Sentences:
    # Three empty tokens let the loop look past either end.
    words = [*tokens.words, "", "", ""]
    attached = tokens.is_attached.tobytes() + bytes(2)
    capitalised = tokens.is_capitalised.tobytes() + bytes(2)
    opens_block = set(tokens.block_bounds.tolist())
    starts = []
    for stop in np.flatnonzero(tokens.where(_STOP.fullmatch)).tolist():
        after = stop + 1
        while attached[after] and words[after] in _CLOSERS:
            after += 1
        if after >= len(tokens) or attached[after] or words[after] in _CONTINUING:
            continue
        before = words[stop - 1] if attached[stop] else ""
        ends: object
        if words[stop] == "." and after == stop + 1:
            if before in word_class("title"):
                continue
            if _DOTTED.fullmatch(before):
                ends = capitalised[after] and _opens_sentences(words[after])
            elif before.isdigit() and stop - 1 in opens_block:
                ends = False
            else:
                is_short = before in word_class("short") or _NO_VOWELS.fullmatch(before)
                ends = capitalised[after] or not is_short
        else:
            ends = capitalised[after] or (after == stop + 1 and words[stop][0] in "!?")
            ends = ends or (words[stop] == "." and not words[after][:1].isalpha())
        if ends:
            starts.append(after)
    return _from_starts(tokens, starts)


def _opens_sentences(word: str) -> bool:
    """After "U.S." or an initial, only a word that is no name shows that a sentence has begun."""
    return any(word in word_class(name) for name in ("determiner", "subject-pronoun", "opener"))


def _from_starts(tokens: Tokens, starts: list[int]) -> Sentences:
    is_bound = np.zeros(len(tokens) + 1, np.bool_)
    is_bound[tokens.block_bounds] = is_bound[starts] = True
    return Sentences(np.flatnonzero(is_bound))
