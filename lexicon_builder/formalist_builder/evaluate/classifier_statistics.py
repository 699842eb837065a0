"""The paper's measures, computed as Weka computes them."""

import numpy as np
from scipy import special, stats

from formalist_builder.arrays import Floats, Mask


def information_gain(values: Floats, is_formal: Mask) -> float:
    """H(class) - H(class | interval) in bits, with the intervals of Fayyad and Irani (1993)."""
    distinct, places = np.unique(values, return_inverse=True)
    counts = np.zeros((len(distinct), 2))
    np.add.at(counts, (places, is_formal.astype(np.intp)), 1)
    intervals = np.array(_intervals(counts))
    return float(_entropy(counts.sum(0)) - np.average(_entropy(intervals), 0, intervals.sum(1)))


def _entropy(counts: Floats) -> Floats:
    bits: Floats = special.entr(counts / counts.sum(-1, keepdims=True)).sum(-1) / np.log(2)
    return bits


def _intervals(counts: Floats) -> list[Floats]:
    """Cut where the gain is greatest, for as long as it pays for describing the cut."""
    total = counts.sum(0)
    if len(counts) == 1:
        return [total]
    below = counts.cumsum(0)[:-1]
    sides = np.stack([below, total - below], axis=1)
    gains = _entropy(total) - np.average(_entropy(sides), 1, sides.sum(2))
    best = int(gains.argmax())
    classes = np.count_nonzero(total)
    saved = classes * _entropy(total) - np.count_nonzero(sides[best], 1) @ _entropy(sides[best])
    cost = np.log2(total.sum() - 1) + np.log2(3**classes - 2) - saved
    if gains[best] * total.sum() <= cost:
        return [total]
    return _intervals(counts[: best + 1]) + _intervals(counts[best + 1 :])


def paired_t_test(first: Floats, second: Floats, corrected: bool) -> tuple[float, float]:
    """t and the two-sided p for two classifiers' accuracies on the same k folds.

    t = mean(d) / sqrt(var(d) / k). Folds share most of their training data, so the correction of
    Nadeau and Bengio (2003) puts 1/k + 1/(k - 1) in place of 1/k.
    """
    differences, folds = first - second, len(first)
    if not differences.any():
        return 0.0, 1.0
    share = 1 / folds + corrected / (folds - 1)
    with np.errstate(divide="ignore"):
        t = differences.mean() / np.sqrt(share * differences.var(ddof=1))
    return float(t), float(2 * stats.t.sf(abs(t), folds - 1))
