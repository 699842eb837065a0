"""Blocks of text as arrays of tokens. What depends on a word alone is computed once per type."""

import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from formalist.language.words import WORD, fold

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Hashes = NDArray[np.uint32]

_TOKEN = re.compile(
    r"[a-zA-Z]+(?=[,.;:)]?$)|[,.]$"  # most words end their chunk, and need no further test
    r"|(?:https?://|ftp://|www\.)\S*[\w/]"  # addresses, paths and identifiers are single tokens
    r"|(?<![\w.+-])[\w.+-]{1,64}@\w[\w.-]*\w"
    r"|(?<![\w/])(?:~?[/\\]|[@#]|--?(?=[a-z]))\w(?:[\w./\\-]*\w)?"
    r"|\d+(?:[.,:/]\d+)+"
    r"|(?<!\w)\w+(?:[._\\]\w+)+"
    rf"|{WORD.pattern}"
    r"|\.{2,}|[!?]+|-{2,}|(?<!\w)[:;]-?[()DP](?!\w)|.",
    re.DOTALL,
)
_CLITIC = re.compile(r"(?<=\w)(?:n['’ʼ´‘`]t|['’ʼ´‘`](?:s|d|m|re|ve|ll))$", re.IGNORECASE)
CLITICS = frozenset(("n't", "'s", "'d", "'m", "'re", "'ve", "'ll"))
_MOST_CLITICS = 3
_REPEATS = re.compile(r"(.)\1+")
_SHAPES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789’“”",
    "x" * 26 + "X" * 26 + "d" * 10 + '\'""',
)


def split_chunk(chunk: str) -> tuple[str, ...]:
    """The tokens that make up a run of text with no white space: "(don't)" is ( do n't )."""
    tokens: list[str] = []
    for token in _TOKEN.findall(chunk):
        tokens += (token,) if token.isalnum() or len(token) < 3 else _split_clitics(token)
    return tuple(tokens)


def _split_clitics(token: str) -> tuple[str, ...]:
    clitics: tuple[str, ...] = ()
    while len(clitics) < _MOST_CLITICS:
        if not (clitic := _CLITIC.search(token, max(len(token) - 3, 0))):
            break
        token, clitics = token[: clitic.start()], (clitic[0], *clitics)
    return (token, *clitics)


def split_words(text: str) -> list[str]:
    """The folded tokens of a short phrase."""
    return [fold(token) for chunk in text.split() for token in split_chunk(chunk)]


@lru_cache(maxsize=1 << 12)
def _squeeze(shape: str) -> str:
    return _REPEATS.sub(r"\1\1", shape)


def hash_strings(strings: Iterable[str]) -> Hashes:
    """A hash of strings with no line breaks that, unlike Python's own, is the same in every run."""
    encoded = "\n".join([*strings, ""]).encode(errors="replace").split(b"\n")
    return np.fromiter(map(zlib.crc32, encoded), np.uint32, len(encoded) - 1)


@dataclass(frozen=True)
class Tokens:
    """The tokens of several blocks. Offsets count in `text`, which is the blocks joined."""

    text: str
    types: list[str]
    """The distinct tokens, as written."""
    folded: list[str]
    ids: Indices
    """Each token's place in `types` and `folded`."""
    starts: Indices
    ends: Indices
    block_offsets: Indices
    block_bounds: Indices
    """Block b holds the tokens from `block_bounds[b]` up to `block_bounds[b + 1]`."""

    def __len__(self) -> int:
        return len(self.ids)

    def where(self, test: Callable[[str], object]) -> Mask:
        """Which tokens pass a test of their folded form."""
        passed = np.fromiter(map(test, self.folded), np.bool_, len(self.folded))
        return passed[self.ids]

    def among(self, words: frozenset[str]) -> Mask:
        return self.where(words.__contains__)

    @cached_property
    def words(self) -> list[str]:
        """Every token, folded."""
        return list(map(self.folded.__getitem__, self.ids.tolist()))

    @cached_property
    def type_hashes(self) -> Hashes:
        return hash_strings(self.folded)

    @cached_property
    def hashes(self) -> Hashes:
        return self.type_hashes[self.ids]

    @cached_property
    def endings(self) -> Hashes:
        return hash_strings([word[-3:] for word in self.folded])[self.ids]

    @cached_property
    def shapes(self) -> Hashes:
        """The pattern of capitals, digits and signs: "Covid-19" is Xxx-dd."""
        shapes = [token[:12].translate(_SHAPES) for token in self.types]
        return hash_strings(map(_squeeze, shapes))[self.ids]

    @cached_property
    def initials(self) -> NDArray[np.str_]:
        """Each token's first character, as written."""
        return np.array(self.types, "U1")[self.ids]

    @cached_property
    def is_clitic(self) -> Mask:
        return self.among(CLITICS) & self.is_attached

    @cached_property
    def is_word(self) -> Mask:
        """Words as a reader counts them: "don't" is one, and punctuation is none."""
        return np.strings.isalnum(self.initials) & ~self.is_clitic

    @cached_property
    def is_capitalised(self) -> Mask:
        return np.strings.isupper(self.initials)

    @cached_property
    def is_attached(self) -> Mask:
        """Whether a token follows the one before it with no space between."""
        attached = np.zeros(len(self), np.bool_)
        attached[1:] = self.starts[1:] == self.ends[:-1]
        return attached


def tokenise(blocks: Sequence[str]) -> Tokens:
    text = "\n".join(blocks)
    chunks = text.split()
    parts = {chunk: (chunk,) if chunk.isalpha() else split_chunk(chunk) for chunk in set(chunks)}
    tokens = list(chain.from_iterable(map(parts.__getitem__, chunks)))
    del chunks, parts
    numbers = dict(zip(dict.fromkeys(tokens), count()))
    ids = np.fromiter(map(numbers.__getitem__, tokens), np.intp, len(tokens))
    types = list(numbers)

    # The tokens cover exactly the characters that are not white space, in order.
    characters = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<U1")
    visible = np.flatnonzero(~np.strings.isspace(characters))
    lengths = np.fromiter(map(len, types), np.intp, len(types))[ids]
    starts = visible[np.cumsum(lengths) - lengths]

    block_offsets = np.cumsum([0, *(len(block) + 1 for block in blocks)], dtype=np.intp)
    block_bounds = np.searchsorted(starts, block_offsets)
    folded = list(map(fold, types))
    return Tokens(text, types, folded, ids, starts, starts + lengths, block_offsets, block_bounds)
