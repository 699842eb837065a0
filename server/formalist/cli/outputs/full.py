"""Each finding with its line, the span marked, and what to write."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from formalist.cli.outputs import Output
from formalist.cli.outputs.concise import COLOURS, headline
from formalist.cli.terminal import Screen, one_line, shorten, visible, width
from formalist.positions import LINE_END
from formalist.results import Finding

_MOST_LINES = 4
_LEAST_DIGITS = 3
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def excerpt(finding: Finding, source: str, screen: Screen, remark: str = "") -> str:
    """The finding's lines with its span underlined. The cost does not grow with the line."""
    pieces = LINE_END.split(finding.text)
    digits = max(len(str(finding.start.line + len(pieces) - 1)), _LEAST_DIGITS)
    room = screen.columns - digits - len("  | ")
    colour = COLOURS[finding.severity]
    gutter = screen.paint(f" {'':{digits}} | ", "bright_black")

    rows = []
    for index, (before, span, after) in _lines(finding, pieces, source, room):
        if index == len(pieces) - 1 >= _MOST_LINES:
            rows.append(f"{gutter}…")
        before, span, after = map(visible, _window(before, span, after, room))
        number = screen.paint(f" {finding.start.line + index:{digits}} | ", "bright_black")
        marks = screen.paint("^" * max(width(span), 1), colour, bold=True)
        rows.append(f"{number}{before}{screen.paint(span, colour)}{after.rstrip()}")
        rows.append(f"{gutter}{' ' * width(before)}{marks}")
    if remark and width(before + span + remark) < room:
        rows[-1] += f" {screen.paint(remark, 'green')}"
    elif remark:
        indent = " " * max(min(width(before), room - width(remark)), 0)
        rows.append(f"{gutter}{indent}{screen.paint(remark, 'green')}")
    return "\n".join(rows) + "\n"


def _lines(
    finding: Finding, pieces: Sequence[str], source: str, room: int
) -> Iterator[tuple[int, tuple[str, str, str]]]:
    """For each line to show, its place in the span, and its text before, within and after it."""
    start, end, last = finding.start.offset, finding.end.offset, len(pieces) - 1
    for index in (*range(min(last, _MOST_LINES - 1)), last):
        span = pieces[index].lstrip() if index else pieces[index]
        before = pieces[index].removesuffix(span)
        if index == 0:
            before = source[start - min(finding.start.column - 1, room + 1) : start]
        rest = _REST_OF_LINE.match(source, end, end + room + 1) if index == last else None
        yield index, (before, span, rest[0] if rest else "")


def _window(before: str, span: str, after: str, room: int) -> tuple[str, str, str]:
    """Cut a line to the room that there is, around its span."""
    if len(before) + len(span) + len(after) <= room:
        return before, span, after
    if len(span) > room - 2:
        half = (room - 5) // 2
        span = f"{span[:half]} … {span[-half:]}"
    spare = room - len(span)
    left = min(len(before), max(spare // 2, spare - len(after)))
    right = spare - left
    if left < len(before):
        kept = before[len(before) - left + 1 :]
        before = "…" + kept[kept.find(" ") + 1 :]
    if right < len(after):
        kept = after[: right - 1]
        after = (kept.rpartition(" ")[0] or kept) + "…"
    return before, span, after


def replacement_label(replacement: str) -> str:
    return shorten(one_line(replacement), 120) or "(delete)"


def _suggestion(finding: Finding) -> str:
    """Such as "postpone, defer (do later); deter (make unwilling)"."""
    senses = []
    choices = zip(finding.replacements, finding.glosses, strict=True)
    for gloss, group in groupby(choices, key=lambda choice: choice[1]):
        words = ", ".join(replacement_label(replacement) for replacement, _ in group)
        senses.append(f"{words} ({one_line(gloss)})" if gloss else words)
    return "; ".join(senses)


def _render(findings: Sequence[Finding], source: str, screen: Screen) -> str:
    return "".join(
        f"{headline(finding, screen)}{excerpt(finding, source, screen, _suggestion(finding))}\n"
        for finding in findings
    )


OUTPUT = Output(_render)
