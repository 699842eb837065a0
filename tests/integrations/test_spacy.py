import subprocess
import sys

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import formalist

FORMAL = "The proposal was rejected by Dr. Grey after extensive consultation."
INFORMAL = "Yeah, the kids are gonna love it!"
TEXT = f"{FORMAL} {INFORMAL}"


@pytest.fixture(scope="module")
def nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("formalist")
    return pipeline


def figures(doc):
    return [(part._.formality, part._.styles) for part in (doc, *doc.sents, *doc)]


def test_the_figures_are_those_of_score_and_word(nlp):
    doc, score = nlp(TEXT), formalist.score(TEXT)
    assert (doc._.formality, doc._.styles) == (score.formality, score.styles)
    assert [(s.text, s._.formality, s._.styles) for s in doc.sents] == [
        (s.text, s.formality, s.styles) for s in score.sentences
    ]
    by_text = {token.text: token._ for token in doc}
    kids = formalist.word("kids")
    assert (by_text["kids"].formality, by_text["kids"].styles) == (kids.formality, kids.styles)
    assert by_text["!"].styles is None


def test_the_parts_of_a_word_get_the_whole_word_s_styles(nlp):
    assert [token._.styles for token in nlp("gonna")] == [formalist.word("gonna").styles] * 2


def test_a_blank_line_ends_a_sentence(nlp):
    doc = nlp("Results\r\n\r\nThe yield\r\nrose")
    assert [sentence.text.split() for sentence in doc.sents] == [
        ["Results"],
        ["The", "yield", "rose"],
    ]


def test_earlier_boundaries_are_kept(nlp):
    doc = Doc(nlp.vocab, ["We", "left", "you", "stayed"], sent_starts=[True, False, True, False])
    assert [(s.text, s._.formality) for s in nlp(doc).sents] == [
        (text, formalist.score(text).sentences[0].formality) for text in ("We left", "you stayed")
    ]


@pytest.mark.parametrize("processes", [1, 2])
def test_pipe_agrees_with_single_calls(nlp, processes):
    texts = [TEXT, "", INFORMAL, " \n", "...", FORMAL]
    piped = nlp.pipe(texts, batch_size=4, n_process=processes)
    assert [figures(doc) for doc in piped] == [figures(nlp(text)) for text in texts]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("aI'’\".!-_ \n\r\f\x1c\x85\u2028\ufeff\ufffc1é", max_size=20))
def test_every_sentence_with_a_word_is_scored(nlp, text):
    for sentence in nlp(text).sents:
        assert (sentence._.formality is not None) == any(map(str.isalnum, sentence.text))


def test_documents_survive_serialisation(nlp):
    doc = nlp(TEXT)
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    assert figures(next(DocBin().from_bytes(stored).get_docs(nlp.vocab))) == figures(doc)
    assert figures(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == figures(doc)


def test_a_saved_pipeline_loads_with_no_import_of_formalist(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    program = "import spacy, sys; print(spacy.load(sys.argv[1])(sys.argv[2])._.formality)"
    output = subprocess.check_output([sys.executable, "-c", program, tmp_path, TEXT], text=True)
    assert float(output) == nlp(TEXT)._.formality
