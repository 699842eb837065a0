"""The seeds file: words labelled for any number of styles."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from formalist.errors import FormalistError
from formalist.language.words import fold
from formalist_builder.arrays import Integers
from formalist_builder.corpus.streams import READ_ERRORS, inner_name
from formalist_builder.corpus.tables import TABLE_READERS, Record, read_delimited

DATA = Path(__file__).parent.parent / "data"
SHIPPED_SEEDS = DATA / "seeds.tsv"
YES, NO, UNSURE = 1, 0, -1
_MARKS = {"yes": 1.0, "y": 1.0, "true": 1.0, "x": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}


@dataclass(frozen=True)
class Seeds:
    styles: tuple[str, ...]
    words: list[str]
    labels: Integers
    """Words by styles: YES, NO or UNSURE."""

    def only(self, words: Collection[str]) -> "Seeds":
        rows = [row for row, word in enumerate(self.words) if word in words]
        return Seeds(self.styles, [self.words[row] for row in rows], self.labels[rows])


def normal_form(text: object) -> str:
    return " ".join(fold(str(text)).split())


def read_table(path: Path, *columns: str) -> Iterator[Record]:
    """The rows of a table that has these columns, with every cell a string in normal form."""
    read = TABLE_READERS.get(inner_name(path).suffix.lower(), read_delimited)
    try:
        for record in read(path, columns[:1]):
            if not isinstance(record, Record):
                raise FormalistError(str(record))
            cells = {
                name: "" if cell is None else normal_form(cell)
                for name, cell in record.fields.items()
                if name
            }
            if missing := [name for name in columns if name not in cells]:
                raise FormalistError(f"{path}:{record.line}: no '{missing[0]}' cell; add it")
            yield Record(record.line, cells)
    except READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise FormalistError(f"{path}: cannot be read ({cause}); check the path") from error


def read_seeds(path: Path) -> Seeds:
    """Read a column `word`, and either one column for each style or one column `style`.

    A cell holds 1 or 0, or a count of votes: as in the paper, a majority is yes, none is no, and
    anything between is left out. Where a style has no 0 at all, its empty cells are no.
    """
    rows = [_labels_of(record) for record in read_table(path, "word")]
    # A column that holds text and never a label is for notes.
    written = [(name, cell) for _, _, fields in rows for name, cell in fields.items() if cell]
    styles = dict.fromkeys(name for _, _, fields in rows for name in fields)
    for name in {name for name, _ in written} - {n for n, c in written if _number(c) is not None}:
        del styles[name]
    cells: dict[str, dict[str, float]] = {}
    for line, word, fields in rows:
        for style, cell in fields.items():
            if not word or not cell or style not in styles:
                continue
            value = _number(cell)
            if value is None:
                raise FormalistError(
                    f"{path}:{line}: {cell!r} is not a label; write 1, 0 or nothing"
                )
            if cells.setdefault(word, {}).setdefault(style, value) != value:
                raise FormalistError(
                    f"{path}:{line}: {word!r} has another label for {style} above; keep one"
                )
    if not cells:
        raise FormalistError(f"{path}: no seeds; add a column for each style, holding 1 or 0")
    votes = np.array([[row.get(style, np.nan) for style in styles] for row in cells.values()])
    top = np.nanmax(votes)
    if top > 1 and (votes == 1).sum() > 2 * (votes > 1).sum():
        word = list(cells)[np.nanargmax(votes) // len(styles)]
        raise FormalistError(f"{path}: most cells are 1, but '{word}' has {top:g}; write 1 or 0")
    labels = np.where(votes > top / 2, YES, np.where(votes == 0, NO, UNSURE))
    labels[np.isnan(votes) & ~(votes == 0).any(axis=0)] = NO
    return Seeds(tuple(styles), list(cells), labels.astype(np.int8))


def _labels_of(record: Record) -> tuple[int, str, dict[str, str]]:
    """The line, its word, and its cell for each style."""
    fields = {name: str(cell) for name, cell in record.fields.items()}
    word = fields.pop("word")
    if "style" in fields:
        fields = {fields["style"]: "1"} if fields["style"] else {}
    return record.line, word, fields


def _number(cell: str) -> float | None:
    try:
        value = _MARKS[cell] if cell in _MARKS else float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if 0 <= value < np.inf else None
