"""The second pass: which documents hold each entry, and which words stand beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from scipy import sparse

from formalist.errors import FormalistError
from formalist_builder.arrays import Arrays, Integers, Sparse, unpack_strings
from formalist_builder.cache import digest
from formalist_builder.corpus.engine import Engine, Job
from formalist_builder.corpus.matrices import incidence, pack_matrix, tally, unpack_matrix
from formalist_builder.corpus.phrases import find_phrases, phrase_tree
from formalist_builder.corpus.survey import Origin, Survey
from formalist_builder.progress import step

CONTEXT_WORDS = 4000
OFFSETS = (-2, -1, 1, 2)
_SAMPLED_IN_SHARD = 60
"""A common word's neighbours are well known long before all its uses have been seen."""


@dataclass(frozen=True)
class Counts:
    entries: list[str]
    """The words and phrases, in the order of the matrices."""
    documents: Sparse
    """Documents by entries, binary."""
    neighbours: Sparse
    """Entries by contexts: how often each common token stands at each of `OFFSETS`."""
    occurrences: Integers
    origins: list[Origin]
    origin_of: Integers
    running_words: int
    key: str
    """A digest of the text and the entries, for caching what is computed from these counts."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {entry: row for row, entry in enumerate(self.entries)}

    @cached_property
    def frequency(self) -> Integers:
        """The number of documents that hold each entry."""
        frequency = np.zeros(len(self.entries), np.int64)
        np.add.at(frequency, self.documents.indices, 1)
        return frequency

    def only(self, rows: Integers) -> "Counts":
        return replace(
            self,
            entries=[self.entries[row] for row in rows],
            key=digest(self.key, rows.tobytes()),
            documents=self.documents[:, rows],
            neighbours=self.neighbours[rows],
            occurrences=self.occurrences[rows],
        )


def count_corpus(survey: Survey, entries: Sequence[str], engine: Engine) -> Counts:
    types = survey.types
    row_of = np.full(len(types), -1, np.int32)
    phrases: dict[int, list[int]] = {}
    for row, entry in enumerate(entries):
        if entry in types:
            row_of[types[entry]] = row
        elif all(word in types for word in entry.split()):
            phrases[row] = [types[word] for word in entry.split()]
    tree = phrase_tree(list(phrases.values()), list(phrases), len(types))
    context_of = np.full(len(types), -1, np.int32)
    commonest = np.argsort(-survey.documents, kind="stable")[:CONTEXT_WORDS]
    context_of[commonest] = np.arange(len(commonest))

    whole = digest("\n".join(entries), *survey.shards)

    def arguments(key: str) -> tuple[Any, ...]:
        shard = engine.cache.get(key)
        if shard is None:
            raise FormalistError(f"{engine.cache.folder}: emptied during the build; run it again")
        numbers = np.array([types[word] for word in unpack_strings(shard["types"])], np.int32)
        tables = {"numbers": numbers, "rows": row_of[numbers], "contexts": context_of[numbers]}
        return shard["tokens"], shard["starts"], tables, tree, len(types), len(entries)

    def jobs() -> Iterator[Job]:
        for key in survey.shards:
            yield Job(f"counts-{digest(whole, key)}", partial(arguments, key))

    blocks = []
    occurrences = np.zeros(len(entries), np.int64)
    neighbours = sparse.csr_array((len(entries), len(OFFSETS) * CONTEXT_WORDS), dtype=np.int32)
    with step("Counting words", "documents", len(survey.origin_of)) as advance:
        for shard in engine.run(count_shard, jobs()):
            blocks.append(unpack_matrix("documents", shard))
            neighbours += unpack_matrix("neighbours", shard)
            occurrences += shard["occurrences"]
            advance(blocks[-1].shape[0])
    documents = sparse.vstack(blocks, format="csr")
    running_words = survey.occurrences[[word[0].isalnum() for word in types]].sum()
    return Counts(
        list(entries),
        documents,
        neighbours,
        occurrences,
        survey.origins,
        survey.origin_of,
        int(running_words),
        whole,
    )


def count_shard(
    tokens: Integers, starts: Integers, tables: Arrays, tree: Arrays, types: int, entries: int
) -> Arrays:
    """`tables` give each of the shard's types its number in the corpus, row and context, or -1."""
    document_of = np.repeat(np.arange(len(starts) - 1, dtype=np.int32), np.diff(starts))
    phrases, firsts, lasts = find_phrases(tables["numbers"][tokens], document_of, tree, types)
    word_rows = tables["rows"][tokens]
    places = np.flatnonzero(word_rows >= 0)
    rows = np.concatenate([word_rows[places], phrases])
    firsts, lasts = np.concatenate([places, firsts]), np.concatenate([places, lasts])

    order = np.argsort(firsts, kind="stable")
    documents = incidence(rows[order], np.searchsorted(firsts[order], starts), entries)

    occurrences = np.bincount(rows, minlength=entries).astype(np.int32)
    sampled = np.random.default_rng(0).random(len(rows)) * occurrences[rows] < _SAMPLED_IN_SHARD
    rows, firsts, lasts = rows[sampled], firsts[sampled], lasts[sampled]
    pairs = []
    for slot, offset in enumerate(OFFSETS):
        beside = (firsts if offset < 0 else lasts) + offset
        within = beside.clip(0, len(tokens) - 1)
        contexts = tables["contexts"][tokens[within]]
        seen = (contexts >= 0) & (beside == within) & (document_of[within] == document_of[firsts])
        pairs.append(np.stack([rows[seen], contexts[seen] + slot * CONTEXT_WORDS]))
    entry, context = np.concatenate(pairs, axis=1)
    neighbours = tally(entry, context, (entries, len(OFFSETS) * CONTEXT_WORDS))
    matrices = pack_matrix("documents", documents) | pack_matrix("neighbours", neighbours)
    return {**matrices, "occurrences": occurrences}
