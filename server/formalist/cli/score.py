from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from formalist.cli import terminal
from formalist.cli.options import (
    ANY_PATH,
    SettingsOptions,
    format_option,
    output_format_option,
    screen_option,
    settings_options,
)
from formalist.cli.score_outputs import CsvScores, JsonScores, Scored, ScoreWriter, TextScores
from formalist.cli.targets import Problems, Target, find_targets
from formalist.cli.terminal import Screen
from formalist.errors import FormalistError
from formalist.formats import format_for


@click.command("score")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=ANY_PATH)
@click.option("--lines", is_flag=True, help="Take each line that is not blank as one sentence.")
@click.option("--sentences", is_flag=True, help="In text and CSV, give a row to each sentence.")
@click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    metavar="N",
    help="Exit with 1 if a document's formality is below this.",
)
@click.option("--text-column", metavar="NAME", help="Where a corpus file has its text.")
@format_option
@output_format_option("text", "json", "csv")
@screen_option
@settings_options
def command(
    paths: Sequence[Path],
    lines: bool,
    sentences: bool,
    fail_under: float | None,
    text_column: str | None,
    format: str | None,
    output_format: str,
    screen: Screen,
    settings_of: SettingsOptions,
) -> int:
    """Rate formality, from 0 to 100, and styles.

    A PATH is a document, a folder, '-' for standard input, or a corpus file with one text a
    record: JSON Lines, CSV or Parquet.
    """
    writers: dict[str, ScoreWriter] = {
        "text": TextScores(screen, by_sentence=lines or sentences),
        "json": JsonScores(),
        "csv": CsvScores(by_sentence=lines or sentences),
    }
    writer = writers[output_format]
    problems = Problems()
    failed = False
    for target in find_targets(paths, settings_of, problems, format=format):
        try:
            for scored in _scores(target, lines, text_column, problems):
                writer.write(scored)
                formality = scored.score.formality
                if fail_under is not None and formality is not None and formality < fail_under:
                    failed = True
                    terminal.note(f"{scored.name}: formality {formality} is under {fail_under:g}")
        except FormalistError as error:
            problems.add(error)
    writer.close()
    return 2 if problems.messages else int(failed)


def _scores(
    target: Target, lines: bool, text_column: str | None, problems: Problems
) -> Iterator[Scored]:
    from formalist.scoring import score_document, score_lines

    path, data = str(target.path), target.settings.policy.data
    if _is_corpus(target):
        yield from _corpus_scores(target, lines, text_column, problems)
    elif lines:
        is_word = (target.format or format_for(path)) == "docx"
        source = (target if is_word else target._replace(format="text")).load().document.source
        yield Scored(score_lines(source, path=path, data=data), data)
    else:
        document = target.load(follow_includes=True).document
        yield Scored(score_document(document, path=path, data=data), data, document=document)


def _is_corpus(target: Target) -> bool:
    if target.data is not None or target.format or format_for(target.path):
        return False
    from formalist_builder.corpus import is_table

    return is_table(target.path)


def _corpus_scores(
    target: Target, lines: bool, text_column: str | None, problems: Problems
) -> Iterator[Scored]:
    from formalist.scoring import score_lines, score_texts
    from formalist_builder.corpus import Columns, read_corpus

    identifiers: deque[str] = deque()

    def texts() -> Iterator[str]:
        columns = Columns(text=text_column)
        for record in read_corpus([target.path], columns=columns, on_broken=problems.add):
            identifiers.append(record.id)
            yield record.text

    data = target.settings.policy.data
    by_line = (score_lines(text, data=data) for text in texts())
    for score in by_line if lines else score_texts(texts(), data):
        yield Scored(replace(score, path=str(target.path)), data, identifiers.popleft())
