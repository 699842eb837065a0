"""A document that is open in the editor."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pygls.uris import to_fs_path

from formalist.formats import format_for, format_for_language
from formalist.lsp.analysis import Analyser, Analysis
from formalist.lsp.setup import Setup
from formalist.lsp.text import Text

Stamp = tuple[int, int, int] | None


@dataclass(eq=False)
class Buffer:
    uri: str
    path: Path | None
    format: str | None
    text: Text
    editor_settings: Mapping[str, object] = field(default_factory=dict)
    setup: Setup | None = None
    """None until the editor has been asked for its settings."""
    stamps: dict[Path, Stamp] = field(default_factory=dict)
    """The state of each file that decides the setup, when it was last read."""
    analyser: Analyser | None = None
    """None where the document is not to be checked."""
    analysis: Analysis | None = None
    """None while the latest text and setup are still being checked."""
    result: int = 0
    """The analysis's number, which no other has."""
    asking: asyncio.Task[None] | None = None
    checking: asyncio.Task[None] | None = None

    async def configured(self) -> None:
        """Wait for the editor's settings."""
        while self.asking and not self.asking.done():
            await asyncio.wait([self.asking])

    async def checked(self) -> Analysis | None:
        """The analysis of the latest text and setup; None if the document is closed first."""
        while waiting := [
            task for task in (self.asking, self.checking) if task and not task.done()
        ]:
            await asyncio.wait(waiting)
        return self.analysis

    def close(self) -> None:
        for task in (self.asking, self.checking):
            if task:
                task.cancel()
        self.analyser = self.analysis = None


def path_of(uri: str) -> Path | None:
    """The file behind an address. A notebook's cell takes the settings of the notebook."""
    try:
        parts = urlsplit(uri)
    except ValueError:
        return None
    if parts.scheme == "vscode-notebook-cell":
        parts = parts._replace(scheme="file", netloc="")
    # Neovim calls a buffer with no name "file://".
    name = to_fs_path(parts.geturl()) if parts.path.strip("/") else None
    return Path(name) if name and "\0" not in name else None


def format_of(language: str, path: Path | None) -> str | None:
    """The language decides, unless the file's name says more, as `a.org` in plain text does."""
    by_language, by_name = format_for_language(language), path and format_for(path)
    if by_name == "docx":
        return by_language
    vaguer = by_language in (None, "text") or (by_language, by_name) == ("markdown", "mdx")
    return (by_name or by_language) if vaguer else by_language
