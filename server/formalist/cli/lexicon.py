from pathlib import Path

import click

from formalist.cli import terminal
from formalist.cli.encoding import to_csv
from formalist.cli.options import SettingsOptions, settings_options

_BATCH = 10_000


@click.command("lexicon")
@settings_options
def command(settings_of: SettingsOptions) -> None:
    """Write the whole lexicon as CSV.

    Each row is a word, its formality from 0 to 100, and its styles in standard deviations.
    """
    from formalist.style.lexicon import load_lexicon

    lexicon = load_lexicon(settings_of(Path()).policy.data)
    terminal.write_exactly(to_csv([("word", "formality", *lexicon.style_names)]))
    words = list(lexicon.words)
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        ratings = lexicon.rate(batch)
        formality = ratings.formality.astype(float).round(1).tolist()
        styles = ratings.styles.astype(float).round(2).tolist()
        rows = zip(batch, formality, styles, strict=True)
        terminal.write_exactly(to_csv((word, figure, *row) for word, figure, row in rows))
