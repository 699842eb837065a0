"""Finds the listed phrases in analysed prose, and decides which sense each has."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from formalist.language.analysis import Analysis, Sentence
from formalist.style.conditions import conditions_hold
from formalist.style.entries import Entry
from formalist.style.lists import Line, Lists
from formalist.style.matching import Match, first_words_of, match_entry

_REACH = 16
"""The most tokens from a phrase's first word to its last."""


@dataclass(frozen=True, slots=True)
class Usage:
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
        self._wanted_cues: dict[tuple[str, str], bool] = {}

    def usages(self, analysis: Analysis) -> Iterator[Usage]:
        """The uses of wanted entries. Other entries count too, as a longer phrase shields a word."""
        tokens = analysis.tokens
        known = self._lists.first_words
        forms = [first_words_of(word) for word in tokens.folded]
        firsts = [[form for form in options if form in known] for options in forms]
        places = np.flatnonzero(np.array([bool(f) for f in firsts], np.bool_)[tokens.ids])
        sentences = analysis.sentences.of_token[places]
        ends = np.minimum(places + _REACH, analysis.sentences.bounds[sentences + 1])
        ids = tokens.ids.tolist()

        # The type of each word that may be a cue, so that the test below is on small integers.
        types_of: dict[str, list[int]] = {}
        for number, options in enumerate(forms):
            for form in options:
                types_of.setdefault(form, []).append(number)
        cues = {
            first: {
                number: cue
                for cue in self._lists.by_cue(first).keys() & types_of.keys()
                for number in types_of[cue]
            }
            for first in {first for options in firsts for first in options}
        }

        rows = zip(sentences.tolist(), places.tolist(), ends.tolist(), strict=True)
        for number, group in groupby(rows, lambda row: row[0]):
            candidates = []
            for _, place, end in group:
                for first in firsts[ids[place]]:
                    if by_type := cues[first]:
                        for cue in by_type.keys() & ids[place + 1 : end]:
                            candidates.append((place, first, by_type[cue]))
                    if "" in self._lists.by_cue(first):
                        candidates.append((place, first, ""))
            if any(self._has_wanted(first, cue) for _, first, cue in candidates):
                yield from self._in_sentence(analysis.sentence(number), candidates)

    def _has_wanted(self, first: str, cue: str) -> bool:
        if (first, cue) not in self._wanted_cues:
            entries = map(self._lists.entry, self._lists.by_cue(first)[cue])
            self._wanted_cues[first, cue] = any(map(self._is_wanted, entries))
        return self._wanted_cues[first, cue]

    def _in_sentence(
        self, sentence: Sentence, candidates: list[tuple[int, str, str]]
    ) -> Iterator[Usage]:
        taken: set[int] = set()
        for token, group in groupby(candidates, lambda candidate: candidate[0]):
            start = token - sentence.first_token
            if start in taken:
                continue
            lines = [
                line
                for _, first, cue in sorted(set(group))
                for line in self._lists.by_cue(first)[cue]
            ]
            if not (senses := self._senses(sentence, start, lines)):
                continue
            match = senses[0]
            if self._is_wanted(match.entry):
                taken.update(range(start, match.end))
                yield Usage(
                    sentence, [s for s in senses if s.entry.level >= min(match.entry.level, 2)]
                )
            elif match.entry.rule != "plain-word":
                inside = match.inner_object
                shielded = set(range(start, match.end))
                taken |= shielded - set(range(inside.start, inside.end)) if inside else shielded

    def _senses(self, sentence: Sentence, start: int, lines: list[Line]) -> list[Match]:
        ranked = []
        for line in lines:
            entry = self._lists.entry(line)
            if entry.rule == "plain-word" and not self._is_wanted(entry):
                continue
            match = match_entry(entry, sentence, start)
            if match and conditions_hold(match, sentence):
                is_own, is_plain = self._lists.is_own(line), entry.rule == "plain-word"
                ranked.append(((match.end, is_own, not is_plain, entry.is_specific), match))
        best = max((rank for rank, _ in ranked), default=None)
        return [match for rank, match in ranked if rank == best]
