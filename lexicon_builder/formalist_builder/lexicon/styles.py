"""The six styles, or any others, by kernel regression from the seeds."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from formalist_builder.arrays import Floats, Integers
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon.evidence import Registers, TestWords, sure_listings
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.seeds import UNSURE, YES, Seeds

RIDGE = 0.3
_UNMARKED_WORDS = 6000


@dataclass(frozen=True)
class Hint:
    """A label that is less sure than a seed's."""

    target: float
    weight: float


Hints = Mapping[str, Mapping[str, Hint]]
"""By style, and then by word."""


def fit_styles(
    kernel: Kernel, rows: Mapping[str, int], seeds: Seeds, hints: Hints | None = None
) -> Floats:
    """One column of coefficients for each style. A seed that is unsure of a style is left out."""
    columns = []
    for style, labels in zip(seeds.styles, seeds.labels.T, strict=True):
        examples = dict((hints or {}).get(style, {}))
        for word, label in zip(seeds.words, labels, strict=True):
            if label != UNSURE:
                examples[word] = Hint(float(label == YES), 1)
        targets, weights = np.array([(h.target, h.weight) for h in examples.values()]).T
        design = kernel.at(np.array([rows[word] for word in examples]))
        columns.append(kernel.fit(design, targets, weights, RIDGE))
    return np.column_stack(columns)


def style_hints(counts: Counts, registers: Registers, tested: TestWords, seed: int) -> Hints:
    """Labels from Wiktionary and the lists, for the styles of the shipped seeds.

    Most words that neither marks are not colloquial. Saying so of a sample keeps the jargon of the
    informal sources from passing for slang.
    """
    rare = counts.frequency < np.quantile(counts.frequency, 0.9)
    hints = {
        style: {word: Hint(1, 0.25) for word in sorted(words) if _is_in(word, counts, rare)}
        for style, words in registers.styles.items()
    }
    marked = set(registers.words)
    for listed, sureness in sure_listings():
        marked.update(listed.phrase.forms)
        if sureness == 1 and listed.entry.rule != "plain-word" and listed.entry.level > 1:
            is_slang = listed.entry.level == 3
            hints["colloquial"][listed.phrase.text] = Hint(1, 0.7) if is_slang else Hint(0.6, 0.2)
    if registers.words:
        for row in _sample(counts, seed):
            word = counts.entries[row]
            if word not in marked and word.removesuffix("s") not in marked:
                hints["colloquial"][word] = Hint(0, 0.15)
    return {
        style: {w: hint for w, hint in words.items() if w in counts.rows and w not in tested}
        for style, words in hints.items()
    }


def _is_in(word: str, counts: Counts, chosen: Integers) -> bool:
    return word in counts.rows and bool(chosen[counts.rows[word]])


def _sample(counts: Counts, seed: int) -> Integers:
    attested = np.flatnonzero(counts.frequency >= 5)
    return np.random.default_rng(seed).permutation(attested)[:_UNMARKED_WORDS]
