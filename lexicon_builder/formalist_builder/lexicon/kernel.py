"""Kernel ridge regression on word vectors, through a fixed set of centres."""

import numpy as np
from scipy import linalg

from formalist_builder.arrays import Floats, Integers

MOST_CENTRES = 3200
_WIDTH = 0.4
_ROWS_AT_ONCE = 4096


class Kernel:
    """Functions f(x) = sum_c a_c exp(-w |x - c|^2 / d) over the centres c.

    d is half the mean squared distance between centres.
    """

    def __init__(self, vectors: Floats, candidates: Integers, seed: int) -> None:
        chosen = np.random.default_rng(seed).permutation(np.unique(candidates))[:MOST_CENTRES]
        self._vectors = vectors
        self._centres = vectors[chosen]
        self._scale = _WIDTH / max(float(self._centres.var(axis=0).sum()), 1e-9)
        self._gram = self.at(chosen).astype(np.float64) + 1e-4 * np.eye(len(chosen))

    def at(self, rows: Integers) -> Floats:
        """The similarity of each of these words to each centre."""
        vectors = self._vectors[rows]
        exponent: Floats = vectors @ self._centres.T
        exponent *= 2
        exponent -= np.square(vectors).sum(axis=1)[:, None]
        exponent -= np.square(self._centres).sum(axis=1)
        exponent *= self._scale
        return np.exp(exponent, out=exponent)

    def fit(self, design: Floats, targets: Floats, weights: Floats, ridge: float) -> Floats:
        """The a that minimises sum_i weights_i (design_i . a - targets_i)^2 + ridge |f|^2."""
        normal = ridge * self._gram
        for start in range(0, len(design), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            weighted = design[rows] * np.sqrt(weights[rows], dtype=np.float64)[:, None]
            normal += weighted.T @ weighted
        moments = np.einsum("ij,i->j", design, weights * targets, dtype=np.float64)
        coefficients: Floats = linalg.cho_solve(linalg.cho_factor(normal), moments)
        return coefficients.astype(np.float32)

    def predict(self, coefficients: Floats, rows: Integers) -> Floats:
        batches = np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)
        return np.concatenate([self.at(batch) @ coefficients for batch in batches])
