"""`formalist build lexicon`, `tagger`, `model` and `all`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from formalist_builder.commands import options
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.recipe import Recipe

if TYPE_CHECKING:
    from formalist_builder.parts import Build


@click.command("lexicon")
@options.writing
@options.lexicon
def build_lexicon(**given: Any) -> None:
    """Learn the styles and formality of words and phrases.

    CORPUS is a folder of documents, or files of JSON Lines, CSV or Parquet.
    """
    with _building(given) as build:
        build.lexicon()


@click.command("tagger")
@options.writing
def build_tagger(**given: Any) -> None:
    """Learn the part-of-speech tagger from spaCy, and from the treebank where there is one."""
    with _building(given) as build:
        build.tagger()


@click.command("model")
@options.writing
@options.model
def build_model(**given: Any) -> None:
    """Learn the formality of sentences, from rated sentences or from labelled documents."""
    with _building(given) as build:
        build.model(given["rated"])


@click.command("all")
@options.writing
@options.lexicon
@options.model
def build_all(**given: Any) -> None:
    """Learn the lexicon, and each other part that there are labels for."""
    with _building(given) as build:
        build.everything(given["rated"])


@contextmanager
def _building(given: dict[str, Any]) -> Iterator["Build"]:
    from formalist_builder.corpus import Columns
    from formalist_builder.corpus.account import Corpus
    from formalist_builder.parts import Build, Cluster, read_credits
    from formalist_builder.report import FILE_NAME as REPORT
    from formalist_builder.staging import staged

    if given.get("refinement") and given["method"] == "kernel":
        raise click.UsageError("--refine is for the paper's methods; add --method lsa, npmi or lda")
    out: Path = given["out"]
    given["labelled"] = Labelled.locate(given["labelled"], given["paths"])
    chosen = {field.name: given.get(field.name) for field in fields(Recipe)}
    settings: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
    inputs = [given[name] for name in ("seeds", "credits", "rated") if given.get(name)]
    columns = Columns(given["text_column"], given["label_column"])
    corpus = Corpus(given["paths"], columns, skip=[out / REPORT, *inputs])
    credits = read_credits(given["credits"])
    with staged(out, given.get("cache")) as stage:
        cluster = Cluster(given.get("scheduler"), given.get("workers"))
        build = Build(corpus, Recipe(**settings), stage, cluster, credits)
        yield build
        notes = build.notes()
    for note in notes:
        click.echo(note)
    click.echo(f"Use it with: formalist check --data {out}")
