"""The corpus of one build: read as often as needed, and accounted for once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from formalist.errors import FormalistError
from formalist_builder.corpus import BrokenRecord, Columns, Document, read_corpus
from formalist_builder.progress import say

BROKEN_KEPT = 1000
_BROKEN_SHOWN = 10


@dataclass
class Corpus:
    paths: Sequence[Path]
    columns: Columns = field(default_factory=Columns)
    skip: Sequence[Path] = ()
    sources: Counter[str] = field(default_factory=Counter)
    labels: Counter[str] = field(default_factory=Counter)
    broken: list[BrokenRecord] = field(default_factory=list)
    """The first `BROKEN_KEPT` of the `broken_count` records that could not be read."""
    broken_count: int = 0

    def __iter__(self) -> Iterator[Document]:
        is_first = not self.sources
        on_broken = self._note if is_first else lambda _: None
        for document in read_corpus(
            self.paths, columns=self.columns, on_broken=on_broken, skip=self.skip
        ):
            if document.text.strip():
                if is_first:
                    self.sources[document.source] += 1
                    self.labels[document.label or ""] += 1
                yield document
        if not self.sources:
            raise FormalistError(f"{self.paths[0]}: no text could be read; check the corpus")
        if is_first and self.broken_count:
            say(f"Broken records skipped: {self.broken_count:,}")

    def _note(self, record: BrokenRecord) -> None:
        self.broken_count += 1
        if len(self.broken) < BROKEN_KEPT:
            self.broken.append(record)
        if self.broken_count <= _BROKEN_SHOWN:
            say(f"Skipped {record}")

    def describe(self, credits: Mapping[str, str]) -> dict[str, object]:
        """For the manifest."""
        sources = {
            name: {"documents": count} | ({"credit": credits[name]} if name in credits else {})
            for name, count in sorted(self.sources.items())
        }
        return {"sources": sources, "broken_records": self.broken_count}
