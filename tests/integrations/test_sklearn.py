import pickle
from dataclasses import asdict

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import estimator_checks

import formalist
from formalist.integrations.sklearn import StyleFeatures

FORMAL = "The proposal was rejected by the committee after extensive consultation."
INFORMAL = "I don't reckon you'll figure it out, mate!"
TEXTS = [FORMAL, INFORMAL]


@estimator_checks.parametrize_with_checks([StyleFeatures()])
def test_estimator_checks(estimator, check):
    check(estimator)


@pytest.mark.filterwarnings("ignore:X (has|does not have valid) feature names")
@pytest.mark.parametrize(
    "check",
    [
        estimator_checks.check_transformer_get_feature_names_out,
        estimator_checks.check_transformer_get_feature_names_out_pandas,
        estimator_checks.check_get_feature_names_out_error,
        estimator_checks.check_dataframe_column_names_consistency,
        estimator_checks.check_set_output_transform_pandas,
    ],
)
def test_checks_of_names_and_pandas(check):
    check("StyleFeatures", StyleFeatures())


def test_columns_are_the_figures_of_score():
    transformer = StyleFeatures(formality=True).set_output(transform="pandas")
    table = transformer.fit_transform(pd.Series(TEXTS, index=["a", "b"]))
    score = formalist.score(INFORMAL)
    expected = {**asdict(score.features), **score.styles, "formality": score.formality}
    assert table.loc["b"].to_dict() == expected
    assert list(table) == list(expected)


@pytest.mark.parametrize(
    "wrap",
    [tuple, np.array, pd.Series, pd.DataFrame, lambda texts: [[text] for text in texts]],
)
def test_any_container_gives_the_same_rows(wrap):
    expected = StyleFeatures().fit_transform(TEXTS)
    assert expected.shape == (2, 17)
    np.testing.assert_array_equal(StyleFeatures().fit_transform(wrap(TEXTS)), expected)


def test_several_columns_are_named_apart():
    frame = pd.DataFrame({"title": TEXTS, "body": TEXTS[::-1]})
    table = StyleFeatures().set_output(transform="pandas").fit_transform(frame)
    assert table["title_contractions"].gt(0).tolist() == [False, True]
    assert table["body_contractions"].gt(0).tolist() == [True, False]


@pytest.mark.parametrize("missing", [None, np.nan, pd.NA, ""])
def test_a_missing_text_is_neutral(missing):
    rows = StyleFeatures(formality=True).fit_transform([FORMAL, missing])
    assert rows[1].tolist() == [0] * 17 + [50]


def test_markup_is_skipped_when_the_format_is_named():
    marked = StyleFeatures(format="html").fit_transform([f"<p>{FORMAL}</p><pre>I can't</pre>"])
    np.testing.assert_array_equal(marked, StyleFeatures().fit_transform([FORMAL]))


@pytest.mark.parametrize("columns", ["text", ["text"]])
def test_in_a_pipeline_that_is_pickled(columns):
    frame = pd.DataFrame({"text": TEXTS, "year": [2020, 2021]})
    styles = make_column_transformer((StyleFeatures(), columns))
    pipeline = make_pipeline(styles, StandardScaler(), LogisticRegression()).fit(frame, [1, 0])
    unseen = pd.DataFrame({"text": ["You won't get it, I guess."], "year": [2022]})
    assert pickle.loads(pickle.dumps(pipeline)).predict(unseen).tolist() == [0]
    assert styles.get_feature_names_out()[0] == "stylefeatures__formal_words"


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="put it in a list"):
        StyleFeatures().fit(FORMAL)
    with pytest.raises(ValueError, match="format must be one of"):
        StyleFeatures(format="pdf").fit(TEXTS)
    with pytest.raises(TypeError, match="not bytes"):
        StyleFeatures().fit_transform([b"bytes"])
