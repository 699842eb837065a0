"""Table 3 of Brooke and Hirst (2013), by their protocol, beside their figures."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from formalist_builder.arrays import Floats, Integers, Mask
from formalist_builder.cache import Cache
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon import paper, vectors
from formalist_builder.lexicon.accuracy import pairwise_accuracy
from formalist_builder.lexicon.build import word_views
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.recipe import REFINEMENTS, Recipe
from formalist_builder.lexicon.refinement import refine
from formalist_builder.lexicon.seeds import YES, Seeds
from formalist_builder.lexicon.styles import fit_styles
from formalist_builder.progress import step

FOLDS = 3
STYLES = ("literary", "abstract", "objective", "colloquial", "concrete", "subjective")
PUBLISHED = {
    ("npmi", None): {
        "base": (68.4, 91.2, 94.4, 95.6, 73.4, 77.1, 83.0),
        "lp-cos": (90.1, 91.5, 95.1, 94.4, 90.0, 80.0, 90.2),
        "lp-l2": (88.2, 88.9, 94.1, 94.1, 89.4, 76.6, 88.5),
        "base+lp-cos": (90.2, 92.8, 95.6, 96.0, 90.6, 80.9, 91.0),
        "base,lr": (89.8, 93.6, 94.2, 96.5, 85.5, 79.7, 89.9),
        "base+lp-cos,lr": (90.2, 93.6, 95.5, 95.9, 90.5, 81.0, 91.1),
    },
    ("lda", None): {
        "base": (67.3, 93.3, 96.5, 96.2, 93.2, 83.5, 88.3),
        "lp-cos": (86.0, 92.9, 96.0, 93.6, 94.8, 86.5, 91.6),
        "lp-l2": (78.1, 91.1, 95.0, 92.5, 94.2, 83.2, 89.0),
        "base+lp-cos": (86.4, 93.5, 96.6, 96.3, 95.5, 86.7, 92.5),
        "base,lr": (84.3, 93.9, 96.5, 96.4, 94.7, 85.7, 91.8),
        "base+lp-cos,lr": (87.2, 93.9, 96.5, 96.3, 95.8, 87.0, 92.8),
    },
    ("lsa", 20): {"base": (89.1, 93.5, 95.6, 94.4, 90.8, 76.0, 89.9)},
    ("lsa", 500): {
        "base": (91.2, 93.7, 96.5, 96.5, 93.7, 83.5, 92.6),
        "lp-cos": (92.4, 91.7, 96.0, 96.8, 94.3, 85.2, 92.8),
        "lp-l2": (92.1, 92.1, 96.5, 96.5, 94.3, 85.0, 92.8),
        "base+lp-cos": (92.5, 93.6, 96.8, 97.5, 94.8, 85.9, 93.5),
        "base,lr": (92.7, 94.0, 97.2, 97.2, 94.9, 86.5, 93.7),
        "base+lp-cos,lr": (92.7, 93.8, 97.0, 97.7, 94.9, 86.4, 93.7),
    },
}
"""By analysis and dimensions, then by refinement: each of `STYLES`, and then their average."""


@dataclass(frozen=True)
class Row:
    name: str
    accuracies: Floats
    """In per cent, in the order of the seeds' styles."""
    published: Sequence[float] = ()


def training_sets(seeds: Seeds, runs: int, seed: int) -> list[Mask]:
    """Three folds in each run, with the words that share their labels dealt evenly among them."""
    chance = np.random.default_rng(seed)
    strata = np.unique(seeds.labels == YES, axis=0, return_inverse=True)[1].ravel()
    sets: list[Mask] = []
    for _ in range(runs):
        dealt = np.lexsort((chance.random(len(strata)), strata))
        sets += [np.argsort(dealt) % FOLDS != fold for fold in range(FOLDS)]
    return sets


def accuracies(scores: Floats, labels: Integers) -> Floats:
    styles = zip(scores.T, labels.T, strict=True)
    return np.array([100 * pairwise_accuracy(*style) for style in styles])


@dataclass(frozen=True)
class Protocol:
    """Cross-validation of the seeds on one corpus. Every method meets the same splits."""

    counts: Counts
    seeds: Seeds
    splits: list[Mask]
    recipe: Recipe
    threads: int
    cache: Cache

    @property
    def _rows(self) -> Integers:
        return np.array([self.counts.rows[word] for word in self.seeds.words])

    def table(self, methods: Collection[str]) -> Iterator[Row]:
        for (analysis, dimensions), published in PUBLISHED.items():
            if analysis in methods:
                name = analysis.upper() + (f" k={dimensions}" if dimensions else "")
                results = self._by_paper(name, analysis, dimensions or 0, published)
                for refinement, figures in published.items():
                    yield Row(f"{name} {refinement}", results[refinement], figures)
        if "kernel" in methods:
            yield Row("Kernel (ours)", self._by_kernel())

    def _by_paper(
        self, name: str, analysis: str, dimensions: int, refinements: Collection[str]
    ) -> dict[str, Floats]:
        labels, rows = self.seeds.labels, self._rows
        results: dict[str, list[Floats]] = {refinement: [] for refinement in refinements}
        with step(name, "folds", len(self.splits)) as advance:
            documents = paper.long_documents(self.counts, self.recipe.min_types)
            members = [(labels == YES) & train[:, None] for train in self.splits]
            bases = paper.base_vectors(
                analysis, documents, rows, members, dimensions, self.recipe.seed, self.threads
            )
            for train, base in zip(self.splits, bases, strict=True):
                for refinement, found in results.items():
                    how = REFINEMENTS[refinement]
                    scores = refine(base[rows], np.flatnonzero(train), labels[train], how)
                    found.append(accuracies(scores[~train], labels[~train]))
                advance(1)
        return {refinement: np.nanmean(found, axis=0) for refinement, found in results.items()}

    def _by_kernel(self) -> Floats:
        seeds, rows = self.seeds, self._rows
        joined = vectors.join(word_views(self.counts, self.recipe, None, self.threads, self.cache))
        found = []
        for train in self.splits:
            kernel = Kernel(joined, rows[train], self.recipe.seed)
            taught = seeds.only({seeds.words[row] for row in np.flatnonzero(train)})
            scores = kernel.predict(fit_styles(kernel, self.counts.rows, taught), rows[~train])
            found.append(accuracies(scores, seeds.labels[~train]))
        mean: Floats = np.nanmean(found, axis=0)
        return mean
