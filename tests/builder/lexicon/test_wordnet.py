import numpy as np
import pytest

from formalist.errors import FormalistError
from formalist_builder.cache import Cache
from formalist_builder.lexicon import glosses, teacher
from formalist_builder.lexicon.wordnet import WordNet

FILES = {
    "data.noun": "  a licence\n"
    '01 05 n 02 sag 0 droop 0 001 @ 02 n 0000 | (slang) a sweet dip; "an example"\n'
    "02 13 n 01 goose 0 000 | a bird\n"
    "03 18 n 01 Ada 0 000 | a person\n",
    "index.noun": "sag n 2 0 2 0 01 02\ngoose n 1 0 1 0 02\nada n 1 0 1 0 03\n",
    "noun.exc": "geese goose\n",
}


@pytest.fixture
def wordnet(tmp_path):
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"data.{part}", f"index.{part}", f"{part}.exc"):
            (tmp_path / name).write_text(FILES.get(name, ""))
    return WordNet(tmp_path)


def test_inflections_lead_to_lemmas_and_names_do_not(wordnet):
    assert wordnet.lemmas("sags") == [("sag", "n")]
    assert wordnet.lemmas("geese") == [("goose", "n")]
    assert wordnet.lemmas("ada") == []


def test_a_word_is_linked_to_its_definition_without_register_labels(wordnet):
    entries = ["sags", "sweet", "slang", "example", "droop", "goose"]
    rows = {entry: row for row, entry in enumerate(entries)}
    senses = glosses.sense_weights(entries, wordnet)
    definitions, synonyms = glosses.defining_words(rows, wordnet)
    assert (senses @ definitions).toarray()[0].tolist() == [0, 1, 0, 0, 0, 0]
    assert (senses @ synonyms).toarray()[0].tolist() == [0, 0, 0, 0, 1, 0.5]
    assert glosses.classes(senses, wordnet)[0].argmax() == 5


def test_a_folder_that_is_not_wordnet(tmp_path):
    with pytest.raises(FormalistError, match="not a WordNet database"):
        WordNet(tmp_path)


def test_the_teacher_is_asked_about_each_word_once(tmp_path, monkeypatch):
    asked = []

    def encode(words):
        asked.extend(words)
        return np.array([[len(word)] for word in words], np.float32)

    monkeypatch.setattr(teacher, "load_encoder", lambda model: encode)
    teacher.embed(["a", "bb"], "model", Cache(tmp_path))
    vectors = teacher.embed(["ccc", "a", "bb"], "model", Cache(tmp_path))
    assert vectors.tolist() == [[3], [1], [2]]
    assert asked == ["a", "bb", "ccc"]
