"""A scikit-learn transformer from texts to the eleven features and the styles."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from numbers import Real
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from formalist.formats import FORMATS
from formalist.results import Score
from formalist.scoring import score_texts
from formalist.style.features import FEATURE_NAMES
from formalist.style.lexicon import NEUTRAL, load_lexicon


class StyleFeatures(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turn each text into the figures that `formalist.score` gives it. Fitting learns nothing.

    The input is a sequence of texts, or a table whose every column is text. Where nothing can be
    said of a text, as of a missing one, its features and styles are 0 and its formality is 50.

    Parameters
    ----------
    format : the markup of the texts, such as "text", "markdown" or "html".
    formality : whether to add the model's score, from 0 to 100, as a last column.
    data : a folder that `formalist build` wrote, in place of the shipped parts.
    """

    def __init__(
        self,
        *,
        format: str = "text",
        formality: bool = False,
        data: str | PathLike[str] | None = None,
    ) -> None:
        self.format = format
        self.formality = formality
        self.data = data

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.allow_nan = True
        return tags

    def fit(self, X: Any, y: Any = None) -> Self:  # noqa: N803
        if self.format not in FORMATS:
            raise ValueError(f"format must be one of {', '.join(FORMATS)}, not {self.format!r}")
        self._table(X, reset=True)
        self.style_names_ = load_lexicon(self._folder()).style_names
        return self

    def transform(self, X: Any) -> NDArray[np.float64]:  # noqa: N803
        check_is_fitted(self)
        table = self._table(X, reset=False)
        scores = score_texts(map(_text_of, table.flat), self._folder(), self.format)
        return np.array([self._row(score) for score in scores]).reshape(len(table), -1)

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """With several columns of text, each name begins with its column's: `title_literary`."""
        columns = super().get_feature_names_out(input_features)
        names = [*FEATURE_NAMES, *self.style_names_, *["formality"] * self.formality]
        if len(columns) > 1:
            names = [f"{column}_{name}" for column in columns for name in names]
        return np.array(names, object)

    def _folder(self) -> Path | None:
        return None if self.data is None else Path(self.data).resolve()

    def _table(self, texts: Any, reset: bool) -> NDArray[Any]:
        if isinstance(texts, str | bytes | Iterator):
            raise ValueError(f"expected texts but got a {type(texts).__name__}; put it in a list")
        if isinstance(texts, Sequence):
            # As objects, since an array of strings pads every text to the length of the longest.
            texts = np.array(texts, object)
        is_numeric = isinstance(texts, np.ndarray) and np.issubdtype(texts.dtype, np.number)
        if getattr(texts, "ndim", 0) == 1 and not is_numeric:
            texts = np.asarray(texts, object)[:, None]
        return np.asarray(
            validate_data(self, texts, reset=reset, dtype=None, ensure_all_finite=False)
        )

    def _row(self, score: Score) -> list[float]:
        styles = [score.styles[name] if score.styles else 0.0 for name in self.style_names_]
        formality = NEUTRAL if score.formality is None else score.formality
        return [*astuple(score.features), *styles, *[formality] * self.formality]


def _text_of(cell: object) -> str:
    """A CSV reader turns an empty cell into a missing value, and "42" into a number."""
    if isinstance(cell, str):
        return cell.removeprefix("\ufeff")
    if isinstance(cell, Real):
        return str(cell) if cell == cell else ""
    if cell is None or cell is getattr(sys.modules.get("pandas"), "NA", None):
        return ""
    raise TypeError(f"Formalist reads text (str), not {type(cell).__name__}")
