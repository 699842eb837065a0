import csv
import io

import pytest

from formalist.rules.catalogue import RULES
from formalist.style.lexicon import load_lexicon


def test_word_answers_in_the_order_asked(formalist):
    asked = "Children\r\n\r\nfigure out\r\n".encode("utf-16")
    answers = formalist("word --output-format json kids - §§ kids", stdin=asked).json
    kids, _, phrase, unknown, _ = answers
    assert [each["word"] for each in answers] == ["kids", "Children", "figure out", "§§", "kids"]
    assert (kids["known"], kids["alternatives"][0], len(kids["styles"])) == (True, "children", 6)
    assert "determine" in phrase["alternatives"]
    assert (unknown["known"], unknown["formality"], unknown["styles"]) == (False, None, None)


def test_word_draws_the_styles(formalist):
    shown = formalist("word kids §\x1b§").out
    assert shown.count("│") == 6
    assert "more formal: children" in shown
    assert shown.endswith("§␛§\n  not in the lexicon\n")


def test_word_as_csv(formalist):
    header, unknown, kids = csv.reader(
        formalist("word §§ kids --output-format csv").out.splitlines()
    )
    assert len(header) == len(unknown) == len(kids) == 11
    assert (unknown[1], unknown[3], kids[1]) == ("false", "", "true")


def test_the_lexicon_is_exported_whole(formalist):
    table = list(csv.DictReader(io.StringIO(formalist("lexicon").out)))
    [kids] = formalist("word kids --output-format json").json
    [row] = (row for row in table if row["word"] == "kids")
    assert len(table) == len(load_lexicon().words)
    assert float(row["formality"]) == kids["formality"]
    assert float(row["colloquial"]) == pytest.approx(kids["styles"]["colloquial"], abs=0.01)


def test_rule_lists_and_explains(formalist):
    assert [line.split()[0] for line in formalist("rule").out.splitlines()] == list(RULES)
    assert RULES["contraction"].rewritten in formalist("rule contraction").out
    assert formalist("rule exclamation --output-format json").json[0]["profiles"] == ["academic"]


def test_an_unknown_rule_names_the_nearest(formalist):
    result = formalist("rule phrasal")
    assert result.status == 2
    assert "did you mean 'phrasal-verb'?" in result.err
