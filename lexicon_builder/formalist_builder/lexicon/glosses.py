"""What WordNet says of each entry: its broad classes, and the words that define it."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from scipy import sparse

from formalist.language.words import WORD, fold
from formalist_builder.arrays import Floats, Sparse
from formalist_builder.lexicon.wordnet import LEXICOGRAPHER_FILES, WordNet


def sense_weights(entries: Sequence[str], wordnet: WordNet) -> Sparse:
    """Entries by synsets. A row sums to one, and the commonest senses weigh most."""
    columns = {key: column for column, key in enumerate(wordnet.synsets)}

    def senses(entry: str) -> dict[int, float]:
        groups = [wordnet.senses[lemma][part] for lemma, part in wordnet.lemmas(entry)]
        weights = {
            columns[key]: len(keys) ** 0.5 / rank**1.5
            for keys in groups
            for rank, key in enumerate(keys, 1)
        }
        total = sum(weights.values())
        return {column: weight / total for column, weight in weights.items()}

    return _matrix(map(senses, entries), len(columns))


def classes(senses: Sparse, wordnet: WordNet) -> Floats:
    """Each entry's share in each lexicographer's file."""
    files = ({synset.file % LEXICOGRAPHER_FILES: 1.0} for synset in wordnet.synsets.values())
    shares: Floats = (senses @ _matrix(files, LEXICOGRAPHER_FILES)).toarray()
    return shares


def defining_words(rows: Mapping[str, int], wordnet: WordNet) -> tuple[Sparse, Sparse]:
    """Synsets by entries, twice: the words of each definition, and its synonyms and relatives."""

    def held(words: Iterable[str], weight: float) -> dict[int, float]:
        found = [rows[word] for word in words if word in rows]
        return dict.fromkeys(found, weight / max(len(found), 1) ** 0.5)

    synsets = wordnet.synsets
    definitions = (held(WORD.findall(fold(s.definition)), 1) for s in synsets.values())
    relatives = (
        held((word for key in synset.related for word in synsets[key].words), 0.5)
        | held(synset.words, 1)
        for synset in synsets.values()
    )
    return _matrix(definitions, len(rows)), _matrix(relatives, len(rows))


def _matrix(rows: Iterable[Mapping[int, float]], width: int) -> Sparse:
    columns: list[int] = []
    values: list[float] = []
    starts = [0]
    for row in rows:
        columns += row
        values += row.values()
        starts.append(len(columns))
    parts = np.array(values, np.float32), np.array(columns, np.int32), np.array(starts, np.int32)
    return sparse.csr_array(parts, shape=(len(starts) - 1, width))
