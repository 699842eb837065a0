"""Choose and apply edits to a source."""

from collections.abc import Iterable

from formalist.formats import Edit
from formalist.results import Finding


def choose_edits(findings: Iterable[Finding], unsafe: bool) -> list[Edit]:
    """First replacements, in source order. Of two that overlap, the safe or earlier one wins."""
    fixable = [finding for finding in findings if finding.replacements and (unsafe or finding.safe)]
    chosen: list[Finding] = []
    for finding in sorted(fixable, key=lambda finding: (finding.start.offset, finding.end.offset)):
        if not chosen or finding.start.offset >= chosen[-1].end.offset:
            chosen.append(finding)
        elif finding.safe and not chosen[-1].safe:
            chosen[-1] = finding
    return [Edit(found.start.offset, found.end.offset, found.replacements[0]) for found in chosen]


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, text in sorted(edits):
        if not done <= start <= end <= len(source):
            raise ValueError(f"the edit from {start} to {end} overlaps another or the source's end")
        parts += (source[done:start], text)
        done = end
    return "".join((*parts, source[done:]))
