"""The page that ends a lexicon's build: coverage, missing seeds, top words and plots."""

import base64
import io
import warnings
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from formalist.style.lexicon import LEXICON, Lexicon, Ratings
from formalist_builder.corpus.account import Corpus
from formalist_builder.lexicon.seeds import NO, YES

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from formalist_builder.lexicon.build import Built

FILE_NAME = "report.html"
_TOP_WORDS = 60
_SOURCES_SHOWN = 40
_PLOTS_ACROSS = 3
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Lexicon report</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
th, td { text-align: left; vertical-align: top; padding: .25rem 1rem .25rem 0 }
tr { border-bottom: 1px solid #ddd }
table { border-collapse: collapse }
img { max-width: 100% }
</style>
<h1>Lexicon report</h1>
"""


def write_report(folder: Path, built: "Built", corpus: Corpus) -> None:
    lexicon = Lexicon(LEXICON.path(folder))
    ratings = lexicon.rate(lexicon.words)
    parameters = built.parameters
    sources = (f"{name} ({n:,})" for name, n in corpus.sources.most_common(_SOURCES_SHOWN))
    summary = [
        ("Documents", f"{corpus.sources.total():,}"),
        ("Largest sources", ", ".join(sources)),
        ("Words", f"{parameters['words']:,}"),
        ("Phrases", f"{parameters['phrases']:,}"),
        ("Coverage", f"{built.coverage:.1%} of the running words; names and numbers are left out"),
        ("Seeds found", f"{len(built.seeds.words):,}"),
        ("Method", parameters["method"]),
        ("Formality", parameters["formality"]),
        ("Broken records", f"{corpus.broken_count:,}"),
    ]
    sections = {
        "Coverage": _table(summary),
        "Top words, seeds apart": _table(_top_words(lexicon, ratings, built)),
        "Styles": _image(_histograms(lexicon, ratings, built), "The spread of each style"),
        "Correlations": _image(_correlations(lexicon, ratings), "Correlations between the styles"),
        "Seeds not found": f"<p>{escape(', '.join(built.missing_seeds)) or 'None.'}</p>",
    }
    if corpus.broken:
        items = "".join(f"<li>{escape(str(record))}</li>\n" for record in corpus.broken)
        sections[f"Broken records: the first {len(corpus.broken):,}"] = f"<ul>{items}</ul>"
    body = "".join(f"<h2>{title}</h2>\n{content}\n" for title, content in sections.items())
    (folder / FILE_NAME).write_bytes(f"{_HEAD}{body}</html>\n".encode(errors="replace"))


def _table(rows: Iterable[tuple[str, object]]) -> str:
    cells = (
        f"<tr><th>{escape(name)}</th><td>{escape(str(text))}</td></tr>\n" for name, text in rows
    )
    return f"<table>\n{''.join(cells)}</table>"


def _top_words(lexicon: Lexicon, ratings: Ratings, built: "Built") -> list[tuple[str, str]]:
    seeds = set(built.seeds.words)
    shown = np.flatnonzero((ratings.frequency > 0) & [word not in seeds for word in lexicon.words])
    columns = [*zip(lexicon.style_names, ratings.styles.T, strict=True)]
    columns += [("most formal", ratings.formality), ("least formal", -ratings.formality)]
    tops = {name: np.argsort(-scores[shown], kind="stable") for name, scores in columns}
    return [
        (name, ", ".join(lexicon.words[row] for row in shown[order[:_TOP_WORDS]]))
        for name, order in tops.items()
    ]


def _figure(width: float, height: float) -> "Figure":
    from matplotlib.figure import Figure

    return Figure((width, height), layout="constrained")


def _histograms(lexicon: Lexicon, ratings: Ratings, built: "Built") -> "Figure":
    down = -(-len(lexicon.style_names) // _PLOTS_ACROSS)
    figure = _figure(9, 2.3 * down + 0.4)
    of_seeds = lexicon.rate(built.seeds.words).styles
    for style, name in enumerate(lexicon.style_names):
        axes = figure.add_subplot(down, _PLOTS_ACROSS, style + 1)
        everything, labels = ratings.styles[:, style], built.seeds.labels[:, style]
        bins: Sequence[float] = np.histogram_bin_edges(everything, 40).tolist()
        axes.hist(everything, bins, density=True, color="#ccc", label="all words")
        for label, legend in ((YES, "seeds with the style"), (NO, "seeds without it")):
            values = of_seeds[labels == label, style]
            axes.hist(values, bins, density=True, histtype="step", label=legend)
        axes.set_title(name, parse_math=False)
        axes.set_yticks([])
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def _correlations(lexicon: Lexicon, ratings: Ratings) -> "Figure":
    names = [*lexicon.style_names, "formality"]
    matrix = np.corrcoef(np.column_stack([ratings.styles, ratings.formality]).T)
    figure = _figure(6, 5)
    axes = figure.add_subplot()
    axes.imshow(matrix, cmap="RdBu", vmin=-1.4, vmax=1.4)
    axes.set_xticks(range(len(names)), names, rotation=40, ha="right", parse_math=False)
    axes.set_yticks(range(len(names)), names, parse_math=False)
    for (row, column), value in np.ndenumerate(matrix):
        axes.text(column, row, f"{value:.2f}", ha="center", va="center")
    return figure


def _image(figure: "Figure", description: str) -> str:
    """As SVG with its text left as text, so that the browser's fonts can show any script."""
    from matplotlib import rc_context

    stream = io.BytesIO()
    with (
        rc_context({"svg.fonttype": "none", "svg.hashsalt": "formalist"}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(stream, format="svg", metadata={"Date": None})
    encoded = base64.b64encode(stream.getvalue()).decode()
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{encoded}">'
