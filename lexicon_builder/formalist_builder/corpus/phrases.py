"""Multiword expressions in an array of tokens: finding candidates, and finding given ones."""

from collections.abc import Sequence

import numpy as np

from formalist_builder.arrays import Arrays, Integers, Mask

_BITS = 21
"""Three token numbers fit in one 64-bit key."""
_MASK = (1 << _BITS) - 1
_LEAST_IN_SHARD = 3


def repeated_ngrams(tokens: Integers, joins: Mask) -> Arrays:
    """Runs of two and three joining tokens that a shard repeats. A pair's third number is -1."""
    joins = joins & (tokens < _MASK)
    numbers = tokens.astype(np.int64) + 1
    pairs = (numbers[:-1] << _BITS | numbers[1:]) << _BITS
    is_pair = joins[:-1] & joins[1:]
    triples = (pairs[:-1] | numbers[2:])[is_pair[:-1] & joins[2:]]
    keys, counts = np.unique(np.concatenate([pairs[is_pair], triples]), return_counts=True)
    keys, counts = keys[counts >= _LEAST_IN_SHARD], counts[counts >= _LEAST_IN_SHARD]
    ngrams = (keys[:, None] >> np.array([2 * _BITS, _BITS, 0]) & _MASK) - 1
    return {"ngrams": ngrams.astype(np.int32), "ngram_counts": counts.astype(np.int32)}


def phrase_tree(phrases: Sequence[Sequence[int]], rows: Sequence[int], width: int) -> Arrays:
    """A trie for `find_phrases`, of phrases of two or more token numbers below `width`.

    A state below `width` is a first word. The edge `state * width + token` at index i of the sorted
    `edges` leads to `targets[i]`, where the phrase of row `ends[i]` ends, or none if that is -1.
    """
    targets: dict[int, int] = {}
    ends: dict[int, int] = {}
    for (state, *rest), row in zip(phrases, rows, strict=True):
        for token in rest:
            edge = state * width + token
            state = targets.setdefault(edge, width + len(targets))
        ends[edge] = row
    edges = sorted(targets)
    return {
        "edges": np.array(edges, np.int64),
        "targets": np.array([targets[edge] for edge in edges], np.int64),
        "ends": np.array([ends.get(edge, -1) for edge in edges], np.int32),
    }


def find_phrases(
    tokens: Integers, document_of: Integers, tree: Arrays, width: int
) -> tuple[Integers, Integers, Integers]:
    """The row, first position and last position of every phrase. Unknown tokens are -1."""
    edges = tree["edges"]
    may_open, may_follow = np.zeros((2, width + 1), bool)
    may_open[edges[edges < width * width] // width] = True
    may_follow[edges % width] = True
    follows = np.append(may_follow[tokens[1:]] & (document_of[1:] == document_of[:-1]), False)
    first = last = np.flatnonzero(may_open[tokens])
    states = tokens[first].astype(np.int64)
    found = [np.empty((3, 0), np.int64)]
    while (going := follows[last]).any():
        first, last = first[going], last[going] + 1
        wanted = states[going] * width + tokens[last]
        index = np.searchsorted(edges, wanted).clip(max=len(edges) - 1)
        hit = edges[index] == wanted
        first, last, index = first[hit], last[hit], index[hit]
        states, rows = tree["targets"][index], tree["ends"][index]
        found.append(np.stack([rows, first, last])[:, rows >= 0])
    rows, firsts, lasts = np.concatenate(found, axis=1)
    return rows, firsts, lasts
