"""Words that are not being used as the writer's own: names, titles, mentions and bits of code."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class

_CODE_BEFORE = frozenset("\\/=<$%&*+_{|~^.-")
_CODE_AFTER = frozenset("\\=>(_[{|^")
_MOST_ACRONYM_LETTERS = 6


def is_writers_own(sentence: Sentence, start: int, end: int, as_written: bool = False) -> bool:
    """`as_written` is for words such as "OK" and "ASAP", whose capitals make no name."""
    return not (
        any(sentence.quoted[start:end])
        or _is_mentioned(sentence, start, end)
        or _is_in_code(sentence, start, end)
        or _is_in_name(sentence, start, end, as_written)
    )


def _is_mentioned(sentence: Sentence, start: int, end: int) -> bool:
    """ "the word awesome", "terms such as guy"."""
    words, mention = sentence.words, word_class("mention")
    if words[start - 1] in mention and sentence.tags[start - 2] in ("DT", "JJ", "NN"):
        is_verb_of_noun = sentence.tags[start].startswith("VB") or sentence.is_clitic(start + 1)
        return not is_verb_of_noun or words[start - 1] not in ("term", "terms", "expression")
    if words[start - 1] == "like":
        return words[start - 2] in mention
    if words[start - 1] == "as" and words[start - 2] == "such":
        return words[start - 3] in mention
    return False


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


def _is_in_name(sentence: Sentence, start: int, end: int, as_written: bool) -> bool:
    if sentence.is_shouted or sentence.is_title_case:
        return False
    first = sentence.written[start]
    opens = start <= sentence.opening or sentence.words[start - 1] in (
        ":",
        "(",
        "—",
        "–",
        "--",
        "-",
    )
    if len(first) > 1 and first.isupper():
        is_stressed = len(first) > _MOST_ACRONYM_LETTERS or sentence.is_clitic(start + 1)
        is_defined = sentence.words[start - 1] == "(" and sentence.words[end] == ")"
        return is_defined or not (as_written or is_stressed)
    if _is_capitalised(sentence, start) and not opens:
        return not as_written
    if not first[0].isupper():
        return False
    if sentence.is_clitic(start + 1):
        # "Don't Look Now" is a title; "It's Monday" and "Isn't Paris large?" are not.
        return _is_capitalised(sentence, end) and _is_title_word(sentence, end)
    if end - start > 1:
        return _is_capitalised(sentence, end - 1) and sentence.words[end - 1] not in ("ok",)
    if sentence.tags[start].startswith(("NN", "JJ")):
        is_subject_name = sentence.tags[start] == "NNP" and sentence.tags[end] in (
            "VBD",
            "VBZ",
            "POS",
        )
        is_cited = sentence.words[end] == "et" or (
            sentence.words[end] == "(" and sentence.tags[end + 1] == "CD"
        )
        return _is_capitalised(sentence, end) or is_subject_name or is_cited
    return False


def _is_capitalised(sentence: Sentence, place: int) -> bool:
    written = sentence.written[place]
    return written[:1].isupper() and written != "I"


def _is_title_word(sentence: Sentence, place: int) -> bool:
    """A capital on a word that could not be a name, or on a run of words after "Don't"."""
    is_command = (
        sentence.words[place - 2] in ("do", "ca") and sentence.words[sentence.length - 1] != "?"
    )
    return sentence.written[place].istitle() and (
        is_command or not sentence.tags[place].startswith(("NN", "JJ"))
    )
