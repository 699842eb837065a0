import pytest

import formalist


@pytest.mark.parametrize(
    ("sentence", "passive", "active"),
    [
        ("The report was written by the board", 1, 0),
        ("The board has written the report", 0, 1),
        ("The report has not been approved", 1, 0),
        ("The samples were all collected and stored in ice", 2, 0),
        ("We have collected and stored the samples", 0, 2),
        ("The samples collected in May were small", 1, 1),
        ("Have you seen the report", 0, 1),
        ("The revised report lists the remaining faults", 0, 1),
    ],
)
def test_each_main_verb_has_one_voice(sentence, passive, active):
    features, words = formalist.score(f"{sentence}.").features, len(sentence.split())
    counts = round(features.passive_voice * words), round(features.active_voice * words)
    assert counts == (passive, active)
