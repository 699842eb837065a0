import json
import random
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from matplotlib.image import imread
from scipy import stats
from spacy.tokens import Doc
from spacy.vocab import Vocab

from formalist.errors import FormalistError
from formalist_builder.commands.evaluate import command
from formalist_builder.corpus import Document
from formalist_builder.evaluate import classifier_parse
from formalist_builder.evaluate.classifier_features import tabulate
from formalist_builder.evaluate.classifier_models import (
    by_source,
    by_work,
    can_hold_out_sources,
    run_trials,
)
from formalist_builder.evaluate.classifier_statistics import information_gain, paired_t_test
from formalist_builder.evaluate.classifier_tasks import Pool, Repeats, own_tasks, paper_tasks

SUBJECTS = ("kiln", "harbour", "ledger", "orchard", "turbine", "pension", "canal", "archive")
PATTERNS = {
    "formal": "The {} {} was subsequently examined, and {} {} documentation was submitted.",
    "informal": "I don't get my {} {}, so you'd better sort your {} {} out!",
}
PAPER_SOURCES = {
    "informal": ("twain_letters", "enron", "switchboard", "newsgroups_sci_med", "newsgroups"),
    "formal": ("reuters21578", "oanc_biomed", "oanc_government", "ohsumed"),
}


def corpus(sources, works=12, parts=2):
    chance = random.Random(0)

    def text(label):
        fillers = (f"{chance.choice(SUBJECTS)}{chance.randrange(999)}" for _ in range(4))
        return PATTERNS[label].format(*fillers)

    return [
        Document(
            f"sci.{source}{work}#{part}",
            f"{text(label)} {text(label)}",
            source,
            "speech" if source == "switchboard" else "",
            label,
        )
        for label, names in sources.items()
        for source in names
        for work in range(works)
        for part in range(parts)
    ]


@pytest.fixture(scope="module")
def table():
    documents = corpus({"formal": ("acts", "papers"), "informal": ("chat", "notes")})
    return tabulate(own_tasks(Pool(documents, 0))[0].items)


@pytest.mark.parametrize(
    ("formal_counts", "gain"),
    [
        ((0, 40), 1.0),
        ((20, 20), 0.0),
        ((10, 30), 1 - 0.811278),
        ((0, 40, 40, 0), 1.0),
        # A gain of 0.007 bits does not pay for describing the cut.
        ((18, 22), 0.0),
    ],
)
def test_information_gain(formal_counts, gain):
    values = np.repeat(np.arange(len(formal_counts)), 40).astype(float)
    is_formal = np.concatenate([np.arange(40) < count for count in formal_counts])
    assert information_gain(values, is_formal) == pytest.approx(gain, abs=1e-6)


def test_paired_t_test():
    first, second = np.random.default_rng(0).random((2, 10))
    expected = stats.ttest_rel(first, second)
    assert paired_t_test(first, second, corrected=False) == pytest.approx(tuple(expected))
    corrected, _ = paired_t_test(first, second, corrected=True)
    assert corrected == pytest.approx(expected.statistic * (9 / 19) ** 0.5)
    assert paired_t_test(first, first, corrected=True) == (0, 1)


def test_a_text_repeated_in_another_source_is_dropped():
    text = "We shall meet by the old kiln on Friday, and then walk down to the harbour together."
    documents = [
        Document("1", text, "mail"),
        Document("2", f"See below: {text.upper().replace(',', '')}", "collection"),
        Document("3", "We shall meet the auditors, who have asked to see the ledger.", "mail"),
    ]
    assert [document.id for document in Repeats().take(documents, 3)] == ["1", "3"]


def test_designs_are_chosen_on_other_works_than_are_reported():
    pool = Pool(corpus(PAPER_SOURCES, works=40), 0)
    dev, test = (paper_tasks(pool, split) for split in ("dev", "test"))
    works = [{item.work for task in tasks for item in task.items} for tasks in (dev, test)]
    assert works[0].isdisjoint(works[1])
    assert [task.name for task in test] == ["documents", "sentences", "medical"]
    assert all(np.mean([item.is_formal for item in task.items]) == 0.5 for task in test)
    assert "switchboard" not in {item.source for item in test[1].items}


def test_the_sample_does_not_depend_on_the_order_of_the_corpus():
    documents = corpus({"formal": ("acts", "papers"), "informal": ("chat",)})
    assert own_tasks(Pool(documents, 0)) == own_tasks(Pool(documents[::-1], 0))


def test_no_work_or_source_is_on_both_sides(table):
    trials = list(by_work(table, 0))
    assert len(trials) == 10
    assert sorted(np.concatenate([trial.unseen for trial in trials])) == list(range(96))
    assert all(set(t.seen.works).isdisjoint(table.works[t.unseen]) for t in trials)
    for trial in by_source(table, table):
        assert set(trial.seen.sources).isdisjoint(table.sources[trial.unseen])
    assert can_hold_out_sources(table, table)
    three_sources = table[table.sources != "chat"]
    assert not can_hold_out_sources(three_sources, three_sources)


def test_classifiers_learn_real_labels_and_not_random_ones(table):
    for outcome in run_trials(table, by_source(table, table)).values():
        assert outcome.predicted.tolist() == table.is_formal.tolist()
    shuffled = table[np.arange(96)]
    np.random.default_rng(0).shuffle(shuffled.is_formal)
    for outcome in run_trials(shuffled, by_work(shuffled, 0)).values():
        assert outcome.accuracies.mean() < 0.7


def parsed(*rows):
    words, tags, heads, deps = map(list, zip(*rows, strict=True))
    return Doc(Vocab(), words, tags=tags, heads=heads, deps=deps)


def test_agreement_with_a_parse(monkeypatch):
    passive = parsed(
        ("It", "PRP", 2, "nsubjpass"),
        ("was", "VBD", 2, "auxpass"),
        ("signed", "VBN", 2, "ROOT"),
        ("and", "CC", 2, "cc"),
        ("sealed", "VBN", 2, "conj"),
    )
    # This parse has no particle, where we find one.
    perfect = parsed(
        ("We", "PRP", 2, "nsubj"),
        ("have", "VBP", 2, "aux"),
        ("given", "VBN", 2, "ROOT"),
        ("up", "RB", 2, "advmod"),
    )
    monkeypatch.setattr(classifier_parse, "parse", lambda _: [passive, perfect])
    agreements = classifier_parse.agree_with_parse([[passive.text], [perfect.text]])
    counts = [(each.ours, each.parsed, each.shared, each.f) for each in agreements]
    assert counts == [(2, 2, 2, 1), (1, 1, 1, 1), (1, 0, 0, 0)]


def evaluate(*arguments):
    arguments = ["classifier", *map(str, arguments), "--parse", "0"]
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [" ".join(line.split()) for line in result.output.splitlines()]


def test_the_paper_s_tasks_stand_beside_its_figures(tmp_path):
    records = (
        {"id": d.id, "text": d.text, "source": d.source, "genre": d.genre, "label": d.label}
        for d in corpus(PAPER_SOURCES, works=30, parts=1)
    )
    (tmp_path / "corpus.jsonl").write_text("\n".join(map(json.dumps, records)))
    lines = evaluate(tmp_path / "corpus.jsonl", "--out", tmp_path / "trees")
    assert [line for line in lines if line.startswith("| Linear SVM | 1")] == [
        f"| Linear SVM | 1.000 | 1.000 | {figure} | | 1.000 |" for figure in (0.983, 0.843, 0.977)
    ]
    assert imread(tmp_path / "trees" / "tree-medical.png").std() > 0


def write_folders(root: Path, works):
    for document in corpus({"formal": ("a",), "informal": ("b",)}, works, parts=1):
        (root / document.label).mkdir(exist_ok=True)
        (root / document.label / f"{document.work}.txt").write_text(document.text)
    return root


def test_anyone_s_labelled_folders(tmp_path):
    lines = evaluate(write_folders(tmp_path, 10))
    assert "| Classifier | Accuracy | Weighted F |" in lines
    assert "| Decision tree | informal | 1.000 | 1.000 | 1.000 | 10 | 0 |" in lines
    assert any(line.startswith("No source can be held out") for line in lines)


def test_too_few_documents(tmp_path):
    with pytest.raises(FormalistError, match="10 folds need 10 formal and 10 informal"):
        evaluate(write_folders(tmp_path, 9))
