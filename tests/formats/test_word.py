from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.formats.invariants import check_document, texts
from tests.formats.word_files import paragraph, run, word_file

from formalist import formats
from formalist.errors import FormalistError
from formalist.formats import word_package
from formalist.formats.directives import Switches

BEGIN, SEPARATE, END = (
    f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end")
)


def field(instruction):
    return f"{BEGIN}<w:r><w:instrText>{instruction}</w:instrText></w:r>{SEPARATE}"


def control(properties, content):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def load(*body, skip_styles=(), **parts):
    options = formats.ReadOptions(skip_styles=skip_styles)
    document = formats.load_bytes(word_file(*body, **parts), "a.docx", None, options).document
    check_document(document)
    return document


BOX = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (paragraph("It is", run("n’t", "<w:b/>"), " so."), ["It isn’t so."]),
        (
            paragraph("A ", f"<w:ins>{run('new')}</w:ins>", f"<w:moveFrom>{run('x')}</w:moveFrom>"),
            ["A new"],
        ),
        (paragraph("A", "<w:del><w:r><w:delText>old</w:delText></w:r></w:del>"), ["A"]),
        (
            paragraph("A", "<w:r><w:tab/><w:t>b</w:t><w:noBreakHyphen/><w:t>c</w:t></w:r>"),
            ["A b-c"],
        ),
        (paragraph("See ", field("ADDIN ZOTERO_ITEM"), "Don't ", "go", END, "."), ["See X."]),
        (paragraph("See ", field(" HYPERLINK u"), "the page", END, "."), ["See the page."]),
        (paragraph("See ", f'<w:fldSimple w:instr="REF a">{run("B")}</w:fldSimple>'), ["See X"]),
        (
            paragraph(field("TOC"), field("HYPERLINK a"), "A", END)
            + paragraph("B", END)
            + paragraph("C"),
            ["C"],
        ),
        (
            paragraph(field("TOC")) + paragraph("The field was never closed."),
            ["The field was never closed."],
        ),
        (
            control("<w:bibliography/>", paragraph("Theirs.")) + control("", paragraph("Ours.")),
            ["Ours."],
        ),
        (
            paragraph("If ", "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", " holds."),
            ["If X holds."],
        ),
        (
            paragraph("A ", run("hidden", "<w:vanish/>"), run(" b", '<w:vanish w:val="0"/>')),
            ["A X b"],
        ),
        (paragraph("Theirs.", style="IntenseQuote") + paragraph("A", style="TOC1"), []),
        (
            paragraph(
                "A.",
                f"<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent></w:r>",
            ),
            ["A.", "Boxed."],
        ),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_blocks(body, expected):
    assert texts(load(body)) == expected


def test_a_note_follows_its_paragraph():
    document = load(
        paragraph("One", '<w:r><w:footnoteReference w:id="2"/></w:r>', " two."),
        paragraph("Three."),
        footnotes=f'<w:footnote w:type="separator" w:id="0">{paragraph("No.")}</w:footnote>'
        f'<w:footnote w:id="2">{paragraph("A note.")}</w:footnote>',
    )
    assert document.source == "One two.\nA note.\nThree."


def test_styles_go_by_their_names_and_bases():
    styles = "".join(
        f'<w:style w:styleId="{key}"><w:name w:val="{name}"/><w:basedOn w:val="{base}"/></w:style>'
        for key, name, base in [
            ("Zitat", "Quote", "Standard"),
            ("A", "Mine", "Zitat"),
            ("B", "heading 1", "Standard"),
            ("C", "Interview Text", "Standard"),
            ("D", "Loop", "D"),
        ]
    )
    body = [paragraph(key, style=key) for key in "ABCD"]
    document = load(*body, styles=styles, skip_styles=("interview text",))
    assert [(b.prose.text, b.prose.kind) for b in document.blocks] == [
        ("B", "heading"),
        ("D", "paragraph"),
    ]


def test_a_comment_switches_rules_off_for_its_paragraph():
    document = load(
        paragraph("One.", '<w:r><w:commentReference w:id="1"/></w:r>'),
        paragraph("Two."),
        comments=f'<w:comment w:id="1">{paragraph("Formalist: ignore")}</w:comment>',
    )
    assert [Switches(document).is_off("contraction", at) for at in (0, 5)] == [True, False]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Word file"),
        (word_file(paragraph("A"))[:200], "cut short"),
        (b"\xd0\xcf\x11\xe0 and more", "password"),
        (word_file("<w:p>"), "damaged"),
        (word_file("<w:sdt>" * 2000 + "</w:sdt>" * 2000), "nested too deep"),
    ],
    ids=range(5),
)
def test_bad_files_are_refused(data, cause):
    with pytest.raises(FormalistError, match=rf"^a\.docx: .*{cause}"):
        formats.load_bytes(data, "a.docx")


def test_a_part_that_unpacks_too_large_is_refused():
    package = word_package.Package(word_file(paragraph("word " * 1000)))
    with pytest.raises(FormalistError, match="unpacked content is larger"):
        package.unpack(package.main, limit=1000)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 1200), st.binary(min_size=1, max_size=3))
def test_a_damaged_archive_is_read_or_refused(at, damage):
    data = word_file(paragraph("Some words."))
    with suppress(FormalistError):
        file = formats.load_bytes(data[:at] + damage + data[at + len(damage) :], "a.docx")
        assert texts(file.document) == ["Some words."]
