import pytest
from tests.formats.invariants import prose


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "#+TITLE: A title\n#+AUTHOR: B\n* TODO [#A] One :a:b:\nText.",
            ["A title", "One", "Text."],
        ),
        ("* One\nSCHEDULED: <2020-01-01>\n:PROPERTIES:\n:A: b\n:END:\nText.", ["One", "Text."]),
        ("* COMMENT A\nB\n** C\n* D :noexport:\nE\n* F", ["F"]),
        ("A *bold /and/ more*, =don't= ~x~ and/or a/b.", ["A bold and more, X X and/or a/b."]),
        ("[[http://a][The link]], [[b]] and [cite:@c] $x$ \\(y\\).", ["The link, X and X X X."]),
        ("One[fn:1] two[fn:: Inline.]\n\n[fn:1] A note.", ["One two", "Inline.", "A note."]),
        ("#+BEGIN_SRC sh\na\n\nb\n#+END_SRC\n#+begin_quote\nc\n#+end_quote\n: d\n# e\nF", ["F"]),
        ("#+begin_abstract\nText.\n#+end_abstract", ["Text."]),
        ("#+begin_src\n\nText.\n* Next\n#+end_src", ["Text.", "Next"]),
        ("- [X] One\n  two\n- term :: meaning\n1. Three", ["One two", "term", "meaning", "Three"]),
        ("#+CAPTION: Title\n| A | B |\n|---+---|\n| C | 1 |", ["Title", "A", "B", "C"]),
        ("\\begin{equation}\nx's\n\\end{equation}\nIt isn\\rsquo{}t.", ["It isn’t."]),
    ],
)
def test_blocks(source, expected):
    assert prose(source, "org") == expected
