"""Finding and reading the settings files that apply to a path."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from os.path import isdir, isfile
from pathlib import Path
from types import MappingProxyType
from typing import Any

from formalist.errors import FormalistError
from formalist.formats import decode
from formalist.settings.layer import Layer, parse_layer
from formalist.settings.merge import Settings, merge
from formalist.settings.patterns import absolute

OWN_FILE = ".formalist.toml"
SHARED_FILE = "pyproject.toml"


def settings_for(
    path: Path | None,
    overrides: Mapping[str, object] = MappingProxyType({}),
    *,
    files: Sequence[Path] | None = None,
    origin: str = "settings",
) -> Settings:
    """The settings for a file or folder; for None, the user's own alone.

    `overrides` has the keys of a settings file, and `origin` names it in messages. `files` stand
    in place of the user's file and the nearest one.
    """
    path = path and absolute(path)
    if files is None:
        nearest = path and find_settings_file(path)
        layers = [*_user_layers(), *([_read(nearest)] if nearest else [])]
    else:
        layers = [_read(file) for file in files]
    layers.append(parse_layer(overrides, origin, Path()))
    return merge([applying for layer in layers for applying in layer.applying_to(path)])


def settings_from(values: Mapping[str, object]) -> Settings:
    """Settings from the keys of a settings file, with no file read."""
    return settings_for(None, values, files=())


def find_settings_file(path: Path) -> Path | None:
    """The nearest settings file in a folder, or above a file."""
    path = absolute(path)
    # Unlike Path.is_dir, this does not raise where a folder may not be searched.
    return _nearest(path if isdir(path) else path.parent)  # noqa: PTH112


def user_settings_file() -> Path:
    """Where the user's own settings are, or would be."""
    from platformdirs import user_config_path

    return user_config_path("formalist", appauthor=False, roaming=True) / "formalist.toml"


def clear_cache() -> None:
    """Forget what was read, after a settings file has changed."""
    for cached in (_nearest, _read, _user_layers):
        cached.cache_clear()


@cache
def _user_layers() -> tuple[Layer, ...]:
    path = user_settings_file()
    if not isfile(path):  # noqa: PTH113
        return ()
    return (parse_layer(_own_table(path), str(path), path.parent, anywhere=True),)


@cache
def _nearest(folder: Path) -> Path | None:
    own, shared = folder / OWN_FILE, folder / SHARED_FILE
    if isfile(own):  # noqa: PTH113
        return own
    # Another tool's pyproject.toml is not parsed, so a fault in it is not ours to report.
    if isfile(shared) and "formalist" in _text(shared) and _section(_toml(shared)) is not None:  # noqa: PTH113
        return shared
    return None if folder.parent == folder else _nearest(folder.parent)


@cache
def _read(path: Path) -> Layer:
    return parse_layer(_own_table(path), str(path), path.parent)


def _own_table(path: Path) -> object:
    """The [tool.formalist] table where there is one, so that it can be copied to our own file."""
    document = _toml(path)
    section = _section(document)
    if path.name == SHARED_FILE:
        return {} if section is None else section
    return section if section is not None and len(document) == 1 else document


def _section(document: Mapping[str, Any]) -> object:
    tools = document.get("tool")
    return tools.get("formalist") if isinstance(tools, dict) else None


def _toml(path: Path) -> dict[str, Any]:
    text = _text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise FormalistError(f"{path}: not valid TOML: {error}; {_remedy(text, error)}") from error
    except RecursionError as error:
        raise FormalistError(f"{path}: nested too deeply to be settings; correct it") from error


def _remedy(text: str, error: tomllib.TOMLDecodeError) -> str:
    number = re.search(r"line (\d+)", str(error))
    line = text.split("\n")[int(number[1]) - 1 if number else -1]
    if "\xa0" in line:
        return "replace the non-breaking space with an ordinary one"
    if "\\" in line:
        return "write paths with forward slashes"
    return 'use straight quotation marks (")' if re.search("[“”‘]", line) else "correct it"


def _text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise FormalistError(f"{path}: cannot be read ({error.strerror})") from error
