from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from formalist.cli import terminal
from formalist.cli.bars import formality_row, style_rows
from formalist.cli.encoding import to_csv, to_json
from formalist.cli.options import (
    SettingsOptions,
    output_format_option,
    screen_option,
    settings_options,
)
from formalist.cli.terminal import Screen, visible
from formalist.formats import decode
from formalist.positions import LINE_END
from formalist.results import Word

_STYLE_REACH = 3.0


@click.command("word")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@output_format_option("text", "json", "csv")
@screen_option
@settings_options
def command(
    words: Sequence[str], output_format: str, screen: Screen, settings_of: SettingsOptions
) -> None:
    """Show a word's styles and formal alternatives.

    Put a phrase in quotation marks. '-' reads one word or phrase a line from standard input.
    """
    from formalist.words import describe

    described = describe(list(_asked(words)), settings_of(Path()).policy.data)
    if output_format == "json":
        terminal.write("[" + ",\n".join(map(to_json, described)) + "]\n")
    elif output_format == "csv":
        terminal.write_exactly(to_csv(_table(described)))
    else:
        terminal.write("\n".join(_card(word, screen) for word in described))


def _asked(arguments: Sequence[str]) -> Iterator[str]:
    for argument in arguments:
        if argument == "-":
            lines = LINE_END.split(decode(terminal.read_standard_input(), "-"))
            yield from filter(None, map(str.strip, lines))
        else:
            yield argument


def _table(words: Sequence[Word]) -> Iterator[Sequence[object]]:
    names = next((list(word.styles) for word in words if word.styles), [])
    yield ("word", "known", "estimated", "formality", *names, "alternatives")
    for word in words:
        styles = (word.styles and word.styles.get(name) for name in names)
        flags = (str(flag).lower() for flag in (word.known, word.estimated))
        yield (word.word, *flags, word.formality, *styles, "; ".join(word.alternatives))


def _card(word: Word, screen: Screen) -> str:
    card = screen.paint(visible(word.word), bold=True) + "\n"
    if word.formality is None:
        card += "  not in the lexicon\n"
    else:
        remark = "estimated from its form" if word.estimated else ""
        card += formality_row(word.formality, remark, screen)
    card += style_rows(word.styles or {}, _STYLE_REACH, screen)
    if word.alternatives:
        card += f"  more formal: {screen.paint(visible(', '.join(word.alternatives)), 'green')}\n"
    return card
