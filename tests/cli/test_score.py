import csv
import io
import json
import re

import pytest

FORMAL = "The committee concluded that the evidence was insufficient to support the proposal."
INFORMAL = "lol i dunno, u guys r gonna love this stuff!!"
STYLES = ["colloquial", "literary", "concrete", "abstract", "subjective", "objective"]


def rows(result):
    return list(csv.DictReader(io.StringIO(result.raw.decode(), newline="")))


def test_json_follows_the_contract(formalist, write):
    write("a.md", f"{FORMAL}\n\n{FORMAL}")
    write("b.md", INFORMAL)
    formal, informal = formalist("score a.md b.md --output-format json").json
    assert (formal["path"], formal["label"], informal["label"]) == ("a.md", "formal", "informal")
    assert 0 <= informal["formality"] < formal["formality"] <= 100
    assert (list(formal["styles"]), len(formal["features"])) == (STYLES, 11)
    assert formal["sentences"][1]["text"] == FORMAL
    assert formal["sentences"][1]["start"] == {"line": 3, "column": 1, "offset": len(FORMAL) + 2}


def test_lines_gives_every_line_a_number(formalist):
    lines = ['"Hey. You there."', "# ???", "`code`"]
    text = "\r\n  \r\n".join(lines)
    [score] = formalist("score --lines - --output-format json", stdin=text).json
    assert [sentence["text"] for sentence in score["sentences"]] == lines
    assert all(0 <= sentence["formality"] <= 100 for sentence in score["sentences"])


def test_the_summary_lists_the_least_formal_sentence_first(formalist):
    shown = formalist("score -", stdin=f"{FORMAL}\n\n{INFORMAL}").out
    assert "1 informal of 2 sentences" in shown
    assert shown.index("Least formal") < shown.index(INFORMAL) < shown.index(FORMAL[:40])


def test_the_summary_names_the_nearest_genre_and_ranks_no_heading(formalist):
    shown = formalist("score -", stdin=f"# Cool stuff\n\n{INFORMAL}").out
    assert re.search(r"colloquial .*●  above forum posts", shown)
    assert "Cool stuff" not in shown


def test_fail_under_gates_on_any_document_with_prose(formalist, write):
    write("a.md", FORMAL)
    write("b.md", INFORMAL)
    write("empty.md", "")
    assert formalist("score a.md empty.md --fail-under 50").status == 0
    result = formalist("score . --fail-under 50")
    assert result.status == 1
    assert result.err.startswith("b.md: formality ")


def test_a_missing_file_leaves_valid_output(formalist):
    result = formalist("score gone.md --output-format json")
    assert (result.status, result.json) == (2, [])
    assert formalist("score gone.md --output-format csv").out.startswith("path,id,sentences,")


def test_latex_includes_are_followed(formalist, write):
    write("main.tex", "\\begin{document}\n\\input{one}\n\\end{document}")
    write("one.tex", FORMAL)
    [score] = formalist("score main.tex --output-format json").json
    assert [sentence["text"] for sentence in score["sentences"]] == [FORMAL]


@pytest.mark.parametrize("kind", ["jsonl", "csv", "parquet"])
def test_a_corpus_file_gives_a_row_a_record(formalist, write, kind):
    records = [{"id": "a", "post": FORMAL}, {"id": "b", "post": INFORMAL}]
    if kind == "parquet":
        parquet = pytest.importorskip("pyarrow.parquet")
        parquet.write_table(pytest.importorskip("pyarrow").Table.from_pylist(records), "c.parquet")
    write("c.jsonl", "\n".join(map(json.dumps, records)))
    write("c.csv", f'id,post\na,"{FORMAL}"\nb,"{INFORMAL}"\n')
    table = rows(formalist(f"score c.{kind} --text-column post --output-format csv"))
    assert [(row["id"], row["label"]) for row in table] == [("a", "formal"), ("b", "informal")]
    assert set(STYLES) < set(table[0])


def test_a_broken_record_is_reported_and_the_rest_are_scored(formalist, write):
    write("c.jsonl", '{"text": "One is here."}\n{"text": \n{"id": "z", "text": "Two is here."}\n')
    result = formalist("score c.jsonl --output-format json")
    assert (result.status, len(result.json), result.json[1]["id"]) == (2, 2, "z")
    assert "c.jsonl:2" in result.err


def test_cells_that_a_spreadsheet_would_run_stay_text(formalist):
    lines = ["=SUM(A1:A2)", "+1 to that", "-2 degrees", "@all hello", "Plain text"]
    table = rows(formalist("score --lines - --output-format csv", stdin="\n".join(lines)))
    assert [row["text"] for row in table] == [f"'{line}" for line in lines[:4]] + lines[4:]
    assert not any(row[style].startswith("'") for row in table for style in STYLES)
