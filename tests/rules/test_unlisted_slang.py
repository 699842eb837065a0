import pytest


@pytest.mark.parametrize(
    ("draft", "formal"),
    [
        ("The queue was loooong.", "The queue was long."),
        ("The pump is workin' again.", "The pump is working again."),
    ],
)
def test_respells(fixed, draft, formal):
    assert fixed(draft) == formal


def test_the_lexicon_knows_slang_that_no_list_has(findings):
    (finding,) = findings("The second trial was a crapfest.")
    assert (finding.rule, finding.text) == ("colloquial-word", "crapfest")


@pytest.mark.parametrize(
    "text",
    [
        "The committtee found the result bizzare.",
        "The primer ends in gaaattt, as section xxxiii shows.",
        "Actin, lamin and catenin were stained.",
        "The zeugma is a rare figure in punk lyrics.",
    ],
)
def test_passes_misspellings_notation_and_rare_words(findings, text):
    assert findings(text) == []
