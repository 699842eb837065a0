import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.positions import LineIndex, Position

texts = st.text("ab é’😀\r\n\f\x85\u2028", max_size=12)
encodings = st.sampled_from(["utf-8", "utf-16", "utf-32"])
seeded = settings(derandomize=True, deadline=None, max_examples=400, database=None)


def test_only_cr_and_lf_end_a_line():
    index = LineIndex("a\fb\x85c\u2028d\r\ne\rf\ng")
    assert [index.line(number) for number in (1, 2, 3, 4)] == ["a\fb\x85c\u2028d", "e", "f", "g"]
    assert index.position(9) == Position(2, 1, 9)


@pytest.mark.parametrize(("encoding", "units"), [("utf-8", 9), ("utf-16", 4), ("utf-32", 3)])
def test_an_editor_counts_in_its_own_units(encoding, units):
    index = LineIndex("😀\né’😀x")
    assert index.editor_positions([5, 2], encoding) == [(1, units), (1, 0)]
    assert index.offset(1, units, encoding) == 5


def test_a_position_out_of_range_means_the_nearest_end():
    index = LineIndex("ab\r\ncd")
    assert index.offset(0, 99, "utf-16") == 2
    assert index.offset(7, 0, "utf-16") == 6


@pytest.mark.parametrize(("encoding", "units"), [("utf-8", 4), ("utf-16", 2)])
def test_a_position_inside_a_character_means_its_start(encoding, units):
    assert LineIndex("a😀b").offset(0, units, encoding) == 1


@seeded
@given(texts, encodings)
def test_offsets_survive_the_round_trip(text, encoding):
    index = LineIndex(text)
    offsets = [at for at in range(len(text) + 1) if text[max(at - 1, 0) : at + 1] != "\r\n"]
    positions = index.editor_positions(offsets, encoding)
    assert [index.offset(*position, encoding) for position in positions] == offsets


@seeded
@given(texts, texts, texts, texts)
def test_an_edited_index_equals_a_fresh_one(before, old, after, new):
    edited = LineIndex(before + old + after).replaced(len(before), len(before + old), new)
    assert edited.source == before + new + after
    assert edited.starts == LineIndex(edited.source).starts
