"""The Markdown cells of a Jupyter notebook. The source is the JSON as it stands in the file."""

import json
import re
from collections.abc import Iterator

from formalist.errors import FormalistError
from formalist.formats import markdown
from formalist.formats.excerpt import Excerpt
from formalist.formats.reading import Reading

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"(\s*+:)?|[][{}]')
_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.")
# A cell is an object in the list "cells" of the notebook's object.
_CELL_DEPTH = 3

Span = tuple[int, int]


def escape(text: str) -> str:
    return json.dumps(markdown.escape(text), ensure_ascii=False)[1:-1]


def read(reading: Reading, start: int, end: int) -> None:
    source = reading.source
    if not source.strip():
        return
    _validate(source)
    for strings in _markdown_cells(source):
        excerpt = Excerpt(reading)
        for index, (at, last) in enumerate(strings):
            for match in _ESCAPE.finditer(source, at, last):
                excerpt.text(at, match.start())
                at = until = match.end()
                # A fix that joins two lines must join their strings too.
                if at == last and match[0] == r"\n" and index + 1 < len(strings):
                    until = strings[index + 1][0]
                excerpt.symbol(match.start(), until, json.loads(f'"{match[0]}"'))
            excerpt.text(at, last)
        for block in excerpt.read("markdown"):
            reading.add(block)


def _validate(source: str) -> None:
    remedy = "open it in Jupyter and save it again"
    try:
        notebook = json.loads(source)
    except (ValueError, RecursionError) as error:
        raise FormalistError(f"the notebook is not valid JSON ({error}); {remedy}") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise FormalistError(f"this is not a notebook of format 4, as it has no cells; {remedy}")


def _markdown_cells(source: str) -> Iterator[list[Span]]:
    """The insides of the strings of each cell's source. The json module gives no offsets."""
    keys: list[str] = []
    strings: list[Span] = []
    is_markdown = False
    for token in _TOKEN.finditer(source):
        start, end = token.span()
        if token[1]:
            keys[-1] = source[start + 1 : token.start(1) - 1]
        elif source[start] in "[{":
            keys.append("")
        elif source[start] in "]}":
            if len(keys) == _CELL_DEPTH:
                if is_markdown:
                    yield strings
                strings, is_markdown = [], False
            keys.pop()
        elif keys[0] == "cells" and len(keys) >= _CELL_DEPTH:
            if keys[_CELL_DEPTH - 1] == "source":
                strings.append((start + 1, end - 1))
            elif keys[_CELL_DEPTH - 1] == "cell_type":
                is_markdown = token[0] == '"markdown"'
