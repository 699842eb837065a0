import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from formalist.language.quotations import find_quoted
from formalist.language.sentences import split_sentences
from formalist.language.tokens import tokenise


def written(tokens):
    return [tokens.types[number] for number in tokens.ids]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(don’t)", "( do n’t )"),
        ("shouldn't've", "should n't 've"),
        ("a well-known o'clock", "a well-known o'clock"),
        ("3.5% of $1,200...", "3.5 % of $ 1,200 ..."),
        ("see https://a.org/b?c=d.", "see https://a.org/b?c=d ."),
        ("run --dry-run on my_file.txt", "run --dry-run on my_file.txt"),
    ],
)
def test_tokens(text, expected):
    assert written(tokenise([text])) == expected.split()


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(max_size=40), max_size=4))
def test_tokens_cover_all_but_white_space_and_stay_in_their_sentences(blocks):
    tokens = tokenise(blocks)
    spans = zip(tokens.starts, tokens.ends, strict=True)
    assert [tokens.text[start:end] for start, end in spans] == written(tokens)
    assert "".join(written(tokens)) == "".join("".join(blocks).split())
    assert set(tokens.block_bounds) <= set(split_sentences(tokens).bounds)


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Grey came at 3.5 p.m. on Monday.", "She left."],
        ["See Fig. 2 and Grey et al. for more.", "It helps."],
        ["It is made in the U.S.", "The rest is not."],
        ['He asked, "Why?"', "Nobody knew!"],
        ["it works.", "it really does"],
    ],
)
def test_sentences(sentences):
    tokens = tokenise([" ".join(sentences)])
    bounds = split_sentences(tokens).bounds
    spans = zip(tokens.starts[bounds[:-1]], tokens.ends[bounds[1:] - 1], strict=True)
    assert [tokens.text[start:end] for start, end in spans] == sentences


@pytest.mark.parametrize(
    ("blocks", "own"),
    [
        (['a "b c" d'], "a d"),
        (["a “b ‘c’ d” e"], "a e"),
        (["a 'b' c"], "a c"),
        (["the '90s and the students' work"], "the ' 90s and the students ' work"),
        (['a 5" nail and a 6" screw'], 'a 5 " nail and a 6 " screw'),
        (['a "b', "c"], "a c"),
    ],
)
def test_quotations(blocks, own):
    tokens = tokenise(blocks)
    rows = zip(written(tokens), find_quoted(tokens), strict=True)
    assert [token for token, quoted in rows if not quoted] == own.split()
