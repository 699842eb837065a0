"""What a corpus is read into."""

from dataclasses import dataclass
from pathlib import Path

from formalist.results import Label


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    source: str = ""
    genre: str = ""
    label: Label | None = None

    @property
    def work(self) -> str:
        """The work that the document was cut from: `novel#3` is a part of `novel`."""
        return self.id.partition("#")[0]


@dataclass(frozen=True, slots=True)
class Columns:
    """The columns or keys that hold the text and its label, where they have unusual names."""

    text: str | None = None
    label: str | None = None


@dataclass(frozen=True, slots=True)
class BrokenRecord:
    path: Path
    line: int | None
    """Counted from 1; the row in a Parquet file; None where the fault is the whole file's."""
    cause: str

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"
