"""Put the files that a LaTeX document includes in their places."""

import re
from collections.abc import Callable
from pathlib import Path

from formalist.formats.files import SourceFile
from formalist.formats.limits import TEXT_SIZE, check_nesting, check_size

_BODY = re.compile(r"^[ \t]*\\begin\{document\}", re.M)
_ENDING = re.compile(r"^[ \t]*\\(?:end\{document\}|endinput)", re.M)


def with_includes(main: SourceFile, load: Callable[[Path], SourceFile]) -> str:
    """The whole source. Each file comes in once, and one that is not there is passed over."""
    seen = {main.path.resolve()}
    parts: list[str] = []
    size = 0

    def expand(file: SourceFile, depth: int) -> None:
        nonlocal size
        source = file.document.source
        size += len(source)
        check_size(size, TEXT_SIZE, f"{main.path}: the text with its included files")
        check_nesting(depth, f"{main.path}: the included files are")
        # A file for the subfiles package has a preamble and an end of its own.
        body = _BODY.search(source) if depth else None
        done, last = (body.end() if body else 0), len(source)
        if depth and (ending := _ENDING.search(source, done)):
            last = ending.start()
        for start, end, name in file.document.includes:
            path = _find(name, main.path.parent, file.path.parent)
            if path and path.resolve() not in seen:
                seen.add(path.resolve())
                parts.append(source[done:start])
                expand(load(path), depth + 1)
                parts.append("\n")
                done = end
        parts.append(source[done:last])

    expand(main, 0)
    return "".join(parts)


def _find(name: str, *folders: Path) -> Path | None:
    """Only LaTeX files count, so that a document cannot draw any other file into a report."""
    if not name.lower().endswith((".tex", ".ltx")):
        name += ".tex"
    try:
        return next((folder / name for folder in folders if (folder / name).is_file()), None)
    except OSError:
        return None
