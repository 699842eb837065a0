"""The parallel lists, indexed by first word. A line is parsed only when a text might hold it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache
from itertools import count, repeat

from formalist.language.classes import data_lines
from formalist.language.inflection import bases
from formalist.language.tokens import split_words
from formalist.store import SHIPPED
from formalist.style.entries import LONGEST_GAP, PRONOUN_SLOTS, Entry, parse_entry, plain_name

RULE_OF_FILE = {
    "phrasal": "phrasal-verb",
    "contractions": "contraction",
    "abbreviations": "abbreviation",
    "vague": "vague-word",
    "colloquial": "colloquial-word",
    "plain": "plain-word",
}
"""By the start of a file's name, the most specific rule first."""
Line = tuple[str, str, int]
"""A line of a list, its rule, and its place among all lines."""
_NEEDED_WORDS = re.compile(r"(?<= )[a-z/-]+(?= )")
_NEEDED_NEXT = re.compile(r" next:([a-z,]+)(?: |$)")


def shipped_lines() -> Iterator[Line]:
    places = count()
    for prefix, rule in RULE_OF_FILE.items():
        for file in sorted((SHIPPED / "lists").glob(f"{prefix}*.txt")):
            yield from zip(data_lines(f"lists/{file.name}"), repeat(rule), places, strict=False)


class Lists:
    def __init__(self, own_lines: tuple[Line, ...] = ()) -> None:
        self._lines: dict[str, list[Line]] = defaultdict(list)
        for line in (*own_lines, *shipped_lines()):
            first = line[0].partition(" ")[0]
            for key in (first,) if first.isalpha() and first.islower() else _first_tokens(first):
                self._lines[key].append(line)
        self._groups: dict[str, dict[str, list[Line]]] = {}
        self._entries: dict[Line, Entry] = {}
        self._names: dict[str, dict[str, list[Line]]] = {}

    @property
    def first_words(self) -> Set[str]:
        return self._lines.keys()

    def by_cue(self, first: str) -> dict[str, list[Line]]:
        """A first word's lines by a later word that each needs, or by "" where it needs none."""
        if first not in self._groups:
            groups = self._groups[first] = {}
            for line in self._lines.get(first, ()):
                for cue in _cues(line[0]):
                    groups.setdefault(cue, []).append(line)
        return self._groups[first]

    def reach(self, first: str, cue: str) -> int:
        """How many tokens after their first word the cue of these lines may stand."""
        return max(_reach(line) for line, _, _ in self.by_cue(first)[cue]) if cue else 0

    def entry(self, line: Line) -> Entry:
        if line not in self._entries:
            self._entries[line] = parse_entry(*line)
        return self._entries[line]

    def named(self, phrase: str) -> list[Entry]:
        """The entries for a phrase in dictionary form."""
        first = next(iter(split_words(phrase)), "")
        if first in self._lines and first not in self._names:
            names = self._names[first] = {}
            for line in self._lines[first]:
                names.setdefault(plain_name(line[0].partition("|")[0]).rstrip("."), []).append(line)
        return [self.entry(line) for line in self._names.get(first, {}).get(phrase.rstrip("."), ())]

    def holds(self, word: str) -> bool:
        """Whether any list has an opinion of this word alone."""
        return any(self.named(base) for base in bases(word))


def _first_tokens(first: str) -> Set[str]:
    if first in PRONOUN_SLOTS:
        return parse_entry(f"{first} | any | 0", "").elements[0].words
    return set(split_words(first.rstrip("*"))[:1])


def _cues(line: str) -> list[str]:
    """The words of which one must follow the first. The longest is likely to be the rarest."""
    phrase = line.partition("|")[0]
    if needed := _NEEDED_WORDS.findall(phrase):
        return str(max(reversed(needed), key=len)).split("/")
    if following := _NEEDED_NEXT.search(line):
        return [word or "," for word in following[1].split(",")]
    first = phrase.partition(" ")[0]
    return [""] if first.isalpha() else split_words(first.rstrip("*."))[1:][-1:] or [""]


def _reach(line: str) -> int:
    phrase = line.partition("|")[0]
    if "<obj>" in phrase.rstrip().removesuffix("<obj>") or phrase.startswith("be "):
        return LONGEST_GAP
    # An adverb may follow a verb, and punctuation may split a word into several tokens.
    return min(phrase.count(" ") + (0 if phrase.replace(" ", "").isalpha() else 3), LONGEST_GAP)


@cache
def load_lists(own_lines: tuple[Line, ...] = ()) -> Lists:
    return Lists(own_lines)
