"""Words that are not being used as the writer's own: names, titles, mentions and bits of code."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class

_CODE_BEFORE = frozenset("\\/=<$%&*+_{|~^.-")
_CODE_AFTER = frozenset("\\=>(_[{|^")
_BEFORE_CLAUSES = (":", "(", "—", "–", "--", "-")
_MOST_ACRONYM_LETTERS = 6


def is_writers_own(
    sentence: Sentence,
    start: int,
    end: int,
    inner_object: range = range(0),
    *,
    may_be_name: bool = False,
) -> bool:
    """An object that stands inside the phrase may be anything, a name or a quotation included."""
    own = [place for place in range(start, end) if place not in inner_object]
    return not (
        any(sentence.quoted[place] for place in own)
        or _is_mentioned(sentence, start, end)
        or _is_in_code(sentence, start, end)
        or (not may_be_name and _is_in_name(sentence, own))
    )


def _is_mentioned(sentence: Sentence, start: int, end: int) -> bool:
    """ "the word awesome", "terms such as guy"."""
    words, mention = sentence.words, word_class("mention")
    if words[start - 1] in mention and sentence.tags[start - 2] in ("DT", "JJ", "NN"):
        is_verb_of_noun = sentence.tags[start].startswith("VB") or sentence.is_clitic(start + 1)
        return not is_verb_of_noun or words[start - 1] not in ("term", "terms", "expression")
    if _is_defined(sentence, start, end):
        return True
    if words[start - 1] == "like":
        return words[start - 2] in mention
    if words[start - 1] == "as" and words[start - 2] == "such":
        return words[start - 3] in mention
    return False


def _is_defined(sentence: Sentence, start: int, end: int) -> bool:
    """ "known as pot", "shoddy, a word that...", "stuff then denoted cloth"."""
    words = sentence.words
    if sentence.tags[start - 1] in ("DT", "JJ", "PRP$") or sentence.is_clitic(start + 1):
        return False
    is_named = words[start - 1] in ("termed", "dubbed", "nicknamed") or (
        words[start - 1] == "as" and words[start - 2] in ("known", "to")
    )
    is_glossed = words[end] in (",", "is", "was") and words[end + 1] in ("a", "an", "the")
    verb = words[end + sentence.tags[end].startswith("RB")]
    return (
        is_named
        or (is_glossed and not word_class("mention").isdisjoint(words[end + 2 : end + 4]))
        or verb.startswith(("denote", "signifie", "connote"))
    )


def _is_in_code(sentence: Sentence, start: int, end: int) -> bool:
    words = sentence.words
    is_hyphenated = (
        words[end] == "-" and sentence.is_attached(end) and sentence.is_attached(end + 1)
    )
    return (
        (
            sentence.is_attached(start)
            and words[start - 1] in _CODE_BEFORE
            and not _is_choice(sentence, start)
        )
        or (sentence.is_attached(end) and words[end] in _CODE_AFTER)
        or is_hyphenated
    )


def _is_choice(sentence: Sentence, start: int) -> bool:
    """In "can/can't", the slash is prose."""
    return sentence.words[start - 1] == "/" and sentence.is_clitic(start + 1)


def _is_in_name(sentence: Sentence, places: list[int]) -> bool:
    if sentence.is_shouted or sentence.is_title_case:
        return False
    start, end = places[0], places[-1] + 1
    first = sentence.written[start]
    # The capitals of "OK" and "ASAP" make no name.
    usual = word_class("capitals")
    if any(
        _is_titled(sentence, place) and sentence.words[place] not in usual for place in places[1:]
    ):
        return True
    if len(first) > 1 and first.isupper():
        is_stressed = len(first) > _MOST_ACRONYM_LETTERS or end - start > 1
        is_defined = sentence.words[start - 1] == "(" and sentence.words[end] == ")"
        return is_defined or not (sentence.words[start] in usual or is_stressed)
    if first[1:] != first[1:].lower() and "-" not in first:
        return True
    if not _is_capitalised(sentence, start):
        return False
    if sentence.words[start - 1] == "(" and sentence.tags[start].startswith("NNP"):
        return True
    if start > sentence.opening and sentence.words[start - 1] not in _BEFORE_CLAUSES:
        return sentence.words[start] not in usual
    if sentence.is_clitic(start + 1):
        # "Don't Look Now" is a title; "It's Monday" and "Isn't Paris large?" are not.
        return _is_titled(sentence, end) and _is_title_word(sentence, end)
    if end - start == 1 and sentence.tags[start].startswith(("NN", "JJ")):
        after = sentence.tags[end]
        is_subject_name = sentence.tags[start] == "NNP" and after in ("VBD", "VBZ", "POS")
        is_cited = sentence.words[end] == "et" or (after == "(" and sentence.tags[end + 1] == "CD")
        return _is_capitalised(sentence, end) or is_subject_name or is_cited
    return False


def _is_titled(sentence: Sentence, place: int) -> bool:
    written = sentence.written[place]
    return written[:1].isupper() and written[1:].islower()


def _is_capitalised(sentence: Sentence, place: int) -> bool:
    written = sentence.written[place]
    return written[:1].isupper() and written != "I"


def _is_title_word(sentence: Sentence, place: int) -> bool:
    """A word that could not be a name, or any word after the command "Don't"."""
    is_command = sentence.words[place - 2] == "do" and sentence.words[sentence.length - 1] != "?"
    return is_command or not sentence.tags[place].startswith(("NN", "JJ"))
