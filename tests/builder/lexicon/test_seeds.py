import pytest

from formalist.errors import FormalistError
from formalist_builder.lexicon import evidence
from formalist_builder.lexicon.listed import spell_out
from formalist_builder.lexicon.seeds import SHIPPED_SEEDS, YES, read_seeds


def seeds_of(tmp_path, text, name="seeds.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    seeds = read_seeds(tmp_path / name)
    return seeds.styles, dict(zip(seeds.words, seeds.labels.tolist(), strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "word,rude,dry\ndon't,1,0\nde facto,0,1\n",
        "Seeds\n\nWord;Rude;Dry;\nDon’t;yes;no;\n;;;\n De  facto ;FALSE;1,0;\n",
        "word\trude\tdry\ndon't\tx\t\nde facto\t\tx\n",
        "word,rude,dry\ndon't,1\nde facto,,1\n",
        "word,rude,notes,dry\ndon't,1,checked,0\nde facto,0,,1\n",
        "word,style\ndon't,rude\nde facto,dry\n",
    ],
)
def test_ways_of_writing_the_same_seeds(tmp_path, text):
    assert seeds_of(tmp_path, text) == (("rude", "dry"), {"don't": [1, 0], "de facto": [0, 1]})


def test_votes_follow_the_paper(tmp_path):
    _, labels = seeds_of(tmp_path, "word,rude\na,4\nb,3\nc,2\nd,1\ne,0\nf,\n")
    assert labels == {"a": [1], "b": [1], "c": [-1], "d": [-1], "e": [0]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,rude\na,1\nb,maybe\n", "seeds.csv:3: 'maybe' is not a label"),
        ("word,rude\na,1\nA,0\n", "seeds.csv:3: 'a' has another label"),
        ("word,rude\na,1\nb,1\nc,1\nd,0\ne,11\n", "seeds.csv: most cells are 1, but 'e' has 11"),
        ("word\na\n", "no seeds"),
        ("term,rude\na,1\n", "no column is named 'word'"),
    ],
)
def test_faults_name_their_cause(tmp_path, text, message):
    with pytest.raises(FormalistError, match=message):
        seeds_of(tmp_path, text)


def test_the_shipped_seeds_have_300_words_a_style():
    seeds = read_seeds(SHIPPED_SEEDS)
    assert len(seeds.styles) == 6
    assert (seeds.labels == YES).sum(axis=0).min() >= 300


def test_a_test_word_takes_its_inflections_with_it():
    tested = evidence.TestWords({"shout", "brambles"})
    assert all(word in tested for word in ("shout", "shouted", "bramble"))
    assert "shoulder" not in tested


def test_list_notation_is_spelled_out():
    phrases = spell_out("brush <obj> off/aside", "verb")
    assert [phrase.text for phrase in phrases] == ["brush off", "brush aside"]
    assert "brushed aside" in phrases[1].forms
    assert spell_out("a (whole) bunch of", "det")[0].forms == ("a bunch of",)
    assert spell_out("-", "any") == []
