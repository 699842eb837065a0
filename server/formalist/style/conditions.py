"""The conditions by which a list's line names the contexts of one sense."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.language.tagger import TAGS
from formalist.language.verbs import is_negated, is_predicate, subject
from formalist.style.entries import Entry
from formalist.style.lexicon import load_lexicon
from formalist.style.matching import Match

NEAR = 25
"""How many tokens to either side `near` reads."""
CONCRETE = 1.8
"""In standard deviations."""
_NOT_THINGS = (
    "person", "group", "animal", "place", "vehicle", "device", "document", "event", "amount",
    "money", "time", "unit", "problem", "idea",
)  # fmt: skip

_ROLES = ("subj", "obj")
_TAGS_NAMED = {
    name: [tag for tag in TAGS if tag.startswith(name) or (name, tag) == ("NNS", "NNPS")]
    for name in TAGS
    if name.isupper()
}


class Values(NamedTuple):
    groups: list[frozenset[str]]
    """The words named, and each class. Joining them would copy the classes for every line."""
    tags: frozenset[str]
    names: bool
    things: bool


@cache
def _values(written: str) -> Values:
    values = written.split(",")
    classes = [word_class(value[1:]) for value in values if value[:1] == "@"]
    words = frozenset([value.lower() or "," for value in values if value not in _TAGS_NAMED])
    tags = frozenset([tag for value in values for tag in _TAGS_NAMED.get(value, ())])
    return Values([words, *classes], tags, "@person" in values, "@thing" in values)


def _around(match: Match, sentence: Sentence) -> Iterable[int]:
    before = range(max(match.start - NEAR, 0), match.start)
    return (*before, *match.inner_places, *range(match.end, min(match.end + NEAR, sentence.length)))


PLACES: dict[str, Callable[[Match, Sentence], Iterable[int | None]]] = {
    "prev": lambda match, _: (match.start - 1,),
    "next": lambda match, _: (match.end,),
    "subj": lambda match, sentence: (subject(sentence, match.start),),
    "obj": lambda match, _: (match.object_head,),
    "near": _around,
}
FLAGS: dict[str, Callable[[Match, Sentence], bool]] = {
    "start": lambda match, sentence: match.start <= sentence.opening,
    "end": lambda match, sentence: (
        sentence.tags[match.end] in ("", ".", ",", ":") or sentence.words[match.end] == ")"
    ),
    "passive": lambda match, _: match.passive,
    "negated": lambda match, sentence: is_negated(sentence, match.rest or match.start),
    "predicate": lambda match, sentence: is_predicate(sentence, match.start),
}


def conditions_hold(match: Match, sentence: Sentence) -> bool:
    for name, values, negated in match.entry.conditions:
        if name in FLAGS:
            holds = FLAGS[name](match, sentence)
        else:
            places = [place for place in PLACES[name](match, sentence) if place is not None]
            holds = bool(places) and _any_among(sentence, places, _values(values), name in _ROLES)
        if holds == negated:
            return False
    return True


def words_before(entries: list[Entry]) -> frozenset[str] | None:
    """All the words that these lines allow before their phrase; None if one allows any."""
    words: frozenset[str] = frozenset()
    for entry in entries:
        if "prev:" not in entry.written_conditions:
            return None
        named = [
            _values(v) for name, v, negated in entry.conditions if name == "prev" and not negated
        ]
        if not named or named[0].tags:
            return None
        words = words.union(*named[0].groups)
    return words


def _any_among(sentence: Sentence, places: list[int], values: Values, is_role: bool) -> bool:
    if values.tags and not values.tags.isdisjoint([sentence.tags[place] for place in places]):
        return True
    forms = [base for place in places for base in bases(sentence.words[place])]
    for group in values.groups:
        if not group.isdisjoint(forms):
            return True
    if not is_role:
        return False
    tag, word = sentence.tags[places[0]], sentence.words[places[0]]
    if tag == "NNP":
        # A name in a person's role is taken for a person; acronyms seldom are.
        is_name = sentence.written[places[0]].istitle() and word not in word_class("time")
        return values.names and is_name
    return values.things and tag in ("NN", "NNS") and _is_unlisted_thing(word)


@lru_cache(maxsize=1 << 12)
def _is_unlisted_thing(noun: str) -> bool:
    """No class can list every object, so a noun that is in none goes by how concrete it is."""
    if any(not word_class(name).isdisjoint(bases(noun)) for name in _NOT_THINGS):
        return False
    lexicon = load_lexicon()
    return bool(lexicon.rate([noun]).styles[0, lexicon.style_names.index("concrete")] > CONCRETE)
