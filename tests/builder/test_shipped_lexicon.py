"""The shipped lexicon, its estimates, and its reader."""

import json

import numpy as np
import pytest

from formalist.errors import FormalistError
from formalist.manifest import file_digest
from formalist.store import SHIPPED, Stored
from formalist.style.lexicon import LEXICON, Lexicon, compose, load_lexicon
from formalist_builder.evaluate.lexicon_built import measure
from formalist_builder.labelled import Labelled


def test_it_is_large_sorted_and_described_by_the_manifest():
    lexicon, path = load_lexicon(), LEXICON.path(SHIPPED)
    assert sum(" " not in word for word in lexicon.words) >= 80_000
    assert lexicon.rate(lexicon.words).known.all()
    assert path.stat().st_size < 9_000_000
    parts = json.loads((SHIPPED / "manifest.json").read_bytes())["parts"]
    assert parts[path.name]["sha256"] == file_digest(path)


def test_it_meets_the_targets_whose_words_are_bundled():
    measures = [each for each in measure(load_lexicon(), Labelled()) if each.target]
    assert len(measures) == 3
    assert [each for each in measures if each.accuracy < each.target] == []


def test_it_keeps_contractions_and_chat_but_no_names_or_misspellings():
    rate = load_lexicon().rate
    assert rate(
        ["i", "i'm", "don't", "it's", "lol", "gonna", "figured out", "a lot of"]
    ).known.all()
    assert not rate(["obama", "jennifer", "london", "recieve", "1999", "x" * 200]).known.any()


def test_everyday_words_are_neutral():
    scores = load_lexicon().rate(["table", "water", "house", "day", "walk", "blue"]).formality
    assert np.abs(scores - 50).max() < 12


@pytest.mark.parametrize(
    ("informal", "formal"),
    [
        ("kids", "children"),
        ("began", "commenced"),
        ("figured out", "determined"),
        ("those awesome guys", "those distinguished gentlemen"),
        ("blorpy", "deblorpification"),
    ],
)
def test_formality_orders_inflections_phrases_and_new_words(informal, formal):
    ratings = load_lexicon().estimate([informal, formal])
    assert ratings.known.all()
    assert ratings.formality[0] < ratings.formality[1]


def test_a_possessive_is_estimated_as_its_word():
    lexicon = load_lexicon()
    assert lexicon.estimate(["kid's"]).styles == pytest.approx(lexicon.rate(["kid"]).styles)


def test_nothing_is_said_of_numbers_marks_or_noise():
    ratings = load_lexicon().estimate(["", "1999", "?!", "xqzvkj", "漢字", "слово", "a" * 99])
    assert not ratings.known.any()
    assert (ratings.formality == 50).all()
    assert not ratings.styles.any()


def test_a_marked_rare_word_decides_its_phrase():
    figures, frequency = np.array([[0], [-30]], np.float32), np.array([12, 3], np.float32)
    assert compose(figures, frequency)[0] < -20


def test_arrays_that_do_not_fit_together_are_refused(tmp_path):
    stored = LEXICON.read(LEXICON.path(SHIPPED))
    arrays = {**stored.arrays, "formality": stored.arrays["formality"][:5]}
    LEXICON.write(tmp_path, Stored(arrays, stored.about))
    with pytest.raises(FormalistError, match="damaged"):
        Lexicon(LEXICON.path(tmp_path))
