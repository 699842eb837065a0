import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.cli.outputs import NAMES, output_named
from formalist.cli.terminal import Screen
from formalist.positions import LineIndex
from formalist.results import Finding

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


def render(name, marked, replacements=(), glosses=(), path="a.md", message="Informal", columns=60):
    """The span of `marked` is between ⟦ and ⟧."""
    before, text, after = re.split("[⟦⟧]", marked)
    source = before + text + after
    start, end = map(LineIndex(source).position, (len(before), len(before + text)))
    glosses = list(glosses) or [""] * len(replacements)
    finding = Finding(
        path,
        "vague-word",
        "warning",
        message,
        text,
        [*replacements],
        start,
        end,
        glosses,
        False,
        "",
    )
    output = output_named(name)
    body = output.render([finding], source, Screen(columns=columns))
    return output.opening + body + output.closing([])


def test_full_marks_the_span_and_groups_the_senses():
    shown = render("full", "A\nWe ⟦put off⟧ it.\nB", ["delay", "defer", ""], ["later", "later", ""])
    assert shown == (
        "a.md:2:4: warning: Informal [vague-word]\n"
        "   2 | We put off it.\n"
        "     |    ^^^^^^^ delay, defer (later); (delete)\n\n"
    )


def test_full_marks_each_line_of_a_wrapped_span():
    assert render("full", "We ⟦put\r\n  off⟧ it.\r\n").splitlines()[1:-1] == [
        "   1 | We put",
        "     |    ^^^",
        "   2 |   off it.",
        "     |   ^^^",
    ]


def test_marks_line_up_after_tabs_and_wide_and_combining_characters():
    assert (
        render("full", "\t日本🙂e\u0301 ⟦a bit⟧").splitlines()[2] == "     | " + " " * 9 + "^^^^^"
    )


def test_a_long_line_is_cut_around_the_span():
    _, line, marks, _ = render("full", "word " * 9999 + "⟦a bit⟧" + " more" * 9999).splitlines()
    assert line == "   1 | …word word word word a bit more more more more…"
    assert marks.index("^") == line.index("a bit")


@settings(derandomize=True, deadline=None, max_examples=200)
@given(*[st.lists(st.sampled_from([*"ab \n\r\t\x1b", "word ", "x" * 30])).map("".join)] * 3)
def test_an_excerpt_fits_the_screen_and_marks_only_the_span(before, span, after):
    rows = render("full", f"{before}⟦S{span}E⟧{after}", columns=40).splitlines()[1:-1]
    assert len(rows) <= 9
    assert max(map(len, rows)) <= 40
    assert rows[0].index("S") == rows[1].index("^")
    assert rows[-2].rindex("E") == rows[-1].rindex("^")


@pytest.mark.parametrize("name", NAMES)
def test_control_characters_never_come_out_raw(name):
    odd = "\x1b[2J\x07\x9b\x7f\u202e\r"
    shown = render(name, f"{odd}⟦a{odd}b⟧{odd}", [odd], [odd], f"{odd}.md", odd)
    assert not CONTROLS.search(shown)


def test_concise_is_one_line():
    shown = render("concise", "⟦a\nbit⟧", message="'a\nbit' is vague")
    assert shown == "a.md:1:1: warning: 'a bit' is vague [vague-word]\n"


def test_github_escapes_what_would_end_a_field():
    assert render("github", "⟦a bit⟧", path="a,b:c.md", message="5%\n::error::") == (
        "::warning title=Formalist (vague-word),file=a%2Cb%3Ac.md,line=1,endLine=1,col=1,"
        "endColumn=6::a,b:c.md:1:1: 5%25 ::error::\n"
    )
    assert "col=" not in render("github", "⟦a\nbit⟧")


def test_sarif_gives_the_rule_the_place_and_the_fixes():
    log = json.loads(render("sarif", "🙂 ⟦a bit⟧", ["slightly"], path="my é.md", message="{0} [x]"))
    [run] = log["runs"]
    [result] = run["results"]
    location = result["locations"][0]["physicalLocation"]
    [replacement] = result["fixes"][0]["artifactChanges"][0]["replacements"]
    assert (log["version"], run["columnKind"]) == ("2.1.0", "unicodeCodePoints")
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["message"] == {"text": "{{0}} \\[x\\]"}
    assert location["artifactLocation"] == {"uri": "my%20%C3%A9.md"}
    assert replacement == {
        "deletedRegion": {"startLine": 1, "startColumn": 3, "endLine": 1, "endColumn": 8},
        "insertedContent": {"text": "slightly"},
    }


def test_sarif_reports_a_file_that_could_not_be_read(formalist):
    [run] = formalist("check gone.md --output-format sarif").json["runs"]
    [invocation] = run["invocations"]
    assert (run["results"], invocation["executionSuccessful"]) == ([], False)
    assert "gone.md" in invocation["toolExecutionNotifications"][0]["message"]["text"]


@pytest.mark.parametrize(
    ("option", "environment", "coloured"),
    [
        ("auto", {}, False),
        ("auto", {"FORCE_COLOR": "1"}, True),
        ("auto", {"FORCE_COLOR": "1", "NO_COLOR": "1"}, False),
        ("always", {"NO_COLOR": "1"}, True),
    ],
)
def test_colour(formalist, monkeypatch, option, environment, coloured):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert ("\x1b[" in formalist(f"check - --color {option}", stdin="It can't.").out) == coloured
