"""Noun phrases, found from the tags around one place in a sentence."""

from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.language.prose import OPAQUE

LONGEST = 12
"""Every scan stops after this many tokens, so that an endless sentence costs no more per word."""
_DETERMINERS = ("DT", "PDT", "PRP$")
_NOUNS = ("NN", "NNS", "NNP", "NNPS", "CD", "FW")
_ADJECTIVES = ("JJ", "JJR", "JJS")
_CURRENCIES = ("$", "£", "€", "¥")


class NounPhrase(NamedTuple):
    start: int
    end: int
    head: int


def is_noun(sentence: Sentence, place: int) -> bool:
    return sentence.tags[place] in _NOUNS or sentence.words[place] in (OPAQUE, "%")


def noun_phrase(sentence: Sentence, start: int) -> NounPhrase | None:
    """The simple noun phrase that begins here, without what follows its head."""
    tags = sentence.tags
    if tags[start] == "PRP":
        return NounPhrase(start, start + 1, start)
    place = start
    while tags[place] in _DETERMINERS and place < start + 3:
        place += 1
    after_determiners, head = place, None
    while place < min(start + LONGEST, sentence.length):
        if head is not None and _begins_adverbial(sentence, place):
            break
        if is_noun(sentence, place):
            head = place
        elif not _leads_to_noun(sentence, place, start, after_noun=head == place - 1):
            break
        place += 1
    if head is not None:
        return NounPhrase(start, head + 1, head)
    if after_determiners > start:
        # "this" and "her" can stand alone, and so can "the poor".
        alone = sentence.words[start] not in ("the", "a", "an") or place == after_determiners
        end = start + 1 if alone else place
        return NounPhrase(start, end, end - 1)
    if sentence.words[start] in word_class("quantity"):
        return NounPhrase(start, start + 1, start)
    return None


def _begins_adverbial(sentence: Sentence, place: int) -> bool:
    """In "sent the form today" and "rang the bell three times", the object has ended."""
    is_count = sentence.tags[place] == "CD" and sentence.tags[place + 1] == "NNS"
    return sentence.words[place] in word_class("time-adverb") or (
        is_count and sentence.tags[place - 1] != "CD"
    )


def _leads_to_noun(sentence: Sentence, place: int, start: int, after_noun: bool) -> bool:
    tag, word, following = sentence.tags[place], sentence.words[place], sentence.tags[place + 1]
    is_bare_possessive = (
        word == "'" and sentence.is_attached(place) and following[:2] in ("NN", "JJ")
    )
    if tag == "POS" or word in _CURRENCIES or (after_noun and is_bare_possessive):
        return True
    if after_noun and sentence.tags[place - 1] != "CD":
        return word == "/"
    if tag in _ADJECTIVES:
        return True
    if tag in ("VBN", "VBG"):
        return place > start or following in _NOUNS
    if tag in ("RB", "RBR", "RBS"):
        return following in (*_ADJECTIVES, "VBN", "CD")
    if tag in ("CC", ","):
        return sentence.tags[place - 1] in _ADJECTIVES and following in _ADJECTIVES
    return word in word_class("approximator") and following == "CD" and place == start


def with_of_phrases(sentence: Sentence, phrase: NounPhrase) -> NounPhrase:
    """The phrase with "of ..." attached. In "some of the samples", the head is "samples"."""
    for _ in range(3):
        inner = sentence.words[phrase.end] == "of" and noun_phrase(sentence, phrase.end + 1)
        if not inner:
            break
        is_partitive = sentence.tags[phrase.head] in ("DT", "CD", "JJ", "JJR", "JJS") or (
            sentence.words[phrase.head] in word_class("quantity")
        )
        phrase = NounPhrase(phrase.start, inner.end, inner.head if is_partitive else phrase.head)
    return phrase


def phrase_start(sentence: Sentence, head: int) -> int:
    """Where the noun phrase that ends at `head` begins."""
    start = head
    while head - start < LONGEST and sentence.tags[start] not in ("PRP", *_DETERMINERS):
        before = sentence.tags[start - 1]
        is_modifier = before in ("VBN", "VBG") and sentence.tags[start - 2] in ("DT", "IN", "JJ")
        if not is_modifier and before not in (*_NOUNS, *_ADJECTIVES, *_DETERMINERS, "POS"):
            break
        start -= 1
    return start


def is_adverbial(sentence: Sentence, phrase: NounPhrase) -> bool:
    """Whether a noun phrase says when or how much: "last year", "five percent", "three times"."""
    first, head = sentence.words[phrase.start], sentence.words[phrase.head]
    if sentence.words[phrase.end] == "of":
        return False
    if not word_class("measure-word").isdisjoint(bases(head)):
        return True
    if word_class("time-word").isdisjoint(bases(head)):
        return False
    return (
        first in word_class("time-opener")
        or head in ("times", *word_class("time-adverb"))
        or sentence.words[phrase.end] in ("ago", "later", "earlier")
    )
