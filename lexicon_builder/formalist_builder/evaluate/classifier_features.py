"""A task's items as numbers: the paper's eleven features, and all that our own model measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from formalist.language.prose import Prose
from formalist.language.tagger import load_tagger
from formalist.style.model import load_model
from formalist.style.tally import Tallies
from formalist_builder.arrays import Floats, Mask, Sparse
from formalist_builder.evaluate.classifier_tasks import Item
from formalist_builder.models.formality_fit import featurise
from formalist_builder.models.sampling import batches

_ITEMS_IN_BATCH = 250


@dataclass(frozen=True)
class Table:
    """One row an item. Nothing in it depends on a label or on another item."""

    eleven: Floats
    signals: Floats
    ngrams: Sparse
    is_formal: Mask
    sources: NDArray[np.str_]
    works: NDArray[np.str_]

    def __getitem__(self, rows: NDArray[np.intp] | Mask) -> "Table":
        return Table(*(column[rows] for column in vars(self).values()))


def tabulate(items: Sequence[Item], data: Path | None = None) -> Table:
    """The shipped model lends its lists and lexicon. Its weights and its score are not used."""
    model = load_model(data)
    eleven, signals, ngrams = [], [], []
    for batch in batches(items, _ITEMS_IN_BATCH):
        sentences = [sentence for item in batch for sentence in item.sentences]
        sizes = np.array([len(item.sentences) for item in batch])
        owners = np.repeat(np.arange(len(batch)), sizes)
        tallies = Tallies([Prose(sentence) for sentence in sentences], data, whole=True)
        eleven.append(tallies.of_documents(owners, len(batch)).features)
        examples = featurise(sentences, load_tagger(data), model.lexicon, model.listed)
        mean = sparse.csr_array((1 / sizes[owners], (owners, np.arange(len(owners)))))
        signals.append(mean @ examples.described)
        ngrams.append(mean @ examples.ngrams > 0)
    return Table(
        np.vstack(eleven),
        np.vstack(signals),
        sparse.vstack(ngrams, format="csr", dtype=np.float32),
        np.array([item.is_formal for item in items]),
        np.array([item.source for item in items]),
        np.array([item.work for item in items]),
    )
