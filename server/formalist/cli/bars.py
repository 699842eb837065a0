"""Formality and styles, drawn as text."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from formalist.cli.terminal import Screen, visible

if TYPE_CHECKING:
    from formalist.report.genres import Genre

_HALF = 10
_NAME_WIDTH = 11


def formality_row(formality: float, remark: str, screen: Screen) -> str:
    filled = round(formality / 100 * (2 * _HALF + 1))
    bar = screen.paint("█" * filled, "cyan")
    rest = screen.paint("·" * (2 * _HALF + 1 - filled), "bright_black")
    return f"  {'formality':{_NAME_WIDTH}} {formality:5.1f}  {bar}{rest}  {remark}".rstrip() + "\n"


def style_rows(styles: Mapping[str, float], reach: float, screen: Screen) -> str:
    """Bars to the left and right of the vocabulary's mean; a full one stands for `reach`."""
    rows = []
    for name, value in styles.items():
        length = min(round(abs(value) / reach * _HALF), _HALF)
        bar = screen.paint("█" * length, "cyan")
        drawn = f"{' ' * _HALF}│{bar}" if value > 0 else f"{' ' * (_HALF - length)}{bar}│"
        rows.append(f"  {visible(name):{_NAME_WIDTH}} {value:+5.2f}  {drawn}\n")
    return "".join(rows)


def style_rows_among(styles: Mapping[str, float], genres: Sequence["Genre"], screen: Screen) -> str:
    """Each style on a track from the lowest genre to the highest, with the nearest named.

    Common words have little of any style, so against the vocabulary all documents look alike.
    """
    rows = []
    for name, value in styles.items():
        figures = {genre.name: genre.styles[name] for genre in genres if name in genre.styles}
        low, high = min(figures.values(), default=0), max(figures.values(), default=0)
        if low == high:
            rows.append(style_rows({name: value}, 1, screen))
            continue
        place = min(max(round((value - low) / (high - low) * 2 * _HALF), 0), 2 * _HALF)
        left, right = (screen.paint("·" * n, "bright_black") for n in (place, 2 * _HALF - place))
        _, nearest = min((abs(figure - value), genre) for genre, figure in figures.items())
        relation = "above" if value > high else "below" if value < low else "like"
        rows.append(
            f"  {visible(name):{_NAME_WIDTH}} {value:+5.2f}  {left}{screen.paint('●', 'cyan')}"
            f"{right}  {relation} {visible(nearest.lower())}\n"
        )
    return "".join(rows)
