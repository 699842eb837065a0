"""Puts an alternative from the lists into the form that its sentence needs."""

from itertools import pairwise
from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import Form, bases, compare, inflect
from formalist.language.phrases import LONGEST, noun_phrase, with_of_phrases
from formalist.language.verbs import form_of_be, is_question, subject
from formalist.style.entries import DELETE, GERUND, OBJECT, PRONOUN_SLOTS, head_of
from formalist.style.lexicon import load_lexicon
from formalist.style.matching import Match

_PRONOUNS = {
    "i": ("my", "myself", "me"),
    "you": ("your", "yourself", "you"),
    "he": ("his", "himself", "him"),
    "she": ("her", "herself", "her"),
    "it": ("its", "itself", "it"),
    "we": ("our", "ourselves", "us"),
    "they": ("their", "themselves", "them"),
}


class Wording(NamedTuple):
    """New words for the tokens from `start` up to `end`. No words means deleting them."""

    start: int
    end: int
    words: tuple[str, ...]
    kept: str = ""
    """The writer's own object, which stands where `words` holds the object's slot."""


def inflect_phrase(phrase: str, part: str, form: Form) -> list[str] | None:
    """The words of an alternative in this form, or None where it has no such form."""
    words = phrase.split()
    head = head_of(words, part)
    words = [word.rstrip("*") for word in words]
    if form == "base":
        return words
    if head is None or (form == "plural" and words[head] in word_class("mass")):
        return None
    if part == "adj":
        return compare(words[head], form).split()
    if form != "plural" or not _is_plural_already(words[head]):
        words[head] = inflect(words[head], form)
    return words


def _is_plural_already(noun: str) -> bool:
    is_regular = noun.endswith("s") and not noun.endswith(("ss", "us", "is", "as", "lens"))
    return is_regular or noun in word_class("plural-pronoun")


def word_alternative(alternative: str, match: Match, sentence: Sentence) -> Wording | None:
    """The alternative as it would stand in the sentence, or None where it cannot."""
    if alternative == DELETE:
        return Wording(match.start, match.end, ())
    if match.entry.part == "verb":
        return _word_verb(alternative, match, sentence)
    words = inflect_phrase(alternative, match.entry.part, match.form)
    words = words and _fill_pronouns(words, match, sentence)
    return _place_object(words, match.start, match, sentence) if words else None


def _word_verb(alternative: str, match: Match, sentence: Sentence) -> Wording | None:
    if GERUND in alternative:
        if (base := _gerund_base(sentence, match.end - 1)) is None:
            return None
        adverb = alternative.replace(GERUND, "").strip()
        if "*" in alternative:
            alternative = alternative.replace(GERUND, base)
        else:
            alternative = (
                f"be {adverb}" if base == "be" else alternative.replace(GERUND, f"{base}*")
            )
    start, is_be = match.start, alternative.split()[0] == "be"
    words: list[str] | None = alternative.split()
    if match.rest and is_be:
        start, words = match.rest, alternative.split()[1:]
    elif match.rest and not _is_plain_be(match, sentence):
        return None
    elif is_be:
        be = None if match.passive else form_of_be(sentence, match.head, match.form)
        words = [be, *alternative.split()[1:]] if be else None
    elif match.passive and not _has_passive(alternative):
        return None
    elif alternative.split()[0] in word_class("modal"):
        is_present = sentence.tags[match.head] in ("VBZ", "VBP")
        words = words if is_present else None
    else:
        words = inflect_phrase(alternative, "verb", match.form)
    if match.adverb:
        words = [match.adverb, *words] if words and not is_be else None
    words = words and _fill_pronouns(words, match, sentence)
    return _place_object(words, start, match, sentence) if words else None


def _gerund_base(sentence: Sentence, place: int) -> str | None:
    """None where a second gerund would be left behind: "ended up buying and selling"."""
    following = sentence.tags[place + 1 : place + LONGEST]
    if any(pair in (("CC", "VBG"), (",", "VBG")) for pair in pairwise(following)):
        return None
    word = sentence.words[place]
    options = [base for base in bases(word) if inflect(base, "ing") == word]
    return options[int(load_lexicon().rate(options).frequency.argmax())] if options else None


def _is_plain_be(match: Match, sentence: Sentence) -> bool:
    """Whether another verb can replace "be" with no help from "do"."""
    is_bare = match.rest == match.head + 1 and not sentence.is_clitic(match.head)
    return is_bare and not is_question(sentence)


def _has_passive(alternative: str) -> bool:
    """ "receive a reply from" has an object of its own, and "become" takes none."""
    words = alternative.split()
    return words[0] != "become" and (OBJECT in words or not {"a", "an", "the"} & set(words))


def _fill_pronouns(words: list[str], match: Match, sentence: Sentence) -> list[str] | None:
    filled = []
    for word in words:
        pronoun = _pronoun(word, match, sentence) if word in PRONOUN_SLOTS else word
        if pronoun is None:
            return None
        filled.append(pronoun)
    return filled


def _pronoun(slot: str, match: Match, sentence: Sentence) -> str | None:
    if slot in match.pronouns:
        return "I" if match.pronouns[slot] == "i" else match.pronouns[slot]
    hints = list(match.pronouns.values())
    if (head := subject(sentence, match.start)) is not None:
        hints.append("they" if sentence.tags[head] == "NNS" else sentence.words[head])
    for hint in hints:
        for person, forms in _PRONOUNS.items():
            if hint == person or hint in forms:
                return forms[list(PRONOUN_SLOTS).index(slot)]
    return None


def _place_object(words: list[str], start: int, match: Match, sentence: Sentence) -> Wording | None:
    if inner := match.inner_object:
        slotted = words if OBJECT in words else [*words, OBJECT]
        return Wording(start, match.end, tuple(slotted), sentence.between(inner.start, inner.end))
    without = tuple(word for word in words if word != OBJECT)
    object_follows = match.object_head is not None and match.object_head >= match.end
    if object_follows and len(without) == 2 and without[1].endswith("ly") and without[0] != "be":
        # "inspect visually" must not come between the verb and its object.
        return Wording(start, match.end, without[::-1] if match.entry.part == "verb" else without)
    if OBJECT not in words[:-1] or not object_follows:
        return Wording(start, match.end, without)
    following = noun_phrase(sentence, match.end)
    if following is None:
        return None
    end = with_of_phrases(sentence, following).end
    # Only an object that is surely whole can be moved.
    if sentence.tags[end] not in ("", ".", ":"):
        return None
    return Wording(start, end, tuple(words), sentence.between(match.end, end))
