"""Princeton WordNet, read from its `dict` folder, as a dictionary of words that are not names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from formalist.errors import FormalistError
from formalist.language.inflection import PART_FORMS, bases, forms_of

LEXICOGRAPHER_FILES = 45
_PEOPLE = 18
_REMARK = re.compile(r"\([^)]*\)")
"""Remarks such as "(slang)" are left out: they are labels, and test words must have none."""
_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}


@dataclass(frozen=True)
class Synset:
    part: str
    file: int
    """The lexicographer's file: a broad class, such as foods or verbs of motion."""
    words: tuple[str, ...]
    definition: str
    related: tuple[str, ...]
    """The keys of its hypernyms, similar adjectives and derivations."""


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, dict[str, list[str]]] = defaultdict(dict)
        """For each lemma and part of speech, the keys of its synsets, commonest first."""
        self._irregular: dict[tuple[str, str], list[str]] = {}
        try:
            for name, part in _PARTS.items():
                self._read_synsets(folder / f"data.{name}", part)
                self._read_index(folder / f"index.{name}", part)
                for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
                    self._irregular[form, part] = lemmas
        except (OSError, ValueError, LookupError) as error:
            raise FormalistError(
                f"{folder}: not a WordNet database; name the folder that holds data.noun"
            ) from error
        self.senses = dict(self.senses)
        people = (s for s in self.synsets.values() if s.file == _PEOPLE)
        words = (word for synset in people for name in synset.words for word in name.split())
        self.names = {word.lower() for word in words if word.istitle()}
        """The words of people's names, in lower case."""

    def _read_synsets(self, path: Path, part: str) -> None:
        for line in _lines(path):
            head, _, gloss = line.partition("|")
            offset, file, _, count, *rest = head.split()
            size = 2 * int(count, 16)
            pointers = rest[size + 1 : size + 1 + 4 * int(rest[size])]
            self.synsets[part + offset] = Synset(
                part,
                int(file),
                tuple(word.partition("(")[0].replace("_", " ") for word in rest[:size:2]),
                _REMARK.sub("", gloss.partition('"')[0]).strip(" ;\n"),
                tuple(
                    pointers[i + 2].replace("s", "a") + pointers[i + 1]
                    for i in range(0, len(pointers), 4)
                    if pointers[i] in ("@", "&", "+", "\\")
                ),
            )

    def _read_index(self, path: Path, part: str) -> None:
        for line in _lines(path):
            lemma, _, count, *rest = line.split()
            lemma = lemma.replace("_", " ")
            keys = [part + offset for offset in rest[-int(count) :]]
            if common := [key for key in keys if lemma in self.synsets[key].words]:
                self.senses[lemma][part] = common

    def lemmas(self, word: str) -> list[tuple[str, str]]:
        """Each lemma and part of speech that the word may be a form of, itself included."""
        found = [(word, part) for part in self.senses.get(word, ())]
        regular = bases(word)[1:]
        for name, part in _PARTS.items():
            forms = PART_FORMS.get(name, ())
            stems = self._irregular.get((word, part)) or [
                base for base in regular if base in self.senses and forms_of(word, base, forms)
            ]
            stem = next((stem for stem in stems if part in self.senses.get(stem, ())), word)
            if stem != word:
                found.append((stem, part))
        return found


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as lines:
        yield from (line for line in lines if not line[0].isspace())
