"""An array of findings, one a line."""

from collections.abc import Sequence

from formalist.cli.encoding import to_json
from formalist.cli.outputs import Output
from formalist.cli.terminal import Screen
from formalist.results import Finding


def _render(findings: Sequence[Finding], _source: str, _screen: Screen) -> str:
    return ",\n".join(map(to_json, findings))


OUTPUT = Output(_render, opening="[", separator=",\n", closing=lambda errors: "]\n")
