"""Formality, styles and features, added up for sentences and for the documents that hold them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.prose import Prose
from formalist.language.tagger import has_tag, load_tagger
from formalist.language.tokens import Indices
from formalist.style.features import distinct_words, per_word
from formalist.style.lexicon import load_lexicon
from formalist.style.model import Floats, load_model
from formalist.style.signals import FEATURES, TOKENS, WORDS


class Tally(NamedTuple):
    """One row for each sentence, or for each document."""

    words: Floats
    formality: Floats
    features: Floats
    styles: Floats
    """The mean over the words that the lexicon knows; NaN where it knows none."""


class Tallies:
    def __init__(self, blocks: Sequence[Prose], data: Path | None, whole: bool = False) -> None:
        """With `whole`, each block is one sentence, and its quotations count."""
        self.analysis = analysis = Analysis(blocks, load_tagger(data), split=not whole)
        self._counted = np.ones(len(analysis.tokens), np.bool_) if whole else ~analysis.quoted
        reading = load_model(data).read(analysis)
        self._totals = reading.totals(self._counted)
        self.formality = reading.formality(self._counted, self._totals)
        self.is_scored = self._totals[:, TOKENS if whole else WORDS] > 0

        lexicon = load_lexicon(data)
        self.style_names = lexicon.style_names
        ratings, ids = lexicon.rate(analysis.tokens.folded), analysis.tokens.ids
        rated = self._counted & analysis.tokens.is_word & ~has_tag(analysis.tags, "NNP")
        columns = (ratings.known, *ratings.styles.T)
        self._styles = np.stack([analysis.sentences.total(c[ids] * rated) for c in columns], axis=1)

    def of_sentences(self) -> Tally:
        sentences = self.analysis.sentences
        return self._tally(self._totals, self._styles, self.formality, sentences.of_token)

    def of_documents(self, document_of_block: Indices, count: int) -> Tally:
        """A document's formality here is the mean of its sentences', weighted by their words."""
        documents = document_of_block[self.analysis.block_of_sentence]

        def add_up(rows: Floats) -> Floats:
            return np.stack([np.bincount(documents, column, count) for column in rows.T], axis=1)

        totals = add_up(self._totals[:, : FEATURES.stop])
        weighted = add_up((self.formality * self._totals[:, WORDS])[:, None])
        formality = per_word(weighted, totals[:, WORDS])[:, 0]
        of_token = documents[self.analysis.sentences.of_token]
        return self._tally(totals, add_up(self._styles), formality, of_token)

    def _tally(self, totals: Floats, styles: Floats, formality: Floats, groups: Indices) -> Tally:
        distinct = distinct_words(self.analysis, groups, len(totals), self._counted)
        features = per_word(np.column_stack([totals[:, FEATURES], distinct]), totals[:, WORDS])
        means = styles[:, 1:] / np.where(styles[:, :1] > 0, styles[:, :1], np.nan)
        return Tally(totals[:, WORDS], formality, features, means)
