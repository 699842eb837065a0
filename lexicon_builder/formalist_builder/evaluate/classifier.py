"""`formalist evaluate classifier`: the experiments of Abu Sheikha and Inkpen (2012)."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from formalist.errors import FormalistError
from formalist.fixing.atomic import write_atomically
from formalist.style.model import load_model
from formalist_builder.corpus import Columns
from formalist_builder.corpus.account import Corpus
from formalist_builder.evaluate import classifier_tables as tables
from formalist_builder.evaluate.classifier_features import Table, tabulate
from formalist_builder.evaluate.classifier_models import (
    by_source,
    by_work,
    can_hold_out_sources,
    fit_tree,
    run_trials,
)
from formalist_builder.evaluate.classifier_parse import agree_with_parse
from formalist_builder.evaluate.classifier_picture import draw_tree
from formalist_builder.evaluate.classifier_published import PUBLISHED, Published
from formalist_builder.evaluate.classifier_tasks import Pool, Task, own_tasks, paper_tasks
from formalist_builder.models.sampling import reservoir
from formalist_builder.progress import say, step


@click.command("classifier")
@click.argument("corpus", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for a picture of each task's tree.",
)
@click.option(
    "--parse",
    type=click.IntRange(0),
    default=200,
    show_default=True,
    help="How many documents to compare with spaCy's parse.",
)
@click.option(
    "--split",
    type=click.Choice(["test", "dev"]),
    default="test",
    help="Choose designs on dev, so that the paper's tasks stay unseen.",
)
@click.option("--text-column", metavar="NAME", help="The column that holds the text.")
@click.option("--label-column", metavar="NAME", help="The column that says formal or informal.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="What a build wrote, in place of the shipped parts.",
)
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="For sample and folds.")
def command(
    corpus: Sequence[Path],
    out: Path | None,
    parse: int,
    split: str,
    text_column: str | None,
    label_column: str | None,
    data: Path | None,
    seed: int,
) -> None:
    """Classify formal and informal text, as Abu Sheikha and Inkpen did.

    With the paper's kinds of source in CORPUS, this rebuilds its three tasks. With any other
    labelled corpus, it classifies that corpus's documents and sentences.
    """
    # Fail now, rather than after reading the corpus.
    load_model(data)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    with step("Sampling the corpus"):
        pool = Pool(Corpus(corpus, Columns(text_column, label_column)), seed)
        tasks = own_tasks(pool) if pool.missing_sources else paper_tasks(pool, split)
    if pool.missing_sources:
        say(f"These are not the paper's tasks, which need {', '.join(pool.missing_sources)}.")

    tabulated = {task.name: tabulate(task.items, data) for task in tasks}
    for name, table in tabulated.items():
        # The medical task has one source for each class, so holding either out would leave none.
        training = tabulated["documents"] if name == "medical" else table
        published = None if pool.missing_sources else PUBLISHED[name]
        with step(f"Classifying: {name}"):
            report = list(_report(table, training, published, seed))
        click.echo("\n".join([f"## {name.capitalize()}\n", *report]))
        if out:
            picture = out / f"tree-{name}.png"
            write_atomically(picture, draw_tree(fit_tree(table), f"Decision tree: {name}"))
            say(f"Wrote {picture}")
    if parse:
        _compare_with_parse(tasks, parse, data, seed)
    if not out:
        say("With --out DIR, it also draws each task's tree.")


def _report(table: Table, training: Table, published: Published | None, seed: int) -> Iterator[str]:
    folds = run_trials(table, by_work(table, seed))
    held_out = None
    if can_hold_out_sources(table, training):
        held_out = run_trials(table, by_source(table, training))
    yield tables.composition(table)
    yield tables.accuracies(table, folds, held_out, published)
    yield tables.classes(table, folds)
    yield tables.t_tests(folds)
    yield tables.gains(table, published)
    if held_out:
        yield tables.sources(table, held_out)
    else:
        yield "No source can be held out: each class needs ten works outside any one source.\n"


def _compare_with_parse(tasks: Sequence[Task], size: int, data: Path | None, seed: int) -> None:
    documents = (item for task in tasks if task.name != "sentences" for item in task.items)
    sample = [item.sentences for item in reservoir(documents, size, seed)]
    try:
        with step("Parsing"):
            agreements = agree_with_parse(sample, data)
    except FormalistError as error:
        say(f"No comparison with a parse: {error}")
        return
    click.echo(f"## Agreement with spaCy's parse of {len(sample):,} documents\n")
    click.echo(tables.agreement(agreements), nl=False)
