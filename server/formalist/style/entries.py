"""One line of a word list, parsed. `docs/lists.md` describes the format."""

from dataclasses import dataclass
from functools import lru_cache

from formalist.language.classes import word_class
from formalist.language.tokens import split_words

OBJECT = "<obj>"
PRONOUN_SLOTS = {"<one's>": "possessive", "<oneself>": "reflexive", "<one>": "object-pronoun"}
DELETE = "-"
PARTS = ("noun", "nouns", "verb", "adj", "adv", "det", "interj", "any", "clitic")


@dataclass(frozen=True, slots=True)
class Element:
    """One token of a phrase."""

    words: frozenset[str]
    optional: bool = False
    slot: str = ""


@dataclass(frozen=True, slots=True)
class Condition:
    name: str
    values: tuple[str, ...]
    negated: bool


@dataclass(frozen=True, slots=True)
class Entry:
    rule: str
    name: str
    """The phrase without its notation, as a writer would put it in `allow`."""
    part: str
    level: int
    alternatives: tuple[str, ...]
    gloss: str
    conditions: tuple[Condition, ...]
    courtesy: bool
    elements: tuple[Element, ...]
    head: int | None
    """The element that is matched in every inflection."""
    takes_object: bool
    takes_anything: bool

    @property
    def is_specific(self) -> bool:
        return any(not condition.negated for condition in self.conditions)

    @property
    def is_separable(self) -> bool:
        return (
            len(self.elements) == 3
            and self.elements[1].slot == OBJECT
            and self.elements[2].words <= word_class("particle")
        )


def parse_entry(line: str, rule: str) -> Entry:
    cells = [*map(str.strip, line.split("|")), "", "", ""]
    phrase, part, level, alternatives, gloss, conditions = cells[:6]
    words = phrase.split()
    takes_object, takes_anything = OBJECT in words, words[-1] == "..."
    if words[-1] in (OBJECT, "..."):
        words.pop()
    elements = [_elements(word, place == 0) for place, word in enumerate(words)]
    head = head_of(words, part)
    return Entry(
        rule,
        plain_name(phrase),
        part,
        int(level),
        tuple(filter(None, map(str.strip, alternatives.split(";")))),
        gloss,
        tuple(_condition(text) for text in conditions.split() if text != "courtesy"),
        "courtesy" in conditions.split(),
        tuple(element for group in elements for element in group),
        None if head is None else sum(map(len, elements[: head + 1])) - 1,
        takes_object,
        takes_anything,
    )


def plain_name(phrase: str) -> str:
    """ "put <obj> off" is "put off", and "a (whole) bunch of" is "a bunch of"."""
    first, *rest = phrase.replace("*", "").split()
    kept = (word.split("/")[0] for word in rest if word not in (OBJECT, "...") and word[0] != "(")
    return " ".join([first, *(word.strip("<>") for word in kept)])


def head_of(words: list[str], part: str) -> int | None:
    """Which word of a phrase or an alternative takes the inflection."""
    for place, word in enumerate(words):
        if word.endswith("*"):
            return place
    if part == "verb":
        opens_with_adverb = (
            len(words) > 1
            and words[0].endswith("ly")
            and not words[0].endswith(("ply", "rely", "ally", "fly", "bully", "sully"))
        )
        return int(opens_with_adverb or (words[0] in word_class("mid-adverb") and len(words) > 1))
    if part == "noun":
        links = (i for i, word in enumerate(words) if i and word in word_class("noun-link"))
        return next(links, len(words)) - 1
    return 0 if part == "adj" and len(words) == 1 else None


@lru_cache(maxsize=1 << 12)
def _elements(word: str, is_first: bool) -> tuple[Element, ...]:
    optional = word[0] == "("
    word = word.strip("()").rstrip("*")
    if word in PRONOUN_SLOTS:
        members = word_class(PRONOUN_SLOTS[word])
        subjects = word_class("subject-pronoun") if word == "<one>" else frozenset()
        return (Element(members | subjects, optional, word),)
    if word == OBJECT:
        return (Element(frozenset(), optional, word),)
    if "/" in word and not is_first:
        return (Element(frozenset(word.lower().split("/")), optional),)
    return tuple(Element(frozenset([t]), optional or t == ".") for t in split_words(word))


@lru_cache(maxsize=1 << 12)
def _condition(text: str) -> Condition:
    name, _, values = text.lstrip("!").partition(":")
    return Condition(name, tuple(values.split(",")) if values else (), text[0] == "!")
