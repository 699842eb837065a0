"""The figures of Abu Sheikha and Inkpen (2012), from their Tables 8, 10, 11, 13, 14 and 16."""

from dataclasses import dataclass

from formalist_builder.evaluate.classifier_models import BAYES, SVM, TREE


@dataclass(frozen=True)
class Published:
    accuracy: dict[str, float]
    gains: tuple[float, ...]
    """The information gain of each feature, in the order of `FEATURE_NAMES`."""
    target: float
    """The accuracy that halves the error of the paper's best classifier."""


PUBLISHED = {
    "documents": Published(
        {TREE: 0.985, BAYES: 0.970, SVM: 0.983},
        (0.0570, 0.4153, 0.0183, 0.9031, 0.2697, 0.0967, 0.1174, 0.3159, 0.0735, 0.7729, 0.1523),
        0.993,
    ),
    "sentences": Published(
        {TREE: 0.865, BAYES: 0.786, SVM: 0.843},
        (0.0213, 0.0773, 0.1200, 0.3544, 0.0165, 0.0540, 0.0476, 0.0626, 0.0037, 0.2598, 0.0380),
        0.933,
    ),
    "medical": Published(
        {TREE: 0.972, BAYES: 0.965, SVM: 0.977},
        (0.0815, 0.1913, 0.0913, 0.5636, 0.4571, 0.0168, 0.2192, 0.5719, 0.0748, 0.7450, 0.1598),
        0.989,
    ),
}
