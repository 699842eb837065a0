import json

import pytest

from formalist.baseline import Baseline, Entry, entries_for, new_findings
from formalist.errors import FormalistError
from formalist.formats import read
from formalist.lint import Linter
from formalist.settings import settings_from

OLD = "The pump doesn't start in winter. It is old.\n\nThe valve doesn't close at all.\n"


def checked(source):
    document = read(source, "markdown")
    return document, Linter(settings_from({"select": ["contraction"]})).check(document)


def new_lines(source):
    findings = new_findings(*checked(source), entries_for(*checked(OLD)))
    return [finding.start.line for finding in findings]


@pytest.mark.parametrize(
    "source",
    [
        OLD,
        "# Title\n\nA new paragraph.\n\n" + OLD,
        "\n\n".join(reversed(OLD.split("\n\n"))),
        OLD.replace("It is old.", "Nobody knows why."),
        OLD.replace("pump doesn't start", "pump\ndoesn’t\n*start*").replace("\n", "\r\n"),
        OLD.replace("The pump", "The second compressor"),
        OLD.replace("close at all", "open"),
    ],
)
def test_it_survives_edits_elsewhere(source):
    assert len(checked(source)[1]) == 2
    assert new_lines(source) == []


def test_the_same_word_in_a_new_place_is_new():
    assert new_lines("The fan doesn't turn.\n\n" + OLD) == [1]


def test_mending_one_finding_does_not_hide_a_new_one():
    assert new_lines(OLD.replace("valve doesn't", "valve does not") + "\nIt doesn't turn.") == [5]


def test_an_entry_accounts_for_one_finding_only():
    assert new_lines(OLD + "\nThe valve doesn't close at all.") == [5]


def test_an_update_keeps_unchecked_files_and_drops_deleted_ones(tmp_path):
    path, entries = tmp_path / "baseline.json", [Entry("contraction", "it", "don't", "é")]
    (tmp_path / "kept.md").touch()
    Baseline(path, {}).update({tmp_path / name: entries for name in ("kept.md", "gone.md")})
    Baseline.read(path).update({tmp_path / "a/new.md": entries, tmp_path / "clean.md": []})
    assert Baseline.read(path).files == {"a/new.md": entries, "kept.md": entries}
    assert json.loads(path.read_text())["version"] == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 2}', "newer Formalist"),
        ('{"files": {"a.md": [{"rule"', "damaged at line 1"),
        ('{"files": {"a.md": [3]}}', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_bad_file_gets_a_clear_error(tmp_path, text, message):
    (tmp_path / "baseline.json").write_text(text)
    with pytest.raises(FormalistError, match=message):
        Baseline.read(tmp_path / "baseline.json")


def test_the_version_is_optional(tmp_path):
    (tmp_path / "baseline.json").write_text('{"files": {}}', "utf-16")
    assert Baseline.read(tmp_path / "baseline.json").files == {}
