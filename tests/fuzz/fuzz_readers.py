"""Fuzz one reader with atheris. From the repository's root:

    uv pip install atheris
    nice -n 19 python -m tests.fuzz.fuzz_readers markdown -max_total_time=60 -timeout=10

Arguments after the format go to libFuzzer, which saves any failing input in the working folder.
"""

import json
import sys
from contextlib import suppress

import atheris

FORMAT = sys.argv[1]

with atheris.instrument_imports(include=["formalist"]):
    from tests.formats import invariants
    from tests.formats.test_properties import COMMON, MARKUP
    from tests.formats.word_files import paragraph, word_file

    from formalist import formats
    from formalist.errors import FormalistError

    # Readers are imported on first use, which must come while imports are instrumented.
    formats.read("<b>", "markdown" if FORMAT == "ipynb" else FORMAT)
    formats.read("", FORMAT)

WORD_FRAGMENTS = [
    "<w:r><w:t>Some words</w:t><w:br/></w:r>",
    '<w:r><w:footnoteReference w:id="1"/><w:commentReference w:id="1"/></w:r>',
    *(f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end")),
    *(f"<{slash}w:{name}>" for name in ("p", "r", "t", "sdt", "ins", "tc") for slash in ("", "/")),
]


def text_of(data, fragments):
    """Bytes below 128 stand for themselves, and the others for pieces of markup."""
    return "".join(chr(b) if b < 128 else fragments[b % len(fragments)] for b in data)


def check(data):
    if FORMAT == "docx":
        body = paragraph("A", "<w:r/>" + text_of(data, WORD_FRAGMENTS))
        file = word_file(body, footnotes=f'<w:footnote w:id="1">{body}</w:footnote>')
        document = formats.load_bytes(file, "a.docx").document
    elif FORMAT == "ipynb":
        lines = text_of(data, COMMON + MARKUP["markdown"].split("|")).splitlines(keepends=True)
        notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": lines}]})
        document = formats.read(notebook, FORMAT)
    else:
        source = text_of(data, COMMON + MARKUP[FORMAT].split("|"))
        document = formats.read(source, FORMAT)
        middle = len(source) // 2
        invariants.check_rereading(document, middle, middle + len(data) % 3, source[-2:])
    invariants.check_document(document)
    invariants.check_placing(document)


def fuzz_one(data):
    with suppress(FormalistError):
        check(data)


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], "-max_len=300", "-len_control=0", *sys.argv[2:]], fuzz_one)
    atheris.Fuzz()
