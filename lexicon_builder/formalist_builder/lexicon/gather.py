"""From a corpus to the counts of a vocabulary: both passes, and the choices between them."""

from collections.abc import Collection, Iterable

import numpy as np

from formalist.errors import FormalistError
from formalist_builder.corpus import Document
from formalist_builder.corpus.counts import Counts, count_corpus
from formalist_builder.corpus.engine import Engine
from formalist_builder.corpus.survey import survey_corpus
from formalist_builder.lexicon.listed import listed_phrases
from formalist_builder.lexicon.paper import FEWEST_DOCUMENTS
from formalist_builder.lexicon.recipe import Recipe
from formalist_builder.lexicon.vocabulary import Dictionary, choose_phrases, choose_words, fits

FEWEST_WORDS = 50
_SHORTEST_UNSEEN = 6
"""Shorter dictionary words that a corpus lacks are mostly units, coins and abbreviations."""


def gather(
    documents: Iterable[Document],
    seeds: Collection[str],
    dictionary: Dictionary | None,
    recipe: Recipe,
    engine: Engine,
) -> Counts:
    """Seeds and listed phrases are counted whatever they look like.

    An entry that the corpus lacks stays only where WordNet or a teacher can speak for it.
    """
    survey = survey_corpus(documents, engine)
    words = choose_words(survey, seeds, dictionary, recipe.words)
    if len(survey.origin_of) < FEWEST_DOCUMENTS or len(words) < FEWEST_WORDS:
        raise FormalistError(
            f"the corpus is too small: {len(survey.origin_of):,} documents and {len(words):,}"
            f" repeated words, where {FEWEST_DOCUMENTS} and {FEWEST_WORDS} are the least;"
            " add text, or cut long files into several documents"
        )
    listed = [p for each in listed_phrases() for p in (each.phrase, *each.alternatives)]
    wanted = {*seeds, *(phrase.text for phrase in listed)}
    least = {form: 2 for phrase in listed for form in phrase.forms}
    least |= dict.fromkeys([*words, *choose_phrases(survey, set(words), recipe.phrases)], 1)
    is_open = recipe.method == "kernel"
    least |= dict.fromkeys(wanted, 0 if is_open and recipe.teacher else 1)
    if is_open and dictionary:
        for lemma in filter(str.isalpha, dictionary.wordnet.senses):
            if lemma in wanted or (lemma not in survey.types and len(lemma) >= _SHORTEST_UNSEEN):
                least[lemma] = 0
    entries = sorted(filter(fits, least))
    counts = count_corpus(survey, entries, engine)
    return counts.only(np.flatnonzero(counts.frequency >= [least[entry] for entry in entries]))
