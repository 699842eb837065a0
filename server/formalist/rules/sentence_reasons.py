"""What makes a sentence informal, in a writer's words."""

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.language.verbs import is_question
from formalist.rules.context import quote

ASKS = "asks a direct question"
ADDRESSES = "addresses the reader"
FIRST_PERSON = "speaks in the first person"
PERSONAL = frozenset((ASKS, ADDRESSES, FIRST_PERSON))
LIKE_SPEECH = "is phrased like casual speech"
MOST_EXAMPLES = 3


def find_reasons(sentence: Sentence, counted: list[bool], is_everyday: list[bool]) -> list[str]:
    """The plainest reasons first. Only the counted tokens give any."""
    places = [place for place in range(sentence.length) if counted[place]]
    words = {sentence.words[place] for place in places}
    opening = sentence.opening
    opener = sentence.words[opening]
    opens_loosely = sentence.tags[opening] in ("CC", "UH") or opener == "so"
    everyday = dict.fromkeys(
        quote(sentence.words[place])
        for place in places
        if _is_conversational(sentence, place, is_everyday[place])
    )
    closing = sentence.words[max(sentence.length - 2, 0) : sentence.length]
    tests = {
        "exclaims": any("!" in word for word in words.intersection(closing)),
        "uses the punctuation of chat": any(map(_is_chat_punctuation, words)),
        f"opens with {quote(sentence.written[opening])}": (
            opens_loosely and counted[opening] and opener not in word_class("polite")
        ),
        "lacks capital letters": _lacks_capitals(sentence),
        "is in capitals": sentence.is_shouted,
        f"uses conversational words ({', '.join(list(everyday)[:MOST_EXAMPLES])})": bool(everyday),
        ADDRESSES: not word_class("second-person").isdisjoint(words),
        FIRST_PERSON: not words.isdisjoint(("me", "my"))
        or any(_is_speaker(sentence, place) for place in places),
        ASKS: is_question(sentence),
    }
    return [reason for reason, holds in tests.items() if holds]


def _is_conversational(sentence: Sentence, place: int, is_everyday: bool) -> bool:
    """A noun may be everyday and still the only word for its thing."""
    if not sentence.written[place].islower() and place != sentence.opening:
        return False
    if sentence.is_clitic(place):
        return False
    is_listed = not word_class("conversational").isdisjoint(bases(sentence.words[place]))
    return is_listed or (is_everyday and sentence.tags[place].startswith(("RB", "JJ", "UH")))


def _is_chat_punctuation(word: str) -> bool:
    is_smiley = (len(word) > 1 and word[0] in ":;") or "\U0001f600" <= word[:1] <= "\U0001f64f"
    return is_smiley or word[:2] in ("..", "…", "??", "?!", "!!")


def _lacks_capitals(sentence: Sentence) -> bool:
    if any(sentence.written[p] == "i" and _is_speaker(sentence, p) for p in range(sentence.length)):
        return True
    # A paragraph may carry on from a formula or a list's lead-in: "where x is the mass".
    first, tag = sentence.written[0], sentence.tags[0]
    may_continue = sentence.starts[0] == 0 and first in word_class("continuing")
    is_word = first.isalpha() and first.islower() and len(first) > 1 and not tag.startswith("NNP")
    return sentence.kind == "paragraph" and is_word and not may_continue


def _is_speaker(sentence: Sentence, place: int) -> bool:
    """Not the i of "x i" or "(i)"."""
    if sentence.words[place] != "i" or sentence.quoted[place]:
        return False
    is_subscript = len(sentence.words[place - 1]) == 1 and sentence.words[place - 1].isalpha()
    return sentence.tags[place + 1].startswith(("VB", "MD", "RB")) and not is_subscript
