import os
from pathlib import Path

import docx
import pytest

TEXT = "The pump doesn't start. The board put off the vote.\n"
SAFE = "The pump does not start. The board put off the vote.\n"
BOTH = "The pump does not start. The board postponed the vote.\n"
CHECK = "check --select contraction,phrasal-verb"


def test_fix_applies_only_safe_replacements_and_reports_the_rest(formalist, write):
    path = write("a.md", TEXT)
    result = formalist(f"{CHECK} --fix --output-format json")
    [left] = result.json
    assert (result.status, path.read_text()) == (1, SAFE)
    assert SAFE[left["start"]["offset"] : left["end"]["offset"]] == left["text"] == "put off"


@pytest.mark.parametrize("options", ["--fix --unsafe-fixes", "--unsafe-fixes"])
def test_unsafe_fixes_apply_first_alternatives(formalist, write, options):
    path = write("a.md", TEXT)
    result = formalist(f"{CHECK} {options}")
    assert (result.status, path.read_text()) == (0, BOTH)
    assert result.out == "Made 2 changes. No findings left in 1 file.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_other_byte_stays(formalist, write, encoding):
    text = "The café\r\ndoesn’t open.  \r\n\r\nNo line end"
    fixed = text.replace("doesn’t", "does not").encode(encoding)
    path = write("a.md", text.encode(encoding))
    assert formalist(f"{CHECK} --fix -", stdin=path.read_bytes()).raw == fixed
    formalist(f"{CHECK} --fix")
    assert path.read_bytes() == fixed


def test_a_second_fix_changes_nothing(formalist, write):
    write(".formalist.toml", '[pairs]\nzorp = "blarg"\nblarg = "device"')
    path = write("a.md", "The zorp doesn't start.")
    formalist("check --unsafe-fixes")
    assert path.read_text() == "The device does not start."
    written = path.stat()
    formalist("check --unsafe-fixes")
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (written.st_ino, written.st_mtime_ns)


def test_pairs_that_never_settle_leave_the_file_alone(formalist, write):
    write(".formalist.toml", '[pairs]\nzorp = "blarg"\nblarg = "zorp"')
    path = write("a.md", "The zorp doesn't start.")
    result = formalist("check --unsafe-fixes")
    assert (result.status, path.read_text()) == (2, "The zorp doesn't start.")
    assert "without end" in result.err


def test_diff_shows_the_patch_and_writes_nothing(formalist, write):
    path = write("a.md", TEXT)
    result = formalist(f"{CHECK} --fix --diff a.md")
    assert result.out == f"--- a.md\n+++ a.md\n@@ -1 +1 @@\n-{TEXT}+{SAFE}"
    assert (result.status, path.read_text()) == (1, TEXT)
    assert formalist(f"{CHECK} --diff --unsafe-fixes -", stdin=TEXT).out.endswith(f"+{BOTH}")


def test_fixed_standard_input_has_standard_output_to_itself(formalist):
    result = formalist(f"{CHECK} --fix -", stdin=TEXT)
    assert (result.status, result.out) == (1, SAFE)
    assert "[phrasal-verb]" in result.err
    assert formalist(f"{CHECK} --fix -", stdin=BOTH).out == BOTH


def test_input_that_cannot_be_fixed_still_passes_through(formalist, write):
    write(".formalist.toml", '[pairs]\nzorp = "blarg"\nblarg = "zorp"')
    result = formalist("check --unsafe-fixes -", stdin="The zorp is old.")
    assert (result.status, result.out) == (2, "The zorp is old.")


def test_a_read_only_file_is_reported_with_its_findings(formalist, write, monkeypatch):
    path = write("a.md", TEXT)
    # No mode makes a file read-only to the superuser, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    result = formalist(f"{CHECK} --fix")
    assert (result.status, path.read_text()) == (2, TEXT)
    assert "read-only" in result.err
    assert "[contraction]" in result.out
    assert "Made" not in result.out


@pytest.mark.parametrize(
    ("answers", "expected", "status"),
    [
        ("1\n1\n", BOTH, 0),
        ("what\n9\n1\n\n", SAFE, 1),
        ("\ne\nshelved\n", TEXT.replace("put off", "shelved"), 1),
        ("1\nq\n", SAFE, 1),
        ("1\n", SAFE, 1),
    ],
)
def test_interactive_applies_the_choices(formalist, write, answers, expected, status):
    path = write("a.md", TEXT)
    result = formalist(f"{CHECK} --interactive", stdin=answers)
    assert (result.status, path.read_text()) == (status, expected)
    assert "  1  does not\n" in result.out


def test_interactive_can_keep_all_alike_across_files(formalist, write):
    first = write("a.md", "It doesn't start. It doesn't stop. It can't turn.")
    second = write("b.md", "It doesn't rest. It won't run.")
    formalist(f"{CHECK} --interactive", stdin="k\n1\n1\n")
    assert first.read_text() == "It doesn't start. It doesn't stop. It cannot turn."
    assert second.read_text() == "It doesn't rest. It will not run."


def test_interactive_after_fix_asks_only_about_the_rest(formalist, write):
    path = write("a.md", TEXT)
    formalist(f"{CHECK} --fix --interactive", stdin="1\n")
    assert path.read_text() == BOTH


@pytest.fixture
def word_file():
    document = docx.Document()
    document.add_heading("Methods")
    document.add_paragraph(TEXT.strip())
    document.save("a.docx")
    return Path("a.docx")


def test_a_word_file_is_never_rewritten_and_names_its_heading(formalist, word_file):
    original = word_file.read_bytes()
    result = formalist(f"{CHECK} --fix")
    assert (result.status, word_file.read_bytes()) == (1, original)
    assert "--annotate" in result.err
    assert "(under 'Methods')" in result.out


def test_annotate_writes_a_new_copy_each_time(formalist, word_file):
    original = word_file.read_bytes()
    for name in ("a.formalist.docx", "a.formalist-2.docx"):
        assert name in formalist(f"{CHECK} --annotate").err
        assert len(docx.Document(name).comments) == 2
    assert word_file.read_bytes() == original
    assert len(list(Path().glob("*.docx"))) == 3


def test_annotate_refuses_other_formats(formalist, write):
    write("a.md", TEXT)
    result = formalist(f"{CHECK} --annotate a.md")
    assert result.status == 2
    assert "for Word files" in result.err
