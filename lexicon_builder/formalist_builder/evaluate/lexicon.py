"""`formalist evaluate lexicon`."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from formalist.errors import FormalistError
from formalist_builder import labelled
from formalist_builder.commands import options
from formalist_builder.labelled import Labelled
from formalist_builder.lexicon.recipe import METHODS, Recipe

_FEWEST_OF_A_LABEL = 6


@click.command("lexicon")
@click.argument("paths", nargs=-1, type=options.PATH, metavar="[CORPUS]...")
@click.option("--data", type=options.FOLDER, help="A build's folder, in place of the shipped data.")
@click.option("--seeds", type=options.FILE, help="Cross-validate these in place of the paper's.")
@click.option(
    "--method",
    "methods",
    type=click.Choice(METHODS),
    multiple=True,
    help="Only this method's rows; may be repeated. lda takes by far the longest.",
)
@click.option("--runs", type=click.IntRange(1), default=5, metavar="N", help="Of three folds each.")
@options.reading
@options.counting
def command(**given: Any) -> None:
    """Measure the lexicon in use, or with a CORPUS, reproduce Brooke and Hirst's Table 3."""
    sets = Labelled.locate(given["labelled"], given["paths"])
    if given["paths"]:
        _print_table(sets, given)
    elif given["seeds"] or given["methods"]:
        raise click.UsageError("--seeds and --method are for cross-validation; name a corpus")
    if given["data"] or not given["paths"]:
        _print_measures(sets, given["data"])


def _print_measures(sets: Labelled, data: Path | None) -> None:
    from formalist.style.lexicon import load_lexicon
    from formalist_builder.evaluate.lexicon_built import measure

    lexicon = load_lexicon(data)
    click.echo(f"Pairwise accuracy of a lexicon of {len(lexicon.words):,} words and phrases")
    click.echo(f"{'':<40}{'Cases':>6}{'%':>7}{'Target':>8}")
    for each in measure(lexicon, sets):
        line = f"{each.name:<40}{each.cases:>6}{each.accuracy:>7.1f}{each.target or '':>8}"
        click.echo(line.rstrip())
    if not sets.folder:
        click.echo("With --labelled, it is also measured on the public labelled sets.")


def _print_table(sets: Labelled, given: dict[str, Any]) -> None:
    from threadpoolctl import threadpool_limits

    from formalist_builder.cache import Cache
    from formalist_builder.corpus import Columns
    from formalist_builder.corpus.account import Corpus
    from formalist_builder.corpus.engine import Engine
    from formalist_builder.evaluate.lexicon_table import STYLES, Protocol, training_sets
    from formalist_builder.lexicon.gather import gather
    from formalist_builder.lexicon.seeds import NO, YES, Seeds, read_seeds

    path = given["seeds"] or sets.find(labelled.VOTES)
    if path is None:
        raise FormalistError(f"Table 3 needs {labelled.VOTES}; name its folder with --labelled")
    seeds = read_seeds(path)
    is_papers = path.name == labelled.VOTES and set(seeds.styles) == set(STYLES)
    if is_papers:
        seeds = Seeds(STYLES, seeds.words, seeds.labels[:, [*map(seeds.styles.index, STYLES)]])
    recipe = Recipe(min_types=given["min_types"], seed=given["seed"])
    columns = Columns(given["text_column"], given["label_column"])
    with tempfile.TemporaryDirectory() as temporary:
        cache = Cache(given["cache"] or Path(temporary))
        with Engine(cache, given["scheduler"], given["workers"]) as engine:
            corpus = Corpus(given["paths"], columns, skip=[path])
            counts = gather(corpus, seeds.words, None, recipe, engine)
        found = seeds.only(
            {w for w, n in zip(counts.entries, counts.frequency, strict=True) if n > 1}
        )
        if (
            min((found.labels == label).sum(axis=0).min() for label in (YES, NO))
            < _FEWEST_OF_A_LABEL
        ):
            raise FormalistError(
                f"{path}: each style needs {_FEWEST_OF_A_LABEL} words with it and"
                f" {_FEWEST_OF_A_LABEL} without it in the corpus; add seeds or text"
            )
        splits = training_sets(found, given["runs"], recipe.seed)
        click.echo(
            f"Pairwise accuracy in {len(splits)} folds, on the {len(found.words)} of"
            f" {len(seeds.words)} words that two documents or more hold"
        )
        click.echo(f"{'':<26}" + "".join(f"{name[:10]:>12}" for name in (*found.styles, "average")))
        protocol = Protocol(counts, found, splits, recipe, engine.workers, cache)
        with threadpool_limits(engine.workers):
            for row in protocol.table(given["methods"] or METHODS):
                figures = [*row.accuracies, row.accuracies.mean()]
                click.echo(_line(row.name, figures, row.published if is_papers else ()))
    if is_papers:
        click.echo("The paper's figures are in brackets. Guessing scores 50.0.")


def _line(name: str, figures: Sequence[float], published: Sequence[float]) -> str:
    beside = [f" ({figure:.1f})" for figure in published] or [""] * len(figures)
    cells = (f"{figure:.1f}{paper}" for figure, paper in zip(figures, beside, strict=True))
    return f"{name:<26}" + "".join(f"{cell:>12}" for cell in cells)
