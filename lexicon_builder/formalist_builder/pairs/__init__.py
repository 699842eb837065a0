"""`formalist build pairs`: candidate informal and formal pairs, bootstrapped from the lists."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from formalist.errors import FormalistError
from formalist.fixing.atomic import write_atomically
from formalist.style.lexicon import load_lexicon
from formalist_builder.commands import options
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.recipe import Recipe


@click.command("pairs")
@click.argument("paths", nargs=-1, required=True, type=options.PATH, metavar="CORPUS...")
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=500,
    show_default=True,
    metavar="N",
    help="The most candidates to write.",
)
@click.option("--wordnet", type=options.FOLDER, help="WordNet's dict folder, for better pairs.")
@click.option("--data", type=options.FOLDER, help="What a build wrote, for its lexicon.")
@options.reading
@click.option("--scheduler", metavar="ADDRESS", help="Count on this Dask cluster.")
@click.option("--workers", type=click.IntRange(1), metavar="N", help="Local processes and threads.")
@click.option("--cache", type=options.PATH, metavar="DIR", help="Keep the counts for later runs.")
def command(out: Path, force: bool, limit: int, **given: Any) -> None:
    """Find informal words that the lists lack, and their formal alternatives.

    The result is a file to review, in the lists' own format.
    """
    from formalist_builder.cache import Cache
    from formalist_builder.corpus import Columns
    from formalist_builder.corpus.account import Corpus
    from formalist_builder.corpus.engine import Engine
    from formalist_builder.pairs.review import review_file
    from formalist_builder.pairs.search import search

    if out.is_file() and not force:
        raise FormalistError(f"{out}: exists, and may hold your review; rename it or add --force")
    if not out.parent.is_dir():
        raise FormalistError(f"{out.parent}: no such folder; make it, or choose another --out")
    lexicon = load_lexicon(given["data"] and given["data"].resolve())
    columns = Columns(given["text_column"], given["label_column"])
    corpus = Corpus(given["paths"], columns, skip=[out])
    labelled = Labelled.locate(given["labelled"], given["paths"])
    recipe = Recipe(labelled=labelled, wordnet=given["wordnet"], seed=given["seed"])
    with TemporaryDirectory(prefix="formalist-") as folder:
        engine = Engine(Cache(given["cache"] or Path(folder)), given["scheduler"], given["workers"])
        findings = search(corpus, recipe, lexicon, engine, limit)
    write_atomically(out, review_file(findings).encode())
    click.echo(f"Wrote {len(findings.proposals):,} candidates to {out}. {findings.recovery}")
