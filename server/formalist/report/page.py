"""Putting the page together."""

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from pathlib import Path
from string import Template

from formalist.formats import Document
from formalist.formats.directives import Switches
from formalist.lint import Linter
from formalist.report.chart import formality_plot, style_plots
from formalist.report.genres import Genre, load_genres
from formalist.report.text import SHADES, Passage, anchor, as_text, passage_html, prose_html
from formalist.results import Score
from formalist.scoring import score_document, score_prose
from formalist.settings import Settings
from formalist.version import VERSION

_HERE = Path(__file__).parent
_LEAST_FORMAL = 5
_QUOTED_LENGTH = 160


def render_report(document: Document, title: str, settings: Settings) -> str:
    data = settings.policy.data
    score = score_document(document, data=data)
    passages = _passages(document, settings)
    if score.formality is None:
        body = "<p>This document holds no prose to score.</p>"
    else:
        own = Genre("This document", score.formality, score.styles or {})
        genres = load_genres(data)
        body = _template("body.html").substitute(
            tiles=_tiles(score, passages),
            formality=formality_plot(own, genres),
            rules=_rule_counts(passages),
            least_formal=_least_formal(passages, document.source),
            styles=style_plots(own, genres),
            legend=_legend(),
            text="".join(
                passage_html(number, passage, document.source)
                for number, passage in enumerate(passages)
            ),
        )
    style = (_HERE / "page.css").read_text("utf-8")
    return _template("page.html").substitute(
        title=as_text(title), style=style, body=body, version=VERSION
    )


def _template(name: str) -> Template:
    return Template((_HERE / name).read_text("utf-8"))


def _passages(document: Document, settings: Settings) -> list[Passage]:
    linter = Linter(settings)
    reviews = linter.review(document.blocks)
    british = linter.is_british(reviews)
    switches = Switches(document)
    rated = score_prose([block.prose for block in document.blocks], settings.policy.data)
    passages = []
    for block, review, sentences in zip(document.blocks, reviews, rated, strict=True):
        flags = [
            placed.flag
            for placed in linter.place(document, block, review, british)
            if not switches.is_off(placed.flag.rule, placed.start)
        ]
        passages.append(Passage(block, sentences, flags))
    return passages


def _tiles(score: Score, passages: Sequence[Passage]) -> str:
    informal = sum(sentence.label == "informal" for sentence in score.sentences)
    findings = sum(len(passage.flags) for passage in passages)
    tiles = (
        (f"{score.formality:.0f}", f"Formality out of 100: {score.label}"),
        (f"{informal:,} of {len(score.sentences):,}", f"Sentences under {SHADES[-1]}"),
        (f"{findings:,}", "Finding" if findings == 1 else "Findings"),
    )
    return "".join(f"<div><b>{figure}</b><span>{label}</span></div>" for figure, label in tiles)


def _rule_counts(passages: Sequence[Passage]) -> str:
    counts = Counter(flag.rule for passage in passages for flag in passage.flags)
    rows = (
        f'<tr><th scope="row">{rule}</th><td>{count:,}</td></tr>'
        for rule, count in counts.most_common()
    )
    return "".join(rows) or '<tr><th scope="row">None</th></tr>'


def _least_formal(passages: Sequence[Passage], source: str) -> str:
    sentences = (
        (number, passage.block, sentence)
        for number, passage in enumerate(passages)
        for sentence in passage.sentences
        if passage.is_running_text
    )
    items = []
    for number, block, each in nsmallest(_LEAST_FORMAL, sentences, lambda it: it[2].formality):
        end = min(each.end, each.start + _QUOTED_LENGTH)
        quoted = prose_html(block, source, each.start, end) + ("…" if end < each.end else "")
        link = f'<a href="#{anchor(number, each)}">{quoted}</a>'
        items.append(f"<li><b>{each.formality:.0f}</b>{link}</li>")
    return "".join(items)


def _legend() -> str:
    labels = [f"{SHADES[-1]} or more", *(f"under {limit}" for limit in reversed(SHADES))]
    return "".join(
        f'<span class="shade{shade}">{label}</span>' for shade, label in enumerate(labels)
    )
