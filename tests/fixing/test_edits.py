import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.fixing import Edit, apply_edits, choose_edits, unified_diff
from formalist.positions import Position
from formalist.results import Finding


def finding(start, end, replacements, safe):
    span = Position(1, start + 1, start), Position(1, end + 1, end)
    return Finding("", "rule", "warning", "", "", replacements, *span, [], safe, "")


def test_only_safe_replacements_are_chosen_unless_asked():
    findings = [
        finding(4, 6, ["b", "c"], False),
        finding(0, 2, ["a"], True),
        finding(8, 9, [], True),
    ]
    assert choose_edits(findings, unsafe=False) == [Edit(0, 2, "a")]
    assert choose_edits(findings, unsafe=True) == [Edit(0, 2, "a"), Edit(4, 6, "b")]


def test_of_two_that_overlap_the_safe_or_else_the_earlier_wins():
    outer, inner = finding(0, 9, ["outer"], False), finding(2, 4, ["inner"], True)
    assert choose_edits([outer, inner], unsafe=True) == [Edit(2, 4, "inner")]
    assert choose_edits([outer, replace(inner, safe=False)], unsafe=True) == [Edit(0, 9, "outer")]


def test_edits_apply_in_any_order_but_never_over_each_other():
    assert apply_edits("abcd", [Edit(3, 4, ""), Edit(0, 1, "xy")]) == "xybc"
    with pytest.raises(ValueError, match="overlaps"):
        apply_edits("abcd", [Edit(0, 2, ""), Edit(1, 3, "")])


def test_a_diff_has_context_and_marks_a_missing_line_end():
    assert unified_diff("a.md", "same", "same") == ""
    assert unified_diff("a.md", "1\n2\n3\n4\nisn't", "1\n2\n3\n4\nis not") == (
        "--- a.md\n+++ a.md\n@@ -2,4 +2,4 @@\n 2\n 3\n 4\n"
        "-isn't\n\\ No newline at end of file\n+is not\n\\ No newline at end of file\n"
    )


lines = st.lists(st.sampled_from(["a\n", "b\n", "c\r\n", "\n", "d\fe\n"]), max_size=25)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(lines, lines, lines, lines)
def test_a_diff_turns_the_old_text_into_the_new(head, old_middle, new_middle, tail):
    old, new = [*old_middle, *head, *old_middle, *tail], [*new_middle, *head, *new_middle, *tail]
    patched, done = [], 0
    for line in re.findall(r"[^\n]*\n", unified_diff("a", "".join(old), "".join(new)))[2:]:
        if hunk := re.match(r"@@ -(\d+)(,0)?", line):
            start = int(hunk[1]) - (not hunk[2])
            patched += old[done:start]
            done = start
            continue
        if line[0] != "+":
            assert old[done] == line[1:]
            done += 1
        if line[0] != "-":
            patched.append(line[1:])
    assert patched + old[done:] == new
