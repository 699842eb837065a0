"""Finished steps of a build, kept on disk under a digest of their inputs, so that it can resume."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from formalist_builder.arrays import Arrays

_FORMAT = b"1"
"""Part of every key. Raise it when a cached step changes what it computes."""


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256(_FORMAT)
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8))
        hashed.update(data)
    return hashed.hexdigest()[:24]


@dataclass(frozen=True)
class Cache:
    folder: Path

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.arrays"

    def get(self, key: str) -> Arrays | None:
        """None where the step is missing or damaged, so that it is done again."""
        try:
            return load_file(self._path(key))
        except (OSError, SafetensorError):
            return None

    def put(self, key: str, arrays: Arrays) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{key}.{os.getpid()}.partial"
        try:
            save_file({name: np.ascontiguousarray(a) for name, a in arrays.items()}, partial)
        except SafetensorError as error:
            raise OSError(0, str(error), str(partial)) from error
        partial.replace(self._path(key))

    def keep(self, key: str, compute: Callable[[], Arrays]) -> Arrays:
        arrays = self.get(key)
        if arrays is None:
            arrays = compute()
            self.put(key, arrays)
        return arrays

    def keys(self, prefix: str) -> list[str]:
        return sorted(path.stem for path in self.folder.glob(f"{prefix}*.arrays"))
