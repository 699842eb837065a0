"""Fits the formality model's two stages with scikit-learn."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack, vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from formalist.language.analysis import Analysis
from formalist.language.hashing import rows_of
from formalist.language.prose import Prose, in_batches
from formalist.language.tagger import Tagger
from formalist.style.features import ListedWords
from formalist.style.lexicon import Lexicon
from formalist.style.model import Floats, describe_sentences, ngram_scale
from formalist.style.signals import TOKENS, measure, ngrams

TABLE_SIZE = 1 << 20
RIDGE_PENALTY = 4.0
FOLDS = 4
NETWORKS, HIDDEN_UNITS, EPOCHS = 3, 32, 15


@dataclass(frozen=True)
class Examples:
    """Sentences as the model sees them, one a row."""

    ngrams: Any
    described: Floats


def featurise(
    sentences: Sequence[str], tagger: Tagger, lexicon: Lexicon, listed: ListedWords
) -> Examples:
    sparse, dense = [], []
    for batch in in_batches([Prose(sentence) for sentence in sentences]):
        analysis = Analysis(batch, tagger, split=False)
        everything = np.ones(len(analysis.tokens), np.bool_)
        totals = measure(analysis, lexicon, listed).totals(analysis, everything)
        columns = rows_of(ngrams(analysis), TABLE_SIZE)
        rows = np.tile(analysis.sentences.of_token, len(columns))
        values = ngram_scale(totals[:, TOKENS])[rows].astype(np.float32)
        sparse.append(csr_matrix((values, (rows, columns.ravel())), (len(batch), TABLE_SIZE)))
        dense.append(describe_sentences(totals))
    return Examples(vstack(sparse, format="csr"), np.vstack(dense))


def fit(examples: Examples, ratings: Floats, seed: int) -> dict[str, NDArray[Any]]:
    """The arrays of `formalist.style.model.Model`.

    The network learns from n-gram scores made without the sentence in hand, since on new text it
    will meet no others.
    """
    scaled = StandardScaler().fit_transform(examples.described)
    # Small values keep the solver quick; the n-grams then learn what the signals cannot explain.
    inputs = hstack([examples.ngrams, csr_matrix(scaled * 0.05, dtype=np.float32)], format="csr")

    def ngram_weights(rows: NDArray[np.intp]) -> Any:
        ridge = Ridge(RIDGE_PENALTY, solver="sparse_cg", tol=1e-3, max_iter=80)
        return ridge.fit(inputs[rows], ratings[rows]).coef_[:TABLE_SIZE]

    linear = np.zeros(len(ratings))
    for seen, unseen in KFold(FOLDS, shuffle=True, random_state=seed).split(ratings):
        linear[unseen] = examples.ngrams[unseen] @ ngram_weights(seen)
    table = ngram_weights(np.arange(len(ratings))).astype(np.float16)
    described = np.hstack([linear[:, None], examples.described])
    return {"ngrams": table, **_fit_network(described, ratings, seed)}


def _fit_network(inputs: Floats, ratings: Floats, seed: int) -> dict[str, Floats]:
    """Several small networks, averaged by laying them side by side, with the scaling folded in."""
    scaler = StandardScaler().fit(inputs)
    epochs = max(EPOCHS, min(200_000 // len(ratings), 200))
    networks = []
    for number in range(NETWORKS):
        network = MLPRegressor(
            hidden_layer_sizes=(HIDDEN_UNITS,),
            alpha=0.1,
            max_iter=epochs,
            random_state=seed + number,
        )
        with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):
            networks.append(network.fit(scaler.transform(inputs), ratings))
    hidden = np.hstack([network.coefs_[0] for network in networks]) / scaler.scale_[:, None]
    biases = np.concatenate([network.intercepts_[0] for network in networks])
    return {
        "hidden": hidden,
        "hidden_bias": biases - scaler.mean_ @ hidden,
        "output": np.concatenate([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        "output_bias": np.mean([network.intercepts_[1] for network in networks], axis=0),
    }
