import pytest

from formalist.language.inflection import bases, compare, indefinite_article, inflect
from formalist.language.spelling import british_vote, respell_new_words


@pytest.mark.parametrize(
    ("base", "form", "word"),
    [
        ("defer", "past", "deferred"),
        ("offer", "past", "offered"),
        ("stop", "ing", "stopping"),
        ("rely", "s", "relies"),
        ("tie", "ing", "tying"),
        ("agree", "past", "agreed"),
        ("panic", "past", "panicked"),
        ("rise", "participle", "risen"),
        ("double-check", "past", "double-checked"),
        ("child", "plural", "children"),
        ("chairman", "plural", "chairmen"),
        ("fix", "s", "fixes"),
        ("big", "superlative", "biggest"),
        ("dodgy", "comparative", "dodgier"),
    ],
)
def test_inflection_and_its_inverse(base, form, word):
    assert inflect(base, form) == word
    assert base in bases(word)


def test_long_adjectives_compare_with_more():
    assert compare("large", "comparative") == "larger"
    assert compare("difficult", "superlative") == "most difficult"


def test_articles_follow_the_sound():
    words = ["hour", "unusual", "unique", "useful", "unimportant", "one-off", "MRI", "idea", "hat"]
    assert " ".join(map(indefinite_article, words)) == "an an a a an a an an a"


def test_spelling():
    words = ["colour", "organised", "analyse", "color", "organized", "size", "advise", "prize"]
    assert list(map(british_vote, words)) == [1, 1, 1, -1, -1, 0, 0, 0]
    assert respell_new_words("Analyzed the color", "the color") == "Analysed the color"
