"""Apply findings to files."""

from collections.abc import Sequence
from pathlib import Path

from formalist.fixing.diff import unified_diff
from formalist.fixing.edits import apply_edits, choose_edits
from formalist.fixing.writing import write_back
from formalist.formats import Edit, SourceFile
from formalist.results import Finding

__all__ = ["Edit", "annotate", "apply_edits", "choose_edits", "unified_diff", "write_back"]


def annotate(file: SourceFile, findings: Sequence[Finding], out: Path, unsafe: bool = True) -> None:
    """Write a copy of a Word file with each finding as a comment and each fix as a tracked change.

    A tracked change waits for the writer's approval, so first alternatives are included unless
    `unsafe` is false.
    """
    from formalist.fixing.annotation import write_annotated

    write_annotated(file, findings, out, unsafe)
