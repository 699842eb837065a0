"""Tables drawn in text. Their cells are read but never fixed, as the columns must keep in line."""

import re
from itertools import pairwise

from formalist.formats.excerpt import Excerpt
from formalist.formats.lines import Line
from formalist.formats.reading import Reading
from formalist.language.prose import Prose

GRID_BORDER = re.compile(r"\+[-=][-=+]*\+")
SIMPLE_BORDER = re.compile(r"=++(?: ++=++)++")
_RULE = re.compile(r"[-= ]*")

Cells = dict[int, list[tuple[int, int]]]
"""For each column's left edge, the span of each line of its cell."""


def read_grid(reading: Reading, lines: list[Line], index: int) -> int:
    edges: set[int] = set()
    cells: Cells = {}
    while index < len(lines) and (line := lines[index]).text.startswith(("+", "|")):
        if line.text[0] == "+":
            edges.update(match.start() for match in re.finditer(r"\+", line.text))
        walls = [at.start() for at in re.finditer(r"[+|]", line.text) if at.start() in edges]
        for left, right in pairwise(walls):
            if line.text[left] == "+" and _RULE.fullmatch(line.text, left + 1, right):
                _read_cell(reading, cells.pop(left, []))
            else:
                cells.setdefault(left, []).append((line.start + left + 1, line.start + right))
        index += 1
    _read_row(reading, cells)
    return index


def read_simple(reading: Reading, lines: list[Line], index: int) -> int:
    top = lines[index]
    edges = [match.start() for match in re.finditer("=+", top.text)]
    cells: Cells = {}
    for at in range(index + 1, len(lines)):
        line = lines[at]
        if line.text and line.indent <= top.indent:
            _read_row(reading, cells)
        if line.text and _RULE.fullmatch(line.text):
            if line.text[0] == "=" and not (at + 1 < len(lines) and lines[at + 1].text):
                return at + 1
            continue
        margin = line.start - (line.indent - top.indent)
        for left, right in pairwise([*edges, line.end - margin]):
            if margin + left >= line.end:
                break
            start, end = max(margin + left, line.start), min(margin + right, line.end)
            if start < end:
                cells.setdefault(left, []).append((start, end))
        # A table that was never closed ends where the text stops keeping to its columns.
        gap = margin + edges[1] - 1
        if not lines[at - 1].text and line.start <= gap < line.end and reading.source[gap] != " ":
            return at
    _read_row(reading, cells)
    return len(lines)


def _read_row(reading: Reading, cells: Cells) -> None:
    for spans in cells.values():
        _read_cell(reading, spans)
    cells.clear()


def _read_cell(reading: Reading, spans: list[tuple[int, int]]) -> None:
    excerpt = Excerpt(reading)
    for start, end in spans:
        end = start + len(reading.source[start:end].rstrip())
        excerpt.text(start, end)
        excerpt.symbol(end, end, "\n")
    for block in excerpt.read("rst", locked=True):
        block.prose = Prose(block.prose.text, "cell")
        reading.add(block)
