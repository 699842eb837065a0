"""Formality and styles, drawn as text."""

from collections.abc import Mapping

from formalist.cli.terminal import Screen, visible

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
