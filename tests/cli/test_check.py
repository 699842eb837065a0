from pathlib import Path

import pytest

from formalist.rules.review import Reviewer

SLIP = "The pump doesn't start.\n"
CLEAN = "The pump does not start.\n"
CHECK = "check --select contraction"


def paths(result):
    return [Path(finding["path"]).as_posix() for finding in result.json]


def test_json_follows_the_contract(formalist, write):
    write("a.md", "We don't.")
    result = formalist(f"{CHECK} --output-format json a.md")
    [finding] = result.json
    assert (result.status, result.err) == (1, "")
    assert "do not" in finding["message"]
    assert (
        finding.items()
        >= {
            "path": "a.md",
            "rule": "contraction",
            "severity": "warning",
            "text": "don't",
            "replacements": ["do not"],
            "start": {"line": 1, "column": 4, "offset": 3},
            "end": {"line": 1, "column": 9, "offset": 8},
        }.items()
    )


@pytest.mark.parametrize("content", [CLEAN, ""])
def test_a_clean_file_is_silent(formalist, write, content):
    write("a.md", content)
    result = formalist("check a.md")
    assert (result.status, result.out, result.err) == (0, "", "")
    assert formalist("check a.md --output-format json").json == []


@pytest.mark.parametrize(
    ("severity", "status"), [("error", 1), ("warning", 1), ("info", 0), ("hint", 0)]
)
def test_only_warnings_and_errors_fail(formalist, write, severity, status):
    write("a.md", SLIP)
    write(".formalist.toml", f'severity = {{ contraction = "{severity}" }}')
    result = formalist(CHECK)
    assert result.status == status
    assert f" {severity}: " in result.out
    assert formalist(f"{CHECK} --exit-zero").status == 0


def test_a_bad_file_gets_one_line_and_the_others_are_still_checked(formalist, write):
    write("a.md", SLIP)
    write("image.md", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    write("old.doc", b"\xd0\xcf")
    result = formalist(f"{CHECK} --exit-zero --output-format json gone.md image.md old.doc a.md")
    assert (result.status, paths(result)) == (2, ["a.md"])
    names = [line.split(": ")[1] for line in result.err.splitlines()]
    assert names == ["gone.md", "image.md", "old.doc"]


def test_broken_settings_are_reported_once_and_stop_only_their_own_files(formalist, write):
    for name in ("bad/a.md", "bad/b.md", "good/c.md"):
        write(name, SLIP)
    write("bad/.formalist.toml", "alow = []")
    result = formalist(f"{CHECK} --output-format json")
    assert (result.status, paths(result)) == (2, ["good/c.md"])
    assert result.err.count("\n") == 1
    assert ".formalist.toml: unknown key 'alow'" in result.err


def test_a_mistyped_option_touches_nothing(formalist, write):
    path = write("a.md", SLIP)
    result = formalist("check --fix --ignore contractoin a.md")
    assert (result.status, result.out, path.read_text()) == (2, "", SLIP)
    assert "did you mean 'contraction'?" in result.err


def test_an_empty_path_does_not_stand_for_the_whole_folder(formalist, write):
    path = write("a.md", SLIP)
    assert (formalist("check --fix", "").status, path.read_text()) == (2, SLIP)


def test_a_file_is_checked_once_however_it_is_reached(formalist, write):
    write("a.md", SLIP)
    Path("link.md").symlink_to("a.md")
    assert paths(formalist(f"{CHECK} --output-format json a.md . link.md")) == ["a.md"]


def test_a_named_file_is_checked_although_excluded_unless_forced(formalist, write):
    write(".formalist.toml", 'exclude = ["old/"]')
    write("old/a.md", SLIP)
    write("LICENSE.txt", SLIP)
    assert "no documents here" in formalist(CHECK).err
    assert formalist(f"{CHECK} old/a.md").status == 1
    assert formalist(f"{CHECK} --force-exclude old/a.md LICENSE.txt").status == 0


def test_settings_files_can_be_replaced_or_left_out(formalist, write):
    write("a.md", SLIP)
    write(".formalist.toml", "select = []")
    write("other.toml", 'select = ["contraction"]')
    assert formalist("check").status == 0
    assert formalist("check --isolated").status == 1
    assert formalist("check --config other.toml").status == 1
    assert "gone.toml" in formalist("check --config gone.toml").err


def test_files_with_different_settings_do_not_share_results(formalist, write):
    write(".formalist.toml", '[[overrides]]\npaths = ["b.md"]\nallow = ["doesn\'t"]')
    for name in ("a.md", "b.md", "c.md"):
        write(name, SLIP)
    assert paths(formalist(f"{CHECK} --output-format json")) == ["a.md", "c.md"]


def test_the_users_own_pair_is_flagged(formalist, write):
    write(".formalist.toml", '[pairs]\n"blue-sky thinking" = "speculation"')
    result = formalist("check - --output-format json", stdin="The plan rests on blue-sky thinking.")
    assert ["speculation"] in [finding["replacements"] for finding in result.json]


def test_standard_input_is_markdown_unless_told_otherwise(formalist, write):
    text = "It is ready. % It doesn't start.\n\n```\nIt can't stop.\n```\n"
    write("tex/.formalist.toml", 'severity = { contraction = "hint" }')

    def found(options):
        result = formalist(f"{CHECK} --output-format json {options}", stdin=text)
        return [(each["path"], each["text"], each["severity"]) for each in result.json]

    assert found("-") == [("-", "doesn't", "warning")]
    assert ("-", "doesn't", "warning") not in found("- --format latex")
    assert (str(Path("tex/a.md")), "doesn't", "hint") in found("- --stdin-filename tex/a.md")


def test_missing_data_is_one_error(formalist, write):
    write("a.md", SLIP)
    write("b.md", SLIP)
    result = formalist("check --data nowhere --output-format json")
    assert (result.status, result.json, result.err.count("\n")) == (2, [], 1)
    assert "nowhere" in result.err


def test_the_sample_has_findings_and_is_never_rewritten(formalist):
    before = formalist("check --sample")
    assert before.status == 1
    assert before.out.startswith("sample.md:")
    assert formalist("check --sample --fix").out
    assert formalist("check --sample").out == before.out


def test_statistics_count_by_rule_and_phrase(formalist, write):
    write("a.md", SLIP + SLIP + "It can't stop.")
    assert formalist(f"{CHECK} --statistics --output-format json").json == [
        {"rule": "contraction", "count": 3, "fixable": 3, "phrases": {"doesn't": 2, "can't": 1}}
    ]
    result = formalist(f"{CHECK} --statistics")
    assert result.status == 1
    assert result.out.startswith("      3  contraction        doesn't (2), can't (1)\n")


def test_a_baseline_hides_old_findings_from_checking_and_fixing(formalist, write, monkeypatch):
    write(".formalist.toml", 'baseline = "accepted.json"')
    path = write("docs/a.md", SLIP)
    assert "--update-baseline" in formalist(CHECK).err
    assert formalist(f"{CHECK} --update-baseline").status == 0

    path.write_text(f"It can't stop.\n\n{SLIP}")
    monkeypatch.chdir("docs")
    assert [each["text"] for each in formalist(f"{CHECK} --output-format json").json] == ["can't"]
    result = formalist(f"{CHECK} --fix")
    assert (result.status, Path("a.md").read_text()) == (0, f"It cannot stop.\n\n{SLIP}")
    assert "The baseline hides 1 finding." in result.out
    assert formalist(f"{CHECK} --no-baseline").status == 1


def test_a_baseline_never_replaces_another_file(formalist, write):
    path = write("a.md", SLIP)
    assert formalist(f"{CHECK} --update-baseline --baseline a.md").status == 2
    assert path.read_text() == SLIP


@pytest.mark.parametrize(
    "options",
    [
        "--fix --annotate",
        "--interactive -",
        "--fix - a.md",
        "--diff --output-format json",
        "--statistics --output-format sarif",
        "--update-baseline",
    ],
)
def test_options_that_make_no_sense_together_are_refused(formalist, write, options):
    path = write("a.md", SLIP)
    result = formalist(f"check {options}")
    assert (result.status, result.out, path.read_text()) == (2, "", SLIP)
    assert "Error: " in result.err


def test_a_defect_that_one_file_meets_does_not_stop_the_others(formalist, write, monkeypatch):
    review = Reviewer.review

    def faulty(self, blocks):
        return [1 / 0] if any("Zero" in each.text for each in blocks) else review(self, blocks)

    monkeypatch.setattr(Reviewer, "review", faulty)
    write("a.md", "Zero.")
    write("b.md", SLIP)
    result = formalist(f"{CHECK} --output-format json")
    assert (result.status, paths(result), result.err.count("\n")) == (2, ["b.md"], 1)
    assert "a.md: a defect in Formalist" in result.err
