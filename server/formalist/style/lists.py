"""The parallel lists, indexed by first word. A line is parsed only when a text might hold it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache

from formalist.language.classes import data_lines
from formalist.language.inflection import bases
from formalist.language.tokens import split_words
from formalist.store import SHIPPED
from formalist.style.entries import PRONOUN_SLOTS, Entry, parse_entry, plain_name

RULE_OF_FILE = {
    "phrasal": "phrasal-verb",
    "contractions": "contraction",
    "abbreviations": "abbreviation",
    "vague": "vague-word",
    "colloquial": "colloquial-word",
    "plain": "plain-word",
}
"""By the start of a file's name, the most specific rule first."""
Line = tuple[str, str]
"""A line of a list, and its rule."""
_PLAIN_WORD = re.compile(r"(?<= )[a-z]+(?:-[a-z]+)*(?= |$)")


def shipped_lines() -> Iterator[Line]:
    for prefix, rule in RULE_OF_FILE.items():
        for file in sorted((SHIPPED / "lists").glob(f"{prefix}*.txt")):
            for line in data_lines(f"lists/{file.name}"):
                yield line, rule


class Lists:
    def __init__(self, own_lines: tuple[Line, ...] = ()) -> None:
        self._lines: dict[str, list[Line]] = defaultdict(list)
        for line in (*own_lines, *shipped_lines()):
            first = line[0].partition(" ")[0]
            for key in (first,) if first.isalpha() else _first_tokens(first):
                self._lines[key].append(line)
        self._own = frozenset(own_lines)
        self._groups: dict[str, dict[str, list[Line]]] = {}
        self._entries: dict[Line, Entry] = {}

    @property
    def first_words(self) -> Set[str]:
        return self._lines.keys()

    def by_cue(self, first: str) -> dict[str, list[Line]]:
        """A first word's lines by another word that each needs, or by "" where it needs none."""
        if first not in self._groups:
            groups: dict[str, list[Line]] = {}
            for line in self._lines.get(first, ()):
                needed = _PLAIN_WORD.findall(line[0].partition("|")[0])
                groups.setdefault(max(needed, key=len, default=""), []).append(line)
            self._groups[first] = groups
        return self._groups[first]

    def entry(self, line: Line) -> Entry:
        if line not in self._entries:
            self._entries[line] = parse_entry(*line)
        return self._entries[line]

    def is_own(self, line: Line) -> bool:
        return line in self._own

    def named(self, phrase: str) -> list[Entry]:
        """The entries for a phrase in dictionary form."""
        tokens = split_words(phrase)
        return [
            self.entry(line)
            for line in (self._lines.get(tokens[0], ()) if tokens else ())
            if plain_name(line[0].partition("|")[0]).rstrip(".") == phrase.rstrip(".")
        ]

    def holds(self, word: str) -> bool:
        """Whether any list has an opinion of this word alone."""
        return any("" in self.by_cue(base) for base in bases(word) if base in self._lines)


def _first_tokens(first: str) -> Set[str]:
    if first in PRONOUN_SLOTS:
        return parse_entry(f"{first} | any | 0", "").elements[0].words
    return {split_words(first.rstrip("*"))[0]}


@cache
def load_lists(own_lines: tuple[Line, ...] = ()) -> Lists:
    return Lists(own_lines)
