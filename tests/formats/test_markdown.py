import pytest
from tests.formats.invariants import check_rereading, prose

from formalist import formats


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("+++\na = 'b'\n+++\nText.", ["Text."]),
        ("---\ntitle: a\n...\nText.", ["Text."]),
        ("One.\n\n---\nTwo\n---\n\nThree.", ["One.", "Two", "Three."]),
        ("# Title {#id .class}\n\nText.", ["Title", "Text."]),
        (
            "A note[^1] here.\n\n[^1]: The note.\n\n    More.",
            ["A note here.", "The note.", "More."],
        ),
        ("If $a'd$ and \\(b's\\), then\n$$\nx\n- y\n$$\nholds.", ["If X and X, then X holds."]),
        ("It costs $5 and isn't $6.", ["It costs $5 and isn't $6."]),
        ("So\n\\begin{align}\nx's\n\\end{align}\nholds.", ["So X holds."]),
        ("As [see @lee, p. 4; @kim] and @fig-a say.", ["As X and X say."]),
        ("Write to a@b.org or <a@b.org>.", ["Write to a@b.org or X."]),
        ("::: {.callout-note}\nInside.\n:::\nAfter.", ["Inside.", "After."]),
        ("```{r}\ndon't\n```\n\nIt is `r x`.", ["It is X."]),
        ("```{note}\n:class: a\nIt isn't code.\n```", ["It isn't code."]),
        ('!!! note "A title"\n\n    The body.\n\nAfter.', ["The body.", "After."]),
        ("> [!NOTE]\n> It is\n> ours.", ["It is ours."]),
        ("> [!info] A title\n> It is ours.", ["It is ours."]),
        ("> [!quote]\n> It isn't ours.", []),
        ("As shown[^1]: it is so.", ["As shown: it is so."]),
        ("- References\n- Ours", ["References", "Ours"]),
        ("# References\n\nIn 2001 we left.", ["References", "In 2001 we left."]),
        ("Use <pre> or <script>\n\nNext.", ["Use", "Next."]),
        ("$$\na'd\n\nb's\n$$\n\nText.", ["Text."]),
        ("{% highlight sh %}\ndon't\n\na\n{% endhighlight %}\nText.", ["Text."]),
        ("Term\n: Its meaning.", ["Term", "Its meaning."]),
        ("A {{< ref a >}} b {% if a %}c {ref}`d` [[A page]].", ["A X b c X X."]),
        ("A <code>don't</code> and <q>can't</q> <b>so</b>.", ["A X and X so."]),
        ("A <code>left open\n\nNext.", ["A", "Next."]),
        ("<div>\nIn a <em>block</em>.\n</div>", ["In a block."]),
        ("<blockquote>\n\nTheirs.\n\n</blockquote>\n\nOurs.", ["Ours."]),
        ("- [ ] To do\n  - nested\n\n  after", ["To do", "nested", "after"]),
        ("- [Don't go](#dont-go)\n- [A page](u)", ["A page"]),
        ("![A caption](u){#fig-a}\n\nAn ![icon](u) here.", ["A caption", "An X here."]),
        ("One  \ntwo\\\nthree \\* &copy;", ["One two three * ©"]),
        ("“*Café*” and 🧪 **é**", ["“Café” and 🧪 é"]),
        ("## References\n\n1. Don't go.\n\n## Notes\n\n1. Ours.", ["References", "Notes", "Ours."]),
    ],
)
def test_markdown(source, expected):
    assert prose(source, "markdown") == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("import A from 'a'\nexport const b = {\n  c: 1 }\n\nText.", ["Text."]),
        ("export function f() {\n  const a = 1\n\n  return a\n}\n\nText.", ["Text."]),
        ("It is {a.b} and <B c={{d: '>'}}>so</B> <I />.", ["It is X and so X."]),
        (
            '<Tabs\n  a="b"\n>\n  <Tab>\n    One *two*\n    three.\n  </Tab>\n</Tabs>',
            ["One two three."],
        ),
        ("<A>\n    ```js\n    don't\n    ```\n\n    Text.\n</A>", ["Text."]),
        ("{/* one\n\ntwo */}\n\nUse `{a` and `<b>`.", ["Use X and X."]),
        ("<blockquote>\nTheirs.\n</blockquote>\n\nOurs.", ["Ours."]),
    ],
)
def test_mdx(source, expected):
    assert prose(source, "mdx") == expected


def test_kinds():
    blocks = formats.read("# A\n\nB\n\n- C\n\n|D|\n|-|", "markdown").blocks
    assert [block.prose.kind for block in blocks] == ["heading", "paragraph", "item", "cell"]


def test_a_cursor_finds_its_place_in_the_prose():
    document = formats.read("A **bold** word", "markdown")
    [block] = document.blocks
    assert [block.prose_offset(at) for at in (0, 3, 4, 8, 9, 11, 15)] == [
        0,
        None,
        2,
        6,
        None,
        7,
        11,
    ]
    assert document.block_at(5) is block
    assert document.block_at(3) is None


@pytest.mark.parametrize(
    ("source", "at", "text"),
    [
        ("---\n\n" + "Text.\n\n" * 9 + "---\n", 4, "a: b"),
        ("[a]\n\n" + "Text.\n\n" * 9 + "[a] u", -2, ":"),
        ("Text.\n\n" * 9, 14, "```\n"),
        ("[^1]: A note.\n\n" + "Text.\n\n" * 9 + "So[^1]: it is.", -1, "!"),
    ],
)
def test_an_edit_that_reaches_far_is_reread_rightly(source, at, text):
    check_rereading(formats.read(source, "markdown"), at, at, text)
