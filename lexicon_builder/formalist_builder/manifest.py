"""The manifest of a build's folder: what each part was learned from, and how."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from formalist.errors import FormalistError
from formalist.manifest import file_digest
from formalist.version import VERSION

FILE_NAME = "manifest.json"
FORMAT_VERSION = 1


def read_parts(folder: Path) -> dict[str, Any]:
    """What the folder's manifest says of each file; nothing where it has no manifest."""
    path = folder / FILE_NAME
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT_VERSION:
            raise FormalistError(f"{path}: written by a newer Formalist; upgrade")
        return {name: dict(part) for name, part in manifest["parts"].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise FormalistError(
            f"{path}: damaged, or not a build's manifest; move it, or choose another --out"
        ) from error


def write_manifest(
    folder: Path, built: Mapping[str, Mapping[str, object]], earlier: Mapping[str, Any]
) -> None:
    """Describe the files just `built`, and keep the `earlier` entries that are still true."""
    parts = {
        name: part
        for name, part in earlier.items()
        if (folder / name).is_file() and file_digest(folder / name) == part.get("sha256")
    }
    for name, part in built.items():
        parts[name] = {**part, "formalist": VERSION, "sha256": file_digest(folder / name)}
    manifest = {"format": FORMAT_VERSION, "parts": parts}
    text = json.dumps(manifest, indent=1, sort_keys=True, ensure_ascii=False)
    (folder / FILE_NAME).write_bytes(f"{text}\n".encode())
