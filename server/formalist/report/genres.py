"""The reference genres, as measured with the shipped lexicon and model."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from formalist.errors import FormalistError
from formalist.store import SHIPPED
from formalist.style.lexicon import load_lexicon

FILE_NAME = "genres.json"
FORMAT_VERSION = 1


@dataclass(frozen=True, slots=True)
class Genre:
    name: str
    formality: float
    styles: Mapping[str, float]


def load_genres(data: Path | None = None) -> list[Genre]:
    """None where the user's own lexicon came without any: the shipped figures would not compare."""
    if data is not None and (data / FILE_NAME).is_file():
        path = data / FILE_NAME
    elif load_lexicon(data).fingerprint == load_lexicon(None).fingerprint:
        path = SHIPPED / FILE_NAME
    else:
        return []
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > FORMAT_VERSION:
            raise FormalistError(
                f"{path}: written by a newer Formalist (format {stored['version']}); upgrade"
            )
        return [
            Genre(
                str(genre["name"]),
                float(genre["formality"]),
                {name: float(value) for name, value in genre["styles"].items()},
            )
            for genre in stored["genres"]
        ]
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise FormalistError(
            f"{path}: missing or damaged; build it again, or reinstall Formalist"
        ) from error
