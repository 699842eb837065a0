"""One line a finding, in the form that editors and grep understand."""

from collections.abc import Sequence

from formalist.cli.outputs import Output
from formalist.cli.terminal import Screen, one_line, visible
from formalist.results import Finding

COLOURS = {"error": "red", "warning": "yellow", "info": "blue", "hint": "cyan"}


def located_message(finding: Finding) -> str:
    return f"{finding.message} (under '{finding.heading}')" if finding.heading else finding.message


def headline(finding: Finding, screen: Screen) -> str:
    place = f"{visible(finding.path)}:{finding.start.line}:{finding.start.column}:"
    return (
        f"{screen.paint(place, bold=True)} "
        f"{screen.paint(f'{finding.severity}:', COLOURS[finding.severity], bold=True)} "
        f"{one_line(located_message(finding))} "
        f"{screen.paint(f'[{finding.rule}]', 'bright_black')}\n"
    )


def _render(findings: Sequence[Finding], _source: str, screen: Screen) -> str:
    return "".join(headline(finding, screen) for finding in findings)


OUTPUT = Output(_render)
