"""Finding the user's own prose in a folder."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from formalist.errors import FormalistError
from formalist.formats import format_for
from formalist.settings import Settings
from formalist.settings.patterns import Patterns, absolute, compile_patterns, covers

_TOOL_FOLDER = re.compile(
    r"node_modules|site-packages|__pycache__|__MACOSX|_build|_site|htmlcov|.*\.(egg|dist)-info"
)
_NOT_PROSE = re.compile(
    r"""
      (?i: (requirements|constraints) ([-_.].*)? | .*[-_.]requirements
         | CMakeLists | CMakeCache | robots | runtime | packages | conanfile | sha\d*sums ) \.txt
    | ( (?i: (un)?licen[cs]es? | copying )
      | (LICEN[CS]E|COPYING)[-_.][\w.-]* | [A-Z\d_-]+[-_]LICEN[CS]ES? | NOTICE | OFL
      ) \.(txt|md|rst|html)
    | ~\$.*                       # Word's lock files
    | .*\.formalist(-\d+)?\.\w+   # our own reports and annotated copies
    """,
    re.VERBOSE,
)

SettingsOf = Callable[[Path], Settings]


def walk(folder: Path, settings_of: SettingsOf) -> Iterator[Path | FormalistError]:
    """The files of prose under a folder, in order of name, and what stopped any from being seen."""
    stack = [(folder, _ignores_above(absolute(folder)))]
    named_excludes = _excludes_naming(folder, settings_of)
    while stack:
        current, ignores = stack.pop()
        try:
            with os.scandir(current) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            yield FormalistError(f"{current}: cannot be read ({error.strerror})")
            continue
        names = {entry.name for entry in entries}
        if current != folder and ("pyvenv.cfg" in names or "conda-meta" in names):
            continue
        here = absolute(current)
        ignores = [*ignores, *_read_ignores(here)]
        try:
            excludes = [each for each in settings_of(current).exclude if each not in named_excludes]
        except FormalistError as error:
            yield error
            excludes = []

        folders = []
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            if not (_may_hold_prose(entry) if is_folder else _is_prose(entry)):
                continue
            path = here / entry.name
            if any(covers(each, path, is_folder=is_folder) for each in (ignores, excludes)):
                continue
            if is_folder:
                folders.append((current / entry.name, ignores))
            else:
                yield current / entry.name
        stack.extend(reversed(folders))


def is_prose_name(name: str) -> bool:
    return format_for(Path(name)) is not None and not _NOT_PROSE.fullmatch(name)


def _is_prose(entry: os.DirEntry[str]) -> bool:
    # Unlike the entry's own test, this does not raise on a loop of links.
    return not entry.name.startswith(".") and is_prose_name(entry.name) and os.path.isfile(entry)  # noqa: PTH113


def _may_hold_prose(entry: os.DirEntry[str]) -> bool:
    return not entry.name.startswith(".") and not _TOOL_FOLDER.fullmatch(entry.name)


def _excludes_naming(folder: Path, settings_of: SettingsOf) -> list[Patterns]:
    """The `exclude` lists that cover the whole folder, which was asked for all the same."""
    try:
        exclude = settings_of(folder).exclude
    except FormalistError:
        return []
    return [each for each in exclude if covers([each], absolute(folder), is_folder=True)]


def _ignores_above(folder: Path) -> list[Patterns]:
    """What the repository ignores, unless that is the very folder that was asked for."""
    lineage = [folder, *folder.parents]
    for depth, ancestor in enumerate(lineage):
        if os.path.lexists(ancestor / ".git"):
            ignores = _read_ignores(ancestor, ".git/info/exclude")
            for between in reversed(lineage[1 : depth + 1]):
                ignores += _read_ignores(between)
            return [] if covers(ignores, folder, is_folder=True) else ignores
    return []


def _read_ignores(folder: Path, name: str = ".gitignore") -> list[Patterns]:
    try:
        text = (folder / name).read_text("utf-8-sig", errors="surrogateescape")
    except OSError:
        return []
    lines = tuple(_well_formed(line for line in text.splitlines() if line and line[0] != "#"))
    return [Patterns(folder, lines)] if lines else []


def _well_formed(lines: Iterable[str]) -> Iterator[str]:
    """Git passes over a malformed pattern in silence."""
    for line in lines:
        try:
            compile_patterns((line,))
        except (ValueError, re.error):
            continue
        yield line
