"""The paper's three classifiers and our own. Each learns from one table and labels another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler, normalize
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

from formalist_builder.arrays import Floats, Mask, Sparse
from formalist_builder.evaluate.classifier_features import Table
from formalist_builder.evaluate.classifier_tasks import FOLDS

Classifier = Callable[[Table, Table], Mask]
_PRUNING = (0.03, 0.01, 0.003, 0.001)
_SIGNAL_SCALE, _MOST_DEVIATIONS = 0.06, 4


def fit_tree(seen: Table) -> Any:
    """Splits by information gain, as C4.5 does. The training data choose how much to prune."""
    tree = DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, class_weight="balanced", random_state=0
    )
    search = GridSearchCV(tree, {"ccp_alpha": _PRUNING}, cv=StratifiedGroupKFold(3))
    return search.fit(seen.eleven, seen.is_formal, groups=seen.works).best_estimator_


def decision_tree(seen: Table, unseen: Table) -> Mask:
    return np.asarray(fit_tree(seen).predict(unseen.eleven))


def naive_bayes(seen: Table, unseen: Table) -> Mask:
    """Gaussian, with a floor under the variances, since one class may never show a feature."""
    bayes = make_pipeline(StandardScaler(), GaussianNB(priors=(0.5, 0.5), var_smoothing=0.01))
    return np.asarray(bayes.fit(seen.eleven, seen.is_formal).predict(unseen.eleven))


def linear_svm(seen: Table, unseen: Table) -> Mask:
    """With the defaults of Weka's SMO: features scaled from 0 to 1, and C = 1."""
    svm = make_pipeline(MinMaxScaler(), SVC(kernel="linear", class_weight="balanced"))
    return np.asarray(svm.fit(seen.eleven, seen.is_formal).predict(unseen.eleven))


def signals_alone(seen: Table, unseen: Table) -> Mask:
    """Without the n-grams, which also learn what a source talks about."""
    return _separate(seen.is_formal, *_scaled_signals(seen, unseen))


def full_feature_set(seen: Table, unseen: Table) -> Mask:
    """The signals, and each n-gram weighted by |log P(n-gram | formal) / P(n-gram | informal)|."""
    counts = np.stack([seen.ngrams[seen.is_formal == side].sum(0) for side in (False, True)])
    used = np.flatnonzero(counts.any(0))
    smoothed = counts[:, used] * (counts.sum() / 2 / counts.sum(1, keepdims=True)) + 0.5
    weights = np.abs(np.log(smoothed[1] / smoothed[0]))
    inputs = (
        sparse.hstack([normalize(table.ngrams[:, used].multiply(weights)), signals], format="csr")
        for table, signals in zip((seen, unseen), _scaled_signals(seen, unseen), strict=True)
    )
    return _separate(seen.is_formal, *inputs)


def _scaled_signals(seen: Table, unseen: Table) -> list[Sparse]:
    columns = [np.hstack([table.eleven, table.signals]) for table in (seen, unseen)]
    scaler = StandardScaler().fit(columns[0])
    scaled = (scaler.transform(c).clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS) for c in columns)
    return [sparse.csr_array(values * _SIGNAL_SCALE) for values in scaled]


def _separate(is_formal: Mask, seen: Sparse, unseen: Sparse) -> Mask:
    svm = LinearSVC(class_weight="balanced", tol=0.01, random_state=0)
    # liblinear takes only 32-bit indices.
    seen.indices, seen.indptr = seen.indices.astype(np.int32), seen.indptr.astype(np.int32)
    return np.asarray(svm.fit(seen, is_formal).predict(unseen))


TREE, BAYES, SVM, FULL = "Decision tree", "Naive Bayes", "Linear SVM", "Full feature set"
CLASSIFIERS: dict[str, Classifier] = {
    TREE: decision_tree,
    BAYES: naive_bayes,
    SVM: linear_svm,
    "Signals alone": signals_alone,
    FULL: full_feature_set,
}


@dataclass(frozen=True)
class Trial:
    """A training table, and the rows of the task that it is tested on."""

    seen: Table
    unseen: NDArray[np.intp]


@dataclass(frozen=True)
class Outcome:
    predicted: Mask
    accuracies: Floats
    """One for each trial."""


def by_work(table: Table, seed: int) -> Iterator[Trial]:
    """Ten folds, with all the parts and sentences of a work in one."""
    folds = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    for seen, unseen in folds.split(table.eleven, table.is_formal, table.works):
        if len(unseen):
            yield Trial(table[seen], unseen)


def by_source(table: Table, training: Table) -> Iterator[Trial]:
    """Each source of `table` in turn, after learning from the other sources of `training`."""
    for source in np.unique(table.sources):
        yield Trial(training[training.sources != source], np.flatnonzero(table.sources == source))


def can_hold_out_sources(table: Table, training: Table) -> bool:
    return all(
        len(set(trial.seen.works[trial.seen.is_formal == side])) >= FOLDS
        for trial in by_source(table, training)
        for side in (False, True)
    )


def run_trials(table: Table, trials: Iterator[Trial]) -> dict[str, Outcome]:
    predicted = np.zeros((len(CLASSIFIERS), len(table.is_formal)), np.bool_)
    accuracies = []
    for trial in trials:
        unseen = table[trial.unseen]
        predicted[:, trial.unseen] = [label(trial.seen, unseen) for label in CLASSIFIERS.values()]
        accuracies.append((predicted[:, trial.unseen] == unseen.is_formal).mean(1))
    outcomes = map(Outcome, predicted, np.transpose(accuracies))
    return dict(zip(CLASSIFIERS, outcomes, strict=True))
