"""`formalist build ratings`."""

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import click

from formalist.errors import FormalistError
from formalist_builder.labelled import RATINGS, Labelled
from formalist_builder.progress import step


@click.command("ratings")
@click.argument("paths", metavar="CORPUS...", nargs=-1, required=True, type=Path)
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--labelled", type=Path, help="The folder of the public labelled sets.")
@click.option("--sentences", default=120_000, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=0, show_default=True)
def command(
    paths: tuple[Path, ...], out: Path, labelled: Path | None, sentences: int, seed: int
) -> None:
    """Have a fine-tuned encoder rate corpus sentences, for `build model --rated`.

    This needs the `teacher` extra, and takes about two hours on one core.
    """
    people = Labelled.locate(labelled, paths).find(RATINGS)
    if people is None:
        raise FormalistError(f"the encoder learns from {RATINGS}; name its folder with --labelled")
    if not find_spec("torch") or not find_spec("transformers"):
        raise FormalistError("the encoder needs PyTorch: install the teacher extra")
    if not out.parent.is_dir():
        raise FormalistError(f"{out.parent}: no such folder; create it first")

    from formalist_builder.corpus import read_corpus
    from formalist_builder.models.formality_pool import sample_sentences
    from formalist_builder.models.formality_ratings import read_ratings, write_ratings
    from formalist_builder.models.formality_teacher import Teacher

    pool = sample_sentences(read_corpus(paths), sentences, seed)
    teacher = Teacher(seed)
    with step("Fine-tuning the encoder"):
        teacher.fine_tune([rated for rated in read_ratings(people) if rated.split == "train"])
    with step(f"Rating {len(pool):,} sentences"):
        scores = teacher.rate([rated.sentence for rated in pool])
    write_ratings(out, (replace(r, score=score) for r, score in zip(pool, scores, strict=True)))
    click.echo(f"Use it with: formalist build model --rated {out}")
