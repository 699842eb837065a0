"""The output formats of `check`, one a module."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from formalist.cli.terminal import Screen
from formalist.results import Finding

NAMES = ("full", "concise", "json", "github", "sarif")


class Output(NamedTuple):
    """Files are rendered one at a time, so that results stream and workers share the job."""

    render: Callable[[Sequence[Finding], str, Screen], str]
    """From one file's findings, of which there is at least one, and its source."""
    opening: str = ""
    separator: str = ""
    closing: Callable[[Sequence[str]], str] = lambda errors: ""
    """From the errors that kept files from being checked."""


def output_named(name: str) -> Output:
    output: Output = import_module(f"{__name__}.{name}").OUTPUT
    return output
