"""Linear models over hashed features, shared by the tagger and the formality model."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from formalist.language.tokens import Hashes, Indices, Mask

_CACHED_ROWS = 512
_ODD = np.uint32(0x9E3779B1)


def combine(*parts: NDArray[Any]) -> Hashes:
    """One hash for several values taken together, in order."""
    mixed = parts[0].astype(np.uint32)
    for part in parts[1:]:
        mixed = (mixed ^ (mixed >> 15)) * _ODD + part.astype(np.uint32, copy=False)
    return mixed


def is_table(weights: NDArray[Any]) -> bool:
    """Whether `rows_of` can address these weights."""
    return len(weights).bit_count() == 1


def rows_of(features: Sequence[Hashes], table_size: int) -> Hashes:
    """For each feature, its rows in a table whose size is a power of two."""
    rows = np.array(features, np.uint32)
    rows ^= np.arange(1, len(rows) + 1, dtype=np.uint32)[:, None] * np.uint32(0x85EBCA6B)
    rows *= _ODD
    rows >>= 33 - table_size.bit_length()
    return rows


def class_scores(weights: NDArray[np.int8], features: Sequence[Hashes]) -> NDArray[np.int16]:
    """The sum of the features' rows. Integers give a token the same score in any batch."""
    scores = np.zeros((len(features[0]), weights.shape[1]), np.int16)
    rows = rows_of(features, len(weights))
    for start in range(0, len(scores), _CACHED_ROWS):
        part = slice(start, start + _CACHED_ROWS)
        weights.take(rows[:, part], axis=0).sum(axis=0, dtype=np.int16, out=scores[part])
    return scores


def find(keys: Hashes, wanted: Hashes) -> tuple[Indices, Mask]:
    """The places of hashes among sorted keys, and which of them are really there."""
    if not len(keys):
        return np.zeros(len(wanted), np.intp), np.zeros(len(wanted), np.bool_)
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    return places, keys[places] == wanted
