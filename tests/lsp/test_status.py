from importlib.resources import files

import pytest

import formalist

STATUS = "formalist/status"
SAMPLE = (files("formalist") / "data" / "sample.md").read_text("utf-8")


def test_the_status_is_the_documents_score(client):
    text = SAMPLE.split("\n\n", 1)[1].replace("`", "")
    document = client.open(text, language="plaintext")
    status, score = client.notified(STATUS, uri=document.uri), formalist.score(text)
    assert status["formality"] == pytest.approx(score.formality, abs=0.05)
    assert (status["label"], status["version"]) == (score.label, 1)
    assert status["findings"] == len(document.diagnostics())


def test_a_document_without_prose_has_no_formality(client):
    document = client.open("```\ncode\n```\n")
    assert client.notified(STATUS, uri=document.uri)["formality"] is None


def test_a_client_that_did_not_ask_is_sent_no_status(bare):
    bare.open(SAMPLE).diagnostics()
    assert bare.taken(STATUS) == []
