from itertools import pairwise
from zipfile import ZipFile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from tests.formats.word_files import paragraph, run, word_file

from formalist import fixing, formats
from formalist.errors import FormalistError
from formalist.positions import LineIndex
from formalist.results import Finding

W = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}


def annotated(folder, data, *changes):
    """Annotate a file with a finding for each pair of old and new text."""
    (folder / "a.docx").write_bytes(data)
    file = formats.load(folder / "a.docx")
    source, findings = file.document.source, []
    for old, new in changes:
        span = [LineIndex(source).position(source.index(old) + n) for n in (0, len(old))]
        replacements = [] if new is None else [new]
        findings.append(
            Finding("", "rule", "warning", f"<{old}>", old, replacements, *span, [], True, "")
        )
    fixing.annotate(file, findings, folder / "copy.docx")
    assert (folder / "a.docx").read_bytes() == data
    return folder / "copy.docx"


def select(path, expression, part="document"):
    with ZipFile(path) as archive:
        return etree.fromstring(archive.read(f"word/{part}.xml")).xpath(expression, namespaces=W)


def rejected(path):
    return "".join(
        select(
            path, "//w:t[not(ancestor::w:ins[@w:author='Formalist'])]/text() | //w:delText/text()"
        )
    )


def test_findings_become_comments_and_fixes_tracked_changes(tmp_path):
    data = word_file(paragraph("It ", run("does", "<w:b/>"), "n’t put the vote off, or stuff."))
    copy = annotated(
        tmp_path,
        data,
        ("doesn’t", "does not"),
        ("put the vote off", "delay the vote"),
        ("stuff", None),
    )
    assert formats.load(copy).document.source == "It does not delay the vote, or stuff."
    assert select(copy, "//w:delText/text()") == ["does", "n’t", "put", " off"]
    assert select(copy, "//w:ins/w:r[w:rPr/w:b]/w:t/text()") == ["does not"]
    assert [(comment.author, comment.text) for comment in docx.Document(copy).comments] == [
        ("Formalist", f"<{text}> [rule]") for text in ("doesn’t", "put the vote off", "stuff")
    ]


def test_other_peoples_comments_and_insertions_are_kept(tmp_path):
    theirs = f'<w:ins w:id="7" w:author="Editor">{run("It isn’t so.")}</w:ins>'
    data = word_file(
        paragraph(theirs, '<w:r><w:commentReference w:id="8"/></w:r>'),
        comments=f'<w:comment w:id="8" w:author="Editor">{paragraph("Check.")}</w:comment>',
    )
    copy = annotated(tmp_path, data, ("isn’t", "is not"))
    assert formats.load(copy).document.source == "It is not so."
    assert select(copy, "//w:ins/@w:author") == ["Editor", "Formalist", "Editor"]
    assert select(copy, "//w:ins//w:ins") == []
    identifiers = select(copy, "//w:ins/@w:id | //w:del/@w:id | //w:commentReference/@w:id")
    assert len(identifiers) == len(set(identifiers))
    assert select(copy, "//w:comment/@w:author", "comments") == ["Editor", "Formalist"]


def test_a_footnote_is_changed_in_place_and_commented_on_at_its_mark(tmp_path):
    data = word_file(
        paragraph("Text.", '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        footnotes=f'<w:footnote w:id="2">{paragraph("It isn’t.")}</w:footnote>',
    )
    copy = annotated(tmp_path, data, ("isn’t", "is not"))
    assert select(copy, "//w:ins//w:t/text()", "footnotes") == ["is not"]
    assert select(copy, "//w:commentReference", "footnotes") == []
    assert select(copy, "//w:commentRangeStart/following-sibling::w:r/w:footnoteReference")


def test_the_original_is_never_the_copy(tmp_path):
    (tmp_path / "a.docx").write_bytes(word_file(paragraph("Text.")))
    with pytest.raises(FormalistError, match="would replace the original"):
        fixing.annotate(formats.load(tmp_path / "a.docx"), [], tmp_path / "a.docx")


WORDS = ["Alpha", "bravo", "charlie", "delta", "echo", "foxtrot"]
TEXT = " ".join(WORDS)
new_words = st.lists(st.sampled_from([*WORDS, "new"]), max_size=4).map(" ".join)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(st.sets(st.integers(1, len(TEXT) - 1), max_size=6), st.integers(1, 5), new_words, new_words)
def test_accepting_gives_the_fix_and_rejecting_the_original(tmp_path_factory, cuts, at, one, two):
    edges = [0, *sorted(cuts), len(TEXT)]
    runs = [run(TEXT[start:end]) for start, end in pairwise(edges)]
    runs[-1] = f'<w:ins w:id="1" w:author="Editor">{runs[-1]}</w:ins>'
    changes = (" ".join(WORDS[:at]), one), (" ".join(WORDS[at:]), two)
    data = word_file(paragraph("Before."), paragraph(*runs))
    copy = annotated(tmp_path_factory.mktemp("word"), data, *changes)
    assert formats.load(copy).document.source == f"Before.\n{one} {two}"
    assert rejected(copy) == f"Before.{TEXT}"
