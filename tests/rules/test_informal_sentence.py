import pytest

import formalist


def messages(text):
    return [finding.message for finding in formalist.check(text, select=["informal-sentence"])]


def test_names_its_reasons():
    (message,) = messages("Oh man, i think you should just tell him how you feel!!")
    assert "exclaims" in message


@pytest.mark.parametrize(
    "text",
    [
        "# Oh man, you are going to love this one!",
        "The sample was heated.",
        "It works.",
        "You can skip this step.",
        "I hope you are well.",
        "What does this mean?",
        "We thank you for your letter.",
        "The pump doesn't start.",
        "The kids were tested twice.",
        'One reader wrote, "Oh man, i just love you guys so much!!"',
        "Such a great day!",
    ],
)
def test_passes_headings_fragments_plain_statements_and_lone_slips(text):
    assert [f for f in formalist.check(text) if f.rule == "informal-sentence"] == []
    assert messages(text) == []


def test_alone_it_finds_what_it_finds_beside_the_word_rules():
    text = "The kids messed up a lot of stuff, so we didn't bother."
    beside = [f.message for f in formalist.check(text) if f.rule == "informal-sentence"]
    assert len(beside) == 1
    assert messages(text) == beside
