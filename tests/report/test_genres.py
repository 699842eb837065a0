import json

import pytest

from formalist.errors import FormalistError
from formalist.report.genres import FILE_NAME, load_genres
from formalist.store import SHIPPED
from formalist.style.lexicon import load_lexicon
from formalist_builder.corpus import Document
from formalist_builder.genres import write_genres


def test_the_shipped_figures_were_measured_with_the_shipped_lexicon():
    assert json.loads((SHIPPED / FILE_NAME).read_bytes())["lexicon"] == load_lexicon().fingerprint


def test_written_genres_are_read_back(tmp_path):
    texts = {
        "law": "The Minister shall publish the regulations within thirty days.",
        "forum": "lol i dunno, u guys r gonna love this stuff!!",
        "news": "",
        "unheard-of": "It is passed over.",
    }
    write_genres([Document(genre, text, genre=genre) for genre, text in texts.items()], tmp_path)
    forum, law = load_genres(tmp_path)
    assert (forum.name, law.name) == ("Forum posts", "Statutes and terms")
    assert forum.formality < law.formality
    assert forum.styles["colloquial"] > law.styles["colloquial"]


@pytest.mark.parametrize(("text", "message"), [("{", "damaged"), ('{"version": 2}', "newer")])
def test_a_bad_file_gets_a_clear_error(tmp_path, text, message):
    (tmp_path / FILE_NAME).write_text(text)
    with pytest.raises(FormalistError, match=message):
        load_genres(tmp_path)
