"""Finds the listed phrases in analysed prose, and decides which sense each has."""

from collections.abc import Callable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from formalist.language.analysis import Analysis, Sentence
from formalist.language.hashing import find
from formalist.language.tokens import Hashes, hash_strings
from formalist.style.candidates import Candidate, find_candidates
from formalist.style.conditions import conditions_hold
from formalist.style.entries import Entry
from formalist.style.lists import Lists
from formalist.style.matching import Match, match_phrase
from formalist.style.verb_matching import match_verb


class Usage(NamedTuple):
    """A listed phrase in a sentence, with each sense that it may have there, likeliest first."""

    sentence: Sentence
    senses: list[Match]

    @property
    def match(self) -> Match:
        return self.senses[0]


class Finder:
    def __init__(self, lists: Lists, is_wanted: Callable[[Entry], bool]) -> None:
        self._lists = lists
        self._is_wanted = is_wanted
        self._groups: dict[tuple[str, str], list[tuple[Entry, bool]]] = {}

    def usages(self, analysis: Analysis) -> Iterator[Usage]:
        """The uses of wanted entries. The others count too, as a longer phrase shields a word."""
        words = analysis.tokens.words
        candidates = find_candidates(analysis, self._lists)
        for number, group in groupby(candidates, attrgetter("sentence")):
            possible: dict[int, list[Entry]] = {}
            last_wanted = -1
            for candidate in group:
                for entry, is_wanted in self._entries(candidate):
                    if entry.may_begin(words, candidate.token):
                        possible.setdefault(candidate.token, []).append(entry)
                        last_wanted = candidate.token if is_wanted else last_wanted
            if last_wanted >= 0:
                # Only what begins at or before a wanted phrase can shield it.
                relevant = {
                    token: found for token, found in possible.items() if token <= last_wanted
                }
                yield from self._in_sentence(analysis.sentence(number), relevant)

    def _entries(self, candidate: Candidate) -> list[tuple[Entry, bool]]:
        key = candidate.first, candidate.cue
        if key not in self._groups:
            entries = map(self._lists.entry, self._lists.by_cue(candidate.first)[candidate.cue])
            self._groups[key] = [(entry, self._is_wanted(entry)) for entry in entries]
        return self._groups[key]

    def _in_sentence(self, sentence: Sentence, possible: dict[int, list[Entry]]) -> Iterator[Usage]:
        taken: set[int] = set()
        for token, entries in possible.items():
            start = token - sentence.first_token
            if start in taken or not (senses := _senses(sentence, start, entries)):
                continue
            match = senses[0]
            if self._is_wanted(match.entry):
                taken.update(range(start, match.end))
                lowest = min(match.entry.level, 2)
                yield Usage(sentence, [sense for sense in senses if sense.entry.level >= lowest])
            else:
                taken.update(set(range(start, match.end)).difference(match.inner_places))


def _senses(sentence: Sentence, start: int, entries: list[Entry]) -> list[Match]:
    """The longest matches, a user's own before ours, and those that name their context first."""
    ranked = []
    # A line with a choice of words may have been found by several.
    for entry in {entry.order: entry for entry in entries}.values():
        match = (match_verb if entry.part == "verb" else match_phrase)(entry, sentence, start)
        if match and conditions_hold(match, sentence):
            rank = match.end, entry.order < 0, entry.rule != "plain-word", entry.is_specific
            ranked.append((rank, match))
    best = max((rank for rank, _ in ranked), default=None)
    return sorted((match for rank, match in ranked if rank == best), key=attrgetter("entry.order"))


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
