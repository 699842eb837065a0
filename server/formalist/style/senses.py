"""Finds the listed phrases in analysed prose, and decides which sense each has."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, starmap
from operator import attrgetter, itemgetter
from typing import NamedTuple

from formalist.language.analysis import Analysis, Sentence
from formalist.language.hashing import find
from formalist.language.inflection import bases
from formalist.language.tokens import Hashes, hash_strings
from formalist.style.candidates import find_candidates
from formalist.style.conditions import conditions_hold, words_before
from formalist.style.entries import Entry, Pattern, parse_entry
from formalist.style.lists import Lists
from formalist.style.matching import Match, match_phrase
from formalist.style.verb_matching import match_verb, never_verbs


class Usage(NamedTuple):
    """A listed phrase in a sentence, with each sense that it may have there, likeliest first."""

    sentence: Sentence
    senses: list[Match]

    @property
    def match(self) -> Match:
        return self.senses[0]


class _Phrase(NamedTuple):
    """The lines that match alike, and differ only in their conditions and what they offer."""

    pattern: Pattern
    entries: list[Entry]
    is_wanted: bool
    is_verb: bool
    preceding: frozenset[str] | None
    """The words of which one must come before, where every line names some."""

    def may_begin(self, words: list[str], token: int) -> bool:
        if self.preceding is not None and self.preceding.isdisjoint(bases(words[token - 1])):
            return False
        return self.pattern.may_begin(words, token)


class Finder:
    def __init__(self, lists: Lists, is_wanted: Callable[[Entry], bool]) -> None:
        self._lists = lists
        self._is_wanted = is_wanted
        self._groups: dict[tuple[str, str], list[_Phrase]] = {}

    def usages(self, analysis: Analysis) -> Iterator[Usage]:
        """The uses of wanted entries. The others count too, as a longer phrase shields a word."""
        words = analysis.tokens.words
        no_verb = never_verbs(analysis).tolist()
        candidates = find_candidates(analysis, self._lists)
        for number, group in groupby(candidates, attrgetter("sentence")):
            possible = [
                (token, phrase)
                for token, _, first, cue in group
                for phrase in self._groups.get((first, cue)) or self._phrases(first, cue)
                if not (phrase.is_verb and no_verb[token]) and phrase.may_begin(words, token)
            ]
            # Only what begins at or before a wanted phrase can shield it.
            last = max([token for token, phrase in possible if phrase.is_wanted], default=-1)
            if relevant := [(token, phrase) for token, phrase in possible if token <= last]:
                yield from self._in_sentence(analysis.sentence(number), relevant)

    def _phrases(self, first: str, cue: str) -> list[_Phrase]:
        alike: dict[tuple[str, str, str], list[Entry]] = {}
        for entry in starmap(parse_entry, self._lists.by_cue(first)[cue].lines):
            if entry.part != "clitic":
                alike.setdefault((entry.phrase, entry.part, entry.rule), []).append(entry)
        phrases = self._groups[first, cue] = [
            _Phrase(
                entries[0].pattern,
                entries,
                any(map(self._is_wanted, entries)),
                part == "verb",
                words_before(entries),
            )
            for (_, part, _), entries in alike.items()
        ]
        return phrases

    def _in_sentence(
        self, sentence: Sentence, possible: list[tuple[int, _Phrase]]
    ) -> Iterator[Usage]:
        taken: set[int] = set()
        for token, group in groupby(possible, itemgetter(0)):
            start = token - sentence.first_token
            if start in taken or not (senses := _senses(sentence, start, [p for _, p in group])):
                continue
            match = senses[0]
            if self._is_wanted(match.entry):
                taken.update(range(start, match.end))
                lowest = min(match.entry.level, 2)
                yield Usage(sentence, [sense for sense in senses if sense.entry.level >= lowest])
            else:
                taken.update(set(range(start, match.end)).difference(match.inner_places))


def _senses(sentence: Sentence, start: int, phrases: list[_Phrase]) -> list[Match]:
    """The longest matches, a user's own before ours, and those that name their context first."""
    # By line, since one with a choice of words may have been found by several.
    ranked = {}
    for phrase in phrases:
        match = (match_verb if phrase.is_verb else match_phrase)(phrase.entries[0], sentence, start)
        if match is None:
            continue
        for entry in phrase.entries:
            match.entry = entry
            if (not match.is_doubtful or entry.is_specific) and conditions_hold(match, sentence):
                rank = match.end, entry.order < 0, entry.rule != "plain-word", entry.is_specific
                ranked[entry.order] = rank, replace(match)
    best = max([rank for rank, _ in ranked.values()], default=None)
    return [ranked[order][1] for order in sorted(ranked) if ranked[order][0] == best]


def is_in_formal_compound(usage: Usage, compounds: Hashes) -> bool:
    """Whether the word and a noun beside it make a term that formal writers use as it stands."""
    sentence, match = usage.sentence, usage.match
    entry, place = match.entry, match.start
    is_one_word = match.end == place + 1 and entry.part != "verb"
    if not is_one_word or entry.rule != "colloquial-word" or entry.order < 0 or entry.is_specific:
        return False
    pairs = [
        f"{sentence.words[first]} {sentence.words[first + 1]}"
        for first in (place - 1, place)
        if sentence.tags[first + 1] in ("NN", "NNS") and sentence.tags[first] in ("NN", "JJ")
    ]
    return bool(pairs) and bool(find(compounds, hash_strings(pairs))[1].any())
