"""A vector for every entry, joined from several views of it."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse

from formalist_builder.arrays import Floats, Sparse, standardise, unit_rows
from formalist_builder.cache import Cache, digest
from formalist_builder.corpus.counts import Counts
from formalist_builder.lexicon import glosses
from formalist_builder.lexicon.form import spelling_matrix
from formalist_builder.lexicon.svd import right_vectors
from formalist_builder.lexicon.wordnet import WordNet

WEIGHTS = {
    "topics": 1.0,
    "contexts": 1.0,
    "origins": 0.4,
    "statistics": 0.25,
    "spelling": 0.2,
    "kin": 0.5,
    "classes": 0.3,
    "definition": 0.6,
    "synonyms": 0.6,
    "teacher": 2.5,
    "taught definition": 0.6,
    "taught synonyms": 0.6,
}
"""Each view's share of the squared distance between two words, chosen on held-out seeds."""
_TEACHER_DIMENSIONS = 256
_BORROWED_DIMENSIONS = 96
_SPELLING_DIMENSIONS = 48
_MOST_ORIGINS = 64

Views = dict[str, Floats]


def corpus_views(counts: Counts, dimensions: int, seed: int, threads: int, cache: Cache) -> Views:
    """What the corpus alone shows."""
    decomposed = cache.keep(
        f"vectors-{digest(counts.key, str(dimensions), str(seed))}",
        lambda: {
            "topics": topic_vectors(counts, dimensions, seed, threads),
            "contexts": context_vectors(counts.neighbours, dimensions, seed, threads),
            "spelling": _spelling_vectors(counts.entries, seed, threads),
        },
    )
    views: Views = {
        name: unit_rows(decomposed[name]) for name in ("topics", "contexts", "spelling")
    }
    views["origins"] = origin_shares(counts)
    views["statistics"] = standardise(_statistics(counts))
    views["kin"] = _kin(counts, _usage(views, counts))
    return views


def wordnet_views(counts: Counts, wordnet: WordNet, views: Views) -> Views:
    """A word borrows the vectors of the words that define it, which helps rare words most."""
    senses = glosses.sense_weights(counts.entries, wordnet)
    definitions, synonyms = glosses.defining_words(counts.rows, wordnet)
    uses = np.bincount(definitions.indices, minlength=definitions.shape[1])
    definitions = definitions * np.log(definitions.shape[0] / (1 + uses)).astype(np.float32)
    lenders = {"": _usage(views, counts)}
    if "teacher" in views:
        lenders["taught "] = views["teacher"][:, :_BORROWED_DIMENSIONS]
    borrowed = {"classes": np.sqrt(glosses.classes(senses, wordnet))}
    for prefix, vectors in lenders.items():
        borrowed[f"{prefix}definition"] = unit_rows(senses @ (definitions @ vectors))
        borrowed[f"{prefix}synonyms"] = unit_rows(senses @ (synonyms @ vectors))
    return borrowed


def teacher_view(embeddings: Floats) -> Views:
    units = unit_rows(embeddings)
    return {"teacher": _principal(units - units.mean(axis=0), _TEACHER_DIMENSIONS)}


def join(views: Views, weights: Mapping[str, float] = WEIGHTS) -> Floats:
    """Centre each view and scale it to its weight. A word that a view lacks sits at its centre."""
    rows = len(views["topics"])
    joined = np.zeros((rows, sum(view.shape[1] for view in views.values())), np.float32)
    start = 0
    for name, view in views.items():
        if (seen := view.any(axis=1)).any():
            centred = view[seen] - view[seen].mean(axis=0)
            spread = max(float(np.square(centred).sum()) / len(centred), 1e-9)
            joined[seen, start : start + view.shape[1]] = centred * (weights[name] / spread) ** 0.5
        start += view.shape[1]
    return joined


def topic_vectors(counts: Counts, dimensions: int, seed: int, threads: int) -> Floats:
    """LSA with inverse document frequencies, and every document at length one."""
    rarity = np.log((counts.documents.shape[0] + 1) / (counts.frequency + 0.5)).astype(np.float32)
    lengths = np.sqrt(counts.documents @ np.square(rarity))
    vectors, values = right_vectors(
        counts.documents, dimensions, seed, threads, 1 / (lengths + 1), rarity
    )
    return vectors * values


def context_vectors(neighbours: Sparse, dimensions: int, seed: int, threads: int) -> Floats:
    """The SVD of max(0, log(p(context | word) / p(context))), with p(context) smoothed by 0.75."""
    totals = neighbours.sum(axis=1)
    smoothed = neighbours.sum(axis=0) ** 0.75
    association = neighbours.astype(np.float32)
    association.data /= np.repeat(totals.astype(np.float32), np.diff(association.indptr))
    association.data /= (smoothed / smoothed.sum()).astype(np.float32)[association.indices]
    association.data = np.log(association.data).clip(min=0)
    association.eliminate_zeros()
    weights = np.sqrt(np.log1p(totals) / (association.power(2).sum(axis=1) + 1e-6))
    vectors: Floats = (
        association @ right_vectors(association, dimensions, seed, threads, weights)[0]
    )
    return vectors


def origin_shares(counts: Counts) -> Floats:
    """How an entry's documents divide among sources and genres, on the square-root scale."""
    ranks = np.argsort(np.argsort(-np.bincount(counts.origin_of), kind="stable"))
    column_of = ranks.clip(max=_MOST_ORIGINS)[counts.origin_of]
    cells = np.ones(len(column_of), np.float32), (column_of, np.arange(len(column_of)))
    held = (sparse.csr_array(cells) @ counts.documents).toarray().T
    shares = (held + held.sum(axis=0) / held.sum()) / (held.sum(axis=1, keepdims=True) + 1)
    roots: Floats = np.sqrt(shares)
    return roots


def _statistics(counts: Counts) -> Floats:
    """Frequency, length, and repetition within a document, which tells a topic from a style."""
    lengths = [min(max(map(len, entry.split())), 14) for entry in counts.entries]
    repetition = np.log((counts.occurrences + 5) / (counts.frequency + 4)).clip(max=1.2)
    return np.column_stack([np.log1p(counts.frequency), lengths, repetition]).astype(np.float32)


def _spelling_vectors(entries: Sequence[str], seed: int, threads: int) -> Floats:
    spellings = spelling_matrix(entries)
    vectors: Floats = spellings @ right_vectors(spellings, _SPELLING_DIMENSIONS, seed, threads)[0]
    return vectors


def _usage(views: Views, counts: Counts) -> Floats:
    """A short vector of how each entry is used, shrunk where few documents bear it out."""
    trust = (counts.frequency / (counts.frequency + 5)).astype(np.float32)[:, None]
    both = np.hstack([views["topics"], views["contexts"]])
    centre = (both * trust).sum(axis=0) / trust.sum()
    return _principal((both - centre) * trust, _BORROWED_DIMENSIONS)


def _kin(counts: Counts, usage: Floats) -> Floats:
    """The usage of words that begin alike, such as a word's inflections, or of a phrase's words."""
    stems: dict[str, int] = {}
    links: list[tuple[int, int]] = []
    parts: list[tuple[int, int]] = []
    for row, entry in enumerate(counts.entries):
        words = entry.replace("-", " ").split()
        if len(words) > 1:
            parts += [(row, counts.rows[word]) for word in words if word in counts.rows]
            continue
        for length in range(min(max(4, len(entry) - 4), len(entry)), len(entry) + 1):
            links.append((row, stems.setdefault(entry[:length], len(stems))))
    size = len(usage)
    family, members = _links(links, (size, max(len(stems), 1))), _links(parts, (size, size))
    family = family * (1 / np.maximum(family.sum(axis=0), 1)).astype(np.float32)
    family = sparse.csr_array(family)[:, np.flatnonzero(np.diff(family.tocsc().indptr) > 1)]
    rarity = (1 / np.log(counts.frequency + 3)).astype(np.float32)[:, None]
    return unit_rows(family @ (family.T @ usage) + members @ (usage * rarity))


def _links(cells: Sequence[tuple[int, int]], shape: tuple[int, int]) -> Sparse:
    places = tuple(np.array(cells, np.int32).reshape(-1, 2).T)
    return sparse.csr_array((np.ones(len(cells), np.float32), places), shape=shape)


def _principal(centred: Floats, dimensions: int) -> Floats:
    _, axes = np.linalg.eigh(centred.T @ centred)
    projected: Floats = centred @ np.ascontiguousarray(axes[:, ::-1][:, :dimensions])
    return projected
