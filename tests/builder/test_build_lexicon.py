"""`formalist build` and `formalist evaluate lexicon` from end to end, on an invented language."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

from formalist.errors import FormalistError
from formalist.manifest import data_version, file_digest
from formalist.style.lexicon import Lexicon
from formalist_builder import report
from formalist_builder.commands.evaluate import command as evaluate
from formalist_builder.corpus.engine import Engine
from formalist_builder.labelled import Labelled


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def assert_styles_are_found(out, invented):
    lexicon = Lexicon(out / "lexicon.safetensors")
    assert lexicon.style_names == tuple(invented.styles)
    for column, words in enumerate(invented.styles.values()):
        unseeded = lexicon.rate(words[1::2])
        assert unseeded.known.all()
        assert (unseeded.styles.argmax(axis=1) == column).all()


def test_a_seeds_file_may_name_any_styles_in_any_language(built, invented):
    assert_styles_are_found(built, invented)
    lexicon = Lexicon(built / "lexicon.safetensors")
    assert lexicon.rate(["tip top", "zanzibar", "1999"]).known.tolist() == [True, False, False]
    styles = lexicon.rate(lexicon.words).styles
    assert styles.mean(axis=0) == pytest.approx(np.zeros(3), abs=0.01)
    assert styles.std(axis=0) == pytest.approx(np.ones(3), abs=0.01)


@pytest.mark.parametrize(
    ("method", "refinement"), [("lsa", "base+lp-cos,lr"), ("npmi", "lp-l2"), ("lda", "base")]
)
def test_the_papers_methods(build_invented, invented, tmp_path, method, refinement):
    build_invented(tmp_path, "--method", method, "--refine", refinement)
    assert_styles_are_found(tmp_path, invented)


def test_the_report_and_the_manifest(built):
    page = (built / "report.html").read_text(encoding="utf-8")
    assert "<h2>Seeds not found</h2>\n<p>absent</p>" in page
    assert page.count("data:image/svg+xml") == 2
    part = json.loads((built / "manifest.json").read_text())["parts"]["lexicon.safetensors"]
    assert part["sha256"] == file_digest(built / "lexicon.safetensors")
    assert part["corpus"]["sources"] == {"corpus": {"documents": 150}}
    assert data_version(built) != data_version()


def test_an_interrupted_build_keeps_the_old_output_and_resumes(
    build, build_invented, built, invented, tmp_path, monkeypatch
):
    def interrupt(*_):
        raise KeyboardInterrupt

    build_invented(tmp_path, "--seed", 1)
    before = files_of(tmp_path)
    arguments = ["lexicon", invented.corpus, "--out", tmp_path, "--seeds", invented.seeds]
    with monkeypatch.context() as patch, pytest.raises(AssertionError, match="Aborted"):
        patch.setattr(report, "write_report", interrupt)
        build(*arguments, "--workers", 1)
    assert files_of(tmp_path) == before

    monkeypatch.setattr(Engine, "_client", property(lambda _: pytest.fail("counted again")))
    build(*arguments, "--workers", 1)
    assert files_of(tmp_path) == files_of(built) != before
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(before)


def test_broken_records_are_reported_as_text(build, built, invented, tmp_path):
    corpus = tmp_path / "R&D.jsonl"
    corpus.write_text(invented.corpus.read_text() + "{\n")
    inputs = ["--seeds", invented.seeds, "--cache", invented.cache]
    output = build("lexicon", corpus, "--out", tmp_path, *inputs)
    assert "R&D.jsonl:151: not valid JSON" in output
    assert "Broken records skipped: 1" in output
    assert "R&amp;D.jsonl:151" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_small_corpus_and_a_style_without_seeds(build, built, invented, tmp_path):
    (tmp_path / "small.txt").write_text("Too few words.")
    with pytest.raises(FormalistError, match="the corpus is too small"):
        build("lexicon", tmp_path / "small.txt", "--out", tmp_path / "out", "--workers", 1)
    seeds = tmp_path / "seeds.csv"
    seeds.write_text(invented.seeds.read_text() + "missing,bitter\n")
    inputs = ["--seeds", seeds, "--cache", invented.cache, "--workers", 1]
    with pytest.raises(FormalistError, match="no seed of the style 'bitter' is found"):
        build("lexicon", invented.corpus, "--out", tmp_path / "out", *inputs)
    assert not files_of(tmp_path / "out")


def test_all_says_which_parts_it_kept(build_invented, tmp_path):
    output = build_invented(tmp_path, part="all")
    assert "Kept the shipped tagger" in output
    assert "Kept the shipped model" in output
    assert not (tmp_path / "model.safetensors").exists()


def test_labelled_sets_are_found_near_the_corpus(tmp_path):
    corpus = tmp_path / "corpus" / "open"
    corpus.mkdir(parents=True)
    (tmp_path / "data").mkdir()
    assert Labelled.locate(None, [corpus]).folder is None
    with pytest.raises(FormalistError, match="none of the labelled sets"):
        Labelled.locate(tmp_path / "data", [corpus])
    (tmp_path / "data" / "formality_seeds.tsv").touch()
    assert Labelled.locate(None, [corpus]).folder == (tmp_path / "data").resolve()


def test_evaluate_prints_every_row_of_table_3(built, invented):
    inputs = ["--seeds", invented.seeds, "--cache", invented.cache, "--workers", 1, "--runs", 1]
    result = CliRunner().invoke(evaluate, ["lexicon", *map(str, [invented.corpus, *inputs])])
    rows = result.stdout.splitlines()[2:]
    assert len(rows) == 20, result.output
    assert all(float(row.split()[-1]) > 95 for row in rows if "base" in row or "ours" in row)
