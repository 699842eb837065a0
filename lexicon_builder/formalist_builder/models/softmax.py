"""Multinomial logistic regression on hashed features, for millions of rows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import softmax

from formalist.language.hashing import rows_of
from formalist.language.tokens import Hashes

SCALE = 16
"""Weights are stored as whole sixteenths."""
_BATCH = 1024


def fit_softmax(
    features: Sequence[Hashes],
    labels: NDArray[np.uint8],
    shape: tuple[int, int],
    seed: int,
    prior: NDArray[np.int16] | None = None,
    epochs: int = 3,
    rate: float = 0.2,
    dropout: float = 0.15,
) -> NDArray[np.int8]:
    """AdaGrad on the log loss, starting each row's scores from `prior` where it is given.

    Dropping features at random teaches the model to cope with words that it has not met.
    """
    chance = np.random.default_rng(seed)
    rows = rows_of(features, shape[0]).T.copy()
    weights = np.zeros(shape, np.float32)
    squares = np.full(shape, 0.05, np.float32)
    for _ in range(epochs):
        order = chance.permutation(len(labels))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            used, columns = np.unique(rows[batch].ravel(), return_inverse=True)
            kept = (chance.random(len(columns)) >= dropout) / (1 - dropout)
            pointers = np.arange(0, len(columns) + 1, rows.shape[1])
            inputs = csr_matrix(
                (kept.astype(np.float32), columns, pointers), (len(batch), len(used))
            )
            current = weights[used]
            scores = inputs @ current
            if prior is not None:
                scores += prior[batch] / np.float32(SCALE)
            errors = softmax(scores, axis=1)
            errors[np.arange(len(batch)), labels[batch]] -= 1
            gradient = inputs.T @ errors
            total = squares[used] + gradient * gradient
            squares[used] = total
            weights[used] = current - rate * gradient / np.sqrt(total)
    return np.rint(weights * SCALE).clip(-127, 127).astype(np.int8)
