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
from formalist.fixing.atomic import write_atomically
from formalist.report import render_report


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
    piped = path == STANDARD_INPUT
    output = output or (STANDARD_INPUT if piped else Path(f"{path.stem}.formalist.html"))
    if os.path.isdir(path):  # noqa: PTH112
        raise FormalistError(f"{path}: is a folder; name one document")
    if output != STANDARD_INPUT:
        _protect(output, path)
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


def _protect(output: Path, source: Path) -> None:
    """A slip of the keyboard must not put a report in place of a document."""
    if not output.exists():
        return
    if output.suffix.lower() not in (".html", ".htm") and output.stat().st_size:
        raise FormalistError(f"{output}: exists and is not a page; name an .html file")
    if source.exists() and output.samefile(source):
        raise FormalistError(f"{output}: is the document itself; name another file")
