"""Results as JSON and as CSV."""

import io
import json
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cache
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


def as_mapping(result: Any) -> dict[str, Any]:
    """One level of a dataclass. `dataclasses.asdict` copies everything, and is far slower."""
    kind: Any = type(result)
    return {name: getattr(result, name) for name in _field_names(kind)}


# The output is ASCII, so it reads the same in every locale and holds no control character.
to_json = json.JSONEncoder(default=as_mapping, check_circular=False).encode


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    import csv

    table = io.StringIO()
    csv.writer(table).writerows(map(_inert, row) for row in rows)
    return table.getvalue().encode(errors="backslashreplace")


def _inert(cell: object) -> object:
    """A leading apostrophe makes a spreadsheet show as text what it would otherwise run."""
    if isinstance(cell, str) and (
        cell.lstrip().startswith(_FORMULA_STARTS) or cell.startswith(("\t", "\r"))
    ):
        return f"'{cell}"
    return cell
