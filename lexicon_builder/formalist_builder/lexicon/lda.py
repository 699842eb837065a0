"""Seeded latent Dirichlet allocation (section 4.1): one topic a style, and two iterations."""

import numpy as np
from scipy import sparse
from scipy.special import digamma

from formalist_builder.arrays import Floats, Integers, Mask, Sparse

FOLDS = 10
_ALPHA = 1.0
_VARIATIONAL_STEPS = 5
_FLOOR = 1e-20


class _Documents:
    """A binary matrix with its rows sorted by length, so that equal rows form dense blocks."""

    def __init__(self, documents: Sparse) -> None:
        lengths = np.diff(documents.indptr)
        self.order = np.argsort(lengths, kind="stable")
        self.matrix = sparse.csr_array(documents[self.order], dtype=np.float32)
        self._sizes = np.unique(lengths, return_counts=True)

    def expect(self, beta: Floats) -> tuple[Floats, Floats]:
        """One step of variational Bayes: each document's topics, and the words' expected counts.

        phi_dwk is proportional to beta_wk exp(digamma(gamma_dk)); gamma_dk = alpha + sum_w phi_dwk.
        """
        topics = beta.shape[1]
        thetas, shares = [], []
        start = 0
        for length, count in zip(*self._sizes, strict=True):
            words = self.matrix.indices[start : start + length * count].reshape(count, length)
            start += words.size
            chances = beta.take(words, axis=0)
            theta = np.ones((count, topics, 1), np.float32)
            for _ in range(_VARIATIONAL_STEPS):
                gamma = _ALPHA + theta * (chances.mT @ (1 / (chances @ theta)))
                theta = np.exp(digamma(gamma))
            thetas.append(theta[:, :, 0])
            shares.append(1 / (chances @ theta).ravel())
        theta = np.concatenate(thetas)
        parts = np.concatenate(shares), self.matrix.indices, self.matrix.indptr
        expected = beta * (sparse.csr_array(parts, shape=self.matrix.shape).T @ theta)
        return (theta / theta.sum(axis=1, keepdims=True))[np.argsort(self.order)], expected


class SeededLda:
    def __init__(self, documents: Sparse, seeds: Integers) -> None:
        self._documents = _Documents(documents)
        self._seeds = seeds
        self._of_seeds = self._documents.matrix[:, seeds]

    def beta(self, members: Mask) -> Floats:
        """r_ij = beta_ij, the chance that topic i gives word j. `members` is seeds by topics."""
        used = np.flatnonzero(members.any(axis=1))
        # At first only the seeds tell the topics apart; other words take their documents' topics.
        theta, of_seeds = _Documents(self._of_seeds[:, used]).expect(_chances(members[used]))
        expected = self._documents.matrix.T @ theta
        expected[self._seeds[used]] = of_seeds
        return _chances(self._documents.expect(_chances(expected))[1])

    def scores(self, members: Mask, seed: int) -> Floats:
        """As `beta`, but each seed's row comes from a run without its tenth of the seeds."""
        scores = self.beta(members)
        used = np.random.default_rng(seed).permutation(np.flatnonzero(members.any(axis=1)))
        for fold in np.array_split(used, min(FOLDS, len(used))):
            others = members.copy()
            others[fold] = False
            scores[self._seeds[fold]] = self.beta(others)[self._seeds[fold]]
        return scores


def _chances(counts: Floats | Mask) -> Floats:
    floored = counts.astype(np.float32) + np.float32(_FLOOR)
    chances: Floats = floored / floored.sum(axis=0, dtype=np.float64).astype(np.float32)
    return chances
