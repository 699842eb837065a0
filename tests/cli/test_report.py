from pathlib import Path

import pytest

TEXT = "The pump doesn't start.\n"


def test_the_page_is_named_after_the_document(formalist, write):
    write("docs/a.md", TEXT)
    result = formalist("report docs/a.md")
    assert (result.status, result.out) == (0, "Wrote a.formalist.html\n")
    assert "<b>does not</b>" in Path("a.formalist.html").read_text("utf-8")
    assert formalist("check a.formalist.html").status == 0


def test_standard_input_goes_to_standard_output(formalist):
    assert formalist("report -", stdin=TEXT).out.startswith("<!DOCTYPE html>")


@pytest.mark.parametrize("name", ["a.html", "b.md", "c.html"])
def test_a_document_is_never_replaced_by_a_report(formalist, write, name):
    write("a.html", TEXT)
    path = write(name, TEXT)
    assert formalist(f"report a.html -o {name}").status == 2
    assert path.read_text() == TEXT


def test_an_earlier_report_is_replaced(formalist, write):
    write("a.md", TEXT)
    assert [formalist("report a.md -o out.html").status for _ in range(2)] == [0, 0]
