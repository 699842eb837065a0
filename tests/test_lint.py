from formalist.formats import read
from formalist.lint import Linter
from formalist.rules.flag import Flag, Review
from formalist.settings import Settings, settings_from


def check(source, format="markdown", **settings):
    return Linter(settings_from({"select": ["contraction"], **settings})).check(
        read(source, format)
    )


def review(*flags, lead=0):
    return Review(flags, flags, lead, 1, 50.0)


def test_a_finding_is_placed_in_the_source():
    [finding] = check(
        "# 🙂\r\n\r\nThe *pump* doesn't start.\r\n", severity={"contraction": "error"}
    )
    assert (finding.text, finding.replacements) == ("doesn't", ["does not"])
    assert (finding.start.line, finding.start.column, finding.start.offset) == (3, 12, 18)
    assert (finding.severity, finding.safe, finding.heading) == ("error", True, None)


def test_findings_are_in_source_order_when_a_footnote_lies_within_a_paragraph():
    findings = check("It doesn't\\footnote{They can't say.} start, and won't.", "latex")
    assert [finding.text for finding in findings] == ["doesn't", "can't", "won't"]


def test_a_comment_switches_a_rule_off():
    findings = check("It doesn't. <!-- formalist: ignore contraction -->\n\nIt can't.")
    assert [finding.text for finding in findings] == ["can't"]


def test_repeated_and_known_blocks_are_reviewed_once():
    linter, known = Linter(settings_from({"select": ["contraction"]})), {}
    document = read("It can't.\n\nIt can't.", "markdown")
    assert [each.start.line for each in linter.check(document, known=known)] == [1, 3]
    [prose] = known
    assert linter.check(document, known={prose: review()}) == []


def test_spelling_follows_the_document_unless_it_is_set():
    british, american = [review(lead=2), review(lead=-1)], [review(lead=0)]
    assert Linter(Settings()).is_british(british)
    assert not Linter(Settings()).is_british(american)
    assert Linter(Settings(spelling="british")).is_british(american)
    assert not Linter(Settings(spelling="american")).is_british(british)


def test_glosses_and_safety_follow_the_replacements_that_markup_allows():
    document = read("We put `x` off.", "markdown")
    # The first would lose the code.
    flag = Flag("phrasal-verb", 3, 12, "", ("waited", "postponed \ufffc"), ("a", "b"), safe=True)
    [placed] = Linter(Settings()).place(document, document.blocks[0], review(flag), False)
    assert (placed.replacements, placed.glosses, placed.safe) == (("postponed `x`",), ("b",), False)


def test_a_pair_given_with_capitals_is_flagged_even_as_a_name():
    text = "The KPI for R&D rose at Xmas, according to Widget Holdings."
    pairs = {"KPI": "indicator", "R&D": "research", "Xmas": "Christmas", "widget": "device"}
    findings = check(text, pairs=pairs, select="colloquial-word")
    assert [finding.text for finding in findings] == ["KPI", "R&D", "Xmas"]
    assert [finding.replacements for finding in findings[1:]] == [["research"], ["Christmas"]]
