"""The one pass over the text: a shard of documents becomes an array of token numbers."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from formalist.language.words import WORD, fold
from formalist_builder.arrays import Arrays, Integers, pack_strings
from formalist_builder.corpus.matrices import incidence
from formalist_builder.corpus.phrases import repeated_ngrams

_ADDRESS = "\ufffc"
_ADDRESS_SIGNS = r"[@_\\=]|://|www\.|\w\.(?:com|org|net|edu)\b"
_TOKEN = re.compile(rf"\n|{WORD.pattern}|\S")


def tokenise(text: bytes, offsets: Integers, work_starts: Integers) -> Arrays:
    """Tokenise the documents that lie between `offsets` in UTF-8 `text`.

    `types` are folded words and punctuation marks, `tokens` index them, and `starts` cut the tokens
    into documents. `lower` and `capitalised` count how each type is written in mid-sentence.
    `work_starts` cut the documents into works.

    The word pattern runs once on each distinct run of characters between spaces, of which there
    are far fewer than there are tokens.
    """
    buffers = [None, pa.py_buffer(offsets.astype(np.int64)), pa.py_buffer(text)]
    documents = pa.Array.from_buffers(pa.large_string(), len(offsets) - 1, buffers)
    split = pc.ascii_split_whitespace(documents)
    runs = split.values.dictionary_encode()
    run_of = runs.indices.to_numpy()

    is_address = pc.match_substring_regex(runs.dictionary, _ADDRESS_SIGNS)
    distinct = "\n".join([*pc.if_else(is_address, _ADDRESS, runs.dictionary).to_pylist(), ""])
    pieces = pa.array(_TOKEN.findall(distinct), pa.string()).dictionary_encode()
    spellings: list[str] = pieces.dictionary.to_pylist()
    spelling_of = pieces.indices.to_numpy()
    ends = np.flatnonzero(spelling_of == spellings.index("\n"))
    firsts = np.concatenate([[0], ends[:-1] + 1])

    lengths = (ends - firsts)[run_of]
    positions = np.concatenate([[0], np.cumsum(lengths)])
    shift = np.repeat(firsts[run_of] - positions[:-1], lengths)
    spelt = spelling_of[np.arange(positions[-1]) + shift]

    numbers: dict[str, int] = {}
    folded = fold(" ".join(spellings)).split(" ")
    type_of = np.array([numbers.setdefault(s.strip() or _ADDRESS, len(numbers)) for s in folded])
    is_lower = np.array([spelling == spelling.lower() for spelling in spellings])
    continues = (is_lower & [s[0].isalpha() or s == "," for s in spellings])[spelt[:-1]]
    tokens = type_of.astype(np.min_scalar_type(len(numbers)))[spelt]
    starts = positions[split.offsets.to_numpy()]
    matrix = incidence(tokens, starts, len(numbers))
    in_works = incidence(matrix.indices, matrix.indptr[work_starts], len(numbers))
    # Only words in lower case may join a phrase, which keeps names out.
    joins = (is_lower & [spelling.isalpha() for spelling in spellings])[spelt]
    everywhere = np.bincount(spelt, minlength=len(spellings))
    mid_sentence = np.bincount(spelt[1:][continues], minlength=len(spellings))
    return {
        "types": pack_strings(numbers),
        "tokens": tokens,
        "starts": starts,
        "occurrences": np.bincount(type_of, everywhere).astype(np.int32),
        "documents": np.bincount(matrix.indices, minlength=len(numbers)).astype(np.int32),
        "works": np.bincount(in_works.indices, minlength=len(numbers)).astype(np.int32),
        **repeated_ngrams(tokens, joins),
        "lower": np.bincount(type_of, everywhere * is_lower).astype(np.int32),
        "capitalised": np.bincount(type_of, mid_sentence * ~is_lower).astype(np.int32),
    }
