"""What must hold for every reader on every text. The fuzzer uses these too."""

import re
from itertools import pairwise

from formalist import formats
from formalist.formats.blocks import LOCKED, TEXT
from formalist.formats.directives import Switches, ignore_edit

TEXT_FORMATS = [name for name in formats.FORMATS if name not in ("ipynb", "docx")]


def prose(source, format, **options):
    """Each block's text, with single spaces, and X for what is opaque."""
    document = formats.read(source, format, formats.ReadOptions(**options))
    check_document(document)
    return texts(document)


def texts(document):
    return [" ".join(block.prose.text.replace("\ufffc", "X").split()) for block in document.blocks]


def summary(document):
    blocks = [
        (
            block.prose,
            block.start,
            block.end,
            [(a, b, c + block.shift, d + block.shift, role) for a, b, c, d, role in block.pieces],
        )
        for block in document.blocks
    ]
    return blocks, list(document.comments), list(document.includes)


def check_document(document):
    source = document.source
    for block in document.blocks:
        text = block.prose.text
        assert text == text.strip() != ""
        assert (block.start, block.end) == block.source_span(0, len(text))
        at = reached = 0
        for start, end, first, last, role in block.pieces:
            first, last = first + block.shift, last + block.shift
            assert start == at <= end
            assert reached <= first <= last <= len(source)
            if role in (TEXT, LOCKED):
                assert re.sub("[\t\r\n]", " ", source[first:last]) == text[start:end]
                assert block.source_span(start, end) == (first, last)
                assert block.prose_offset(first) == start
            at, reached = end, last
        assert at == len(text)
    for start, end, _ in document.comments:
        assert 0 <= start <= end <= len(source)


def check_placing(document):
    """Replacing words with themselves changes nothing, and no other request raises."""
    Switches(document).is_off("contraction", 0)
    for block in document.blocks[:4]:
        text = block.prose.text
        words = list(re.finditer(r"\w+", text))[:4]
        for first, last in pairwise(words):
            start, end = first.start(), last.end()
            placed = document.place(block, start, end, [text[start:end], "new words", "one", ""])
            assert 0 <= placed.start <= placed.end <= len(document.source)
            if 0 in placed.kept:
                written = document.source[placed.start : placed.end]
                assert re.findall(r"\w", placed.replacements[0]) == re.findall(r"\w", written)
            ignore_edit(document, placed.start, "contraction")


def check_rereading(document, start, end, text):
    edited = document.source[:start] + text + document.source[end:]
    again = formats.reread(document, edited)
    assert summary(again) == summary(formats.read(edited, document.format))
    return again
