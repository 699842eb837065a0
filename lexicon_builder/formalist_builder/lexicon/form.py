"""The table that estimates a word from its spelling, taught by the lexicon itself."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from formalist.style.lexicon import form_rows
from formalist_builder.arrays import Floats, Sparse

TABLE_SIZE = 1 << 17
_RIDGE = 8.0
_STEPS = 40


def spelling_matrix(words: Sequence[str]) -> Sparse:
    """Words by rows of the table."""
    rows = [np.array(form_rows(word, TABLE_SIZE), np.int32) for word in words]
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    parts = np.ones(starts[-1], np.float32), np.concatenate(rows), starts
    return sparse.csr_array(parts, shape=(len(words), TABLE_SIZE))


def fit_form(spellings: Sparse, figures: Floats) -> Floats:
    """Ridge regression from spellings to figures, by conjugate gradients on all columns at once."""
    used = np.flatnonzero(spellings.sum(axis=0))
    spellings = spellings[:, used]
    diagonal = (spellings.sum(axis=0)[:, None] + _RIDGE).astype(np.float32)
    residual = spellings.T @ figures.astype(np.float32)
    weights = np.zeros_like(residual)
    direction = residual / diagonal
    size = (residual * direction).sum(axis=0)
    for _ in range(_STEPS):
        image = spellings.T @ (spellings @ direction) + _RIDGE * direction
        stride = size / ((direction * image).sum(axis=0) + 1e-20)
        weights += stride * direction
        residual -= stride * image
        size, last = (residual * residual / diagonal).sum(axis=0), size
        direction = residual / diagonal + size / (last + 1e-20) * direction
    table = np.zeros((TABLE_SIZE, figures.shape[1]), np.float32)
    table[used] = weights
    return table
