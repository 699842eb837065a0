import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import formalist

PIECES = [
    *("The pump doesn't start. ", "We put the vote off. ", "It’s a lot of *pretty* good info. "),
    *("Honestly, I can't figure out why you guys bother! ", "The colour and flavour of it. "),
    *("The team set up a centre. ", "figure ", "out ", "n't", "the ", "a", " ", ". ", '"'),
    *("\n", "\n\n", "\n\n", "\r\n", "\r", "\f", "\x85", "\u2028", "😀", "é", "e\u0301"),
]
MARKUP = {
    "markdown": [
        "```\n",
        "`",
        "*",
        "> ",
        "- ",
        "# ",
        "[a]",
        "\n[a]: b\n",
        "<!-- formalist: off -->",
    ],
    "latex": [
        "$",
        "{",
        "}",
        "\\emph{",
        "%",
        "\\begin{quote}",
        "\\end{quote}",
        "% formalist: off\n",
    ],
    "text": ["> ", "    ", "-- \n"],
    "rst": ["::\n\n", "  ", "``", "*", ".. ", "====\n"],
    "html": ["<p>", "</p>", "<code>", "<!--", "-->", "&amp;", "<em>"],
    "org": ["* ", "#+begin_src\n", "#+end_src\n", "=", "# "],
}


def test_sync_is_incremental(client):
    assert client.capabilities["textDocumentSync"]["change"] == 2


@pytest.mark.parametrize(
    ("name", "encoding", "character"),
    [("bare", "utf-8", 22), ("client", "utf-16", 17), ("puller", "utf-32", 16)],
)
def test_positions_count_in_the_agreed_units(request, name, encoding, character):
    client = request.getfixturevalue(name)
    assert client.encoding == encoding
    document = client.open("😀 Zoë’s pump is does start.")
    document.change((20, 20, "n't"))
    [diagnostic] = (each for each in document.pull()["items"] if each["code"] == "contraction")
    assert diagnostic["range"]["start"] == {"line": 0, "character": character}
    assert document.under(diagnostic["range"]) == "doesn't"


def test_only_cr_and_lf_end_a_line(client):
    document = client.open("One\ftwo\x85three\u2028four.\r\nFive.\rThe pump does start.")
    document.change((40, 40, "n't"))
    [diagnostic] = document.diagnostics()
    assert diagnostic["range"]["start"] == {"line": 2, "character": 9}


def test_a_change_may_replace_the_whole_text(client):
    document = client.open("The pump doesn't start.")
    document.text = "The valve isn't open."
    document.send_changes([{"text": document.text}])
    assert document.flagged() == ["isn't"]


def test_a_position_past_the_end_means_the_end(client):
    document = client.open("The pump does\n")
    past = [{"line": 0, "character": 99}, {"line": 99, "character": 0}]
    texts = ["n't", "start."]
    document.send_changes(
        [{"range": {"start": at, "end": at}, "text": t} for at, t in zip(past, texts, strict=True)]
    )
    document.text = "The pump doesn't\nstart."
    assert document.flagged() == ["doesn't"]


def test_a_byte_order_mark_hides_no_markup_and_moves_no_finding(client):
    assert client.open("\ufeff```\nIt isn't.\n```\nThe pump doesn't.").flagged() == ["doesn't"]
    assert client.open("\ufeffThe pump doesn't start.").flagged() == ["doesn't"]


def test_half_a_surrogate_pair_does_no_harm(client):
    assert client.open("The \ud83d pump doesn't start.").flagged() == ["doesn't"]
    assert client.messages() == []


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("client", "markdown"),
        ("bare", "markdown"),
        ("puller", "latex"),
        ("bare", "text"),
        ("client", "rst"),
        ("puller", "html"),
        ("client", "org"),
    ],
)
@settings(
    max_examples=12,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_after_any_edits_the_diagnostics_are_those_of_a_fresh_lint(request, name, format, data):
    client = request.getfixturevalue(name)
    texts = st.lists(st.sampled_from(PIECES + MARKUP[format]), max_size=5).map("".join)
    paragraphs = data.draw(st.lists(st.tuples(st.sampled_from(PIECES[:6]), texts), min_size=8))
    document = client.open("\n\n".join(map("".join, paragraphs)), language=format)
    for last in reversed(range(data.draw(st.integers(1, 8)))):
        text, edits = document.text, []
        for _ in range(data.draw(st.integers(1, 2))):
            start = data.draw(st.integers(0, len(text)))
            end = min(start + data.draw(st.sampled_from([0, 0, 1, 4, 60])), len(text))
            # An editor has no position between a CR and its LF.
            start, end = (at - (text[max(at - 1, 0) : at + 1] == "\r\n") for at in (start, end))
            edits.append((start, end, data.draw(texts)))
            text = text[:start] + edits[-1][2] + text[end:]
        document.change(*edits)
        # Not waiting lets the next edit overtake this one.
        if last and data.draw(st.booleans()):
            continue
        found = document.pull()["items"] if name == "puller" else document.diagnostics()
        assert [(d["code"], d["message"], *document.span(d["range"])) for d in found] == [
            (finding.rule, finding.message, finding.start.offset, finding.end.offset)
            for finding in formalist.check(text, format=format)
        ]
    document.close()
    assert client.messages() == []
    client.seen.clear()
