"""English word forms: regular ones by rule, and the rest from `data/inflections.txt`."""

import re
from functools import cache, lru_cache
from typing import Literal

from formalist.language.classes import data_lines, word_class

Form = Literal["base", "s", "ing", "past", "participle", "plural", "comparative", "superlative"]
VERB_FORMS: tuple[Form, ...] = ("base", "s", "ing", "past", "participle")
NOUN_FORMS: tuple[Form, ...] = ("base", "plural")
PART_FORMS: dict[str, tuple[Form, ...]] = {
    "verb": VERB_FORMS,
    "noun": NOUN_FORMS,
    "adj": ("base", "comparative", "superlative"),
}

_COLUMNS: dict[str, tuple[Form, ...]] = {
    "verb": ("past", "participle"),
    "present": ("s",),
    "plural": ("plural",),
    "adjective": ("comparative", "superlative"),
}
_VOWEL_SUFFIXES = {"past": "ed", "participle": "ed", "comparative": "er", "superlative": "est"}
_SHORT_CLOSED_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SYLLABLE = re.compile(r"[aeiouy]+(?!$)|[aiouy]+$|[^aeiou]le$|ee$")
_ENDING = re.compile(r"(?:ing|est|ed|er|es|s|men)$")


@cache
def _irregular() -> dict[tuple[str, Form], list[str]]:
    table: dict[tuple[str, Form], list[str]] = {}
    for kind, base, *cells in map(str.split, data_lines("inflections.txt")):
        for form, cell in zip(_COLUMNS[kind], cells, strict=True):
            table[base, form] = cell.split("/")
    return table


@cache
def _irregular_bases() -> dict[str, tuple[str, ...]]:
    of_be = dict.fromkeys(word_class("be-form") - {"be"}, ("be",))
    return {**{w: (base,) for (base, _), words in _irregular().items() for w in words}, **of_be}


def inflect(base: str, form: Form) -> str:
    """The usual spelling of a form: `inflect("defer", "past")` is "deferred"."""
    if form == "base":
        return base
    prefix, hyphen, last = base.rpartition("-")
    if hyphen and prefix:
        return f"{prefix}-{inflect(last, form)}"
    if irregular := _irregular().get((base, form)):
        return irregular[0]
    if form == "plural" and base.endswith("man"):
        return base[:-3] + "men"
    if form in ("s", "plural"):
        if _CONSONANT_Y.search(base):
            return base[:-1] + "ies"
        return base + ("es" if base.endswith(("s", "x", "z", "ch", "sh")) else "s")
    return _add_vowel_suffix(base, _VOWEL_SUFFIXES.get(form, "ing"))


def _add_vowel_suffix(base: str, suffix: str) -> str:
    if suffix == "ing":
        if base.endswith("ie"):
            return base[:-2] + "ying"
        if base == "be" or base.endswith(("ee", "oe", "ye")):
            return base + suffix
    elif _CONSONANT_Y.search(base):
        return base[:-1] + "i" + suffix
    if base.endswith("e"):
        return base[:-1] + suffix
    if base.endswith("ic"):
        return base + "k" + suffix
    if _SHORT_CLOSED_SYLLABLE.fullmatch(base) or base in word_class("doubling"):
        return base + base[-1] + suffix
    return base + suffix


def compare(adjective: str, form: Form) -> str:
    """An adjective's degree, with "more" or "most" where it is too long for a suffix."""
    syllables = len(_SYLLABLE.findall(adjective))
    short = syllables == 1 or (syllables == 2 and adjective.endswith("y"))
    takes_suffix = adjective in word_class("short-adjective") or (
        short and adjective.isalpha() and adjective not in word_class("long-adjective")
    )
    if form == "base" or (takes_suffix and not adjective.endswith("ed")):
        return inflect(adjective, form)
    return f"{'more' if form == 'comparative' else 'most'} {adjective}"


@lru_cache(maxsize=1 << 14)
def forms_of(word: str, base: str, candidates: tuple[Form, ...]) -> tuple[Form, ...]:
    """Which forms of `base` the word can be, in either spelling. "put" can be three."""
    if base == "be" and word in ("am", "are", "'m", "'re", "'s"):
        return ("s",) if word == "'s" else ("base",)
    american = re.sub(r"(?<=[aeiou]l)l(?=ed$|ing$)", "", word) if base.endswith("l") else word
    return tuple(
        form
        for form in candidates
        if inflect(base, form) in (word, american) or word in _irregular().get((base, form), ())
    )


@lru_cache(maxsize=1 << 14)
def bases(word: str) -> tuple[str, ...]:
    """The word and all that it might be a form of. Some are not words; `forms_of` decides."""
    found = (word, *_irregular_bases().get(word, ()))
    ending = _ENDING.search(word, max(len(word) - 3, 2))
    if not ending:
        return found
    stem = word[: ending.start()]
    if ending[0] == "s":
        return found if stem[-1] == "s" or word in ("his", "this", "thus") else (*found, stem)
    if ending[0] == "men":
        return (*found, stem + "man")
    if stem[-1] == "i":
        return (*found, stem[:-1] + "y", stem + "e", stem)
    if stem[-1] == stem[-2] or stem.endswith("ick"):
        return (*found, stem, stem[:-1], stem + "e")
    if stem[-1] == "y" and len(stem) == 2:
        return (*found, stem[0] + "ie")
    # "rated" is not a form of "rat", which would double its consonant.
    return (
        (*found, stem + "e")
        + (() if _SHORT_CLOSED_SYLLABLE.fullmatch(stem) else (stem,))
        + ((stem,) if ending[0] == "es" and stem[-1] in "sz" else ())
    )


def indefinite_article(word: str) -> str:
    """The article that goes before a word, by its first sound."""
    if word[:2].isupper() and len(word) <= 4:
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    word = word.lower()
    if word.startswith((*word_class("vowel-sound"), *word_class("vowel-sound-after-all"))):
        return "an"
    if word.startswith(tuple(word_class("consonant-sound"))) and not word.startswith("oner"):
        return "a"
    return "an" if re.match(r"[aeiou8]|1[18](?!\d)", word) else "a"
