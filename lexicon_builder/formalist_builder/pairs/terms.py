"""Which of a corpus's words could stand on either side of a pair."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression

from formalist.errors import FormalistError
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.style.lexicon import Lexicon
from formalist_builder.arrays import Floats, Integers, standardise
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon.wordnet import WordNet
from formalist_builder.pairs.known import PARTS, Known, Term

FEWEST_DOCUMENTS = 5
FEWEST_EXAMPLES = 30
WORDNET_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_LIKELY_PART, _POSSIBLE_PART = 0.5, 0.15
_LEAST_FORMALITY = 40


@dataclass(frozen=True)
class Terms:
    informal: dict[Term, float]
    """The unlisted terms, with the chance that each is informal."""
    formal: Mapping[str, Integers]
    """For each part of speech, the rows of the entries that may be offered."""


@dataclass(frozen=True)
class References:
    """What is known of words from outside the corpus."""

    lexicon: Lexicon
    wordnet: WordNet | None = None
    slang: Set[str] = frozenset()
    """The words that Wiktionary labels so in most of their senses."""


def require_examples(found: int, what: str) -> None:
    if found < FEWEST_EXAMPLES:
        raise FormalistError(
            f"the corpus uses only {found} of the lists' {what}, and {FEWEST_EXAMPLES} are the"
            " least to learn from; add English text, both formal and informal"
        )


def find_terms(
    counts: Counts,
    contexts: Floats,
    joined: Floats,
    known: Known,
    references: References,
) -> Terms:
    is_attested = counts.frequency >= FEWEST_DOCUMENTS
    informality = _informality(counts, joined, known, references)
    chances = _parts(counts, contexts, known, references.wordnet)

    informal = {
        Term(counts.entries[row], PARTS[chances[row].argmax()]): float(informality[row])
        for row in np.flatnonzero(is_attested & (chances.max(1) > _LIKELY_PART))
        if _is_new(counts.entries[row], known, counts)
    }
    is_formal = is_attested & [entry not in known.informal for entry in counts.entries]
    is_formal &= references.lexicon.rate(counts.entries).formality >= _LEAST_FORMALITY
    formal = {
        part: np.flatnonzero(is_formal & (chance > _POSSIBLE_PART))
        for part, chance in zip(PARTS, chances.T, strict=True)
    }
    return Terms(informal, formal)


def _is_new(text: str, known: Known, counts: Counts) -> bool:
    """Not a listed term in another spelling, a contraction, a clipped -ing, or a mere sequence."""
    first, _, rest = text.partition(" ")
    spellings = {*bases(text), text.replace("-", " "), text.replace("-", "")}
    return (
        text not in known.alternatives
        and known.listed.isdisjoint(spellings)
        and text.isascii()
        and "'" not in text
        and not (text.endswith("in") and f"{text}g" in counts.rows)
        and (not rest or (Term(first, "verb") in known.parts and rest in word_class("particle")))
    )


def _informality(counts: Counts, joined: Floats, known: Known, references: References) -> Floats:
    """Listed words against unlisted ones, nearly all of which are not informal.

    The vectors alone would take a forum's topics for slang, so the references have an equal say.
    """
    is_informal = np.array([entry in known.informal for entry in counts.entries])
    is_clear = is_informal | [entry not in known.listed for entry in counts.entries]
    is_clear &= (counts.frequency >= FEWEST_DOCUMENTS) & [" " not in e for e in counts.entries]
    require_examples(int((is_informal & is_clear).sum()), "informal words")

    def chances(inputs: Floats) -> Floats:
        model = LogisticRegression(class_weight="balanced", max_iter=300)
        model.fit(inputs[is_clear], is_informal[is_clear])
        return np.asarray(model.predict_proba(inputs)[:, 1])

    ratings = references.lexicon.rate(counts.entries)
    is_labelled = [entry in references.slang for entry in counts.entries]
    by_vectors = chances(joined)
    by_references = chances(np.column_stack([ratings.formality / 25, is_labelled]))
    return np.where(ratings.known, np.sqrt(by_vectors * by_references), by_vectors)


def _parts(counts: Counts, contexts: Floats, known: Known, wordnet: WordNet | None) -> Floats:
    """The chance that each entry is the dictionary form of each part, from the words beside it."""
    parts_of = defaultdict(list)
    for term in sorted(known.parts):
        if (
            term.text in counts.rows
            and counts.frequency[counts.rows[term.text]] >= FEWEST_DOCUMENTS
        ):
            parts_of[counts.rows[term.text]].append(term.part)
    rows = [row for row, parts in parts_of.items() for _ in parts]
    endings = ("s", "ed", "ing", "ly", "er", "est", "y")
    heads = [entry.partition(" ")[0] for entry in counts.entries]
    inputs = np.hstack(
        [standardise(contexts) * 0.2, [[h.endswith(e) for e in endings] for h in heads]]
    )
    model = LogisticRegression(max_iter=300)
    model.fit(inputs[rows], [part for parts in parts_of.values() for part in parts])
    learned = dict(zip(model.classes_, model.predict_proba(inputs).T, strict=True))
    chances = np.column_stack([learned.get(part, np.zeros(len(inputs))) for part in PARTS])
    if wordnet:
        for row, entry in enumerate(counts.entries):
            if wordnet.lemmas(entry):
                chances[row] *= [WORDNET_PARTS[p] in wordnet.senses.get(entry, ()) for p in PARTS]
    return chances
