"""The results as Markdown tables, which also read well on a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np
from sklearn.metrics import confusion_matrix, f1_score, precision_recall_fscore_support

from formalist.style.features import FEATURE_NAMES
from formalist_builder.evaluate.classifier_features import Table
from formalist_builder.evaluate.classifier_models import BAYES, FULL, SVM, TREE, Outcome
from formalist_builder.evaluate.classifier_parse import Agreement
from formalist_builder.evaluate.classifier_published import Published
from formalist_builder.evaluate.classifier_statistics import information_gain, paired_t_test

Outcomes = Mapping[str, Outcome]
Row = Sequence[str | int | float | None]
_CLASSES = ("informal", "formal")


def markdown(header: Sequence[str], rows: Iterable[Row]) -> str:
    """A column with nothing in it is left out."""
    cells = [header, *([_cell(value) for value in row] for row in rows)]
    columns = [column for column in zip(*cells, strict=True) if any(column[1:])]
    widths = [max(3, *map(len, column)) for column in columns]
    lines = [list(map(str.ljust, row, widths)) for row in zip(*columns, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: str | int | float | None) -> str:
    if isinstance(value, float):
        return "" if np.isnan(value) else f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else (value or "").replace("|", "\\|")


def composition(table: Table) -> str:
    lines = []
    for is_formal, name in enumerate(_CLASSES):
        sources = Counter(table.sources[table.is_formal == is_formal].tolist())
        shares = ", ".join(f"{source} {count:,}" for source, count in sources.most_common())
        lines.append(f"- {sources.total():,} {name}: {shares}\n")
    return "".join(lines)


def accuracies(
    table: Table, folds: Outcomes, held_out: Outcomes | None, published: Published | None
) -> str:
    def accuracy(outcome: Outcome) -> float:
        return float((outcome.predicted == table.is_formal).mean())

    return markdown(
        ("Classifier", "Accuracy", "Weighted F", "Paper", "Target", "Sources held out"),
        (
            (
                name,
                accuracy(outcome),
                f1_score(table.is_formal, outcome.predicted, average="weighted"),
                published.accuracy.get(name) if published else None,
                published.target if published and name == FULL else None,
                accuracy(held_out[name]) if held_out else None,
            )
            for name, outcome in folds.items()
        ),
    )


def classes(table: Table, folds: Outcomes) -> str:
    def rows() -> Iterator[Row]:
        for name, outcome in folds.items():
            pair = table.is_formal, outcome.predicted
            measures = np.transpose(precision_recall_fscore_support(*pair, zero_division=0)[:3])
            confusion = confusion_matrix(*pair).tolist()
            for side, label in enumerate(_CLASSES):
                yield "" if side else name, label, *measures[side], *confusion[side]

    header = ("Classifier", "Class", "Precision", "Recall", "F", "Called informal", "Called formal")
    return markdown(header, rows())


def sources(table: Table, held_out: Outcomes) -> str:
    rows = zip(np.unique(table.sources), *(o.accuracies for o in held_out.values()), strict=True)
    return markdown(("Source held out", *held_out), rows)


def t_tests(folds: Outcomes) -> str:
    def rows() -> Iterator[Row]:
        pairs = (*combinations((TREE, SVM, BAYES), 2), *((FULL, n) for n in (TREE, SVM, BAYES)))
        for first, second in pairs:
            scores = folds[first].accuracies, folds[second].accuracies
            t, p = paired_t_test(*scores, corrected=False)
            yield first, second, f"{t:.2f}", p, paired_t_test(*scores, corrected=True)[1]

    return markdown(("Classifier", "Against", "Paired t", "p", "Corrected p"), rows())


def gains(table: Table, published: Published | None) -> str:
    ours = [information_gain(column, table.is_formal) for column in table.eleven.T]
    return markdown(
        ("Feature", "Information gain", "Paper"),
        (
            (FEATURE_NAMES[place], ours[place], published.gains[place] if published else None)
            for place in np.argsort(np.negative(ours), kind="stable")
        ),
    )


def agreement(agreements: Sequence[Agreement]) -> str:
    return markdown(
        ("Feature", "Ours", "spaCy's", "Both", "F", "Correlation by document"),
        ((a.feature, a.ours, a.parsed, a.shared, a.f, a.correlation) for a in agreements),
    )
