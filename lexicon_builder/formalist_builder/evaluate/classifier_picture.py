"""A picture of the top of a decision tree."""

from io import BytesIO
from itertools import count
from typing import Any

from matplotlib.figure import Figure

from formalist.style.features import FEATURE_NAMES

DEPTH = 4
_CLASSES = (("informal", "#fbd9b5"), ("formal", "#c3dcf3"))
_INCHES_ACROSS, _INCHES_DOWN = 1.15, 1.3


def draw_tree(classifier: Any, title: str) -> bytes:
    """A PNG file. Unlike `plot_tree`, this labels every branch and says what a cut one decides."""
    tree = classifier.tree_
    figure = Figure(dpi=130, layout="constrained")
    axes = figure.subplots()
    axes.set(title=title, ylim=(DEPTH + 0.5, -0.4))
    axes.axis("off")
    columns = count()

    def write(x: float, y: float, text: str, colour: str, edge: str = "grey") -> None:
        box = {"boxstyle": "round,pad=0.35", "facecolor": colour, "edgecolor": edge}
        axes.text(x, y, text, ha="center", va="center", size=8.5, bbox=box)

    def draw(node: int, depth: int) -> float:
        children = tree.children_left[node], tree.children_right[node]
        if depth == DEPTH or children[0] < 0:
            shares = tree.value[node, 0]
            label, colour = _CLASSES[shares.argmax()]
            more = "\n(splits again)" if children[0] >= 0 else ""
            x = float(next(columns))
            write(
                x,
                depth,
                f"{label}\n{shares.max():.0%} of {tree.n_node_samples[node]:,}{more}",
                colour,
            )
            return x
        below = [draw(child, depth + 1) for child in children]
        x = sum(below) / 2
        for end, sign in zip(below, "≤>", strict=True):
            axes.plot((x, end), (depth, depth + 1), color="grey", linewidth=1)
            write(
                x + 0.6 * (end - x),
                depth + 0.58,
                f"{sign} {tree.threshold[node]:.3g}",
                "white",
                "none",
            )
        write(x, depth, FEATURE_NAMES[tree.feature[node]].replace("_", " "), "#f2f2f2")
        return x

    draw(0, 0)
    leaves = next(columns)
    axes.set_xlim(-0.6, leaves - 0.4)
    figure.set_size_inches(max(leaves * _INCHES_ACROSS, 6), (DEPTH + 1.5) * _INCHES_DOWN)
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
