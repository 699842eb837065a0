"""Stepping through the findings, with a choice of alternatives for each."""

import sys
from collections.abc import Sequence
from enum import Enum, auto

from formalist.cli import terminal
from formalist.cli.outputs.concise import headline
from formalist.cli.outputs.full import excerpt, replacement_label
from formalist.cli.revision import Revision
from formalist.cli.terminal import Screen, one_line
from formalist.fixing import Edit
from formalist.results import Finding


class _Answer(Enum):
    KEEP = auto()
    KEEP_ALL = auto()
    QUIT = auto()


class Dialogue:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._kept: set[tuple[str, str]] = set()

    def step_through(self, revision: Revision) -> bool:
        """Ask about each finding in turn. Return False if the writer stopped before the end."""
        reached = 0
        while finding := self._next(revision.findings, reached):
            _show(finding, revision.document.source, self._screen)
            answer = _ask(finding)
            start, end = finding.start.offset, finding.end.offset
            reached = start + 1
            if answer is _Answer.QUIT:
                return False
            if answer is _Answer.KEEP_ALL:
                self._kept.add((finding.rule, finding.phrase))
            elif isinstance(answer, str):
                revision.apply([Edit(start, end, answer)])
                # A deletion brings other words to this place, and they are yet to be seen.
                if len(answer) < end - start:
                    reached = start
        return True

    def _next(self, findings: Sequence[Finding], reached: int) -> Finding | None:
        """Whole sentences are passed over, as they have no alternatives to choose between."""
        for finding in findings:
            kept = (finding.rule, finding.phrase) in self._kept
            if finding.start.offset >= reached and finding.rule != "informal-sentence" and not kept:
                return finding
        return None


def _show(finding: Finding, source: str, screen: Screen) -> None:
    choices = "".join(
        f"  {screen.paint(str(number), bold=True)}  "
        f"{screen.paint(replacement_label(replacement), 'green')}"
        f"{f'  ({one_line(gloss)})' if gloss else ''}\n"
        for number, (replacement, gloss) in enumerate(
            zip(finding.replacements, finding.glosses, strict=True), 1
        )
    )
    terminal.write(f"\n{headline(finding, screen)}{excerpt(finding, source, screen)}{choices}")


def _ask(finding: Finding) -> str | _Answer:
    choices = {str(number): text for number, text in enumerate(finding.replacements, 1)}
    numbers = {0: "", 1: "1 replace, "}.get(len(choices), f"1-{len(choices)} replace, ")
    while True:
        answer = _line(f"{numbers}Enter keep, k keep all like it, e edit, q save and quit: ")
        if answer is None or answer.lower() == "q":
            return _Answer.QUIT
        if answer in choices:
            return choices[answer]
        if answer == "":
            return _Answer.KEEP
        if answer.lower() == "k":
            return _Answer.KEEP_ALL
        if answer.lower() == "e" and (own := _line(f"In place of '{one_line(finding.text)}': ")):
            return own


def _line(prompt: str) -> str | None:
    """None at the end of the input."""
    terminal.write(prompt)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line.endswith("\n") or not sys.stdin.isatty():
        terminal.write("\n")
    return line.strip() if line else None
