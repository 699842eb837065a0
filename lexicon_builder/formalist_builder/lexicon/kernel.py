"""Kernel ridge regression on word vectors, through a fixed set of centres."""

import numpy as np
from scipy import linalg

from formalist_builder.arrays import Floats, Integers, Sparse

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

    def fit(self, examples: Sparse, targets: Floats, weights: Floats, ridge: float) -> Floats:
        """The a that minimises sum_i weights_i (examples_i . f - targets_i)^2 + ridge |f|^2.

        An example is a row over all words: one word's value, or the difference of two.
        """
        normal = ridge * self._gram
        moments = np.zeros(len(normal))
        used = np.unique(examples.indices)
        similarities, examples = self.at(used), examples[:, used]
        for start in range(0, examples.shape[0], _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            roots = np.sqrt(weights[rows], dtype=np.float64)
            design = (examples[rows] @ similarities) * roots[:, None]
            normal += design.T @ design
            moments += (roots * targets[rows]) @ design
        coefficients: Floats = linalg.cho_solve(linalg.cho_factor(normal), moments)
        return coefficients.astype(np.float32)

    def predict(self, coefficients: Floats, rows: Integers) -> Floats:
        batches = np.array_split(rows, len(rows) // _ROWS_AT_ONCE + 1)
        return np.concatenate([self.at(batch) @ coefficients for batch in batches])
