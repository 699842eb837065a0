"""The places where a listed phrase may begin, found on arrays so that few need a closer look."""

from typing import NamedTuple

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.inflection import bases
from formalist.language.tokens import Indices
from formalist.style.lists import Lists

_NO_CUE = 0
_KEY_BITS = 30
_SIEVE = 262_139


class Candidate(NamedTuple):
    token: int
    sentence: int
    first: str
    cue: str
    """With `first`, this names a group of lines in `Lists.by_cue`."""


def find_candidates(analysis: Analysis, lists: Lists) -> list[Candidate]:
    """In the order of the text: each first word whose cue follows closely enough."""
    tokens, sentences = analysis.tokens, analysis.sentences
    # A word may be written in several ways, and be a form of several dictionary words.
    numbers = {word: number for number, word in enumerate(dict.fromkeys(tokens.folded), 1)}
    ids = np.array([numbers[word] for word in tokens.folded], np.intp)[tokens.ids]
    forms: dict[str, list[int]] = {"": [_NO_CUE]}
    for word, number in numbers.items():
        for base in ("be",) if word == "'s" else bases(word):
            forms.setdefault(base, []).append(number)

    groups: list[tuple[str, str]] = []
    pairs: list[int] = []
    for first in forms.keys() & lists.first_words:
        by_cue, first_words = lists.by_cue(first), forms[first]
        for cue in by_cue.keys() & forms.keys():
            for first_word in first_words:
                for cue_word in forms[cue]:
                    pairs += first_word << _KEY_BITS | cue_word, len(groups), by_cue[cue].reach
            groups.append((first, cue))
    if not pairs:
        return []
    table = np.array(pairs, np.intp).reshape(-1, 3)
    keys, group_of_pair, reach = table[table[:, 0].argsort()].T.copy()

    room = sentences.bounds[sentences.of_token + 1] - np.arange(len(ids)) - 1
    places, distances, wanted = _likely_pairs(ids, room, keys, reach)
    rows, hits = _all_matches(keys, wanted)
    is_near = reach[hits] >= distances[rows]
    places = places[rows[is_near]]
    found = zip(
        places.tolist(),
        sentences.of_token[places].tolist(),
        group_of_pair[hits[is_near]].tolist(),
        strict=True,
    )
    return [
        Candidate(place, sentence, *groups[group]) for place, sentence, group in sorted(set(found))
    ]


def _likely_pairs(ids: Indices, room: Indices, keys: Indices, reach: Indices) -> Indices:
    """Rows of places, distances and keys of word pairs, sifted by a small table of remainders."""
    by_word, by_remainder = np.full(ids.max() + 1, -1), np.full(_SIEVE, -1, np.int8)
    np.maximum.at(by_word, keys >> _KEY_BITS, reach)
    np.maximum.at(by_remainder, keys % _SIEVE, reach.astype(np.int8))
    room = np.minimum(room, by_word[ids])
    places, found = np.arange(len(ids)), []
    for distance in range(max(room.max(), 0) + 1):
        places = places[room[places] >= distance]
        wanted = ids[places] << _KEY_BITS | (ids[places + distance] if distance else _NO_CUE)
        passes = by_remainder[wanted % _SIEVE] >= distance
        found.append((places[passes], np.full(passes.sum(), distance), wanted[passes]))
    return np.concatenate(found, axis=1)


def _all_matches(keys: Indices, wanted: Indices) -> tuple[Indices, Indices]:
    """The pairs of places, in `wanted` and in the sorted `keys`, that hold the same value."""
    first = np.searchsorted(keys, wanted)
    rows = np.flatnonzero(keys[first.clip(max=len(keys) - 1)] == wanted)
    counts = np.searchsorted(keys, wanted[rows], side="right") - first[rows]
    steps = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    return np.repeat(rows, counts), np.repeat(first[rows], counts) + steps
