"""Colloquial words that no list has: stretched spellings, a dropped g, and the lexicon's slang."""

import re
from collections.abc import Iterator
from itertools import product

import numpy as np

from formalist.language.analysis import Sentence
from formalist.language.spelling import one_slip_from
from formalist.language.tokens import Mask, Tokens
from formalist.language.usage import is_writers_own
from formalist.rules.context import Context, quote
from formalist.rules.flag import Flag
from formalist.style.fitting import match_capitals
from formalist.style.lexicon import Lexicon, Ratings, load_lexicon

# In standard deviations, on the formality scale, and as logarithms of counts of documents.
COLLOQUIAL, SUBJECTIVE, MOST_FORMALITY = 1.7, 1.3, 30
DROPPED_G_FORMALITY = 45
COMMON, MUCH_COMMONER = 5.0, 2.3
_STRETCH = re.compile(r"([a-z])\1\1+")
_DOUBLED = re.compile(r"(.)\1")
_NOTATION = re.compile(r"[acgtu]+|[ivxlcdm]+|w+")
_LONGEST = 24


def flag_unlisted_slang(context: Context) -> None:
    tokens, lexicon = context.analysis.tokens, load_lexicon(context.policy.data)
    ratings = lexicon.rate(tokens.folded)
    # A g is dropped only before an apostrophe: without one, "lamin" is a protein.
    respelled = set(filter(_STRETCH.search, tokens.folded))
    respelled.update(word for word in _before_apostrophes(tokens) if word.endswith("in"))
    is_respelled = np.fromiter(map(respelled.__contains__, tokens.folded), np.bool_)
    suspects = _is_slang(ratings, lexicon) | is_respelled
    verdicts: dict[str, tuple[str, ...]] = {}
    for number in np.flatnonzero(suspects & (ratings.frequency < COMMON + 1)).tolist():
        word = tokens.folded[number]
        if word.isascii() and word.isalpha() and 3 < len(word) <= _LONGEST:
            verdict = _judge(word, lexicon)
            if verdict or (verdict is not None and not context.lists.holds(word)):
                verdicts[word] = verdict
    if not verdicts:
        return
    for sentence, place in context.analysis.locate(tokens.among(frozenset(verdicts))):
        span = sentence, place, place + 1
        spellings = verdicts[sentence.words[place]]
        if _fits(sentence, place, spellings) and context.is_free(*span) and is_writers_own(*span):
            context.add(*span, _flag(sentence, place, spellings, context))


def _before_apostrophes(tokens: Tokens) -> list[str]:
    places = np.flatnonzero(tokens.among(frozenset("'")) & tokens.is_attached)
    return [tokens.words[place - 1] for place in places.tolist()]


def _is_slang(ratings: Ratings, lexicon: Lexicon) -> Mask:
    """Only words of opinion: other colloquial words are as often a hobby's technical terms."""
    styles = dict(zip(lexicon.style_names, ratings.styles.T, strict=True))
    if "colloquial" not in styles or "subjective" not in styles:
        return np.zeros_like(ratings.known)
    is_marked = (styles["colloquial"] > COLLOQUIAL) & (styles["subjective"] > SUBJECTIVE)
    is_slang: Mask = is_marked & (ratings.formality < MOST_FORMALITY)
    return is_slang


def _judge(word: str, lexicon: Lexicon) -> tuple[str, ...] | None:
    """None for a word that is not slang; otherwise its standard spelling, if it has one."""
    if _STRETCH.search(word):
        return None if _NOTATION.fullmatch(word) else _unstretch(word, lexicon)
    own = lexicon.rate([word])
    if word.endswith("in"):
        full = lexicon.rate([word + "g"])
        is_dropped_g = full.frequency[0] > max(COMMON, own.frequency[0] + MUCH_COMMONER)
        if is_dropped_g and own.formality[0] < DROPPED_G_FORMALITY:
            return (word + "g",)
    if not _is_slang(own, lexicon)[0]:
        return None
    is_misspelt = (
        lexicon.rate(list(_slips(word))).frequency.max() > own.frequency[0] + MUCH_COMMONER
    )
    return None if is_misspelt and not word.endswith("y") else ()


def _unstretch(word: str, lexicon: Lexicon) -> tuple[str, ...] | None:
    parts = _STRETCH.split(word)
    if len(parts) > 7:
        return None
    choices = [(part, part * 2) if place % 2 else (part,) for place, part in enumerate(parts)]
    spellings = ["".join(choice) for choice in product(*choices)]
    frequency = lexicon.rate(spellings).frequency
    best = spellings[int(frequency.argmax())]
    # One letter too many, as in "committtee", is a slip of the finger.
    is_stretched = len(word) - len(best) > 1
    return (best,) if is_stretched and len(best) > 1 and frequency.max() > COMMON else None


def _slips(word: str) -> Iterator[str]:
    """Also with the wrong letter doubled, as in "bizzare"."""
    single = _DOUBLED.sub(r"\1", word)
    yield from (single[: place + 1] + single[place:] for place in range(len(single)))
    yield from one_slip_from(word)


def _fits(sentence: Sentence, place: int, spellings: tuple[str, ...]) -> bool:
    word = sentence.words[place]
    if spellings == (word + "g",):
        return sentence.words[place + 1] == "'" and sentence.is_attached(place + 1)
    return bool(spellings) or not sentence.tags[place].startswith("NNP")


def _flag(sentence: Sentence, place: int, spellings: tuple[str, ...], context: Context) -> Flag:
    word = sentence.words[place]
    end = place + 1 + (spellings == (word + "g",))
    replacements = tuple(
        match_capitals(spelling, sentence, place)
        for spelling in spellings
        if all(entry.level < 2 or entry.is_specific for entry in context.lists.named(spelling))
    )
    advice = f"write {quote(replacements[0])}" if replacements else "choose a more neutral word"
    return Flag(
        "colloquial-word",
        sentence.starts[place],
        sentence.ends[end - 1],
        f"{quote(sentence.between(place, end))} is informal; {advice}.",
        replacements,
        ("",) * len(replacements),
        phrase=word,
    )
