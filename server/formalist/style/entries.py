"""One line of a word list, parsed. `docs/lists.md` describes the format."""

from functools import lru_cache
from typing import NamedTuple

from formalist.language.classes import word_class
from formalist.language.tokens import split_words

OBJECT = "<obj>"
PRONOUN_SLOTS = {"<one's>": "possessive", "<oneself>": "reflexive", "<one>": "object-pronoun"}
GERUND = "<-ing>"
DELETE = "-"
LONGEST_GAP = 16
"""The most tokens of an object that stands inside a phrase."""
PARTS = ("noun", "nouns", "verb", "adj", "adv", "det", "interj", "any", "clitic")


class Element(NamedTuple):
    """One token of a phrase."""

    words: frozenset[str]
    optional: bool = False
    slot: str = ""


class Condition(NamedTuple):
    name: str
    values: str
    """As written, with commas between; empty for a condition that takes none."""
    negated: bool


class Pattern(NamedTuple):
    """What a phrase matches. Its senses share one."""

    elements: tuple[Element, ...]
    head: int | None
    """The element that is matched in every inflection."""
    takes_object: bool
    takes_anything: bool
    is_separable: bool
    fixed_words: tuple[frozenset[str], ...]
    """For each element that is neither optional nor inflected, the words that can fill it."""
    span: int
    """The most tokens that the phrase can cover."""

    def may_begin(self, words: list[str], place: int) -> bool:
        """A quick test, which only rules out: are the fixed words nearby?"""
        nearby = words[place : place + self.span]
        for choices in self.fixed_words:  # noqa: SIM110 (all() is twice as slow)
            if choices.isdisjoint(nearby):
                return False
        return True


class Entry(NamedTuple):
    """Few entries are ever matched, so each column is parsed only when it is asked for."""

    rule: str
    order: int
    """The line's place among all the lists' lines; negative for a user's own."""
    level: int
    phrase: str
    part: str
    written_alternatives: str
    gloss: str
    written_conditions: str

    @property
    def name(self) -> str:
        """The phrase without its notation, as a writer would put it in `allow`."""
        return plain_name(self.phrase)

    @property
    def pattern(self) -> Pattern:
        return _pattern(self.phrase, self.part)

    @property
    def alternatives(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.written_alternatives.split(";"))))

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return _conditions(self.written_conditions)

    @property
    def courtesy(self) -> bool:
        return "courtesy" in self.written_conditions.split()

    @property
    def is_specific(self) -> bool:
        return any(not condition.negated for condition in self.conditions)


def parse_entry(line: str, rule: str, order: int = 0) -> Entry:
    cells = [*map(str.strip, line.split("|")), "", "", ""]
    phrase, part, level, alternatives, gloss, conditions = cells[:6]
    return Entry(rule, order, int(level), phrase, part, alternatives, gloss, conditions)


@lru_cache(maxsize=1 << 14)
def _pattern(phrase: str, part: str) -> Pattern:
    words = phrase.split()
    takes_object, takes_anything = OBJECT in words, words[-1] == "..."
    if len(words) > 1 and words[-1] in (OBJECT, "..."):
        words.pop()
    elements: list[Element] = []
    head_word, head = head_of(words, part), None
    for place, word in enumerate(words):
        elements += _elements(word, place == 0)
        if place == head_word:
            head = len(elements) - 1 - (len(word) > 1 and word[-1] == ".")
    is_split = len(elements) == 3 and elements[1].slot == OBJECT
    is_separable = is_split and elements[2].words <= word_class("particle")
    fixed = [e.words for i, e in enumerate(elements) if i != head and e.words and not e.optional]
    # Adverbs may follow "be", and one may follow any other verb.
    gap = LONGEST_GAP if OBJECT in words else 4 * (words[0] == "be") + (part == "verb")
    span = len(elements) + gap
    return Pattern(
        tuple(elements), head, takes_object, takes_anything, is_separable, tuple(fixed), span
    )


def plain_name(phrase: str) -> str:
    """ "put <obj> off" is "put off", and "a (whole) bunch of" is "a bunch of"."""
    first, *rest = phrase.replace("*", "").split()
    kept = (
        word.split("/")[0]
        for word in rest
        if word not in (OBJECT, GERUND, "...") and word[0] != "("
    )
    return " ".join([first, *(word.strip("<>") for word in kept)])


def head_of(words: list[str], part: str) -> int | None:
    """Which word of a phrase or an alternative takes the inflection."""
    for place, word in enumerate(words):
        if word.endswith("*"):
            return place
    if part == "verb":
        is_adverb = words[0].endswith("ly") and words[0] not in word_class("verb-in-ly")
        return int(len(words) > 1 and (is_adverb or words[0] in word_class("mid-adverb")))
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
    if word in (OBJECT, GERUND):
        return (Element(frozenset(), optional, word),)
    if "/" in word and not is_first:
        return (Element(frozenset(word.lower().split("/")), optional),)
    return tuple(Element(frozenset([t]), optional or t == ".") for t in split_words(word))


@lru_cache(maxsize=1 << 13)
def _conditions(column: str) -> tuple[Condition, ...]:
    parts = [text.partition(":") for text in column.split() if text != "courtesy"]
    return tuple([Condition(name.lstrip("!"), values, name[0] == "!") for name, _, values in parts])
