"""`formalist evaluate judgement`: how well the checker agrees with a careful editor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import click

from formalist.lint import Linter
from formalist.settings import settings_from
from formalist_builder.corpus import read_corpus
from formalist_builder.evaluate import judgement_prose as prose
from formalist_builder.evaluate.judgement_slips import SLIP_KINDS, read_slips, score_slips
from formalist_builder.evaluate.judgement_treebank import score_treebank
from formalist_builder.models.formality_ratings import read_ratings
from formalist_builder.models.sampling import is_held_out
from formalist_builder.models.tagger_examples import read_treebank

BUNDLED = Path(__file__).parent.parent / "data"
_EXISTING = click.Path(exists=True, path_type=Path)


@dataclass(frozen=True)
class Row:
    measure: str
    figure: str
    target: str = ""


def _share(measure: str, part: int, whole: int, target: str = "") -> Row:
    return Row(measure, f"{part / whole:.1%} ({part:,}/{whole:,})" if whole else "none", target)


@click.command("judgement")
@click.option("--slips", type=_EXISTING, multiple=True, help="Marked sentences, in place of ours.")
@click.option("--corpus", type=_EXISTING, help="A corpus with science, law or encyclopedia genres.")
@click.option("--labelled", type=_EXISTING, help="The folder of the public labelled sets.")
@click.option("--data", type=_EXISTING, help="What a build wrote, in place of the shipped parts.")
@click.option(
    "--split",
    type=click.Choice(["test", "dev"]),
    default="test",
    help="Tune on dev, so that test stays unseen.",
)
@click.option("--faults", is_flag=True, help="List each miss, false alarm and misreading.")
def command(
    slips: Sequence[Path],
    corpus: Path | None,
    labelled: Path | None,
    data: Path | None,
    split: str,
    faults: bool,
) -> None:
    """Measure the findings, replacements and sentence scores at default settings."""
    linter = Linter(settings_from({"data": str(data.resolve())} if data else {}))
    found_faults: list[str] = []
    sections = [_slip_rows(slips or [BUNDLED / f"slips_{split}.tsv"], linter, found_faults)]
    if labelled:
        sections.append(_treebank_rows(labelled / "ud_ewt", split, data, found_faults))
        sections.append(_rating_rows(labelled / "sentence_formality_train.tsv", split, linter))
    if corpus:
        sections.append(_prose_rows(corpus, split, linter))
    click.echo(f"{'Measure':<52}{'Figure':<26}Target")
    for section in sections:
        for row in section:
            click.echo(f"{row.measure:<52}{row.figure:<26}{row.target}".rstrip())
    if not labelled or not corpus:
        click.echo("\nWith --labelled and --corpus, it also measures sentences and formal prose.")
    if faults:
        click.echo("\n" + "\n".join(sorted(found_faults)))


def _slip_rows(paths: Sequence[Path], linter: Linter, faults: list[str]) -> Iterator[Row]:
    scores = score_slips([sentence for path in paths for sentence in read_slips(path)], linter)
    faults += scores.faults
    counts = scores.counts
    right, found = counts["right findings"], sum(counts[f"{kind} found"] for kind in SLIP_KINDS)
    yield _share("Word-level findings that are right", right, right + counts["false alarms"], "95%")
    yield _share("Slips found", found, sum(counts[kind] for kind in SLIP_KINDS), "90%")
    for kind in SLIP_KINDS:
        yield _share(f"  {kind}", counts[f"{kind} found"], counts[kind], "85%")
    yield _share("Look-alikes flagged", counts["trap found"], counts["trap"], "at most 3%")
    yield _share("Slips found that get a replacement", counts["replaced"], found, "85%")
    listed = counts["replacement listed"]
    yield _share("First replacement is one of those marked", listed, counts["replaced"], "90%")


def _treebank_rows(folder: Path, split: str, data: Path | None, faults: list[str]) -> Iterator[Row]:
    scores = score_treebank(read_treebank(folder, split), data)
    faults += scores.faults
    right = scores.clitics - len(scores.faults)
    yield _share("'s and 'd read rightly, possessives included", right, scores.clitics, "98%")
    yield Row("Tag accuracy", f"{scores.tag_accuracy:.1%}")
    yield Row("Verb particle F", f"{scores.particle_f:.3f}")


def _rating_rows(path: Path, split: str, linter: Linter) -> Iterator[Row]:
    ratings = [rated for rated in read_ratings(path) if rated.split == split]
    flagged, informal = prose.flagged_of_informal(ratings, linter.reviewer)
    yield _share("Sentences rated -1.5 or lower that are flagged", flagged, informal, "70%")
    pooled = prose.correlation(ratings, linter.reviewer)
    yield Row(
        "Spearman correlation with people's ratings", f"{pooled:.3f} ({len(ratings):,})", "0.82"
    )
    for domain in sorted({rated.domain for rated in ratings}):
        own = [rated for rated in ratings if rated.domain == domain]
        yield Row(f"  {domain}", f"{prose.correlation(own, linter.reviewer):.3f} ({len(own):,})")


def _prose_rows(corpus: Path, split: str, linter: Linter) -> Iterator[Row]:
    edited = (
        document
        for document in read_corpus([corpus])
        if document.genre in prose.EDITED_GENRES and is_held_out(document) == (split == "test")
    )
    counts = prose.count_findings(
        edited if split == "test" else islice(edited, 0, None, 8), linter.reviewer
    )
    rate = 1000 * counts.word_findings / max(counts.words, 1)
    yield Row(
        "Findings in 1,000 words of edited prose",
        f"{rate:.2f} ({counts.words:,} words)",
        "at most 1",
    )
    called = counts.sentence_findings
    yield _share(
        "Sentences of edited prose called informal", called, counts.sentences, "at most 1%"
    )
