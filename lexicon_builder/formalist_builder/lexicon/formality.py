"""A word's own formality, from 0 to 100, learned from pairs of near-synonyms and rated words."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsqr

from formalist.language.inflection import PART_FORMS, bases, forms_of
from formalist.style.lexicon import NEUTRAL, compose, wordiness
from formalist_builder import labelled
from formalist_builder.arrays import Floats, Sparse, standardise
from formalist_builder.corpus.counts import Counts
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.evidence import (
    NEAR_SYNONYMS,
    Pair,
    read_pairs,
    read_registers,
    sure_listings,
)
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.seeds import NO, YES, Seeds, read_table
from formalist_builder.lexicon.vectors import WEIGHTS, Views, join

RIDGE = 0.6
_OWN_RIDGE = 1.5
_GAP_OF_LEVEL = {1: 12, 2: 22, 3: 36}
_GAP = 20
_LEAST_GAP = 10
_LIST_REACH = 0.08
"""The lists hold mostly informal words, and would make every rare word seem informal."""
_REGISTER_WEIGHT, _LENGTH_WEIGHT, _RARITY_WEIGHT = 1.5, 0.7, 0.7
_VIEW_WEIGHTS = {**WEIGHTS, "statistics": 1.5, "origins": 1.2, "register": 1.0}
_CONTRACTION = re.compile(r"\w+(?:n't|'re|'ve|'ll|'m)|(?:i|you|s?he|it|we|they|wh\w+|th\w+)'[ds]")
_STYLE_EFFECTS = {"colloquial": -36, "objective": 24, "literary": 16, "abstract": 10}
_FORMS = tuple(form for forms in PART_FORMS.values() for form in forms)


@dataclass(frozen=True)
class Judgement:
    """That `higher` stands `gap` points above `lower`. An empty one is the neutral point."""

    higher: str
    lower: str
    gap: float
    weight: float
    reach: float = 1
    """How far it also speaks for similar words."""


def judgements(seeds: Seeds, sets: Labelled, tested: Set[Pair]) -> list[Judgement]:
    """Everything that teaches formality, less the pairs that test it."""
    found = [
        Judgement(p.formal, p.informal, _GAP, 2, 2) for p in read_pairs(NEAR_SYNONYMS, "train")
    ]
    found += _from_seeds(seeds)
    found += _from_lists()
    path = sets.find(labelled.FORMALITY_SEEDS)
    for row in read_table(path, "word", "register") if path else ():
        gap = 30 if row.fields["register"] == "formal" else -30
        found.append(Judgement(str(row.fields["word"]), "", gap, 1))
    found += [Judgement(word, "", _GAP + 5, 0.5) for word in sorted(read_registers(sets).formal)]
    return [each for each in found if Pair(each.lower, each.higher) not in tested]


def _from_seeds(seeds: Seeds) -> Iterator[Judgement]:
    effects = np.array([_STYLE_EFFECTS.get(style, 0) for style in seeds.styles])
    for word, labels in zip(seeds.words, seeds.labels, strict=True):
        marked = effects[(labels == YES) & (effects != 0)]
        if len(marked):
            gap = marked.min() if marked.min() < 0 else marked.max()
            yield Judgement(word, "", float(gap), 0.5)
        elif (labels[effects != 0] == NO).all():
            yield Judgement(word, "", 0, 0.15)


def _from_lists() -> Iterator[Judgement]:
    for listed, sureness in sure_listings():
        phrase, is_plain = listed.phrase.text, listed.entry.rule == "plain-word"
        gap = _GAP_OF_LEVEL[1 if is_plain else listed.entry.level]
        if not is_plain:
            yield Judgement(phrase, "", -gap, sureness, _LIST_REACH)
        for alternative in listed.alternatives:
            weight = sureness / len(listed.alternatives)
            if is_plain:
                yield Judgement(alternative.text, phrase, gap + 6, 2 * weight)
            else:
                yield Judgement(alternative.text, phrase, gap + 6, weight / 2, _LIST_REACH / 2)


def learn_formality(counts: Counts, views: Views, known: Sequence[Judgement], seed: int) -> Floats:
    """A smooth function of a word's vector, plus a shift of its own for a word that is judged."""
    known = [j for j in known if all(not w or w in counts.rows for w in (j.higher, j.lower))]
    known += [
        Judgement(w, "", -_GAP, 2, 0.2) for w in filter(_CONTRACTION.fullmatch, counts.entries)
    ]
    contrasts = _contrasts(known, counts)
    gaps, weights, reaches = np.array([(j.gap, j.weight, j.reach) for j in known]).T
    is_pair = np.array([bool(each.lower) for each in known])
    judged = np.unique(contrasts.indices)

    odds = register_odds(counts)
    vectors = join({**views, "register": odds[:, None]}, _VIEW_WEIGHTS)
    influence = abs(contrasts).T @ (weights * reaches)
    kernel = Kernel(vectors, np.argsort(-influence, kind="stable")[: len(judged) // 4], seed)
    coefficients = kernel.fit(contrasts, gaps, weights * reaches, RIDGE)
    scores = _surface(counts, odds)
    scores += kernel.predict(coefficients, np.arange(len(vectors)))
    if neutral := [counts.rows[each.higher] for each in known if not each.gap]:
        scores -= np.median(scores[neutral])

    # A pair needs correcting only where it is too close; a list's pair need not be far apart.
    errors = np.where(is_pair & (reaches < 1), _LEAST_GAP, gaps) - contrasts @ scores
    errors[is_pair] = errors[is_pair].clip(min=0)
    roots = np.sqrt(weights)
    scores += lsqr(contrasts * roots[:, None], errors * roots, damp=_OWN_RIDGE**0.5)[0]
    scores = _share_with_inflections(scores, counts, set(judged.tolist()))
    return _on_scale(_blend_phrases(scores, counts, set(judged.tolist())))


def _surface(counts: Counts, odds: Floats) -> Floats:
    """Of two words that are otherwise alike, the longer, rarer one is the more formal."""
    lengths = np.array([min(max(map(len, entry.split())), 14) for entry in counts.entries])
    common = len(counts.origin_of) / 100
    rarity = np.log((common + 1) / (counts.frequency + 1)).clip(0, 6)
    is_word = np.array([" " not in entry for entry in counts.entries])
    signs = _REGISTER_WEIGHT * odds + _LENGTH_WEIGHT * lengths + _RARITY_WEIGHT * rarity * is_word
    return np.asarray(signs, float)


def guess_formality(counts: Counts) -> Floats:
    """For a language that our judgements miss: long, rare words of formal texts are formal."""
    signs = [np.array([len(entry) for entry in counts.entries]), -np.log1p(counts.frequency)]
    total = standardise(np.column_stack([*signs, register_odds(counts)])) @ [1, 1, 2]
    weights = counts.frequency / counts.frequency.sum()
    return _on_scale(12 * (standardise(total) - weights @ standardise(total)))


def register_odds(counts: Counts) -> Floats:
    """The logarithm of how much more an entry is used in formal documents than in informal ones."""
    labels = np.array([origin.label for origin in counts.origins])[counts.origin_of]
    if not {"formal", "informal"} <= set(labels.tolist()):
        return np.zeros(len(counts.entries), np.float32)
    rates = []
    for label in ("formal", "informal"):
        held = counts.documents.T @ (labels == label).astype(np.float32)
        rates.append(held / max(held.sum(), 1) + 4 / counts.frequency.sum())
    odds: Floats = np.log(rates[0] / rates[1])
    return odds


def _contrasts(known: Sequence[Judgement], counts: Counts) -> Sparse:
    """Judgements by entries: 1 for the higher entry, and -1 for the lower."""
    cells = [
        (sign, number, counts.rows[word])
        for number, each in enumerate(known)
        for sign, word in ((1, each.higher), (-1, each.lower))
        if word
    ]
    signs, numbers, rows = np.array(cells).T
    shape = len(known), len(counts.entries)
    return sparse.csr_array((signs.astype(np.float32), (numbers, rows)), shape=shape)


def _share_with_inflections(scores: Floats, counts: Counts, judged: Set[int]) -> Floats:
    """An inflected form that is not judged itself moves most of the way to its dictionary form."""
    shared = scores.copy()
    for row, entry in enumerate(counts.entries):
        if row not in judged and (base := _dictionary_form(entry, counts)) is not None:
            shared[row] += 0.7 * (scores[base] - scores[row])
    return shared


def _dictionary_form(entry: str, counts: Counts) -> int | None:
    words = entry.split()
    candidates = [
        counts.rows[phrase]
        for place in {0, len(words) - 1}
        for base in bases(words[place])[1:]
        if (phrase := " ".join([*words[:place], base, *words[place + 1 :]])) in counts.rows
        and forms_of(words[place], base, _FORMS)
        # "number" is no form of the far rarer "numb".
        and 10 * counts.frequency[counts.rows[phrase]] >= counts.frequency[counts.rows[entry]]
        and not words[place].endswith(("er", "est"))
    ]
    return max(candidates, key=lambda row: (counts.frequency[row], row), default=None)


def _blend_phrases(scores: Floats, counts: Counts, judged: Set[int]) -> Floats:
    """A phrase that no list knows is half what its own use suggests, and half its words."""
    blended = scores.copy()
    frequency = np.log1p(counts.frequency).astype(np.float32)
    for row, entry in enumerate(counts.entries):
        if " " not in entry:
            continue
        parts = [counts.rows[word] for word in entry.split() if word in counts.rows]
        if parts and row not in judged and _dictionary_form(entry, counts) not in judged:
            of_words = compose(scores[parts, None].astype(np.float32), frequency[parts])
            blended[row] = (scores[row] + of_words[0]) / 2
        blended[row] += wordiness(entry.split(), blended[row])
    return blended


def _on_scale(distances: Floats) -> Floats:
    """Squeezed at the ends rather than cut, so that extreme words keep their order."""
    scaled: Floats = NEUTRAL * (1 + np.tanh(distances * 1.1 / NEUTRAL))
    return scaled
