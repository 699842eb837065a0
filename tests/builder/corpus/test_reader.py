import bz2
import csv
import gzip
import io
import json
import lzma

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pyarrow import parquet

from formalist.errors import FormalistError
from formalist_builder.corpus import Columns, Document, read_corpus, streams

RECORDS = [
    {"id": "a#1", "text": 'He said "café",\nand left; that’s all.', "register": "informal"},
    {"id": "b", "text": "The results follow.", "register": "formal"},
]
EXPECTED = [Document(r["id"], r["text"], "c", "", r["register"]) for r in RECORDS]
JSON_LINES = "".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in RECORDS)


def delimited(records, separator=","):
    stream = io.StringIO()
    writer = csv.DictWriter(stream, list(records[0]), delimiter=separator)
    writer.writeheader()
    writer.writerows(records)
    return stream.getvalue()


def read(path, data=None, **options):
    if data is not None:
        path.write_bytes(data)
    broken = []
    return list(read_corpus([path], on_broken=broken.append, **options)), broken


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.jsonl", JSON_LINES),
        ("c.csv", delimited(RECORDS)),
        ("c.CSV", delimited(RECORDS, ";")),
        ("c.tsv", delimited(RECORDS, "\t")),
        ("c.csv", "My corpus\r\n\r\n" + delimited(RECORDS).replace("text", " Text") + ",,\r\n"),
    ],
)
def test_tables_read_alike_however_they_are_saved(tmp_path, name, text, encoding):
    assert read(tmp_path / name, text.encode(encoding)) == (EXPECTED, [])


@pytest.mark.parametrize(("suffix", "module"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed(tmp_path, suffix, module):
    data = module.compress(JSON_LINES.encode())
    assert read(tmp_path / f"c.jsonl.{suffix}", data) == (EXPECTED, [])
    _, broken = read(tmp_path / f"c.jsonl.{suffix}", data[:-9])
    assert "cannot be read to its end" in str(broken[0])


def test_parquet(tmp_path):
    parquet.write_table(pa.Table.from_pylist(RECORDS), tmp_path / "c.parquet")
    assert read(tmp_path / "c.parquet") == (EXPECTED, [])
    assert "not a Parquet file" in str(read(tmp_path / "c.parquet", b"words")[1][0])


def test_folders_give_labels_and_lose_their_markup(tmp_path):
    for name, text in {
        "Formal/a.md": "# Title\n\nSome *stressed* words.\n\n```\ncode\n```\n",
        "informal/b.txt": "hi there",
        ".hidden/c.txt": "never read",
        "picture.png": "never read",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    documents, broken = read(tmp_path)
    assert [(d.text, d.label) for d in documents] == [
        ("Title\n\nSome stressed words.", "formal"),
        ("hi there", "informal"),
    ]
    assert not broken
    assert len(list(read_corpus([tmp_path, tmp_path / "informal"]))) == 2


def test_broken_records_name_their_lines_and_spoil_no_others(tmp_path):
    lines = [
        '{"text": "one"}',
        "{",
        "",
        "[1]",
        '{"text": 5}',
        '{"text": "\\ud800"}',
        '{"text": "two"}',
    ]
    documents, broken = read(tmp_path / "c.jsonl", "\n".join(lines).encode())
    assert [document.text for document in documents] == ["one", "two"]
    assert [record.line for record in broken] == [2, 4, 5, 6]
    with pytest.raises(FormalistError, match=r"c\.jsonl:2: not valid JSON"):
        list(read_corpus([tmp_path / "c.jsonl"]))


def test_an_unclosed_quotation_mark_swallows_no_rows(tmp_path):
    data = b'id,text\n1,"never closed\n2,two\n3,three, and more\n4,four\n'
    documents, broken = read(tmp_path / "c.csv", data)
    assert [document.text for document in documents] == ["two", "four"]
    assert [record.line for record in broken] == [2, 4]


def test_tab_separated_text_needs_no_quoting(tmp_path):
    texts = ['"Well," he said.', '"Never closed', "Plain.", 'She said "no"', 'Six feet 2"']
    data = "id\ttext\n" + "".join(f"{n}\t{text}\n" for n, text in enumerate(texts))
    assert [document.text for document in read(tmp_path / "c.tsv", data.encode())[0]] == texts


def test_named_columns(tmp_path):
    data = b"post,kind\nhello,Informal.\nagain,spam\n"
    assert "no column is named 'text'" in str(read(tmp_path / "c.csv", data)[1][0])
    documents, broken = read(tmp_path / "c.csv", columns=Columns("Post", "kind"))
    assert [(d.text, d.label) for d in documents] == [("hello", "informal")]
    assert "'spam' is not 'formal' or 'informal'" in str(broken[0])


def test_a_sample_cut_inside_a_character_is_still_utf8(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "_SAMPLE_BYTES", 16)
    assert read(tmp_path / "c.csv", "text\nabcdefghijé é\n".encode())[0][0].text == "abcdefghijé é"


def test_missing_and_empty_folders(tmp_path):
    with pytest.raises(FormalistError, match="no such file"):
        read(tmp_path / "absent")
    with pytest.raises(FormalistError, match="no documents here"):
        read(tmp_path)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text('ab ,;"\n\t', max_size=12), min_size=1, max_size=5), st.sampled_from(",;"))
def test_what_the_csv_module_writes_is_read_back(tmp_path_factory, texts, separator):
    records = [{"id": f"n{number}", "text": f"x{text}"} for number, text in enumerate(texts)]
    path = tmp_path_factory.getbasetemp() / "any.csv"
    documents, broken = read(path, delimited(records, separator).encode())
    assert ([d.text for d in documents], broken) == ([r["text"] for r in records], [])
