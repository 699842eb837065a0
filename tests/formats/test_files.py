import codecs
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from formalist import formats
from formalist.errors import FormalistError
from formalist.formats.limits import NESTING, TEXT_SIZE

SAVINGS = [
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", codecs.BOM_UTF16_BE),
    ("cp1252", b""),
]


@pytest.mark.parametrize(("encoding", "bom"), SAVINGS)
@pytest.mark.parametrize(
    "text", ["", "a", "It’s", "The café’s £4 fee — “twice”.\r\n", "±5 °C × ½ µm²"]
)
def test_a_file_reads_alike_however_it_was_saved(text, encoding, bom):
    data = bom + text.encode(encoding)
    file = formats.load_bytes(data, "a.txt")
    assert file.document.source == text
    assert file.encode(text) == data


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("-the wage (760€) is 15,6k€")
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert formats.decode(text.encode(), "a.txt") == text


@pytest.mark.parametrize("name", ["a.doc", "a.ODT", "a.pdf", "a.rtf"])
def test_other_formats_get_advice(name, tmp_path):
    (tmp_path / name).write_text("a")
    with pytest.raises(FormalistError, match=r"cannot be read; .*(soffice|pdftotext)"):
        formats.load(tmp_path / name)
    assert formats.load(tmp_path / name, "text").document.source == "a"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\x81\x8d", b"PK\3\4\0\0\0\0 a b", b"\0" * 64]
)
def test_a_binary_file_is_refused(data):
    with pytest.raises(FormalistError, match=r"^a\.md: this is not text"):
        formats.load_bytes(data, "a.md")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "missing.md", tmp_path):
        with pytest.raises(FormalistError, match="check the path"):
            formats.load(path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.md").open("wb") as stream:
        stream.truncate(TEXT_SIZE + 1)
    with pytest.raises(FormalistError, match=r"a\.md: the file is larger than the limit of 64 MB"):
        formats.load(tmp_path / "a.md")


def test_deep_nesting_is_refused():
    with pytest.raises(FormalistError, match="nested more than"):
        formats.read("- " * (NESTING + 1) + "word", "rst")


def test_formats_go_by_extension_and_language():
    assert [formats.format_for(n) for n in ("a.Rmd", "a.TEX", "a.py")] == [
        "markdown",
        "latex",
        None,
    ]
    assert [formats.format_for_language(n) for n in ("quarto", "c")] == ["markdown", None]
    with pytest.raises(FormalistError, match="unknown format 'md'; choose from text, markdown"):
        formats.read("", "md")


def test_no_parser_is_imported_until_it_is_needed():
    code = "import sys, formalist.fixing; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "pyromark", "lxml", "html.parser", "charset_normalizer"} & set(modules)
