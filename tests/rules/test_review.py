from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.language.prose import OPAQUE, Prose
from formalist.rules import review
from formalist.rules.catalogue import RULES
from formalist.rules.flag import Policy

EVERYTHING = Policy(frozenset(RULES), level=1)
PIECES = (
    "a an the A I it It's we'd isn't Why don't ain't let's kids' kid put off figure out got be is "
    "fed up with lot of really pretty you know and so on stuff Well ASAP info. approx. sooo w/o "
    f"went looked closely into 's n't , . ? ! ( ) \" ' “ ” - / 5 % {OPAQUE} é 🙂"
).split()
drafts = st.lists(
    st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", " ", " ", "", "\n"])), max_size=14
).map(lambda pairs: "".join(piece + gap for piece, gap in pairs))
blocks = st.builds(Prose, drafts | st.text(max_size=30), st.sampled_from(["paragraph", "heading"]))


@pytest.fixture(scope="module")
def reviewer():
    return review.Reviewer(EVERYTHING)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(blocks, max_size=4))
def test_a_blocks_flags_do_not_depend_on_its_neighbours(reviewer, batch):
    together = reviewer.review(batch)
    assert [each.flags for each in together] == [reviewer.review([b])[0].flags for b in batch]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(blocks)
def test_flags_lie_apart_in_their_block_and_keep_what_is_opaque(reviewer, block):
    flags = [f for f in reviewer.review([block])[0].flags if f.rule != "informal-sentence"]
    for flag in flags:
        assert 0 <= flag.start < flag.end <= len(block.text)
        for replacement in flag.replacements:
            assert replacement.count(OPAQUE) == block.text[flag.start : flag.end].count(OPAQUE)
    assert all(left.end <= right.start for left, right in pairwise(flags))


def test_a_failing_rule_is_reported_and_the_rest_run(monkeypatch):
    def fail(context):
        raise ValueError

    monkeypatch.setattr(review, "flag_contractions", fail)
    errors = []
    (result,) = review.Reviewer(EVERYTHING, errors.append).review([Prose("The kids can't.")])
    assert [flag.rule for flag in result.flags if flag.replacements] == ["colloquial-word"]
    assert len(errors) == 1
