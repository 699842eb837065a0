"""A linter for formal English: `check` a text, `score` its formality, or look up a `word`."""

# Each function imports what it needs, so that the command line starts quickly.
import gc
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import overload

from formalist.errors import FormalistError
from formalist.positions import Position
from formalist.results import Features, Finding, Score, SentenceScore, Styles, Word
from formalist.version import VERSION

__version__ = VERSION
__all__ = [
    "Features",
    "Finding",
    "FormalistError",
    "Position",
    "Score",
    "SentenceScore",
    "Styles",
    "Word",
    "check",
    "score",
    "word",
]

_Folder = str | PathLike[str] | None


def check(text: str, format: str = "markdown", **settings: object) -> list[Finding]:
    """The findings in a text, in order.

    Keywords are those of a settings file, with `_` for `-`: `profile="academic"`,
    `ignore=["vague-word"]`, `allow=["kids"]`. No settings file is read.
    """
    from formalist.formats import read
    from formalist.lint import Linter
    from formalist.settings import settings_from

    chosen: Mapping[str, object] = {
        key.replace("_", "-"): str(value) if isinstance(value, PathLike) else value
        for key, value in settings.items()
    }
    linter = Linter(settings_from(chosen))
    return linter.check(read(_without_bom(text), format, linter.settings.read_options))


@overload
def score(text: str, format: str = ..., *, data: _Folder = ...) -> Score: ...  # type: ignore[overload-overlap]
@overload
def score(text: Iterable[str], format: str = ..., *, data: _Folder = ...) -> list[Score]: ...
def score(
    text: str | Iterable[str], format: str = "markdown", *, data: _Folder = None
) -> Score | list[Score]:
    """The formality of a text and its sentences. Given many texts, a list, and much faster."""
    from formalist.scoring import score_texts

    texts = text if isinstance(text, Iterable) and not isinstance(text, str | bytes) else [text]
    # The results hold no cycles, and searching them for some would slow a large batch.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        scores = list(score_texts(map(_without_bom, texts), _folder(data), format))
    finally:
        if was_collecting:
            gc.enable()
    return scores[0] if isinstance(text, str) else scores


def word(text: str, *, data: _Folder = None) -> Word:
    """The styles, formality and formal alternatives of a word or phrase."""
    from formalist.words import describe

    return describe([_without_bom(text)], _folder(data))[0]


def _without_bom(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"Formalist reads text (str), not {type(text).__name__}")
    return text.removeprefix("\ufeff")


def _folder(data: _Folder) -> Path | None:
    return None if data is None else Path(data).resolve()
