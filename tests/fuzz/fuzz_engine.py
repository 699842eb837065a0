"""Fuzz the tokeniser, the rules and the scores with atheris. From the repository's root:

    uv pip install atheris
    nice -n 19 python -m tests.fuzz.fuzz_engine -max_total_time=120 -timeout=10

Arguments go to libFuzzer, which saves any failing input in the working folder.
"""

import sys

import atheris

with atheris.instrument_imports(include=["formalist"]):
    import formalist

    # The engine is imported on first use, which must come while imports are instrumented.
    formalist.check("It's fine.", select="all")
    formalist.score("It's fine.")
    formalist.word("fine")

WORDS = """
    I you we he it they that there who what where let a an the this my its one some no not never be
    is are was were been have has had do does did can will would ai wo ca got get gets getting put
    puts figure figured looking gave taken come went turn set up out off on in with to of for by
    about into than like as and or but so if because how why kid kids guy stuff thing things lot
    lots bit kind sort pretty really very good better big cool info approx etc ASAP OK vs gonna
    wanna y'all goin' 'em 'tis report results May Smith DON'T It We The 3 1990s e.g. café
"""
ATTACHED = (
    "n't|n’t|'s|’s|'d|'ll|'re|'ve|'m|s|ed|ing|.|,|;|:|?|!|...|…|-|—|/|(|)|'|’|“|”|\"|`|*|🙂"
    "|\n|\n\n|\r\n|\t|\xa0|\xad|\u0301|\ufffc|İ| `x`| \"| '"
)
FRAGMENTS = [*(f" {word}" for word in WORDS.split()), *ATTACHED.split("|")]


def text_of(data):
    """The first byte chooses between raw text and a run of words, clitics and punctuation."""
    if data[0] % 4 == 0:
        return data[1:].decode(errors="replace").lstrip("\ufeff")
    return "".join(FRAGMENTS[byte % len(FRAGMENTS)] for byte in data[1:])


def fuzz_one(data):
    if not data:
        return
    text = text_of(data)
    format = "markdown" if data[0] & 4 else "text"
    for finding in formalist.check(text, format, profile="strict", select="all"):
        assert finding.text == text[finding.start.offset : finding.end.offset] != "", text
    score = formalist.score(text, format)
    for sentence in score.sentences:
        assert sentence.text == text[sentence.start.offset : sentence.end.offset], text
        assert 0 <= sentence.formality <= 100, text
    formality = formalist.word(text[:30]).formality
    assert formality is None or 0 <= formality <= 100, text


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-max_len=120", "-len_control=0", *sys.argv[1:]], fuzz_one)
    atheris.Fuzz()
