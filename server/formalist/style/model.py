"""The formality model: a linear model of n-grams, then a small network over it and the signals."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from formalist.errors import FormalistError
from formalist.language.analysis import Analysis
from formalist.language.hashing import is_table, rows_of
from formalist.language.tokens import Mask
from formalist.store import Part
from formalist.style.features import ListedWords
from formalist.style.lexicon import Lexicon, load_lexicon
from formalist.style.signals import TOKENS, WORDS, Signals, measure, ngrams

MODEL = Part(
    "model",
    1,
    {
        "listed_keys": (np.uint32, "listed"),
        "listed_kinds": (np.uint8, "listed"),
        "compounds": (np.uint32, "compounds"),
        "ngrams": (np.floating, "ngrams"),
        "hidden": (np.floating, "inputs", "units"),
        "hidden_bias": (np.floating, "units"),
        "output": (np.floating, "units"),
        "output_bias": (np.floating, 1),
    },
)
Floats = NDArray[np.float64]
_SENTENCES_AT_ONCE = 256


def ngram_scale(tokens: Floats) -> Floats:
    """Between a sum and a mean: one slip matters less in a long sentence, but still matters."""
    return np.power(tokens + 1, -0.6)


def describe_sentences(totals: Floats) -> Floats:
    """The network's other inputs: the length, and each signal per word and in all."""
    words = totals[:, WORDS : WORDS + 1]
    squashed = totals / (1 + np.abs(totals))
    return np.hstack([np.log1p(words), totals[:, 1:] / (words + 1), squashed[:, 2:]])


class Reading(NamedTuple):
    """A model's view of some prose, from which any choice of its tokens can be scored."""

    model: "Model"
    analysis: Analysis
    signals: Signals
    token_weights: NDArray[np.float32]
    """What each token's n-grams add to its sentence's formality."""

    def totals(self, counted: Mask) -> Floats:
        return self.signals.totals(self.analysis, counted)

    def formality(self, counted: Mask, totals: Floats) -> Floats:
        """Each sentence's formality from 0 to 100, given the totals for the same tokens."""
        linear = self.analysis.sentences.total(self.token_weights * counted)
        return self.model.predict(linear * ngram_scale(totals[:, TOKENS]), totals)


class Model:
    def __init__(self, data: Path | None) -> None:
        self._path = path = MODEL.locate(data)
        stored = MODEL.read(path)
        boundary = stored.about.get("document_boundary")
        if not (
            isinstance(boundary, int | float)
            and 0 <= boundary <= 100
            and "lexicon" in stored.about
            and len(stored.arrays["listed_keys"])
            and is_table(stored.arrays["ngrams"])
        ):
            raise MODEL.damaged(path)
        self._arrays = stored.arrays
        self.listed = ListedWords(stored.arrays["listed_keys"], stored.arrays["listed_kinds"])
        self.compounds = stored.arrays["compounds"]
        """Sorted hashes of the word pairs in which formal text uses a listed word."""
        self.document_boundary: float = boundary
        """The mean sentence formality that best parts formal from informal documents."""
        self.lexicon = _lexicon_of(stored.about["lexicon"], data, path)

    def read(self, analysis: Analysis) -> Reading:
        table = self._arrays["ngrams"]
        weights = np.zeros(len(analysis.tokens), np.float32)
        for rows in rows_of(ngrams(analysis), len(table)):
            weights += table[rows]
        return Reading(self, analysis, measure(analysis, self.lexicon, self.listed), weights)

    def predict(self, linear: Floats, totals: Floats) -> Floats:
        arrays, ratings = self._arrays, np.zeros(len(linear))
        for start in range(0, len(linear), _SENTENCES_AT_ONCE):
            part = slice(start, start + _SENTENCES_AT_ONCE)
            inputs = np.hstack([linear[part, None], describe_sentences(totals[part])])
            if inputs.shape[1] != len(arrays["hidden"]):
                raise MODEL.damaged(self._path)
            hidden = np.maximum(inputs @ arrays["hidden"] + arrays["hidden_bias"], 0)
            ratings[part] = hidden @ arrays["output"] + arrays["output_bias"]
        return percent(ratings)


def percent(ratings: Floats) -> Floats:
    """People's scale of -3 to 3 as 0 to 100, easing towards the ends so that no order is lost."""
    straight = (ratings / 3).clip(-0.8, 0.8)
    eased: Floats = straight + 0.2 * np.tanh(5 * (ratings / 3 - straight))
    return np.round(50 + 50 * eased, 2)


def _lexicon_of(fingerprint: str, data: Path | None, model: Path) -> Lexicon:
    """The lexicon that a model was trained with: the one beside it, or the shipped one."""
    for folder in (data, None):
        if (lexicon := load_lexicon(folder)).fingerprint == fingerprint:
            return lexicon
    raise FormalistError(
        f"{model}: trained with another lexicon; run 'formalist build model' again in this folder"
    )


@cache
def load_model(data: Path | None = None) -> Model:
    return Model(data)
