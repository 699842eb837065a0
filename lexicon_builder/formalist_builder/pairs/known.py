"""What the lists already hold: the pairs to start from, and the words to pass over."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from formalist_builder.lexicon.listed import listed_phrases

PARTS = ("noun", "verb", "adj", "adv")
INFLECTED, INTERJECTION = "inflected", "interj"


@dataclass(frozen=True, order=True)
class Term:
    """A word or phrase in dictionary form, as one part of speech."""

    text: str
    part: str


Pairs = Mapping[Term, frozenset[str]]
"""Informal terms, with their formal alternatives."""


@dataclass(frozen=True)
class Known:
    pairs: Pairs
    informal: frozenset[str]
    """Every form of the terms that are informal wherever they stand."""
    listed: frozenset[str]
    """Every form of every phrase that has a line, even a line that shields it."""
    alternatives: frozenset[str]
    """Every form of every alternative."""
    parts: frozenset[Term]
    """Examples of each part of speech, and of what cannot pair: inflections, interjections."""


def read_known() -> Known:
    pairs: dict[Term, frozenset[str]] = defaultdict(frozenset)
    informal: set[str] = set()
    listed: set[str] = set()
    alternatives: set[str] = set()
    parts: set[Term] = set()
    for each in listed_phrases():
        entry = each.entry
        listed.update(each.phrase.forms)
        alternatives.update(form for phrase in each.alternatives for form in phrase.forms)
        is_informal = entry.level > 1 and entry.rule != "plain-word" and not entry.is_specific
        if is_informal:
            informal.update(each.phrase.forms)
        if entry.part == INTERJECTION and " " not in each.phrase.text:
            parts.add(Term(each.phrase.text, INTERJECTION))
        if entry.part not in PARTS:
            continue
        if entry.level and not entry.is_specific and each.alternatives:
            pairs[Term(each.phrase.text, entry.part)] |= {p.text for p in each.alternatives}
        for phrase in (each.phrase, *each.alternatives):
            parts.add(Term(phrase.text, entry.part))
            parts.update(Term(form, INFLECTED) for form in phrase.forms if form != phrase.text)
    forms = frozenset(informal), frozenset(listed), frozenset(alternatives)
    return Known(dict(pairs), *forms, frozenset(parts))
