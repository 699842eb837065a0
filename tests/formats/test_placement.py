import json

import docutils.core
import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html
from pylatexenc.latexwalker import LatexGroupNode, LatexMacroNode, LatexWalker
from tests.formats.invariants import prose

from formalist import formats


def fixed(source, format, old, new):
    """The source with some prose replaced, or None where the markup does not allow it."""
    document = formats.read(source, format)
    for block in document.blocks:
        text = block.prose.text.replace("\ufffc", "X")
        first, last = old.split()[0], old.split()[-1]
        if (start := text.find(first)) >= 0:
            end = text.index(last, start) + len(last) + old.endswith(" ")
            placed = document.place(block, start, end, [new.replace("X", "\ufffc")])
            for replacement in placed.replacements:
                return source[: placed.start] + replacement + source[placed.end :]
            return None
    raise AssertionError(f"no {old!r} in the prose")


@pytest.mark.parametrize(
    ("source", "old", "new", "expected"),
    [
        ("We *figure* out why.", "figure out", "determine", "We *determine* why."),
        ("We figure *out* why.", "figure out", "determine", "We *determine* why."),
        ("We *must figure* out why.", "figure out", "determine", "We *must determine* why."),
        ("We figure *out why*.", "figure out", "determine", "We *determine why*."),
        ("We *figure* **out** why.", "figure out", "determine", None),
        ("We [figure](u) out why.", "figure out", "determine", "We [determine](u) why."),
        ("We *figure* out why.", "figure out", "look into", "We *look* into why."),
        ("We figure[^1] out why.", "figure out", "determine", "We determine[^1] why."),
        ("We put `x` off.", "put X off", "postpone X", "We postpone `x`."),
        ("We put *the vote* off.", "put off", "postpone the vote", "We postpone *the vote*."),
        ("We put `x` off.", "put X off", "postpone", None),
        ("It doesn&rsquo;t.", "doesn’t", "does not", "It does not."),
        (r"It doesn\'t.", "doesn't", "does not", "It does not."),
        ("It *does*n't go.", "doesn't", "does not", "It *does* not go."),
        ("It does**n't** go.", "doesn't", "does not", "It does **not** go."),
        ("It ca**n't** go.", "can't", "cannot", "It **cannot** go."),
        ("- We figure\n  out why.", "figure out", "determine", "- We determine why."),
        ("- We figure\n  out why.", "figure out", "look into", "- We look\n  into why."),
        ("We put the\r\nvote off.", "put off", "delay the vote", "We delay the\r\nvote."),
        ("It is *really* good.", "really", "", None),
        ("It is *really good*.", "really ", "", "It is *good*."),
        ("It is info.", "info", "R&D *data*", r"It is R&D \*data\*."),
        ("[don't go]\n\n[don't go]: u", "don't", "do not", None),
        ("[don't go][a]\n\n[a]: u", "don't", "do not", "[do not go][a]\n\n[a]: u"),
        (
            "> [!NOTE]\n> We figure\n> out why.",
            "figure out",
            "go on",
            "> [!NOTE]\n> We go\n> on why.",
        ),
        ("+-------+\n| [a](u) don't |\n+-------+", "don't", "do not", None),
    ],
)
def test_markdown(source, old, new, expected):
    assert fixed(source, "markdown", old, new) == expected


@pytest.mark.parametrize(
    ("format", "source", "old", "new", "expected"),
    [
        ("latex", r"We \textbf{figure} out.", "figure out", "see", r"We \textbf{see}."),
        ("latex", "We figure % why\nout it.", "figure out", "see", "We % why\nsee it."),
        ("latex", r"We put~$x$ off.", "put X off", "delay X", r"We delay~$x$."),
        (
            "latex",
            r"We put it\footnote{So.} off.",
            "put off",
            "delay it",
            r"We delay it\footnote{So.}.",
        ),
        ("latex", "Ten pct is.", "pct", "% & more", r"Ten \% \& more is."),
        ("html", "<p>We <b>figure</b> out.", "figure out", "see", "<p>We <b>see</b>."),
        ("latex", "We figure " + r"\em " * 20 + "out.", "figure out", "see", None),
        ("html", "<p>An info.", "info", "a < b", "<p>An a &lt; b."),
        ("rst", "We *figure* out it.", "figure out", "see", "We *see* it."),
        ("rst", "It `isn't`_ here.", "isn't", "is not", None),
        ("rst", "It isn't\n========", "isn't", "is not", None),
        ("rst", "+-------+\n| isn't |\n+-------+", "isn't", "is not", None),
        ("org", "We [[u][figure]] out it.", "figure out", "see", "We [[u][see]] it."),
    ],
)
def test_other_formats(format, source, old, new, expected):
    assert fixed(source, format, old, new) == expected


def test_the_span_takes_in_the_marks_that_pair_with_those_inside():
    document = formats.read("We *figure* out why.", "markdown")
    placed = document.place(document.blocks[0], 3, 13, ["determine"])
    assert (placed.start, placed.end, placed.replacements) == (3, 15, ["*determine*"])


def test_spaces_that_were_inside_markup_before_may_stay_there():
    source = "<p>We <b>figure </b>out why."
    assert fixed(source, "html", "figure out", "look into") == "<p>We <b>look </b>into why."


def test_kept_says_which_replacements_remain():
    document = formats.read("We *figure* **out** why.", "markdown")
    placed = document.place(document.blocks[0], 3, 13, ["determine", "look into"])
    assert (placed.replacements, list(placed.kept)) == (["*look* **into**"], [1])


def test_a_notebook_stays_json():
    lines = ["We figure\n", "out why it doesn’t."]
    source = json.dumps({"cells": [{"cell_type": "markdown", "source": lines}]}, indent=1)
    source = fixed(source, "ipynb", "figure out", 'say "so"')
    source = fixed(source, "ipynb", "doesn’t", "does not")
    assert "".join(json.loads(source)["cells"][0]["source"]) == 'We say "so" why it does not.'


def _tags(root):
    return [(node.tag, bool("".join(node.itertext()).strip())) for node in root.iter(etree.Element)]


def _latex_structure(nodes):
    for node in nodes:
        if isinstance(node, LatexMacroNode):
            yield node.macroname, list(_latex_structure(node.nodeargd.argnlist))
        elif isinstance(node, LatexGroupNode):
            yield bool(node.nodelist), list(_latex_structure(node.nodelist))


def _rst_structure(source):
    return [
        node.tagname
        for node in docutils.core.publish_doctree(source).findall(docutils.nodes.Element)
    ]


# For each format, its ways to mark words, and its structure as another parser sees it.
FORMATS = {
    "markdown": (
        ["*{}*", "**{}**", "_{}_", "[{}](u)", "***{}***", "<b>{}</b>"],
        lambda source: _tags(html.fromstring(pyromark.html(source))),
    ),
    "html": (["<b>{}</b>", "<i><u>{}</u></i>"], lambda source: _tags(html.fromstring(source))),
    "latex": (
        [r"\emph{{{}}}", r"{{\bf {}}}", r"\textbf{{\emph{{{}}}}}"],
        lambda source: list(_latex_structure(LatexWalker(source).get_latex_nodes()[0])),
    ),
    "rst": (["*{}*", "**{}**", "`{} <http://u>`__"], _rst_structure),
    "org": (["*{}*", "/{}/", "[[u][{}]]"], lambda source: [source.count(c) for c in "*/[]"]),
}
WORDS = ["Alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"]


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=70, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_a_fix_changes_the_words_and_leaves_the_structure(format, data):
    marks, structure = FORMATS[format]
    source, done = "", 0
    while done < len(WORDS):
        count = data.draw(st.integers(1, 3))
        mark = data.draw(st.sampled_from(["{}", *marks]))
        source += mark.format(" ".join(WORDS[done : done + count])) + data.draw(
            st.sampled_from(" \n")
        )
        done += count
    source = f"<p>{source}</p>" if format == "html" else source
    first = data.draw(st.integers(0, len(WORDS) - 1))
    old = WORDS[first : first + data.draw(st.integers(1, 4))]
    new = data.draw(st.lists(st.sampled_from(["one", "two", *old]), min_size=1, max_size=4))
    after = fixed(source, format, " ".join(old), " ".join(new))
    if after is None:
        assert len(new) < len(old)
    else:
        assert prose(after, format) == [
            " ".join([*WORDS[:first], *new, *WORDS[first + len(old) :]])
        ]
        assert structure(after) == structure(source)
