"""Names for the kinds of array that the builder passes about."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Integers: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Arrays: TypeAlias = dict[str, NDArray[Any]]
Sparse: TypeAlias = Any
"""A SciPy sparse array, which has no type stubs."""


def pack_strings(strings: Iterable[str]) -> NDArray[np.uint8]:
    """Strings with no line break as bytes, which can be stored without pickle."""
    return np.frombuffer("".join(f"{string}\n" for string in strings).encode(), np.uint8)


def unpack_strings(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def unit_rows(vectors: Floats) -> Floats:
    """Each row at length one; a row of zeros stays as it is."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    scaled: Floats = vectors / np.where(lengths > 0, lengths, 1)
    return scaled


def standardise(columns: Floats) -> Floats:
    """Each column in standard deviations from its mean; a constant column becomes zeros."""
    deviation = columns.std(axis=0)
    scaled: Floats = (columns - columns.mean(axis=0)) / np.where(deviation > 1e-12, deviation, 1)
    return scaled
