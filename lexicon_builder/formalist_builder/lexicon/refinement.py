"""Normalisation and style vector optimisation (sections 4.2 and 4.3)."""

import numpy as np
from scipy.spatial.distance import cdist

from formalist_builder.arrays import Floats, Integers, standardise, unit_rows
from formalist_builder.lexicon.accuracy import accuracies_along
from formalist_builder.lexicon.recipe import Refinement, Similarity
from formalist_builder.lexicon.seeds import NO, YES

_NEIGHBOURS = np.arange(5, 101, 5)
_MIXES = np.linspace(0, 1, 101)
# The smallest weights come first, so that they win a tie.
_WEIGHTS = np.array(sorted(range(-1000, 1001), key=abs)) / 1000
_WORDS_AT_ONCE = 4096


def normalise(raw: Floats) -> Floats:
    """r'_ij = r_ij / sum_k r_kj, and then b_ij = (r'_ij - mean r'_i) / deviation of r'_i."""
    totals = raw.sum(axis=1, keepdims=True, dtype=float)
    uniform = np.full(raw.shape, 1 / raw.shape[1])
    return standardise(np.divide(raw, totals, uniform, where=totals > 0))


def refine(base: Floats, seeds: Integers, labels: Integers, how: Refinement) -> Floats:
    """Refine the words' style vectors. The rows `seeds` are the training words, with `labels`."""
    vectors = base
    if how.similarity:
        vectors = label_propagation(base, seeds, labels, how.similarity, how.mixed)
    if how.regression:
        vectors = vectors @ rank_regression(vectors[seeds], labels)
    return vectors


def propagate(
    base: Floats,
    rows: Integers,
    seeds: Integers,
    labels: Integers,
    similarity: Similarity,
    neighbours: Integers,
) -> Floats:
    """z_ij = the sum of K(w_j, s) over the seeds s of style i among the k nearest to w_j.

    The result is words by values of k by styles. No seed is its own neighbour.
    """
    if similarity == "cos":
        closeness = unit_rows(base[rows]) @ unit_rows(base[seeds]).T
    else:
        closeness = 1 / (cdist(base[rows], base[seeds]) + 1e-6)
    closeness[rows[:, None] == seeds] = -np.inf
    most = min(int(neighbours.max()), len(seeds) - 1)
    nearest = np.argpartition(-closeness, most - 1, axis=1)[:, :most]
    weights = np.take_along_axis(closeness, nearest, axis=1)
    order = np.argsort(-weights, axis=1)
    votes = weights[:, :, None] * (labels == YES)[nearest]
    sums = np.take_along_axis(votes, order[:, :, None], axis=1).cumsum(axis=1)
    scores: Floats = sums[:, neighbours.clip(max=most) - 1]
    return scores


def label_propagation(
    base: Floats, seeds: Integers, labels: Integers, similarity: Similarity, mixed: bool
) -> Floats:
    """One step of propagation, with each style's k and mix chosen by accuracy on the seeds."""
    trials = propagate(base, seeds, seeds, labels, similarity, _NEIGHBOURS)
    spread = trials.std(axis=0) + 1e-9
    trials /= spread
    mixes = _MIXES if mixed else _MIXES[-1:]
    styles = np.arange(base.shape[1])
    accuracies = np.array(
        [
            [
                accuracies_along(own * mixed, trial - own * mixed, mixes, labels[:, style])
                for trial in trials[:, :, style].T
            ]
            for style, own in enumerate(base[seeds].T)
        ]
    )
    k, mix = np.divmod(accuracies.reshape(len(styles), -1).argmax(axis=1), len(mixes))
    batches = np.array_split(np.arange(len(base)), len(base) // _WORDS_AT_ONCE + 1)
    propagated = np.concatenate(
        [propagate(base, b, seeds, labels, similarity, _NEIGHBOURS)[:, k, styles] for b in batches]
    )
    refined: Floats = (1 - mixes[mix]) * base + mixes[mix] * propagated / spread[k, styles]
    return refined


def rank_regression(vectors: Floats, labels: Integers) -> Floats:
    """Weights, one column a style, that minimise the number of pairs in the wrong order.

    A style's own weight is 1. Each other weight is searched once, from -1 to 1, beginning with the
    dimension on which the positive and negative seeds differ most.
    """
    weights = np.eye(vectors.shape[1])
    for style, truth in enumerate(labels.T):
        difference = vectors[truth == YES].mean(axis=0) - vectors[truth == NO].mean(axis=0)
        for other in np.argsort(-np.abs(difference)):
            if other != style:
                scores = vectors @ weights[:, style]
                accuracies = accuracies_along(scores, vectors[:, other], _WEIGHTS, truth)
                weights[other, style] = _WEIGHTS[accuracies.argmax()]
    return weights
