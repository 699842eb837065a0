"""Workflow commands, which GitHub Actions shows as annotations on a pull request."""

from collections.abc import Sequence
from pathlib import PurePath

from formalist.cli.outputs import Output
from formalist.cli.outputs.concise import located_message
from formalist.cli.terminal import Screen, one_line, visible
from formalist.results import Finding

_LEVELS = {"error": "error", "warning": "warning", "info": "notice", "hint": "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def _annotation(finding: Finding, file: str) -> str:
    start, end = finding.start, finding.end
    place = f"file={file},line={start.line},endLine={end.line}"
    # GitHub refuses columns on an annotation of several lines.
    if start.line == end.line:
        place += f",col={start.column},endColumn={end.column}"
    # The log shows the message alone, so it repeats the place.
    message = f"{finding.path}:{start.line}:{start.column}: {located_message(finding)}"
    return (
        f"::{_LEVELS[finding.severity]} title=Formalist ({finding.rule}),{place}"
        f"::{one_line(message).translate(_MESSAGE_ESCAPES)}\n"
    )


def _render(findings: Sequence[Finding], _source: str, _screen: Screen) -> str:
    file = visible(PurePath(findings[0].path).as_posix().translate(_PROPERTY_ESCAPES))
    return "".join(_annotation(finding, file) for finding in findings)


OUTPUT = Output(_render)
