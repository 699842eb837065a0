"""What the formality model measures in each token. A sentence is the sum of its tokens."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from formalist.language.analysis import Analysis
from formalist.language.hashing import combine
from formalist.language.tagger import has_tag
from formalist.language.tokens import Hashes, Mask
from formalist.style.features import INFORMAL, PHRASAL, ListedWords, mark_features, word_lengths
from formalist.style.lexicon import Lexicon

WORDS, TOKENS = 0, 1
FEATURES = slice(2, 12)
"""The rows of the nine counted features and of word length."""
_TAG_GROUPS = ("NNP", "NN", "JJ", "RB", "IN", "DT", "CD", "UH", "MD", "VBP", "VBD", "CC", ",", "W")


class Signals(NamedTuple):
    rows: list[NDArray[Any]]
    """One array a signal, with one value a token."""
    word_formality: NDArray[np.float32]

    def totals(self, analysis: Analysis, counted: Mask) -> NDArray[np.float64]:
        """One row a sentence, one column a signal."""
        return np.column_stack([analysis.sentences.total(row * counted) for row in self.rows])


def measure(analysis: Analysis, lexicon: Lexicon, listed: ListedWords) -> Signals:
    tokens, bounds = analysis.tokens, analysis.sentences.bounds
    kinds = listed.kinds_at(analysis)
    is_first, is_last = np.zeros((2, len(tokens)), np.bool_)
    is_first[bounds[:-1]] = is_last[bounds[1:] - 1] = True
    ratings = lexicon.rate(tokens.folded)
    is_name = has_tag(analysis.tags, "NNP")
    # What a name is spelled like says nothing of the sentence's register.
    is_rated = tokens.is_word & ~is_name
    formality = ((ratings.formality - 50) / 25)[tokens.ids] * is_rated
    frequency = ratings.frequency[tokens.ids]
    lengths = word_lengths(analysis)
    is_upper = np.array([len(token) > 1 and token.isupper() for token in tokens.types], np.bool_)
    rows = [
        tokens.is_word,
        np.ones(len(tokens), np.bool_),
        *mark_features(analysis, kinds),
        lengths,
        (kinds & INFORMAL) > 0,
        (kinds & PHRASAL) > 0,
        formality,
        np.minimum(formality + 0.4, 0) ** 2,
        np.maximum(formality - 0.4, 0),
        *(style[tokens.ids] * is_rated for style in ratings.styles.T),
        frequency * is_rated / 10,
        is_rated & (frequency == 0),
        is_rated & (frequency < 6),
        lengths > 7,
        is_upper[tokens.ids],
        is_first & tokens.is_word & ~tokens.is_capitalised,
        is_last & tokens.is_word,
        tokens.among(frozenset("i")) & ~tokens.is_capitalised,
        tokens.initials == "!",
        tokens.initials == "?",
        tokens.where(lambda word: word[:2] in ("..", "!!", "??", "…", ":)", ";)", ":(", ":-")),
        *(has_tag(analysis.tags, group) for group in _TAG_GROUPS),
    ]
    return Signals(rows, ratings.formality[tokens.ids])


def ngrams(analysis: Analysis) -> list[Hashes]:
    """Each token's word, tag and shape n-grams. Names and numbers count only as such."""
    tokens, tags, shift = analysis.tokens, analysis.tags, analysis.sentences.shift
    is_anonymous = (has_tag(tags, "NNP") & tokens.is_capitalised) | has_tag(tags, "CD")
    words = np.where(is_anonymous, tags, tokens.hashes)
    next_word, next_tag = shift(words, 1), shift(tags, 1)
    last_tag = shift(tags, -1)
    return [
        words,
        combine(words, next_word),
        combine(words, next_tag),
        combine(last_tag, words),
        combine(last_tag, tags, next_tag),
        combine(shift(tokens.shapes, -1), tokens.shapes, tokens.is_attached & (last_tag > 0)),
        np.where(is_anonymous, tags, tokens.endings),
    ]
