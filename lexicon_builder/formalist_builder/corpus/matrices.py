"""Sparse matrices, and their form as plain arrays for the cache."""

import numpy as np
from scipy import sparse

from formalist_builder.arrays import Arrays, Integers, Sparse


def incidence(columns: Integers, starts: Integers, width: int) -> Sparse:
    """The binary matrix whose row i holds `columns[starts[i]:starts[i + 1]]`."""
    parts = np.ones(len(columns), bool), columns.astype(np.int32), starts.astype(np.int32)
    matrix = sparse.csr_array(parts, shape=(len(starts) - 1, width))
    # Transposing twice sorts each row in linear time.
    matrix = matrix.tocsc()
    matrix.sum_duplicates()
    return matrix.tocsr()


def tally(rows: Integers, columns: Integers, shape: tuple[int, int]) -> Sparse:
    """How often each (row, column) pair occurs."""
    cells, counts = np.unique(rows.astype(np.int64) * shape[1] + columns, return_counts=True)
    starts = np.searchsorted(cells, np.arange(shape[0] + 1) * shape[1]).astype(np.int32)
    parts = counts.astype(np.int32), (cells % shape[1]).astype(np.int32), starts
    return sparse.csr_array(parts, shape=shape)


def pack_matrix(name: str, matrix: Sparse) -> Arrays:
    return {
        f"{name}.data": matrix.data,
        f"{name}.indices": matrix.indices,
        f"{name}.indptr": matrix.indptr,
        f"{name}.shape": np.array(matrix.shape),
    }


def unpack_matrix(name: str, arrays: Arrays) -> Sparse:
    parts = tuple(arrays[f"{name}.{part}"] for part in ("data", "indices", "indptr"))
    return sparse.csr_array(parts, shape=tuple(arrays[f"{name}.shape"]))
