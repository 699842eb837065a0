"""From the paths on a command line to the files that they stand for."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from formalist import formats
from formalist.cli import terminal
from formalist.cli.options import SettingsOptions
from formalist.errors import FormalistError
from formalist.settings import Settings

STANDARD_INPUT = Path("-")


class Target(NamedTuple):
    path: Path
    settings: Settings
    format: str | None = None
    data: bytes | None = None
    """The content, where it does not come from the path and must not be written there."""
    named: bool = True
    """Whether the user named this very file, and not a folder above it."""

    def load(self, *, follow_includes: bool = False) -> formats.SourceFile:
        options = self.settings.read_options
        if self.data is None:
            return formats.load(self.path, self.format, options, follow_includes=follow_includes)
        format = self.format or ("markdown" if self.path == STANDARD_INPUT else None)
        return formats.load_bytes(self.data, str(self.path), format, options)

    def size(self) -> int:
        try:
            return self.path.stat().st_size if self.data is None else len(self.data)
        except OSError:
            return 0


class Problems:
    """What kept files from being read. Each is reported once, as it arises."""

    def __init__(self) -> None:
        self.messages: dict[str, None] = {}

    def add(self, problem: object) -> None:
        if str(problem) not in self.messages:
            self.messages[str(problem)] = None
            terminal.complain(problem)


def find_targets(
    paths: Sequence[Path],
    settings_of: SettingsOptions,
    problems: Problems,
    *,
    format: str | None = None,
    stdin_name: Path | None = None,
    force_exclude: bool = False,
) -> list[Target]:
    """Each file once, however many names or links lead to it."""
    targets: dict[str, Target] = {}
    for path, named in _files(paths, settings_of, problems):
        piped = path == STANDARD_INPUT
        identity = "-" if piped else os.path.normcase(os.path.realpath(path))
        if identity in targets:
            continue
        try:
            name = (piped and stdin_name) or path
            settings = settings_of(name)
            if piped:
                targets[identity] = Target(name, settings, format, terminal.read_standard_input())
            elif not (force_exclude and _is_passed_over(path, settings)):
                targets[identity] = Target(path, settings, format, named=named)
        except FormalistError as error:
            problems.add(error)
    return list(targets.values())


def _files(
    paths: Sequence[Path], settings_of: SettingsOptions, problems: Problems
) -> Iterator[tuple[Path, bool]]:
    for path in paths:
        if path == STANDARD_INPUT or not os.path.isdir(path):  # noqa: PTH112
            yield path, True
            continue
        from formalist.walk import walk

        empty = True
        for found in walk(path, settings_of):
            empty = False
            if isinstance(found, FormalistError):
                problems.add(found)
            else:
                yield found, False
        if empty:
            terminal.note(f"{path}: no documents here, apart from any that are ignored or excluded")


def _is_passed_over(path: Path, settings: Settings) -> bool:
    from formalist.walk import is_prose_name

    return settings.excludes(path) or not is_prose_name(path.name)
