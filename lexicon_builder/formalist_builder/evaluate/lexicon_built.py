"""How well a finished lexicon orders words and phrases that did not teach it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from formalist.style.lexicon import Lexicon
from formalist_builder import labelled
from formalist_builder.evaluate.lexicon_table import accuracies
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.accuracy import pairwise_accuracy
from formalist_builder.lexicon.evidence import NEAR_SYNONYMS, Pair, TestWords, read_pairs
from formalist_builder.lexicon.form import fit_form, spelling_matrix
from formalist_builder.lexicon.formality import judgements
from formalist_builder.lexicon.seeds import DATA, SHIPPED_SEEDS, Seeds, read_seeds, read_table

EVERYDAY_WORDS = DATA / "everyday_words.tsv"
_CONTRASTS = (("concrete", "intangible", "concrete", 97), ("opinion", "neutral", "subjective", 90))


@dataclass(frozen=True)
class Measure:
    name: str
    cases: int
    accuracy: float
    target: float | None = None


def measure(lexicon: Lexicon, sets: Labelled) -> Iterator[Measure]:
    """A word outside the vocabulary is scored by its estimate, and a tie counts as an error."""
    seeds = read_seeds(SHIPPED_SEEDS)
    if votes := sets.find(labelled.VOTES):
        yield from _styles(lexicon, read_seeds(votes))
    yield from _everyday(lexicon, set(seeds.words))
    synonyms = read_pairs(NEAR_SYNONYMS, "test")
    path = sets.find(labelled.PARAPHRASES)
    paraphrases = read_pairs(path) if path else []
    taught = judgements(seeds, sets, {*synonyms, *paraphrases})
    judged = {word for each in taught for word in (each.higher, each.lower)}
    for name, pairs in (("near-synonyms", synonyms), ("paraphrases", paraphrases)):
        if pairs:
            yield _ordered(lexicon, f"Formality: {name}", pairs, 90)
            unseen = [pair for pair in pairs if pair.formal not in judged]
            yield _ordered(lexicon, "  whose formal side taught nothing", unseen)


def _styles(lexicon: Lexicon, votes: Seeds) -> Iterator[Measure]:
    shared = [style for style in votes.styles if style in lexicon.style_names]
    if not shared:
        return
    columns = [lexicon.style_names.index(style) for style in shared]
    labels = votes.labels[:, [votes.styles.index(style) for style in shared]]
    found = accuracies(lexicon.estimate(votes.words).styles[:, columns], labels)
    yield Measure("Brooke and Hirst's words: average", len(votes.words), found.mean(), 98)
    for style, accuracy, truth in zip(shared, found, labels.T, strict=True):
        yield Measure(f"  {style}", int((truth >= 0).sum()), accuracy, 96)

    tested = TestWords(set(votes.words))
    others = [word for word in lexicon.words if " " not in word and word not in tested]
    table = fit_form(spelling_matrix(others), lexicon.rate(others).styles[:, columns])
    by_spelling = accuracies(spelling_matrix(votes.words) @ table, labels)
    yield Measure("  average from spelling alone", len(votes.words), by_spelling.mean())


def _everyday(lexicon: Lexicon, seeds: set[str]) -> Iterator[Measure]:
    rows = read_table(EVERYDAY_WORDS, "word", "group")
    groups = {str(row.fields["word"]): row.fields["group"] for row in rows}
    for higher, lower, style, target in _CONTRASTS:
        if style in lexicon.style_names:
            words = [
                w for w, group in groups.items() if group in (higher, lower) and w not in seeds
            ]
            scores = lexicon.estimate(words).styles[:, lexicon.style_names.index(style)]
            accuracy = pairwise_accuracy(
                scores, np.array([groups[w] == higher for w in words], int)
            )
            yield Measure(f"Everyday words: {higher}, {lower}", len(words), 100 * accuracy, target)


def _ordered(
    lexicon: Lexicon, name: str, pairs: Sequence[Pair], target: float | None = None
) -> Measure:
    formal = lexicon.estimate([pair.formal for pair in pairs]).formality
    informal = lexicon.estimate([pair.informal for pair in pairs]).formality
    return Measure(name, len(pairs), 100 * (formal > informal).sum() / max(len(pairs), 1), target)
