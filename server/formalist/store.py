"""The files that hold learned data: named arrays and a description, and never code."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from formalist.errors import FormalistError

SHIPPED = Path(__file__).parent / "data"
_PARTS = ("lexicon", "tagger", "model")
_REMEDY = "build it again, or reinstall Formalist"
_LARGEST_WEIGHT = 1e9

Layout = tuple[type[np.generic], *tuple[int | str, ...]]
"""An array's type, and then each of its sizes: a number, or a name that arrays share."""


class Stored(NamedTuple):
    arrays: Mapping[str, NDArray[Any]]
    about: Mapping[str, Any]


class Part(NamedTuple):
    """One kind of learned file, and the version of its format that this release writes."""

    name: str
    version: int
    arrays: Mapping[str, Layout]

    def path(self, folder: Path) -> Path:
        return folder / f"{self.name}.safetensors"

    def locate(self, data: Path | None) -> Path:
        """The user's own file where their data folder has one, and otherwise the shipped one."""
        if data is None:
            return self.path(SHIPPED)
        if not any(path.stem in _PARTS for path in data.glob("*.safetensors")):
            raise FormalistError(f"{data}: no built data here; name the --out folder of a build")
        return self.path(data if self.path(data).exists() else SHIPPED)

    def write(self, folder: Path, stored: Stored) -> None:
        from safetensors.numpy import save

        about = {**stored.about, "part": self.name, "format": self.version}
        # One key, because the order of several would differ from build to build.
        metadata = {"formalist": json.dumps(about, sort_keys=True)}
        arrays = {name: array.copy(order="C") for name, array in stored.arrays.items()}
        self.path(folder).write_bytes(save(arrays, metadata))

    def read(self, path: Path) -> Stored:
        try:
            with safe_open(path, "np") as file:  # type: ignore[no-untyped-call, unused-ignore]
                about = json.loads((file.metadata() or {})["formalist"])
                if about["part"] != self.name:
                    raise KeyError(self.name)
                if about["format"] > self.version:
                    raise FormalistError(
                        f"{path}: written by a newer Formalist (format {about['format']}); upgrade"
                    )
                arrays = _arrays(path, self.arrays)
        except OSError as error:
            raise FormalistError(f"{path}: cannot be read ({error}); {_REMEDY}") from error
        except (SafetensorError, KeyError, TypeError, ValueError, AttributeError) as error:
            raise self.damaged(path) from error
        # Looking at every number would slow each start, and the tests look at the shipped ones.
        if not self._fits(arrays) or (path.parent != SHIPPED and not _are_finite(arrays)):
            raise self.damaged(path)
        return Stored(arrays, about)

    def damaged(self, path: Path) -> FormalistError:
        return FormalistError(f"{path}: damaged, or not a Formalist {self.name}; {_REMEDY}")

    def _fits(self, arrays: Mapping[str, NDArray[Any]]) -> bool:
        named: dict[str, int] = {}
        for name, (kind, *sizes) in self.arrays.items():
            array = arrays[name]
            if not issubclass(array.dtype.type, kind) or array.ndim != len(sizes):
                return False
            for wanted, size in zip(sizes, array.shape, strict=True):
                if size != (named.setdefault(wanted, size) if isinstance(wanted, str) else wanted):
                    return False
        return True


def _are_finite(arrays: Mapping[str, NDArray[Any]]) -> bool:
    floats = (array for array in arrays.values() if array.dtype.kind == "f")
    return all(float(np.abs(array).max(initial=0)) < _LARGEST_WEIGHT for array in floats)


def _arrays(path: Path, names: Iterable[str]) -> dict[str, NDArray[Any]]:
    """Views of a file that safetensors has checked. Its own loader would copy each of them.

    A user's file is read rather than mapped, as a build may replace it while it is in use.
    """
    whole = np.memmap(path, mode="r") if path.parent == SHIPPED else np.fromfile(path, np.uint8)
    header_end = 8 + int.from_bytes(whole[:8].tobytes(), "little")
    header, data = json.loads(whole[8:header_end].tobytes()), np.asarray(whole[header_end:])
    arrays = {}
    for name in names:
        kind, (start, end) = header[name]["dtype"], header[name]["data_offsets"]
        numpy_kind = f"<{kind[0].lower()}{int(kind[1:]) // 8}"
        arrays[name] = data[start:end].view(numpy_kind).reshape(header[name]["shape"])
    return arrays
