"""From a corpus to candidate pairs, each with what a reviewer needs to judge it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from formalist.style.lexicon import Lexicon
from formalist_builder.arrays import unit_rows
from formalist_builder.corpus import Document
from formalist_builder.corpus.counts import Counts
from formalist_builder.corpus.engine import Engine
from formalist_builder.lexicon.build import word_views
from formalist_builder.lexicon.evidence import read_registers
from formalist_builder.lexicon.gather import gather
from formalist_builder.lexicon.recipe import Recipe
from formalist_builder.lexicon.vectors import join
from formalist_builder.lexicon.vocabulary import Dictionary
from formalist_builder.lexicon.wordnet import WordNet
from formalist_builder.pairs.bootstrap import Candidate, Recovery, bootstrap, recover_hidden
from formalist_builder.pairs.known import Term, read_known
from formalist_builder.pairs.ranking import Space
from formalist_builder.pairs.terms import (
    FEWEST_DOCUMENTS,
    WORDNET_PARTS,
    References,
    find_terms,
    require_examples,
)
from formalist_builder.progress import step

EXAMPLES = 2
_AROUND_EXAMPLE = 45
_WIDESPREAD = 10


@dataclass(frozen=True)
class Proposal:
    candidate: Candidate
    documents: int
    senses: list[str]
    """WordNet's definitions, commonest first."""
    examples: list[str]


@dataclass(frozen=True)
class Findings:
    proposals: list[Proposal]
    recovery: Recovery


def search(
    corpus: Iterable[Document], recipe: Recipe, lexicon: Lexicon, engine: Engine, limit: int
) -> Findings:
    """The corpus is read twice: for its counts, and then for examples."""
    known, registers = read_known(), read_registers(recipe.labelled)
    wordnet = WordNet(recipe.wordnet) if recipe.wordnet else None
    dictionary = Dictionary(wordnet, registers.words) if wordnet else None
    with engine:
        counts = gather(corpus, (), dictionary, recipe, engine)
    attested = {counts.entries[row] for row in np.flatnonzero(counts.frequency >= FEWEST_DOCUMENTS)}
    pairs = {term: texts for term, texts in known.pairs.items() if term.text in attested}
    require_examples(len(pairs), "informal words")

    with threadpool_limits(engine.workers):
        views = word_views(counts, recipe, wordnet, engine.workers, engine.cache)
        joined = join(views)
        with step("Finding informal terms"):
            references = References(lexicon, wordnet, registers.slang)
            terms = find_terms(counts, views["contexts"], joined, known, references)
        vectors = [unit_rows(joined), views["contexts"], views["topics"]]
        space = Space(counts, vectors, terms.formal, wordnet)
        with step("Finding alternatives"):
            candidates = bootstrap(space, pairs, terms.informal, recipe.seed)
            candidates = _most_useful(candidates, counts)[:limit]
        with step("Testing on hidden pairs"):
            recovery = recover_hidden(space, pairs, recipe.seed)
    with step("Finding examples"):
        examples = _examples([each.term.text for each in candidates], corpus, counts)
    proposals = [
        Proposal(
            each,
            int(counts.frequency[counts.rows[each.term.text]]),
            _senses(each.term, wordnet),
            examples[each.term.text],
        )
        for each in candidates
    ]
    return Findings(proposals, recovery)


def _most_useful(candidates: Sequence[Candidate], counts: Counts) -> list[Candidate]:
    """A word that is rare outside one source is more often that source's jargon than slang."""
    holders = counts.documents[:, [counts.rows[each.term.text] for each in candidates]].tocoo()
    by_origin = np.zeros((len(candidates), len(counts.origins)))
    np.add.at(by_origin, (holders.col, counts.origin_of[holders.row]), 1)
    elsewhere = (by_origin.sum(1) - by_origin.max(1)).clip(max=_WIDESPREAD)
    worth = np.sqrt(np.log(2 + elsewhere)) * [each.promise for each in candidates]
    return [candidates[place] for place in np.argsort(-worth, kind="stable")]


def _senses(term: Term, wordnet: WordNet | None) -> list[str]:
    if not wordnet:
        return []
    keys = wordnet.senses.get(term.text, {}).get(WORDNET_PARTS[term.part], ())
    return [wordnet.synsets[key].definition for key in keys]


def _examples(
    texts: Sequence[str], corpus: Iterable[Document], counts: Counts
) -> dict[str, list[str]]:
    """From documents far apart in the corpus. The counts say which documents to look in."""
    holders = counts.documents[:, [counts.rows[text] for text in texts]].tocsc()
    wanted = defaultdict(list)
    for column, text in enumerate(texts):
        numbers = holders.indices[holders.indptr[column] : holders.indptr[column + 1]]
        for share in range(EXAMPLES):
            wanted[int(numbers[len(numbers) * (2 * share + 1) // (2 * EXAMPLES)])].append(text)
    examples = defaultdict(list)
    for number, document in enumerate(corpus):
        for text in wanted.get(number, ()):
            beside = f".{{0,{_AROUND_EXAMPLE}}}"
            pattern = rf"(?<!\S){beside}(?<![\w-]){re.escape(text)}(?![\w-]){beside}(?!\S)"
            if use := re.search(pattern, " ".join(document.text.split()), re.IGNORECASE):
                examples[text].append(use[0])
    return examples
