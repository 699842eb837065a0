"""Path patterns in the notation of .gitignore."""

from collections.abc import Sequence
from functools import cache
from os.path import abspath
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from formalist.errors import FormalistError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def absolute(path: Path) -> Path:
    """Without "..", but with symbolic links kept: a file belongs where the user sees it."""
    try:
        return Path(abspath(path))  # noqa: PTH100
    except FileNotFoundError as error:
        raise FormalistError("the current folder no longer exists; change to another") from error


class Patterns(NamedTuple):
    root: Path | None
    """The folder that the patterns are relative to; None for the top of any drive."""
    lines: tuple[str, ...]

    def verdict(self, path: Path, *, is_folder: bool = False) -> bool | None:
        """Whether the last pattern that fits an absolute path takes it in; None if none fits."""
        root = self.root or Path(path.anchor)
        if not path.is_relative_to(root):
            return None
        name = path.relative_to(root).as_posix() + ("/" if is_folder else "")
        return compile_patterns(self.lines).check_file(name).include


def covers(lists: Sequence[Patterns], path: Path, *, is_folder: bool = False) -> bool:
    """Whether an absolute path is taken in, by the last list that has a verdict on it."""
    for patterns in reversed(lists):
        verdict = patterns.verdict(path, is_folder=is_folder)
        if verdict is not None:
            return verdict
    return False


@cache
def compile_patterns(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    """Raises ValueError for a malformed pattern."""
    from pathspec import GitIgnoreSpec

    return GitIgnoreSpec.from_lines(lines)
