"""Findings on long texts, so that a change to a list shows as a diff.

After a change that is meant, run these tests with UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

import formalist

HERE = Path(__file__).parent


@pytest.mark.parametrize("text", sorted((HERE / "texts").glob("*.md")), ids=lambda path: path.stem)
def test_findings_are_as_recorded(text):
    found = "".join(
        f"{f.start.line}:{f.start.column} {f.rule}: {f.message} {f.replacements}\n"
        for f in formalist.check(text.read_text(encoding="utf-8"))
    )
    snapshot = HERE / f"{text.stem}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(found, encoding="utf-8", newline="\n")
    assert found == snapshot.read_text(encoding="utf-8")
