"""The options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from formalist_builder.lexicon.recipe import METHODS, REFINEMENTS, Recipe

Command = TypeVar("Command", bound=Callable[..., Any])
PATH = click.Path(path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_USUAL = Recipe()


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(function: Command) -> Command:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _number(name: str, least: int, default: int | None, help: str) -> Callable[[Any], Any]:
    kind = click.IntRange(least)
    return click.option(name, type=kind, default=default, show_default=True, metavar="N", help=help)


reading = _together(
    click.option(
        "--labelled",
        type=FOLDER,
        help="The public labelled sets. [default: a folder 'data' near the corpus, if it has them]",
    ),
    click.option("--text-column", metavar="NAME", help="The column or key that holds the text."),
    click.option("--label-column", metavar="NAME", help="The one that says formal or informal."),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        metavar="N",
        help="Seeds every random choice.",
    ),
)
writing = _together(
    click.argument("paths", nargs=-1, required=True, type=PATH, metavar="CORPUS..."),
    click.option("--out", required=True, type=PATH, metavar="DIR", help="The folder to write."),
    click.option("--credits", type=FILE, help="A table of source and credit, for the manifest."),
    reading,
)
counting = _together(
    click.option("--scheduler", metavar="ADDRESS", help="Count on this Dask cluster."),
    _number("--workers", 1, None, "Local processes and threads. [default: one a core]"),
    click.option("--cache", type=PATH, metavar="DIR", help="Keep the counts here for later runs."),
    _number(
        "--min-types", 1, _USUAL.min_types, "The paper's methods skip documents with fewer words."
    ),
)
lexicon = _together(
    click.option("--seeds", type=FILE, help="Your own seed words, for any styles."),
    click.option(
        "--method",
        type=click.Choice(METHODS),
        default=_USUAL.method,
        show_default=True,
        help="Ours, or one of Brooke and Hirst's.",
    ),
    click.option(
        "--refine",
        "refinement",
        type=click.Choice(list(REFINEMENTS)),
        help=f"For lsa, npmi and lda: a row of the paper's Table 3. [default: {_USUAL.refinement}]",
    ),
    _number("--dimensions", 2, None, "Of each SVD. [default: 150; for lsa, 500]"),
    _number("--words", 50, _USUAL.words, "The most words to take from the corpus."),
    _number("--phrases", 0, _USUAL.phrases, "The most frequent phrases to take from it."),
    click.option("--wordnet", type=FOLDER, help="WordNet's dict folder, as a dictionary."),
    click.option("--teacher", metavar="MODEL", help="A Hugging Face encoder that adds evidence."),
    counting,
)
model = _together(
    click.option("--rated", type=FILE, help="More sentences with ratings, such as a teacher's."),
)
