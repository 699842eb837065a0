"""Pairwise accuracy (section 5.1), and the exhaustive search that maximises it."""

import numpy as np

from formalist_builder.arrays import Floats, Integers
from formalist_builder.lexicon.seeds import NO, YES


def pairwise_accuracy(scores: Floats, labels: Integers) -> float:
    """The share of (positive, negative) pairs in which the positive scores strictly higher."""
    positives, negatives = scores[labels == YES], np.sort(scores[labels == NO])
    if not len(positives) or not len(negatives):
        return float("nan")
    return float(np.searchsorted(negatives, positives).mean() / len(negatives))


def accuracies_along(start: Floats, direction: Floats, steps: Floats, labels: Integers) -> Floats:
    """The pairwise accuracy of `start + step * direction` for every step.

    A pair changes order at one step only, so counting those steps gives every accuracy at once.
    """
    gap, slope = (
        np.subtract.outer(values[labels == YES], values[labels == NO]).ravel()
        for values in (start, direction)
    )
    right_above = np.sort(-gap[slope > 0] / slope[slope > 0])
    right_below = np.sort(gap[slope < 0] / slope[slope < 0])
    right = np.searchsorted(right_above, steps) + np.searchsorted(right_below, -steps)
    accuracies: Floats = (right + np.count_nonzero(gap[slope == 0] > 0)) / max(len(gap), 1)
    return accuracies
