"""Properties of every reader, on texts made of the fragments that trouble them."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.formats.invariants import (
    TEXT_FORMATS,
    check_document,
    check_placing,
    check_rereading,
    prose,
    texts,
)

from formalist import formats
from formalist.formats.reading import BlockWriter

COMMON = [
    *("don't", "We figure", " out", " ", "  ", "\t", "é", "🧪", "’", "“", '"', ".", "1999"),
    *("\n", "\r\n", "\r", "\n\n", "\n\n", "\n\nSome words.\n\n", "\n\nMore words.\n\n", "\n    "),
    *("\n\nReferences\n\n", "formalist: off", "\n- ", "\n> ", "\\", "$", "{", "}", "[", "]"),
]
HTML = "<p>|</p>|<b>|</b>|<code>|</code>|<blockquote>|</blockquote>|<br>|<!--|-->|&amp;|&#39;|<|>"
MARKDOWN = (
    HTML + "|*|**|_|`|\n```\n|\n# |](u)|[a]|\n[a]: u\n|[^1]|\n[^1]: |\n---\n|$$|@a|\n::: a\n|![|~~"
    "|\n> [!NOTE]\n> |\n!!! note\n|\n: |{.a}|{{|}}|\\(|\\)|\n<div>\n|\n</div>\n|\n1. "
)
MARKUP = {
    "text": "\n=====\n|\n1. |\n# formalist: ignore\n",
    "markdown": MARKDOWN,
    "mdx": MARKDOWN + "|<Note a={1}>|</Note>|<A />|{/*|*/}|\n\nimport a\n",
    "html": HTML + '|<a href="|">|<script>|</script>|<td>|<![|<?|{{|}}|<svg>|</svg>',
    "latex": r"\emph{|\footnote{|\section{|\cite{|\begin{quote}|\end{quote}"
    r"|\begin{align}|\end{align}|\fi |``|''"
    r"|\begin{document}|\end{document}|\documentclass{a}|%|\\|&|\item |\verb+|+|\iffalse "
    r"|\[|\]|\'|\input{a}|\newcommand{|\url{|\tt |~|\enquote{|\begin{frame}|\mine",
    "rst": "*|**|`|``|`_|::|\n.. |\n.. note:: |\n=====\n|\n:a: |:ref:|_|\n+--+--+\n|\n== ==\n|<u>",
    "org": "*|/|=|\n* |\n** COMMENT |\n#+begin_src\n|\n#+end_src\n|\n:a:\n|\n:END:\n|[[a][|]]|\n# "
    "|[fn::|@@a:|@@|\\\\",
}

quick = settings(max_examples=80, deadline=None, derandomize=True, database=None)


def sources(format, size=40):
    fragments = st.sampled_from([*COMMON, *MARKUP[format].split("|"), "|", "\n| "])
    return st.lists(fragments | fragments | st.text(max_size=2), max_size=size).map("".join)


@pytest.mark.parametrize("format", TEXT_FORMATS)
@quick
@given(data=st.data())
def test_any_text_is_read_with_an_exact_map(format, data):
    document = formats.read(data.draw(sources(format)), format)
    check_document(document)
    check_placing(document)


@pytest.mark.parametrize("format", TEXT_FORMATS)
@settings(quick, max_examples=50)
@given(data=st.data())
def test_rereading_equals_reading_afresh(format, data):
    parts = data.draw(st.lists(sources(format, 4), min_size=8, max_size=10))
    divider = "\n\n* Title\n\n" if format == "org" else "\n\nA paragraph.\n\n"
    document = formats.read(divider.join(parts), format)
    for _ in range(3):
        start = data.draw(st.integers(0, len(document.source)))
        end = start + data.draw(st.integers(0, 12))
        document = check_rereading(document, start, end, data.draw(sources(format, 2)))


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "rst", "org"])
def test_rereading_reads_only_the_paragraphs_near_the_edit(format, monkeypatch):
    document = formats.read("* Title\n\nSome words stand here.\n\n" * 200, format)
    added = []
    finish = BlockWriter.finish
    monkeypatch.setattr(BlockWriter, "finish", lambda self: added.append(finish(self)))
    again = formats.reread(document, document.source[:3000] + "x" + document.source[3000:])
    assert len(again.blocks) == 400
    assert len(added) < 80


@quick
@given(sources("markdown"), st.booleans(), st.sampled_from([None, 1]))
def test_a_notebook_cell_reads_as_its_markdown_does(source, ensure_ascii, indent):
    cell = {"source": source.splitlines(keepends=True), "cell_type": "markdown"}
    notebook = json.dumps({"cells": [cell]}, ensure_ascii=ensure_ascii, indent=indent)
    document = formats.read(notebook, "ipynb")
    check_placing(document)
    assert texts(document) == prose(source, "markdown")


@pytest.mark.parametrize("format", TEXT_FORMATS)
@settings(quick, max_examples=60)
@given(data=st.data())
def test_windows_line_ends_change_no_prose(format, data):
    source = re.sub("\r\n?", "\n", data.draw(sources(format)))
    assert prose(source.replace("\n", "\r\n"), format) == prose(source, format)


@pytest.mark.parametrize("format", TEXT_FORMATS)
@pytest.mark.parametrize(
    "opener", ["$", "$$", "{", "*", "`", "[", '"', "<b", r"\emph{", r"\cite{", r"\["]
)
def test_half_typed_markup_costs_only_its_paragraph(format, opener):
    paragraphs = ["First one.", f"It is {opener}half typed.", "It doesn't matter.", "Last $x$ {a}."]
    source = ("\n<p>" if format == "html" else "\n\n").join(paragraphs)
    assert {"First one.", "It doesn't matter."} <= set(prose(source, format))
