"""The places where a listed phrase may begin, found on arrays so that few need a closer look."""

from typing import NamedTuple

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.inflection import bases
from formalist.language.tokens import Indices
from formalist.style.entries import LONGEST_GAP
from formalist.style.lists import Lists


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
    words = {word: number for number, word in enumerate(dict.fromkeys(tokens.folded))}
    ids = np.array([words[word] for word in tokens.folded], np.intp)[tokens.ids]
    forms: dict[str, list[int]] = {}
    for word, number in words.items():
        for base in ("be",) if word == "'s" else bases(word):
            forms.setdefault(base, []).append(number)

    groups: list[tuple[str, str]] = []
    pairs: list[tuple[int, int, int]] = []
    no_cue = len(words)
    for first in sorted(forms.keys() & lists.first_words):
        for cue in lists.by_cue(first):
            if cue_words := forms.get(cue) if cue else [no_cue]:
                group = len(groups), lists.reach(first, cue)
                pairs += [(a * (no_cue + 1) + b, *group) for a in forms[first] for b in cue_words]
                groups.append((first, cue))
    if not pairs:
        return []
    keys, group_of_pair, reach = np.array(sorted(pairs), np.intp).T

    longest = np.full(no_cue, -1)
    np.maximum.at(longest, keys // (no_cue + 1), reach)
    is_cue = np.zeros(no_cue + 1, np.bool_)
    is_cue[keys % (no_cue + 1)] = True
    room = np.minimum(
        longest[ids], sentences.bounds[sentences.of_token + 1] - np.arange(len(ids)) - 1
    )
    found = []
    places = np.arange(len(ids))
    for distance in range(LONGEST_GAP + 1):
        places = places[room[places] >= distance]
        if distance and not len(places):
            break
        cues = ids[places + distance] if distance else np.full(len(places), no_cue)
        tried = places[is_cue[cues]]
        rows, hits = _all_matches(keys, ids[tried] * (no_cue + 1) + cues[is_cue[cues]])
        is_near = reach[hits] >= distance
        found.append(tried[rows[is_near]] * len(groups) + group_of_pair[hits[is_near]])
    places, numbers = np.divmod(
        np.array(sorted(set(np.concatenate(found).tolist())), np.intp), len(groups)
    )
    rows_found = zip(
        places.tolist(), sentences.of_token[places].tolist(), numbers.tolist(), strict=True
    )
    return [Candidate(place, sentence, *groups[number]) for place, sentence, number in rows_found]


def _all_matches(keys: Indices, wanted: Indices) -> tuple[Indices, Indices]:
    """The pairs of places, in `wanted` and in the sorted `keys`, that hold the same value."""
    first = np.searchsorted(keys, wanted)
    rows = np.flatnonzero(keys[first.clip(max=len(keys) - 1)] == wanted)
    counts = np.searchsorted(keys, wanted[rows], side="right") - first[rows]
    steps = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    return np.repeat(rows, counts), np.repeat(first[rows], counts) + steps
