"""The records of JSON Lines, CSV and Parquet files, with their keys in lower case."""

import csv
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from formalist.errors import FormalistError
from formalist_builder.corpus.document import BrokenRecord
from formalist_builder.corpus.streams import inner_name, open_bytes, open_text

_LINES_ABOVE_HEADER = 20
_LONGEST_FIELD = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Record:
    line: int
    fields: Mapping[str, object]


Records = Iterator[Record | BrokenRecord]


def _key(name: str) -> str:
    return name.strip().lower()


def _no_column(path: Path, names: Collection[str]) -> FormalistError:
    return FormalistError(f"{path}: no column is named '{next(iter(names))}'; add it to the header")


def read_json_lines(path: Path, required: Collection[str]) -> Records:
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if line.isspace():
                continue
            try:
                value = json.loads(line)
            except (ValueError, RecursionError):
                yield BrokenRecord(path, number, "not valid JSON; write one object on each line")
                continue
            if isinstance(value, dict):
                yield Record(number, {_key(name): field for name, field in value.items()})
            else:
                wanted = next(iter(required))
                yield BrokenRecord(path, number, f"not a JSON object with the key '{wanted}'")


def read_delimited(path: Path, required: Collection[str]) -> Records:
    """The header is the first line that names a required column; it shows the separator."""
    csv.field_size_limit(_LONGEST_FIELD)
    separators = "\t,;|" if inner_name(path).suffix.lower() == ".tsv" else ",;\t|"
    with open_text(path) as lines:
        headers = (
            (number, separator, names)
            for number, line in enumerate(islice(lines, _LINES_ABOVE_HEADER), 1)
            for separator in separators
            for cells in csv.reader([line], delimiter=separator, skipinitialspace=True)
            if not set(names := [_key(cell) for cell in cells]).isdisjoint(required)
        )
        try:
            number, separator, names = next(headers)
        except StopIteration:
            raise _no_column(path, required) from None
        if separator == "\t":
            yield from _rows(path, _tabbed(lines), names, number)
        else:
            yield from _rows(path, _quoted(lines, separator), names, number)


Rows = Iterator[tuple[list[str] | None, int]]
"""Each row's cells, or None where its quoting is broken, and the number of lines that it takes."""


def _quoted(lines: Iterator[str], separator: str) -> Rows:
    """After a quotation mark that is never closed, reading starts again on the next line."""
    again: Iterator[str] = iter(())
    taken: list[str] = []

    def feed(source: Iterator[str]) -> Iterator[str]:
        for line in source:
            taken.append(line)
            yield line

    while True:
        taken.clear()
        reader = csv.reader(
            feed(chain(again, lines)), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            for cells in reader:
                yield cells, len(taken)
                taken.clear()
            return
        except csv.Error:
            again = iter([*taken[1:], *again])
            yield None, 1


def _tabbed(lines: Iterator[str]) -> Rows:
    """Tab-separated files are written with and without quoting: a row is read as it can be."""
    last: list[str] = []

    def remember() -> Iterator[str]:
        for line in lines:
            last.append(line)
            yield line

    for cells, count in _quoted(remember(), "\t"):
        yield cells if cells is not None else last[0].rstrip("\r\n").split("\t"), count
        del last[:count]


def _rows(path: Path, rows: Rows, names: list[str], line: int) -> Records:
    for cells, count in rows:
        start, line = line + 1, line + count
        if cells is None:
            yield BrokenRecord(path, start, "a quotation mark is out of place; double or close it")
        elif any(cell.strip() for cell in cells[len(names) :]):
            yield BrokenRecord(path, start, "more cells than the header has; quote the text")
        elif any(cell.strip() for cell in cells):
            yield Record(start, dict(zip(names, cells, strict=False)))


def read_parquet(path: Path, required: Collection[str]) -> Records:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:
        raise FormalistError(
            f"{path}: reading Parquet needs pyarrow; install it with: pip install pyarrow"
        ) from None
    with open_bytes(path) as stream:
        try:
            table = parquet.ParquetFile(stream)
            if {_key(name) for name in table.schema_arrow.names}.isdisjoint(required):
                raise _no_column(path, required)
            rows = chain.from_iterable(batch.to_pylist() for batch in table.iter_batches(1024))
            for number, row in enumerate(rows, 1):
                yield Record(number, {_key(name): field for name, field in row.items()})
        except ArrowException:
            yield BrokenRecord(path, None, "damaged, or not a Parquet file; write it again")


TABLE_READERS: dict[str, Callable[[Path, Collection[str]], Records]] = {
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".parquet": read_parquet,
}
