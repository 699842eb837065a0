"""A word's or phrase's styles and formal alternatives."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.inflection import PART_FORMS, Form, bases, forms_of
from formalist.language.prose import Prose
from formalist.language.tagger import load_tagger
from formalist.language.words import WORD, fold_phrase
from formalist.results import Styles, Word
from formalist.style.alternatives import inflect_phrase
from formalist.style.entries import DELETE, Entry, plain_name
from formalist.style.lexicon import load_lexicon
from formalist.style.lists import load_lists
from formalist.style.senses import Finder

MOST_ALTERNATIVES = 8


def describe(words: Sequence[str], data: Path | None = None) -> list[Word]:
    lexicon = load_lexicon(data)
    keys = list(map(fold_phrase, words))
    known = lexicon.rate(keys)
    unknown = np.flatnonzero(~known.known).tolist()
    estimates = lexicon.estimate([keys[row] for row in unknown])
    places = {row: place for place, row in enumerate(unknown)}
    described = []
    for row, (word, key) in enumerate(zip(words, keys, strict=True)):
        ratings, place = (estimates, places[row]) if row in places else (known, row)
        formality = styles = None
        if ratings.known[place]:
            formality = round(float(ratings.formality[place]), 1)
            figures = (round(style, 3) for style in ratings.styles[place].tolist())
            styles = Styles(zip(lexicon.style_names, figures, strict=True))
        estimated = row in places and styles is not None
        described.append(
            Word(word, row not in places, formality, styles, alternatives(key), estimated)
        )
    return described


def alternatives(phrase: str) -> list[str]:
    """What the lists offer for any sense of a folded phrase, inflected as the phrase is."""
    senses = sorted(_senses(phrase), key=lambda s: (s[0].level < 2, s[0].is_specific))
    # Out of context, "kids" is the noun: a sense that needs certain company counts only beside it.
    parts = {entry.part for entry, _ in senses if entry.level > 1 and not entry.is_specific}
    senses = [(entry, form) for entry, form in senses if entry.part in parts or not parts]
    offers = [
        [
            " ".join(words)
            for option in entry.alternatives
            if option != DELETE and not (form != "base" and option.startswith("be "))
            if (words := inflect_phrase(_without_slots(option), entry.part, form))
        ]
        for entry, form in senses
    ]
    by_rank = (offer for rank in zip_longest(*offers) for offer in rank if offer)
    return list(dict.fromkeys(by_rank))[:MOST_ALTERNATIVES]


def _without_slots(alternative: str) -> str:
    return alternative if "<" not in alternative else plain_name(alternative)


def _senses(phrase: str) -> Iterator[tuple[Entry, Form]]:
    words = phrase.split()
    for entry in load_lists().named(phrase):
        yield entry, "base"
    for place in dict.fromkeys((0, len(words) - 1) if words else ()):
        for base in bases(words[place])[1:]:
            for entry in load_lists().named(" ".join([*words[:place], base, *words[place + 1 :]])):
                if (
                    entry.pattern.head is not None
                    and base in entry.pattern.elements[entry.pattern.head].words
                ):
                    forms = forms_of(words[place], base, PART_FORMS.get(entry.part, ()))
                    yield from ((entry, form) for form in forms[:1])


def phrase_at(prose: Prose, offset: int, data: Path | None = None) -> tuple[int, int] | None:
    """The span of the listed phrase under a cursor, or else of the word."""
    # A cursor's own sentence is near it, however long the paragraph.
    first = max(offset - 400, 0)
    window, offset = prose.text[first : offset + 400], offset - first
    finder = Finder(load_lists((), "plain-word"), lambda entry: entry.level > 0)
    for usage in finder.usages(Analysis([Prose(window, prose.kind)], load_tagger(data))):
        sentence, match = usage.sentence, usage.match
        start, end = sentence.starts[match.rest or match.start], sentence.ends[match.end - 1]
        inner = match.inner_object
        in_object = inner and sentence.starts[inner.start] <= offset < sentence.ends[inner.end - 1]
        if start <= offset < end and not in_object and not sentence.is_clitic(match.end):
            return first + start, first + end
    spans = (word.span() for word in WORD.finditer(window) if word.start() <= offset <= word.end())
    return next(((first + start, first + end) for start, end in spans), None)
