"""Small files with their right results, most of them modelled on other linters' faults."""

import json
import shutil
from pathlib import Path

import pytest

from formalist import fixing, formats
from formalist.lint import Linter
from formalist.settings import settings_from

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def check(file, *rules):
    return Linter(settings_from({"select": list(rules)})).check(file.document)


@pytest.mark.parametrize("name", EXPECTED)
def test_findings(name):
    file = formats.load(CASES / name)
    findings = check(file, "contraction", "phrasal-verb")
    for finding, expected in zip(findings, EXPECTED[name]["findings"], strict=True):
        found = {
            "rule": finding.rule,
            "line": finding.start.line,
            "offset": finding.start.offset,
            "text": finding.text,
            "replacement": finding.replacements[0],
        }
        assert {key: found[key] for key in expected} == expected
        assert file.document.source[finding.start.offset : finding.end.offset] == finding.text


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.endswith(".docx")])
def test_fixing_changes_no_other_byte_and_needs_no_second_run(name, tmp_path):
    path = Path(shutil.copy(CASES / name, tmp_path))
    encoding = EXPECTED[name]["encoding"]
    source = path.read_bytes().decode(encoding)
    for finding in reversed(EXPECTED[name]["findings"]):
        if finding["rule"] == "contraction":
            start, end = finding["offset"], finding["offset"] + len(finding["text"])
            source = source[:start] + finding["replacement"] + source[end:]
    for _ in range(2):
        file = formats.load(path)
        fixing.write_back(file, fixing.choose_edits(check(file, "contraction"), unsafe=False))
        assert path.read_bytes() == source.encode(encoding)
