"""The first pass: cut the corpus into shards, tokenise them, and total what each word does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from formalist.batching import fill_batches
from formalist_builder.arrays import Integers, unpack_strings
from formalist_builder.cache import digest
from formalist_builder.corpus.document import Document
from formalist_builder.corpus.engine import Engine, Job
from formalist_builder.corpus.tokens import tokenise
from formalist_builder.progress import step

SHARD_CHARACTERS = 8_000_000
_TOTALS = ("occurrences", "documents", "works", "lower", "capitalised")
_NGRAMS_KEPT = 2_000_000


@dataclass(frozen=True)
class Origin:
    """Where a group of documents came from."""

    source: str
    genre: str
    label: str


@dataclass(frozen=True)
class Survey:
    shards: list[str]
    """The cache keys of the tokenised shards."""
    origins: list[Origin]
    origin_of: Integers
    """For each document, its index in `origins`."""
    types: dict[str, int]
    """Every folded word and punctuation mark, with its index in the arrays below."""
    occurrences: Integers
    documents: Integers
    works: Integers
    lower: Integers
    capitalised: Integers
    ngrams: Integers
    """Rows of three indices of types; the last is -1 in a pair."""
    ngram_counts: Integers


def survey_corpus(documents: Iterable[Document], engine: Engine) -> Survey:
    shards: list[str] = []
    origins: dict[Origin, int] = {}
    origin_of: list[int] = []

    def jobs() -> Iterator[Job]:
        for batch in _batches(documents):
            for document in batch:
                origin = Origin(document.source, document.genre, document.label or "")
                origin_of.append(origins.setdefault(origin, len(origins)))
            job = _job(batch)
            shards.append(job.key)
            yield job

    types: dict[str, int] = {}
    totals = np.zeros((len(_TOTALS), 0), np.int64)
    ngrams: Counter[bytes] = Counter()
    with step("Reading the corpus", "documents") as advance:
        for shard in engine.run(tokenise, jobs()):
            numbers = [
                types.setdefault(word, len(types)) for word in unpack_strings(shard["types"])
            ]
            if len(types) > totals.shape[1]:
                totals = np.pad(totals, ((0, 0), (0, len(types))))
            totals[:, numbers] += np.stack([shard[name] for name in _TOTALS])
            keys = np.array([*numbers, -1], np.int32)[shard["ngrams"]].view("V12").ravel()
            ngrams.update(dict(zip(keys.tolist(), shard["ngram_counts"].tolist(), strict=True)))
            if len(ngrams) > _NGRAMS_KEPT:
                ngrams = Counter(dict(ngrams.most_common(_NGRAMS_KEPT // 2)))
            advance(len(shard["starts"]) - 1)
    return Survey(
        shards=shards,
        origins=list(origins),
        origin_of=np.array(origin_of, np.int32),
        types=types,
        ngrams=np.frombuffer(b"".join(ngrams), np.int32).reshape(-1, 3),
        ngram_counts=np.array(list(ngrams.values()), np.int64),
        **dict(zip(_TOTALS, totals[:, : len(types)], strict=True)),
    )


def _batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    with_text = (document for document in documents if document.text.strip())
    return fill_batches(with_text, lambda document: len(document.text), SHARD_CHARACTERS)


def _job(batch: list[Document]) -> Job:
    works = [list(parts) for _, parts in groupby(batch, lambda document: document.work)]
    texts = [document.text.encode(errors="replace") for document in batch]
    text = b"".join(texts)
    offsets = np.cumsum([0, *map(len, texts)])
    work_starts = np.cumsum([0, *map(len, works)])
    key = f"tokens-{digest(text, offsets.tobytes(), work_starts.tobytes())}"
    return Job(key, lambda: (text, offsets, work_starts))
