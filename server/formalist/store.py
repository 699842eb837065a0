"""The files that hold learned data: named arrays and a description, and never code."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from formalist.errors import FormalistError

SHIPPED = Path(__file__).parent / "data"
_REMEDY = "build it again, or reinstall Formalist"


@dataclass(frozen=True)
class Stored:
    arrays: Mapping[str, NDArray[Any]]
    about: Mapping[str, Any]


@dataclass(frozen=True)
class Part:
    """One kind of learned file, and the version of its format that this release writes."""

    name: str
    version: int
    arrays: tuple[str, ...]

    def path(self, folder: Path) -> Path:
        return folder / f"{self.name}.safetensors"

    def locate(self, data: Path | None) -> Path:
        """The user's own file where their data folder has one, and otherwise the shipped one."""
        if data is None:
            return self.path(SHIPPED)
        if not any(data.glob("*.safetensors")):
            raise FormalistError(f"{data}: no built data here; name the --out folder of a build")
        return self.path(data if self.path(data).exists() else SHIPPED)

    def write(self, folder: Path, stored: Stored) -> None:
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
                return Stored({name: file.get_tensor(name) for name in self.arrays}, about)
        except OSError as error:
            raise FormalistError(f"{path}: cannot be read ({error}); {_REMEDY}") from error
        except (SafetensorError, KeyError, TypeError, ValueError, AttributeError) as error:
            raise FormalistError(
                f"{path}: damaged, or not a Formalist {self.name}; {_REMEDY}"
            ) from error
