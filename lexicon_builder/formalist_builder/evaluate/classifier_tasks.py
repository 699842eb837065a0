"""The three tasks of Abu Sheikha and Inkpen (2012), rebuilt from the same kinds of source."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest

from formalist.errors import FormalistError
from formalist.language.sentences import split_sentences
from formalist.language.tokens import tokenise
from formalist.language.words import WORD, fold
from formalist_builder.corpus import Document
from formalist_builder.models.sampling import paragraphs

FOLDS = 10
GENERAL_DOCUMENTS, SENTENCES, MEDICAL_DOCUMENTS = 500, 5000, 990
"""The paper's numbers of each class."""
_KEPT_OF_SOURCE = 4000
_SHINGLE_WORDS, _MOST_REPEATED = 8, 0.2
_MOST_CHARACTERS = 20_000
"""A book is judged by its opening, so that it does not outweigh every other document."""


@dataclass(frozen=True)
class Share:
    """So many documents from the first of these sources, and from the next where it runs out."""

    sources: tuple[str, ...]
    count: int
    genre: str = ""


# The paper gives the number of conversations, and says that Reuters is most of the formal side.
GENERAL = (
    Share(("twain_letters",), 200),
    Share(("switchboard", "masc"), 48, "speech"),
    Share(("enron",), 252),
    Share(("reuters21578",), 400),
    Share(("oanc_biomed",), 50),
    Share(("oanc_government",), 50),
)
MEDICAL_POSTS, OTHER_POSTS, ABSTRACTS = "newsgroups_sci_med", "newsgroups", "ohsumed"
PAPER_SOURCES = (*(share.sources[0] for share in GENERAL), MEDICAL_POSTS, ABSTRACTS)


@dataclass(frozen=True)
class Item:
    """A document or a sentence to classify."""

    sentences: tuple[str, ...]
    is_formal: bool
    source: str
    work: str


@dataclass(frozen=True)
class Task:
    name: str
    items: list[Item]


class Pool:
    """An even sample of each source's labelled documents, whatever the order of the corpus."""

    def __init__(self, documents: Iterable[Document], seed: int) -> None:
        self.seed = seed
        self._groups: dict[tuple[str, str], list[Document]] = defaultdict(list)
        for document in documents:
            if document.label and WORD.search(document.text, 0, _MOST_CHARACTERS):
                group = self._groups[document.source, document.label]
                group.append(replace(document, text=document.text[:_MOST_CHARACTERS]))
                if len(group) > 2 * _KEPT_OF_SOURCE:
                    self._trim(group)
        for group in self._groups.values():
            self._trim(group)

    def _trim(self, group: list[Document]) -> None:
        group.sort(key=lambda document: _digest(f"{self.seed} {document.id}"))
        del group[_KEPT_OF_SOURCE:]

    @property
    def missing_sources(self) -> list[str]:
        present = {source for source, _ in self._groups}
        return [source for source in PAPER_SOURCES if source not in present]

    def of_source(self, source: str, split: str | None = None) -> Iterator[Document]:
        """With a split, half of the works: those to choose designs on, or those to report."""
        for label in ("informal", "formal"):
            for document in self._groups.get((source, label), ()):
                if split is None or _digest(document.work)[0] % 2 == (split == "dev"):
                    yield document

    def of_label(self, label: str) -> Iterator[Document]:
        """From each source in turn."""
        groups = [group for (_, own), group in sorted(self._groups.items()) if own == label]
        return filter(None, chain.from_iterable(zip_longest(*groups)))


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()


class Repeats:
    """Lets no text through twice, though it be forwarded, quoted, or in two collections."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, ...]] = set()

    def take(self, documents: Iterable[Document], count: int) -> list[Document]:
        return list(islice(filter(self._is_new, documents), count))

    def _is_new(self, document: Document) -> bool:
        words = WORD.findall(fold(document.text))
        starts = range(max(len(words) - _SHINGLE_WORDS, 0) + 1)
        shingles = {tuple(words[start : start + _SHINGLE_WORDS]) for start in starts}
        if len(shingles & self._seen) > _MOST_REPEATED * len(shingles):
            return False
        self._seen |= shingles
        return True


def paper_tasks(pool: Pool, split: str) -> list[Task]:
    repeats = Repeats()
    general: list[Document] = []
    for share in GENERAL:
        candidates = (d for source in share.sources for d in pool.of_source(source, split))
        general += repeats.take(
            (d for d in candidates if share.genre in ("", d.genre)), share.count
        )
    general = _balanced(general)
    # The medical group is too small to halve, so designs are chosen on the other science groups.
    others = (post for post in pool.of_source(OTHER_POSTS) if post.id.startswith("sci."))
    posts = pool.of_source(MEDICAL_POSTS) if split == "test" else others
    medical = repeats.take(posts, MEDICAL_DOCUMENTS)
    medical += repeats.take(pool.of_source(ABSTRACTS, split), MEDICAL_DOCUMENTS)
    written = [document for document in general if document.genre != "speech"]
    return [
        _task("documents", _items(general)),
        _task("sentences", _sentence_items(written, pool.seed)),
        _task("medical", _items(_balanced(medical))),
    ]


def own_tasks(pool: Pool) -> list[Task]:
    """The first two tasks, on whatever sources a corpus has."""
    repeats = Repeats()
    sides = (
        repeats.take(pool.of_label(side), GENERAL_DOCUMENTS) for side in ("informal", "formal")
    )
    documents = _balanced(list(chain.from_iterable(sides)))
    return [
        _task("documents", _items(documents)),
        _task("sentences", _sentence_items(documents, pool.seed)),
    ]


def _balanced(documents: Sequence[Document]) -> list[Document]:
    sides = ([d for d in documents if d.label == label] for label in ("informal", "formal"))
    return list(chain.from_iterable(zip(*sides, strict=False)))


def _task(name: str, items: list[Item]) -> Task:
    works = [len({i.work for i in items if i.is_formal == side}) for side in (False, True)]
    if min(works) < FOLDS:
        raise FormalistError(
            f"too few labelled works for the {name} task: {FOLDS} folds need {FOLDS} formal and "
            f"{FOLDS} informal ones that differ; put them in folders named formal and informal, "
            "or add a label column"
        )
    return Task(name, items)


def split_into_sentences(text: str) -> tuple[str, ...]:
    tokens = tokenise(paragraphs(text))
    bounds = split_sentences(tokens).bounds
    spans = zip(tokens.starts[bounds[:-1]], tokens.ends[bounds[1:] - 1], strict=True)
    return tuple(tokens.text[start:end] for start, end in spans)


def _items(documents: Sequence[Document]) -> list[Item]:
    return [
        Item(split_into_sentences(d.text), d.label == "formal", d.source, f"{d.source}/{d.work}")
        for d in documents
    ]


def _sentence_items(documents: Sequence[Document], seed: int) -> list[Item]:
    distinct: Mapping[tuple[str, ...], Item] = {
        tuple(WORD.findall(fold(sentence))): replace(item, sentences=(sentence,))
        for item in _items(documents)
        for sentence in item.sentences
        if any(map(str.isalpha, sentence))
    }
    items = random.Random(seed).sample(list(distinct.values()), len(distinct))
    sides = ([item for item in items if item.is_formal == side] for side in (False, True))
    return list(chain.from_iterable(islice(zip(*sides, strict=False), SENTENCES)))
