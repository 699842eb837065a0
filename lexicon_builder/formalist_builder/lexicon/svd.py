"""A truncated singular value decomposition whose memory does not grow with the number of rows."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy import sparse

from formalist_builder.arrays import Floats, Sparse

_SPARE_DIMENSIONS = 20
_ROWS_IN_BLOCK = 200_000
_COLUMNS_IN_STRIP = 80


def right_vectors(
    matrix: Sparse,
    dimensions: int,
    seed: int,
    threads: int = 1,
    row_weights: Floats | None = None,
    column_weights: Floats | None = None,
    passes: int = 3,
) -> tuple[Floats, Floats]:
    """V and the singular values S of A = U S V', the matrix with its rows and columns weighted.

    Subspace iteration on A'A, ending in the Nyström approximation A'A = Y (Q'Y)^-1 Y', where
    Y = A'A Q. U is never formed. Fewer dimensions come back where the matrix has no more.
    """
    size = min(dimensions + _SPARE_DIMENSIONS, *matrix.shape)
    rows = np.ones(matrix.shape[0]) if row_weights is None else row_weights
    columns = np.ones(matrix.shape[1]) if column_weights is None else column_weights
    weights = np.square(rows, dtype=np.float32)[:, None], columns.astype(np.float32)[:, None]
    basis: Floats = np.random.default_rng(seed).standard_normal((len(columns), size), np.float32)
    with ThreadPoolExecutor(threads) as pool:
        for _ in range(passes - 1):
            image = _gram_product(matrix, basis, *weights, pool)
            basis = image @ _inverse_root(_inner(image, image))
        image = _gram_product(matrix, basis, *weights, pool)
    whitening = _inverse_root(_inner(basis, image)).astype(np.float64)
    squares, rotation = np.linalg.eigh(whitening.T @ _inner(image, image) @ whitening)
    top = np.flatnonzero(squares > 1e-7 * squares.max())[::-1][:dimensions]
    values = np.sqrt(squares[top])
    turn = whitening @ rotation[:, top] / values
    return image @ turn.astype(np.float32), values.astype(np.float32)


def _gram_product(
    matrix: Sparse, basis: Floats, rows: Floats, columns: Floats, pool: ThreadPoolExecutor
) -> Floats:
    """A'A Q. Narrow strips of Q stay in the processor's cache, and threads can share them out."""
    image = np.zeros_like(basis)

    def add_strip(block: Sparse, weights: Floats, start: int) -> None:
        strip = slice(start, start + _COLUMNS_IN_STRIP)
        image[:, strip] += block.T @ (block @ (basis[:, strip] * columns) * weights)

    for first in range(0, matrix.shape[0], _ROWS_IN_BLOCK):
        span = slice(first, first + _ROWS_IN_BLOCK)
        block = sparse.csr_array(matrix[span], dtype=np.float32)
        strips = range(0, basis.shape[1], _COLUMNS_IN_STRIP)
        list(pool.map(partial(add_strip, block, rows[span]), strips))
    image *= columns
    return image


def _inner(left: Floats, right: Floats) -> Floats:
    """L'R in double precision, which the wide range of singular values needs."""
    product = np.zeros((left.shape[1], right.shape[1]))
    for start in range(0, len(left), 8192):
        block = left[start : start + 8192].astype(np.float64)
        product += block.T @ (block if right is left else right[start : start + 8192])
    return product


def _inverse_root(symmetric: Floats) -> Floats:
    values, vectors = np.linalg.eigh(symmetric)
    kept = values > 1e-12 * values.max()
    root: Floats = (vectors[:, kept] / np.sqrt(values[kept])).astype(np.float32)
    return root
