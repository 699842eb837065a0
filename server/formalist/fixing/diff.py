"""Show fixes as a patch."""

import re
from collections.abc import Iterator

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_CONTEXT = 3


def unified_diff(name: str, before: str, after: str) -> str:
    """A diff that `patch -p0` applies; empty where nothing changed."""
    if before == after:
        return ""
    old, new = _LINE.findall(before), _LINE.findall(after)
    lines = [f"--- {name}\n", f"+++ {name}\n"]
    for hunk in _hunks(_changes(old, new)):
        lead = min(_CONTEXT, hunk[0][0])
        trail = min(_CONTEXT, len(old) - hunk[-1][1])
        old_range = _range(hunk[0][0] - lead, hunk[-1][1] + trail)
        new_range = _range(hunk[0][2] - lead, hunk[-1][3] + trail)
        lines.append(f"@@ -{old_range} +{new_range} @@\n")
        done = hunk[0][0] - lead
        for old_start, old_end, new_start, new_end in hunk:
            lines += (" " + line for line in old[done:old_start])
            lines += ("-" + line for line in old[old_start:old_end])
            lines += ("+" + line for line in new[new_start:new_end])
            done = old_end
        lines += (" " + line for line in old[done : done + trail])
    return "".join(
        line if line.endswith("\n") else line + "\n\\ No newline at end of file\n" for line in lines
    )


Change = tuple[int, int, int, int]


def _changes(old: list[str], new: list[str]) -> Iterator[Change]:
    """The runs of lines that differ.

    Fixes never move lines, so it is enough to find the nearest pair that agrees again. difflib
    searches the whole file for each change, which takes minutes on a book with many fixes.
    """
    at_old = at_new = 0
    while at_old < len(old) or at_new < len(new):
        if old[at_old : at_old + 1] == new[at_new : at_new + 1]:
            at_old, at_new = at_old + 1, at_new + 1
            continue
        old_end, new_end = _next_agreement(old, new, at_old, at_new)
        yield at_old, old_end, at_new, new_end
        at_old, at_new = old_end, new_end


def _next_agreement(old: list[str], new: list[str], at_old: int, at_new: int) -> tuple[int, int]:
    seen_old: dict[str, int] = {}
    seen_new: dict[str, int] = {}
    while at_old < len(old) or at_new < len(new):
        if at_old < len(old):
            seen_old.setdefault(old[at_old], at_old)
            if old[at_old] in seen_new:
                return at_old, seen_new[old[at_old]]
        if at_new < len(new):
            seen_new.setdefault(new[at_new], at_new)
            if new[at_new] in seen_old:
                return seen_old[new[at_new]], at_new
        at_old, at_new = at_old + 1, at_new + 1
    return len(old), len(new)


def _hunks(changes: Iterator[Change]) -> list[list[Change]]:
    hunks: list[list[Change]] = []
    for change in changes:
        if hunks and change[0] - hunks[-1][-1][1] <= 2 * _CONTEXT:
            hunks[-1].append(change)
        else:
            hunks.append([change])
    return hunks


def _range(start: int, end: int) -> str:
    return str(start + 1) if end - start == 1 else f"{start + (end > start)},{end - start}"
