"""The six styles, or any others, by kernel regression from the seeds."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from formalist_builder.arrays import Floats
from formalist_builder.corpus.matrices import incidence
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.seeds import NO, UNSURE, YES, Seeds

RIDGE = 0.1


@dataclass(frozen=True)
class Hint:
    """A label, with the weight that it has beside a seed's."""

    target: float
    weight: float


def doubts(seeds: Seeds, style: str) -> dict[str, Hint]:
    """The seeds that are unsure of a style, as weak examples of having a little of it."""
    labels = zip(seeds.words, seeds.labels[:, seeds.styles.index(style)], strict=True)
    return {word: Hint(0.2, 0.5) for word, label in labels if label == UNSURE}


def honour_seeds(scores: Floats, rows: Mapping[str, int], seeds: Seeds) -> None:
    """Move each seed most of the way to its own labels, which are surer than any regression."""
    places = [rows[word] for word in seeds.words]
    shortfall = np.where(seeds.labels == YES, 1 - scores[places], 0).clip(min=0)
    excess = np.where(seeds.labels == NO, scores[places], 0).clip(min=0)
    scores[places] += 0.7 * (shortfall - excess)


def fit_styles(
    kernel: Kernel,
    rows: Mapping[str, int],
    seeds: Seeds,
    hints: Mapping[str, Mapping[str, Hint]] | None = None,
) -> Floats:
    """One column of coefficients for each style. `hints` are by style, and then by word."""
    columns = []
    for style, labels in zip(seeds.styles, seeds.labels.T, strict=True):
        examples = dict((hints or {}).get(style, {}))
        for word, label in zip(seeds.words, labels, strict=True):
            if label != UNSURE:
                examples[word] = Hint(float(label == YES), 1)
        targets, weights = np.array([(h.target, h.weight) for h in examples.values()]).T
        chosen = np.array([rows[word] for word in examples])
        words = incidence(chosen, np.arange(len(chosen) + 1), len(rows))
        columns.append(kernel.fit(words, targets, weights, RIDGE))
    return np.column_stack(columns)
