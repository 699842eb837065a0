import json
import re

import pytest
from tests.formats.invariants import prose

from formalist import formats
from formalist.fixing import apply_edits
from formalist.formats.directives import Switches, ignore_edit

COMMENTS = {
    "text": "# {}",
    "markdown": "<!-- {} -->",
    "ipynb": "<!-- {} -->",
    "mdx": "{{/* {} */}}",
    "html": "<!-- {} -->",
    "latex": "% {}",
    "rst": ".. {}",
    "org": "# {}",
}


def saved(text, format):
    cell = {"cell_type": "markdown", "source": text.splitlines(keepends=True)}
    return json.dumps({"cells": [cell]}) if format == "ipynb" else text


def switched_off(source, format, rule="contraction"):
    """The numbers of the words W1, W2 and so on at which a rule is off."""
    switches = Switches(formats.read(source, format))
    return [int(w[1]) for w in re.finditer(r"W(\d)", source) if switches.is_off(rule, w.start())]


@pytest.mark.parametrize("format", COMMENTS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("W1|ignore|W2|W3", [2]),
        ("W1|ignore vague-word, contraction -- a reason|W2|W3", [2]),
        ("W1|ignore vague-word -- not a contraction|W2", []),
        ("ignore contraction|ignore vague-word|W1|W2", [1]),
        ("W1|off|W2|W3|on|W4", [2, 3]),
        ("off contraction|W1|on vague-word|W2|on contraction|W3", [1, 2]),
        ("off|W1|on contraction|W2|off contraction|W3", [1, 3]),
        ("W1|ignore-file contraction|on|W2", [1, 2]),
        ("W1|ignore-file vague-word|offer|W2", []),
    ],
)
def test_comments_in_each_syntax(format, newline, parts, expected):
    lines = [
        f"{part} here." if part[0] == "W" else COMMENTS[format].format(f"formalist: {part}")
        for part in parts.split("|")
    ]
    assert switched_off(saved((newline * 2).join(lines), format), format) == expected


@pytest.mark.parametrize(
    ("format", "source", "expected"),
    [
        ("markdown", "W1\nW2 <!-- formalist: ignore -->\nW3", [2]),
        ("markdown", "`<!-- formalist: off -->` W1\n\n    <!-- formalist: off -->\n\nW2", []),
        ("markdown", "<!-- formalist: ignore -->\nW1\nW2", [1]),
        ("latex", "W1\n% formalist: ignore\nW2\nW3 % formalist: ignore\nW4", [2, 3]),
        ("latex", "\\documentclass{a}\n% formalist: ignore-file\n\\begin{document}W1", [1]),
        ("latex", "W1 \\% formalist: off\nW2", []),
        ("rst", ".. formalist: ignore\n\nW1 *a*\nW2\n\nW3", [1, 2]),
    ],
)
def test_the_line_that_is_meant(format, source, expected):
    assert switched_off(source, format) == expected


@pytest.mark.parametrize(
    ("format", "text"),
    [
        *((name, "W1 a.\n\nSo *W2* b\nc.\n\nW3 d.\n") for name in COMMENTS if name != "text"),
        ("markdown", "| W1 |\n|---|\n| W2 | b |\n| W3 |"),
        ("markdown", "- W1\n- a W2 `b\n  c` W3"),
        ("markdown", "W1\r\n\r\n# W2 #\r\nW3"),
        ("latex", "W1\r\n  \\emph{W2}\\footnote{a}\r\nW3"),
        ("latex", "W1 $a\nb$ W2\nW3"),
        ("org", "* W1\n* W2 :a:\n| W3 |"),
    ],
)
def test_the_edit_for_editors_switches_one_line_off_and_changes_no_prose(format, text):
    source = saved(text, format)
    edit = ignore_edit(formats.read(source, format), source.index("W2"), "contraction")
    edited = apply_edits(source, [edit])
    assert switched_off(edited, format) == [2]
    assert switched_off(edited, format, "vague-word") == []
    assert prose(edited, format) == prose(source, format)


def test_plain_text_has_no_comment_to_offer():
    assert ignore_edit(formats.read("Some words.", "text"), 0, "contraction") is None
