"""Adding to a list in a settings file, and leaving the rest of it as its owner wrote it."""

from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from formalist import formats
from formalist.errors import FormalistError
from formalist.fixing.atomic import write_atomically
from formalist.settings.files import SHARED_FILE


def add_to_list(path: Path, key: str, value: str) -> None:
    """Make the file if there is none. One that cannot be understood is left alone."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        data = path.read_bytes() if path.exists() else None
    except OSError as error:
        raise FormalistError(f"{path}: {error.strerror}; check its permissions") from error
    file = formats.load_bytes(data or b"", str(path), "text")
    source = file.document.source
    try:
        document = tomlkit.parse(source.replace("\r\n", "\n"))
    except (TOMLKitError, RecursionError) as error:
        raise FormalistError(f"{path}: not valid TOML: {error}; correct it first") from error

    table = _own_table(document, path)
    values = table.get(key, [])
    if isinstance(values, str):
        values = [str(values)]
    if not isinstance(values, list):
        raise FormalistError(f"{path}: '{key}' must be a list of quoted strings; correct it first")
    if value in values:
        return
    values.append(value)
    if values is not table.get(key):
        table[key] = values
    edited = tomlkit.dumps(document).replace("\n", "\r\n" if "\r\n" in source else "\n")
    write_atomically(path, file.encode(edited), expected=data)


def _own_table(document: tomlkit.TOMLDocument, path: Path) -> MutableMapping[str, Any]:
    tools = document.get("tool")
    section = tools.get("formalist") if isinstance(tools, dict) else None
    if isinstance(section, dict):
        return section
    if path.name == SHARED_FILE:
        raise FormalistError(f"{path}: 'tool.formalist' must be a table; correct it first")
    return document
