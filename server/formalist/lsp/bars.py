"""A word's styles, drawn as bars in plain characters."""

from collections.abc import Mapping

CELLS = 6
"""On each side of the mean. A cell is half a standard deviation."""


def draw_styles(styles: Mapping[str, float]) -> list[str]:
    """Two styles a row, since VS Code cuts off a hover at about ten rows."""
    width = max(map(len, styles))
    # Adding zero turns -0.0 into 0.0.
    drawn = [
        f"{name:<{width}} {_bar(value)} {round(value, 1) + 0.0:+.1f}"
        for name, value in styles.items()
    ]
    return ["   ".join(drawn[first : first + 2]) for first in range(0, len(drawn), 2)]


def _bar(value: float) -> str:
    whole, half = divmod(min(round(abs(value) * 4), 2 * CELLS), 2)
    left = "▐" * half + "█" * whole if value < 0 else ""
    right = "█" * whole + "▌" * half if value > 0 else ""
    return f"{left:>{CELLS}}│{right:<{CELLS}}"
