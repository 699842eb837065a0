import json
import subprocess
import sys
from importlib.resources import files

import pytest

PUBLISH = "textDocument/publishDiagnostics"
SAMPLE = (files("formalist") / "data" / "sample.md").read_text("utf-8")
CHATTY = "Honestly, I can't figure out why you guys even bother with this stuff!"


def check(path, *options):
    command = [sys.executable, "-m", "formalist", "check", "--output-format", "json", *options]
    return subprocess.run([*command, path], capture_output=True).stdout


def test_a_diagnostic_names_its_rule_and_source(client):
    document = client.open("The pump doesn't start.")
    [diagnostic] = document.diagnostics()
    assert document.under(diagnostic["range"]) == "doesn't"
    assert (diagnostic["code"], diagnostic["source"]) == ("contraction", "formalist")
    assert diagnostic["severity"] == 2
    assert "does not" in diagnostic["message"]


def test_the_findings_are_those_of_the_command_line(client, tmp_path):
    (tmp_path / ".formalist.toml").write_text(
        'profile = "academic"\nallow = ["info"]\n[severity]\ncontraction = "error"\n'
    )
    path = tmp_path / "report.md"
    path.write_text(f"{SAMPLE}\n{CHATTY}\n\nIt isn't. <!-- formalist: ignore -->\n", "utf-8")
    document = client.open(path.read_bytes().decode(), path)
    severities = {1: "error", 2: "warning", 3: "info", 4: "hint"}
    found = [
        (d["code"], severities[d["severity"]], d["message"], *document.span(d["range"]))
        for d in document.diagnostics()
    ]
    assert len(found) > 10
    assert found == [
        (f["rule"], f["severity"], f["message"], f["start"]["offset"], f["end"]["offset"])
        for f in json.loads(check(path))
    ]


def test_findings_in_the_baseline_stay_quiet(client, tmp_path):
    (tmp_path / ".formalist.toml").write_text('baseline = "accepted.json"\n')
    path = tmp_path / "a.md"
    path.write_text("The pump doesn't start.\n")
    check(path, "--update-baseline")
    document = client.open("The pump doesn't start.\n\nThe valve isn't open.\n", path)
    assert document.flagged() == ["isn't"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("plaintext", "The pump doesn't start."),
        ("markdown", "The `isn't` pump doesn't start."),
        ("mdx", "{/* It isn't. */}\n\nThe pump doesn't start."),
        ("latex", "% It isn't.\nThe pump doesn't start."),
        ("tex", "% It isn't.\nThe pump doesn't start."),
        ("restructuredtext", ".. It isn't.\n\nThe pump doesn't start."),
        ("html", "<p title='info'>The pump doesn't start.</p>"),
        ("org", "# It isn't.\nThe pump doesn't start."),
    ],
)
def test_the_language_chooses_the_format_of_an_untitled_buffer(client, language, text):
    assert client.open(text, language=language).flagged() == ["doesn't"]


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("a.tex", "plaintext", ["doesn't"]),
        ("a.tex", "unheard-of", ["doesn't"]),
        ("a.txt", "latex", ["doesn't"]),
        ("a.tex", "markdown", ["isn't", "doesn't"]),
        ("a.py", "python", []),
        ("a.docx", "unheard-of", []),
    ],
)
def test_the_name_decides_where_the_language_says_little(
    client, tmp_path, name, language, expected
):
    text = "% The valve isn't open.\nThe pump doesn't start."
    assert client.open(text, tmp_path / name, language).flagged() == expected


def test_the_latest_version_is_published_even_if_nothing_changed(client):
    document = client.open("The pump doesn't start.")
    before = document.diagnostics()
    document.change((23, 23, " "))
    assert document.diagnostics() == before


def test_versions_are_published_in_order_and_each_with_its_own_findings(bare):
    document = bare.open(SAMPLE * 3)
    first = document.diagnostics()[0]["range"]["start"]["line"]
    for _ in range(40):
        document.change((0, 0, "\n"))
    assert document.diagnostics()[0]["range"]["start"]["line"] == first + 40
    earlier = bare.taken(PUBLISH)
    versions = [params["version"] for params in earlier]
    assert versions == sorted(set(versions))
    for params in earlier:
        assert params["diagnostics"][0]["range"]["start"]["line"] == first + params["version"] - 1


def test_a_version_that_is_overtaken_is_never_published(bare):
    long = "\n\n".join(f"Pump {number} doesn't start in cold weather." for number in range(3000))
    document = bare.open(long)
    document.change((0, len(long), "The valve isn't open."))
    assert document.flagged() == ["isn't"]
    assert bare.taken(PUBLISH) == []


def test_closing_clears_the_diagnostics_and_ends_the_checking(bare):
    document = bare.open(SAMPLE * 50)
    document.close()
    assert bare.notified(PUBLISH, uri=document.uri)["diagnostics"] == []
    bare.open("The pump doesn't start.").diagnostics()
    assert bare.taken(PUBLISH) == []


def test_a_client_is_either_pushed_to_or_asked_to_pull(client, puller):
    assert "diagnosticProvider" not in client.capabilities
    assert puller.capabilities["diagnosticProvider"]["interFileDependencies"] is False
    document = puller.open("The pump doesn't start.")
    assert document.flagged(document.pull()["items"]) == ["doesn't"]
    assert puller.taken(PUBLISH) == []


def test_a_pull_says_when_nothing_has_changed(puller):
    document = puller.open("The pump doesn't start.")
    result = document.pull()["resultId"]
    assert document.pull(previousResultId=result) == {"kind": "unchanged", "resultId": result}
    document.change((9, 16, "didn't"))
    assert document.flagged(document.pull(previousResultId=result)["items"]) == ["didn't"]


def test_a_client_that_pulls_is_told_when_the_settings_change(puller):
    document = puller.open("The pump doesn't start.")
    result = document.pull()["resultId"]
    puller.notify("workspace/didChangeConfiguration", settings={"ignore": ["contraction"]})
    puller.notified("workspace/diagnostic/refresh")
    assert document.flagged(document.pull(previousResultId=result)["items"]) == []


def test_a_sentence_comes_first_and_is_milder_than_the_words_in_it(client):
    document = client.open(CHATTY)
    sentence, *words = document.diagnostics()
    assert (sentence["code"], sentence["severity"]) == ("informal-sentence", 3)
    assert document.under(sentence["range"]) == CHATTY
    assert {word["severity"] for word in words} == {2}


def test_a_sentence_can_be_marked_at_its_start_alone(client):
    client.settings = {"": {"sentenceMark": "start"}}
    document = client.open(CHATTY)
    assert document.under(document.diagnostics()[0]["range"]) == "Honestly"
    [whole] = client.notified("formalist/status", uri=document.uri)["sentences"]
    assert document.under(whole) == CHATTY
