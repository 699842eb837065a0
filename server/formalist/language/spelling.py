"""Spelling: British or American, and the slips that a misspelling is made of."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

from formalist.language.classes import data_lines

_SUFFIX = r"(e|es|ed|ing|ation|ations|ational|er|ers|able)$"
_AMERICAN_IZE = re.compile(rf"(?<=..[^se]i|.[^s][^i]y|has[i]|hesi)z(?={_SUFFIX})")
# Narrower, because "advise", "surprise" and "promise" are everyone's.
_BRITISH_ISE = re.compile(
    rf"(?<=..)(?:al|an|ar|er|or|im|it|as|gn|il|on|ic|og|ur|rd|ym)is{_SUFFIX}|lys(?:e|ed|ing)$"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_ENDINGS = ("", "s", "d", "ed", "ing", "able", "ably", "al", "ful", "ite", "ly")


@cache
def _british_of() -> dict[str, str]:
    table = {}
    for american, british, *exact in map(str.split, data_lines("spellings.txt")):
        for ending in ("",) if exact else _ENDINGS:
            table[american + ending] = british + ending
    return table


@cache
def _british_words() -> frozenset[str]:
    return frozenset(_british_of().values())


def _respell(word: str) -> str:
    if word in _british_of():
        return _british_of()[word]
    return _AMERICAN_IZE.sub("s", word) if "z" in word else word


def british_vote(word: str) -> int:
    """1 for a British spelling, -1 for an American one, and 0 for a word that both share."""
    if len(word) < 4:
        return 0
    if word in _british_words() or (("is" in word or "ys" in word) and _BRITISH_ISE.search(word)):
        return 1
    return -(_respell(word) != word)


def respell_new_words(text: str, written: str) -> str:
    """Text in British spelling, but for the words that the writer had already written."""
    for word in _american_words(text):
        if word not in written:
            british = _respell(word.lower())
            british = british.upper() if word.isupper() else word[0] + british[1:]
            text = re.sub(rf"\b{word}\b", british, text)
    return text


@lru_cache(maxsize=1 << 12)
def _american_words(text: str) -> list[str]:
    return [word for word in _LETTERS.findall(text) if british_vote(word.lower()) < 0]


def one_slip_from(word: str) -> Iterator[str]:
    """Each spelling that one dropped, added, changed or swapped letter would give."""
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]
