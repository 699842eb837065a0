"""The conditions by which a list's line names the contexts of one sense."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from formalist.language.analysis import Sentence
from formalist.language.classes import word_class
from formalist.language.inflection import bases
from formalist.language.tagger import TAGS
from formalist.language.verbs import is_negated, is_predicate, subject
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


class Values(NamedTuple):
    words: frozenset[str]
    tags: frozenset[str]
    names: bool
    things: bool


@cache
def _values(values: tuple[str, ...]) -> Values:
    words: set[str] = set()
    tags: set[str] = set()
    for value in values:
        if value[:1] == "@":
            words |= word_class(value[1:])
        elif value in TAGS and value.isupper():
            tags.update(tag for tag in TAGS if tag.startswith(value))
        else:
            words.add(value.lower() or ",")
    if "NNS" in tags:
        tags.add("NNPS")
    return Values(frozenset(words), frozenset(tags), "@person" in values, "@thing" in values)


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
    for condition in match.entry.conditions:
        if condition.name in FLAGS:
            holds = FLAGS[condition.name](match, sentence)
        else:
            values = _values(condition.values)
            is_role = condition.name in ("subj", "obj")
            holds = any(
                place is not None and _is_among(sentence, place, values, is_role)
                for place in PLACES[condition.name](match, sentence)
            )
        if holds == condition.negated:
            return False
    return True


def _is_among(sentence: Sentence, place: int, values: Values, is_role: bool) -> bool:
    tag, word = sentence.tags[place], sentence.words[place]
    # A name in a person's role is taken for a person; acronyms seldom are.
    is_name = is_role and tag == "NNP" and sentence.written[place].istitle()
    return (
        tag in values.tags
        or not values.words.isdisjoint(bases(word))
        or (is_name and values.names and word not in word_class("time"))
        or (is_role and values.things and tag in ("NN", "NNS") and _is_unlisted_thing(word))
    )


@lru_cache(maxsize=1 << 12)
def _is_unlisted_thing(noun: str) -> bool:
    """No class can list every object, so a noun that is in none goes by how concrete it is."""
    if any(not word_class(name).isdisjoint(bases(noun)) for name in _NOT_THINGS):
        return False
    lexicon = load_lexicon()
    return bool(lexicon.rate([noun]).styles[0, lexicon.style_names.index("concrete")] > CONCRETE)
