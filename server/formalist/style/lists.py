"""The parallel lists, indexed by first word. A line is parsed only when a text might hold it."""

import re
from bisect import bisect_left
from collections.abc import Set
from functools import lru_cache
from itertools import count, repeat
from operator import itemgetter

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


def _file_lines(without: str = "") -> list[Line]:
    """Every line of the lists, with the comments and blank lines still among them."""
    paths = sorted((SHIPPED / "lists").iterdir())
    lines: list[Line] = []
    for prefix, rule in RULE_OF_FILE.items():
        for path in paths:
            if path.name.startswith(prefix) and path.suffix == ".txt" and rule != without:
                text = path.read_text(encoding="utf-8")
                lines += zip(text.split("\n"), repeat(rule), count(len(lines)))
    return lines


def shipped_lines() -> list[Line]:
    return [line for line in _file_lines() if line[0][:1] not in ("", "#")]


class Group:
    """Lines with the same first word and cue, and how many tokens apart those two may stand."""

    __slots__ = ("lines", "reach")

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.reach = 0


class Lists:
    def __init__(self, own_lines: tuple[Line, ...] = (), without: str = "") -> None:
        """`without` names a rule whose lists are not needed."""
        lines = [*own_lines, *_file_lines(without)]
        # Sorted, a word's lines lie together, and no loop need visit the rest at start-up.
        self._lines = sorted(lines, key=itemgetter(0))
        firsts = {line[: line.find(" ")] for line, _, _ in lines if line[:1] not in "#"}
        self._spellings: dict[str, list[str]] = {}
        """For a token, the first words such as "can't" and "approx." that begin with it."""
        for first in sorted(first for first in firsts if not (first.isalpha() and first.islower())):
            for token in _first_tokens(first) - {first}:
                self._spellings.setdefault(token, []).append(first)
        self.first_words = firsts | self._spellings.keys()
        self._groups: dict[str, dict[str, Group]] = {}
        self._names: dict[str, dict[str, list[Line]]] = {}

    def _beginning(self, first: str) -> list[Line]:
        found = []
        for spelling in (first, *self._spellings.get(first, ())):
            start, end = (
                bisect_left(self._lines, spelling + after, key=itemgetter(0)) for after in " !"
            )
            found += self._lines[start:end]
        return sorted(found, key=itemgetter(2))

    def by_cue(self, first: str) -> dict[str, Group]:
        """A first word's lines by a later word that each needs, or by "" where it needs none."""
        if first not in self._groups:
            groups: dict[str, Group] = {}
            for line in self._beginning(first):
                phrase = line[0][: line[0].find("|")]
                for cue in _cues(phrase, line[0]):
                    group = groups.get(cue) or groups.setdefault(cue, Group())
                    group.lines.append(line)
                    group.reach = max(group.reach, _reach(phrase)) if cue else 0
            # Stored only when whole, as the server's threads share the lists.
            self._groups[first] = groups
        return self._groups[first]

    def named(self, phrase: str) -> list[Entry]:
        """The entries for a phrase in dictionary form."""
        first = next(iter(split_words(phrase)), "")
        if first in self.first_words and first not in self._names:
            names: dict[str, list[Line]] = {}
            for line in self._beginning(first):
                names.setdefault(plain_name(line[0].partition("|")[0]).rstrip("."), []).append(line)
            self._names[first] = names
        return [
            parse_entry(*line) for line in self._names.get(first, {}).get(phrase.rstrip("."), ())
        ]

    def holds(self, word: str) -> bool:
        """Whether any list has an opinion of this word alone."""
        return any(self.named(base) for base in bases(word))


def _first_tokens(first: str) -> Set[str]:
    if first in PRONOUN_SLOTS:
        return parse_entry(f"{first} | any | 0", "").pattern.elements[0].words
    is_one_token = first.islower() and all(map(str.isalpha, first.split("-")))
    return {first} if is_one_token else set(split_words(first.rstrip("*"))[:1])


def _cues(phrase: str, line: str) -> list[str]:
    """The words of which one must follow the first. The longest is likely to be the rarest."""
    if needed := _NEEDED_WORDS.findall(phrase):
        return str(needed[0] if len(needed) == 1 else max(reversed(needed), key=len)).split("/")
    if following := _NEEDED_NEXT.search(line):
        return [word or "," for word in following[1].split(",")]
    first = phrase.partition(" ")[0]
    return [""] if first.isalpha() else split_words(first.rstrip("*."))[1:][-1:] or [""]


def _reach(phrase: str) -> int:
    if "<obj> " in phrase[:-1] or phrase[:3] == "be ":
        return LONGEST_GAP
    # An adverb may follow a verb, and punctuation may split a word into several tokens.
    return phrase.count(" ") + (0 if phrase.replace(" ", "").isalpha() else 3)


@lru_cache(maxsize=4)
def load_lists(own_lines: tuple[Line, ...] = (), without: str = "") -> Lists:
    return Lists(own_lines, without)
