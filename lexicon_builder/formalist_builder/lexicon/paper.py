"""Brooke and Hirst's three corpus analyses behind one interface."""

from collections.abc import Iterator, Sequence

import numpy as np

from formalist.errors import FormalistError
from formalist_builder.arrays import Floats, Integers, Mask, Sparse
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon.lda import SeededLda
from formalist_builder.lexicon.refinement import normalise
from formalist_builder.lexicon.similarity import lsa_scores, lsa_vectors, npmi_scores

FEWEST_DOCUMENTS = 20


def long_documents(counts: Counts, least_types: int) -> Sparse:
    """The paper's filter: only documents with enough different words."""
    is_word = np.array([" " not in entry for entry in counts.entries], np.int32)
    documents = counts.documents[np.flatnonzero(counts.documents @ is_word >= least_types)]
    if documents.shape[0] < FEWEST_DOCUMENTS:
        raise FormalistError(
            f"the corpus has {documents.shape[0]} documents of {least_types} different words or"
            f" more, and needs {FEWEST_DOCUMENTS}; add text, or lower --min-types"
        )
    return documents


def base_vectors(
    analysis: str,
    documents: Sparse,
    seeds: Integers,
    memberships: Sequence[Mask],
    dimensions: int,
    seed: int,
    threads: int,
) -> Iterator[Floats]:
    """Every word's normalised style vector, once for each matrix of seeds by styles."""
    if analysis == "lda":
        model = SeededLda(documents, seeds)
        return (normalise(model.scores(members, seed)) for members in memberships)
    members = np.hstack(memberships)
    if analysis == "npmi":
        raw = npmi_scores(documents, seeds, members)
    else:
        raw = lsa_scores(lsa_vectors(documents, dimensions, seed, threads), seeds, members)
    return map(normalise, np.hsplit(raw, len(memberships)))
