import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.language.words import WORD, fold
from formalist_builder.arrays import unpack_strings
from formalist_builder.cache import Cache
from formalist_builder.corpus import Document, survey
from formalist_builder.corpus.counts import CONTEXT_WORDS, OFFSETS, count_corpus
from formalist_builder.corpus.tokens import tokenise
from formalist_builder.lexicon.vocabulary import choose_phrases, choose_words


class InlineEngine:
    def __init__(self, folder):
        self.cache = Cache(folder)

    def run(self, function, jobs):
        for job in jobs:
            yield self.cache.keep(job.key, lambda job=job: function(*job.arguments()))


def surveyed(texts, folder):
    engine = InlineEngine(folder)
    return survey.survey_corpus([Document(str(n), t) for n, t in enumerate(texts)], engine), engine


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("abÉж1’'-., \n\u00a0", max_size=30), min_size=1, max_size=4))
def test_the_builder_finds_the_words_that_the_checker_does(texts):
    data = [text.encode() for text in texts]
    shard = tokenise(b"".join(data), np.cumsum([0, *map(len, data)]), np.arange(len(data) + 1))
    types = unpack_strings(shard["types"])
    for text, tokens in zip(texts, np.split(shard["tokens"], shard["starts"][1:-1]), strict=True):
        words = [types[token] for token in tokens if WORD.fullmatch(types[token])]
        assert words == [fold(word) for word in WORD.findall(text)]


@pytest.mark.parametrize("shard_characters", [1, 1000])
def test_counts_are_binary_and_phrases_stop_at_edges(tmp_path, monkeypatch, shard_characters):
    monkeypatch.setattr(survey, "SHARD_CHARACTERS", shard_characters)
    found, engine = surveyed(["A lot of cats, a lot", "of cats. A, lot of", "cats"], tmp_path)
    counts = count_corpus(found, ["a lot", "a lot of", "cats", "dogs", "of cats"], engine)
    assert counts.documents.toarray().astype(int).tolist() == [
        [1, 1, 1, 0, 1],
        [0, 0, 1, 0, 1],
        [0, 0, 1, 0, 0],
    ]
    assert counts.occurrences.tolist() == [2, 1, 3, 0, 2]
    beside_cats = counts.neighbours[[2]].toarray().reshape(len(OFFSETS), CONTEXT_WORDS)
    assert dict(zip(OFFSETS, beside_cats.sum(axis=1), strict=True)) == {-2: 1, -1: 2, 1: 2, 2: 2}


def test_names_numbers_and_handles_stay_out(tmp_path):
    text = "Then we met Quimby and jdoe@example.org in 1999, lol, but don’t tell the dog's vet."
    found, _ = surveyed([text, text.replace("Then", "then"), "then hapax"], tmp_path)
    words = set(choose_words(found, [], None, 100))
    assert {"then", "lol", "don't", "vet"} <= words
    assert words.isdisjoint({"quimby", "jdoe", "example", "1999", "dog's", "hapax"})


def test_capitals_mark_no_name_where_the_seeds_have_them(tmp_path):
    found, _ = surveyed(["der Hund und die Katze"] * 2, tmp_path)
    assert "katze" in choose_words(found, ["hund"], None, 100)


def test_frequent_phrases_are_words_that_attract_each_other(tmp_path):
    texts = [f"the {noun} vice versa in New York the the" for noun in "abcdefghijkl"]
    found, _ = surveyed(texts, tmp_path)
    phrases = choose_phrases(found, set(found.types), 3)
    assert "vice versa" in phrases
    assert not any("york" in phrase or "the" in phrase for phrase in phrases)
