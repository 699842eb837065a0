"""The document beside the reference genres: one ranked dot plot for each scale."""

from collections.abc import Sequence
from html import escape

from formalist.report.genres import Genre

_MEANINGS = {
    "colloquial": "Words of casual speech",
    "literary": "Words of fiction and poetry",
    "concrete": "What can be seen or touched",
    "abstract": "Ideas and qualities",
    "subjective": "Feeling and opinion",
    "objective": "Detached and technical",
}


def formality_plot(document: Genre, genres: Sequence[Genre]) -> str:
    values = [(genre.name, genre.formality) for genre in genres]
    own = (document.name, document.formality)
    return _plot("Formality", "From 0 to 100", own, values, (0, 100), "{:.0f}")


def style_plots(document: Genre, genres: Sequence[Genre]) -> str:
    plots = []
    for style, value in document.styles.items():
        values = [(genre.name, genre.styles[style]) for genre in genres if style in genre.styles]
        figures = [value, *(figure for _, figure in values)]
        # With no genres beside it, a value is shown against the vocabulary's mean.
        reach = max(abs(value), 1)
        scale = (min(figures), max(figures)) if values else (-reach, reach)
        title, meaning = style.capitalize(), _MEANINGS.get(style, "")
        plots.append(_plot(title, meaning, (document.name, value), values, scale, "{:+.2f}"))
    return "".join(plots)


def _plot(
    title: str,
    meaning: str,
    own: tuple[str, float],
    others: Sequence[tuple[str, float]],
    scale: tuple[float, float],
    pattern: str,
) -> str:
    """A table, so that the figures can be read aloud and copied."""
    low, high = scale
    rows = []
    for entry in sorted([own, *others], key=lambda entry: -entry[1]):
        name, value = entry
        place = 100 * (value - low) / (high - low) if high > low else 50
        marked = ' class="own"' if entry is own else ""
        rows.append(
            f'<tr{marked}><th scope="row">{escape(name)}</th>'
            f'<td class="track"><div><i style="left:{place:.1f}%"></i></div></td>'
            f"<td>{pattern.format(value).replace('-', '−')}</td></tr>"
        )
    caption = f"<caption><b>{escape(title)}</b> <span>{meaning}</span></caption>"
    return f'<table class="plot">{caption}{"".join(rows)}</table>\n'
