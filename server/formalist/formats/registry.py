"""The formats, the names that they go by, and the module that reads each."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from formalist.errors import FormalistError

if TYPE_CHECKING:
    from formalist.formats.reading import Reading


class Reader(Protocol):
    """What a format's module provides. It may add `context(source)`: see `Document.context`."""

    def read(self, reading: Reading, start: int, end: int) -> None:
        """Add the blocks from `start`, which is 0 or a restart, at least as far as `end`."""

    def escape(self, text: str) -> str:
        """Write plain prose in this format."""


class _Format(NamedTuple):
    module: str
    extensions: str
    languages: str


_FORMATS = {
    "text": _Format("text", ".txt .text", "plaintext text txt mail gitcommit git-commit"),
    "markdown": _Format(
        "markdown",
        ".md .markdown .mdown .mkd .qmd .rmd",
        "markdown quarto rmd rmarkdown pandoc markdown.pandoc",
    ),
    "mdx": _Format("mdx", ".mdx", "mdx markdown.mdx"),
    "latex": _Format("latex", ".tex .ltx .latex .rnw", "latex tex plaintex rsweave rnoweb"),
    "rst": _Format("rst", ".rst .rest", "restructuredtext rst"),
    "html": _Format("html", ".html .htm .xhtml", "html xhtml"),
    "org": _Format("org", ".org", "org"),
    "ipynb": _Format("notebook", ".ipynb", "ipynb"),
    "docx": _Format("word", ".docx .docm", ""),
}
FORMATS = tuple(_FORMATS)
_BY_EXTENSION = {key: name for name, row in _FORMATS.items() for key in row.extensions.split()}
_BY_LANGUAGE = {key: name for name, row in _FORMATS.items() for key in row.languages.split()}


def format_for(path: str | PurePath) -> str | None:
    return _BY_EXTENSION.get(PurePath(path).suffix.lower())


def format_for_language(language_id: str) -> str | None:
    """The format of an editor's language identifier or file type."""
    return _BY_LANGUAGE.get(language_id.lower())


@cache
def reader_for(format: str) -> Reader:
    if format not in _FORMATS:
        raise FormalistError(f"unknown format '{format}'; choose from {', '.join(FORMATS)}")
    return cast(Reader, import_module(f"formalist.formats.{_FORMATS[format].module}"))
