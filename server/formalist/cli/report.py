import os
from pathlib import Path

import click

from formalist.cli import terminal
from formalist.cli.options import (
    ANY_PATH,
    SettingsOptions,
    format_option,
    rule_options,
    settings_options,
)
from formalist.cli.targets import STANDARD_INPUT, Target
from formalist.errors import FormalistError

_SIGNATURE = b'<meta name="generator" content="Formalist'


@click.command("report")
@click.argument("path", type=ANY_PATH)
@click.option(
    "-o",
    "--output",
    type=ANY_PATH,
    metavar="FILE",
    help="Where to write the page; '-' is standard output.  [default: NAME.formalist.html]",
)
@format_option
@rule_options
@settings_options
def command(
    path: Path, output: Path | None, format: str | None, settings_of: SettingsOptions
) -> None:
    """Write an HTML page about one document.

    It shows the text shaded by formality, the findings, and the document's styles beside those of
    reference genres. The page is one file, and loads nothing from anywhere else.
    """
    from formalist.fixing.atomic import write_atomically
    from formalist.report.page import render_report

    piped = path == STANDARD_INPUT
    output = output or (STANDARD_INPUT if piped else Path(f"{path.stem}.formalist.html"))
    if os.path.isdir(path):  # noqa: PTH112
        raise FormalistError(f"{path}: is a folder; name one document")
    if output != STANDARD_INPUT:
        _protect(output)
    data = terminal.read_standard_input() if piped else None
    target = Target(path, settings_of(path), format, data)
    document = target.load(follow_includes=True).document
    title = "Standard input" if piped else path.name
    page = render_report(document, title, target.settings).encode(errors="replace")
    if output == STANDARD_INPUT:
        terminal.write_exactly(page)
    else:
        write_atomically(output, page)
        terminal.write(f"Wrote {terminal.visible(str(output))}\n")


def _protect(output: Path) -> None:
    """A slip of the keyboard must not put a report in place of a document."""
    if output.is_file():
        with output.open("rb") as stream:
            head = stream.read(1000)
        if head and _SIGNATURE not in head:
            raise FormalistError(f"{output}: exists and is not a report; name another file")
