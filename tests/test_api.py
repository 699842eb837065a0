import pytest

import formalist
from formalist.scoring import score_lines

FORMAL = "The committee considered the proposal and concluded that further evidence was required."
CASUAL = "lol i dunno, that stuff is kinda awesome!!"


def test_check():
    (finding,) = formalist.check("\ufeffWe *don't* use `can't` in the survey instrument.")
    assert (finding.rule, finding.text, finding.replacements) == (
        "contraction",
        "don't",
        ["do not"],
    )
    assert finding.start == formalist.Position(line=1, column=5, offset=4)


def test_a_wrong_setting_or_format_is_named():
    with pytest.raises(formalist.FormalistError, match="contraction"):
        formalist.check("Text.", select=["contractoin"])
    with pytest.raises(formalist.FormalistError, match="pdf"):
        formalist.check("Text.", format="pdf")


def test_score():
    score = formalist.score(f"{FORMAL} {CASUAL}")
    assert [(s.text, s.label) for s in score.sentences] == [
        (FORMAL, "formal"),
        (CASUAL, "informal"),
    ]
    assert score.sentences[0].styles.colloquial < score.sentences[1].styles["colloquial"]


def test_a_batch_scores_as_its_texts_do_alone():
    texts = [FORMAL, "", CASUAL, "`code`"]
    assert formalist.score(texts) == [formalist.score(text) for text in texts]
    assert formalist.score([]) == []
    assert formalist.score("").formality is None


def test_features():
    features = formalist.score("I don't think it was given up, and she agrees.").features
    assert features.informal_pronouns == features.contractions == features.phrasal_verbs == 0.1
    assert (features.formal_pronouns, features.passive_voice, features.active_voice) == (
        0.2,
        0.1,
        0.2,
    )
    assert (features.word_length, features.type_token_ratio) == (3.5, 1)


def test_quotations_count_only_in_lines():
    text = f'"{CASUAL}"'
    assert formalist.score(text).sentences == []
    assert [s.text for s in score_lines(f"{text}\r\n\n  ?! \n").sentences] == [text, "?!"]


def test_word():
    kids = formalist.word("Kids")
    assert (kids.known, kids.alternatives[0]) == (True, "children")
    assert kids.formality < formalist.word("children").formality
    assert "postponing" in formalist.word("putting off").alternatives
    assert formalist.word("don’t").alternatives == ["do not"]
    nothing = formalist.word("12345")
    assert (nothing.known, nothing.formality, nothing.styles) == (False, None, None)
