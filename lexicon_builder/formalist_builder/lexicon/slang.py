"""Keeps the top of the colloquial style for real slang, as the checker flags what stands there."""

from collections.abc import Mapping

import numpy as np

from formalist.language.inflection import bases
from formalist_builder.arrays import Floats, Mask
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon.evidence import Registers, TestWords, sure_listings
from formalist_builder.lexicon.seeds import YES, Seeds
from formalist_builder.lexicon.styles import Hint

STYLE = "colloquial"
_UNMARKED_WORDS = 6000
_DOCUMENTS_OF_UNMARKED = 5
_KNEE = 1.5
_DOCUMENTS_FOR_HALF_TRUST = 15


def slang_hints(
    counts: Counts, seeds: Seeds, registers: Registers, tested: TestWords, seed: int
) -> dict[str, Hint]:
    """Labels from Wiktionary and the lists, for words that are not test words.

    Most words that neither marks are not colloquial. Saying so of a sample keeps the jargon of the
    informal sources from passing for slang.
    """
    hints = dict.fromkeys(sorted(registers.slang), Hint(1, 0.25))
    marked = set(registers.words)
    for listed, sureness in sure_listings():
        marked.update(listed.phrase.forms)
        if sureness == 1 and listed.entry.rule != "plain-word" and listed.entry.level > 1:
            hints[listed.phrase.text] = Hint(1, 0.7) if listed.entry.level == 3 else Hint(0.6, 0.2)
    if registers.words:
        attested = np.flatnonzero(counts.frequency >= _DOCUMENTS_OF_UNMARKED)
        for row in np.random.default_rng(seed).permutation(attested)[:_UNMARKED_WORDS]:
            if marked.isdisjoint(bases(counts.entries[row])):
                hints[counts.entries[row]] = Hint(0, 0.15)
    for word, label in zip(seeds.words, seeds.labels[:, seeds.styles.index(STYLE)], strict=True):
        if label == YES:
            hints[word] = Hint(1, 1)
    return {
        word: hint for word, hint in hints.items() if word in counts.rows and word not in tested
    }


def temper(scores: Floats, counts: Counts, hints: Mapping[str, Hint], is_defined: Mask) -> Floats:
    """Above a knee, a standard score stands only as far as a label or many documents bear it out.

    Documents count for less where the dictionary lacks the word, which may be a misspelling.
    """
    weights = {word: hint.weight for word, hint in hints.items() if hint.target > 0}
    sureness = np.array([max(weights.get(b, 0) for b in bases(entry)) for entry in counts.entries])
    seen = counts.frequency / (counts.frequency + _DOCUMENTS_FOR_HALF_TRUST)
    trust = (0.2 + sureness + np.where(is_defined, 0.45, 0.25) * seen).clip(max=1)
    tempered: Floats = np.where(scores > _KNEE, _KNEE + trust * (scores - _KNEE), scores)
    return tempered
