"""The parallel lists, indexed by first word. A line is parsed only when a text might hold it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import count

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
_RUN = re.compile(r"^(([^#\s]\S*) .*(?:\n\2 .*)*)", re.MULTILINE)
_LONGEST_RUN = 10_000
_NEEDED_WORDS = re.compile(r"(?<= )[a-z/-]+(?= )")
_NEEDED_NEXT = re.compile(r" next:([a-z,]+)(?: |$)")


def _shipped_runs(without: str = "") -> Iterator[tuple[str, Line]]:
    """Each first word, with its adjacent lines as one string: there are too many to split."""
    places = count(step=_LONGEST_RUN)
    for prefix, rule in RULE_OF_FILE.items():
        for file in sorted((SHIPPED / "lists").glob(f"{prefix}*.txt")) if rule != without else ():
            for run, first in _RUN.findall(file.read_text(encoding="utf-8")):
                yield first, (run, rule, next(places))


def _split(runs: Iterable[Line]) -> list[Line]:
    return [
        (line, rule, order)
        for run, rule, place in runs
        for order, line in enumerate(run.split("\n"), place)
    ]


def shipped_lines() -> list[Line]:
    return _split(run for _, run in _shipped_runs())


class Lists:
    def __init__(self, own_lines: tuple[Line, ...] = (), without: str = "") -> None:
        """`without` names a rule whose lists are not needed."""
        self._runs: dict[str, list[Line]] = defaultdict(list)
        own_runs = [(line[0].partition(" ")[0], line) for line in own_lines]
        for first, run in (*own_runs, *_shipped_runs(without)):
            is_one_token = first.replace("-", "").isalpha() and first.islower()
            for key in (first,) if is_one_token else _first_tokens(first):
                self._runs[key].append(run)
        self._groups: dict[str, dict[str, list[Line]]] = {}
        self._reaches: dict[tuple[str, str], int] = {}
        self._entries: dict[Line, Entry] = {}
        self._names: dict[str, dict[str, list[Line]]] = {}

    @property
    def first_words(self) -> Set[str]:
        return self._runs.keys()

    def by_cue(self, first: str) -> dict[str, list[Line]]:
        """A first word's lines by a later word that each needs, or by "" where it needs none."""
        if first not in self._groups:
            groups: dict[str, list[Line]] = {}
            for line in _split(self._runs.get(first, ())):
                for cue in _cues(line[0]):
                    groups.setdefault(cue, []).append(line)
            # Stored only when whole, as the server's threads share the lists.
            self._groups[first] = groups
        return self._groups[first]

    def reach(self, first: str, cue: str) -> int:
        """How many tokens after their first word the cue of these lines may stand."""
        if (first, cue) not in self._reaches:
            lines = self.by_cue(first)[cue]
            self._reaches[first, cue] = max([_reach(line[0]) for line in lines]) if cue else 0
        return self._reaches[first, cue]

    def entry(self, line: Line) -> Entry:
        if line not in self._entries:
            self._entries[line] = parse_entry(*line)
        return self._entries[line]

    def named(self, phrase: str) -> list[Entry]:
        """The entries for a phrase in dictionary form."""
        first = next(iter(split_words(phrase)), "")
        if first in self._runs and first not in self._names:
            names: dict[str, list[Line]] = {}
            for line in _split(self._runs[first]):
                names.setdefault(plain_name(line[0].partition("|")[0]).rstrip("."), []).append(line)
            self._names[first] = names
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
    if "<obj> " in phrase[:-1] or phrase[:3] == "be ":
        return LONGEST_GAP
    # An adverb may follow a verb, and punctuation may split a word into several tokens.
    return phrase.count(" ") + (0 if phrase.replace(" ", "").isalpha() else 3)


@lru_cache(maxsize=4)
def load_lists(own_lines: tuple[Line, ...] = (), without: str = "") -> Lists:
    return Lists(own_lines, without)
