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
        "lacks capital letters": _lacks_capitals(sentence, places),
        "is in capitals": sentence.is_shouted,
        f"uses conversational words ({', '.join(list(everyday)[:MOST_EXAMPLES])})": bool(everyday),
        ADDRESSES: not word_class("second-person").isdisjoint(words),
        FIRST_PERSON: not words.isdisjoint(("i", "me", "my")),
        ASKS: is_question(sentence),
    }
    return [reason for reason, holds in tests.items() if holds]


def _is_conversational(sentence: Sentence, place: int, is_everyday: bool) -> bool:
    """A noun may be everyday and still the only word for its thing."""
    if not sentence.written[place].islower() and place != sentence.opening:
        return False
    is_listed = not word_class("conversational").isdisjoint(bases(sentence.words[place]))
    return is_listed or (is_everyday and sentence.tags[place].startswith(("RB", "JJ", "UH")))


def _is_chat_punctuation(word: str) -> bool:
    is_smiley = (len(word) > 1 and word[0] in ":;") or "\U0001f600" <= word[:1] <= "\U0001f64f"
    return is_smiley or word[:2] in ("..", "…", "??", "?!", "!!")


def _lacks_capitals(sentence: Sentence, places: list[int]) -> bool:
    if any(
        sentence.written[p] == "i" and sentence.tags[p + 1][:2] in ("VB", "MD", "RB")
        for p in places
    ):
        return True
    # A paragraph may carry on from a formula or a list's lead-in: "where x is the mass".
    first, tag = sentence.written[0], sentence.tags[0]
    may_continue = sentence.starts[0] == 0 and first in word_class("continuing")
    is_word = first.isalpha() and first.islower() and len(first) > 1 and not tag.startswith("NNP")
    return sentence.kind == "paragraph" and is_word and not may_continue
