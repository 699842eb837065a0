"""What is known of words besides the seeds: the project's lists, and the public labelled sets."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from dataclasses import dataclass
from pathlib import Path

from formalist.language.inflection import bases
from formalist.language.words import WORD
from formalist_builder import labelled
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.listed import Listed, listed_phrases
from formalist_builder.lexicon.seeds import DATA, read_table

NEAR_SYNONYMS = DATA / "near_synonyms.tsv"
_SLANG_LABELS = ("slang", "informal", "colloquial", "vulgar", "childish")
_FORMAL_LABELS = ("formal", "literary", "poetic")
_SHARE_OF_SENSES = 0.65


@dataclass(frozen=True)
class Pair:
    informal: str
    formal: str


def read_pairs(path: Path, split: str | None = None) -> list[Pair]:
    """Punctuation at a phrase's edge is dropped, as the lexicon has none."""
    return [
        Pair(*(" ".join(WORD.findall(str(row.fields[side]))) for side in ("informal", "formal")))
        for row in read_table(path, "informal", "formal")
        if split is None or row.fields["split"] == split
    ]


def read_words(path: Path | None) -> set[str]:
    return {str(row.fields["word"]) for row in read_table(path, "word")} if path else set()


class TestWords:
    """The words that the lexicon is tested on, and their inflections. They may teach no style."""

    def __init__(self, words: Set[str]) -> None:
        self._words = words
        self._stems = {base for word in words for base in bases(word)}

    def __contains__(self, entry: str) -> bool:
        return entry in self._stems or not self._words.isdisjoint(bases(entry))


@dataclass(frozen=True)
class Registers:
    """Wiktionary's register labels."""

    words: frozenset[str]
    """Every word that has a label on any sense."""
    slang: frozenset[str]
    """Those that are slang or informal in most of their senses."""
    formal: frozenset[str]


def read_registers(sets: Labelled) -> Registers:
    path = sets.find(labelled.REGISTERS)
    senses: dict[str, dict[str, int]] = defaultdict(dict)
    marked: Counter[tuple[str, str]] = Counter()
    columns = ("word", "pos", "label", "senses_with_label", "senses_total")
    for row in read_table(path, *columns) if path else ():
        word, part, label, count, total = (str(row.fields[name]) for name in columns)
        if part != "proper noun" and count.isdigit() and total.isdigit():
            senses[word][part] = int(total)
            marked[word, label] += int(count)

    def mostly(labels: tuple[str, ...]) -> frozenset[str]:
        return frozenset(
            word
            for word, totals in senses.items()
            if sum(marked[word, n] for n in labels) >= _SHARE_OF_SENSES * sum(totals.values())
        )

    return Registers(frozenset(senses), mostly(_SLANG_LABELS), mostly(_FORMAL_LABELS))


def sure_listings() -> Iterator[tuple[Listed, float]]:
    """Each informal listing, with how far it speaks for the phrase as a whole, from 0 to 1.

    A line speaks for less where the phrase has other lines, or where it needs a certain context.
    """
    lines = Counter(listed.phrase.text for listed in listed_phrases())
    for listed in listed_phrases():
        if listed.entry.level:
            yield listed, (0.2 if listed.entry.is_specific else 1) / lines[listed.phrase.text]
