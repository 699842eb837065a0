"""Learns the compounds in which formal writers use a listed word: "guy wire", "buddy system"."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from formalist.language.inflection import bases
from formalist.style.entries import parse_entry
from formalist.style.lists import shipped_lines
from formalist_builder.corpus import Document

CAREFUL_GENRES = ("textbook", "technical")
FEWEST_WORKS = 3
LEAD = 3
"""How many times commoner a compound must be in formal works than in informal ones."""


def find_compounds(documents: Iterable[Document]) -> list[str]:
    """Pairs of words, counted once a work, so that one author's habit establishes nothing."""
    entries = (parse_entry(*line) for line in shipped_lines())
    listed = {e.name for e in entries if e.level > 1 and e.rule == "colloquial-word"}

    @cache
    def is_listed(word: str) -> bool:
        return not listed.isdisjoint(bases(word))

    by_work: dict[tuple[bool, str], set[str]] = defaultdict(set)
    for document in documents:
        is_formal = document.label == "formal" or document.genre in CAREFUL_GENRES
        if is_formal or document.label == "informal":
            words = document.text.split()
            for first, second in pairwise(words):
                second = second.rstrip(".,;:)")
                if is_listed(first) or is_listed(second):
                    by_work[is_formal, document.work].add(f"{first} {second}")
    works: dict[bool, Counter[str]] = defaultdict(Counter)
    for (is_formal, _), pairs in by_work.items():
        works[is_formal].update(pairs)
    return sorted(
        pair
        for pair, count in works[True].items()
        if count >= max(FEWEST_WORKS, LEAD * works[False][pair]) and pair.islower()
    )
