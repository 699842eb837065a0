"""Time and memory of the corpus-only lexicon: against scikit-learn, and on a larger corpus.

python benchmarks/build_scale.py CORPUS [--only build|svd|larger]
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import click
import psutil

from formalist_builder.corpus import read_corpus

FORMALIST = Path(sys.executable).with_name("formalist")
DIMENSIONS = 300
PAPERS_DOCUMENTS = 2_460_000


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.0f} s wall, {self.cpu:.0f} s CPU, {self.gigabytes:.1f} GB"


def measure(command: Sequence[object]) -> Cost:
    """CPU time and peak memory are summed over the process and its workers."""
    started = time.perf_counter()
    root = psutil.Popen([*map(str, command)], stdout=subprocess.DEVNULL)
    seconds: dict[int, float] = {}
    peak = 0
    while root.poll() is None:
        with suppress(psutil.Error):
            tree = [root, *root.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in tree))
            seconds.update({process.pid: sum(process.cpu_times()[:2]) for process in tree})
        time.sleep(0.25)
    if root.returncode:
        raise SystemExit(f"failed with status {root.returncode}: {command}")
    return Cost(time.perf_counter() - started, sum(seconds.values()), peak / 1e9)


def decompose(corpus: Path, tool: str) -> None:
    """Read the corpus, count its words in binary, and reduce the matrix to `DIMENSIONS`."""
    documents = read_corpus([corpus])
    if tool == "scikit-learn":
        from sklearn.decomposition import TruncatedSVD
        from sklearn.feature_extraction.text import CountVectorizer

        counter = CountVectorizer(binary=True, min_df=2, max_features=100_000)
        matrix = counter.fit_transform(document.text for document in documents)
        values = TruncatedSVD(DIMENSIONS, random_state=0).fit(matrix).singular_values_
    else:
        from formalist_builder.cache import Cache
        from formalist_builder.corpus.counts import count_corpus
        from formalist_builder.corpus.engine import Engine
        from formalist_builder.corpus.survey import survey_corpus
        from formalist_builder.lexicon.svd import right_vectors
        from formalist_builder.lexicon.vocabulary import choose_words

        with tempfile.TemporaryDirectory() as folder, Engine(Cache(Path(folder))) as engine:
            survey = survey_corpus(documents, engine)
            words = choose_words(survey, [], None, 100_000)
            matrix = count_corpus(survey, words, engine).documents
        values = right_vectors(matrix, DIMENSIONS, 0, engine.workers)[1]
    click.echo(f"{tool}: {matrix.shape}, {matrix.nnz:,} cells, {len(values)} values", err=True)


def build(corpus: Path, copies: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for copy in range(copies):
            shutil.copytree(corpus, folder / "corpus" / str(copy), copy_function=shutil.copyfile)
        return measure([FORMALIST, "build", "lexicon", folder / "corpus", "--out", folder / "out"])


@click.command()
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["build", "svd", "larger"]), multiple=True)
@click.option("--times", default=10, help="How many copies make the larger corpus.")
@click.option("--tool", hidden=True)
def main(corpus: Path, only: Sequence[str], times: int, tool: str | None) -> None:
    if tool:
        decompose(corpus, tool)
        return
    wanted = only or ("build", "svd", "larger")
    if "build" in wanted or "larger" in wanted:
        once = build(corpus, 1)
        click.echo(f"build lexicon: {once}")
    if "svd" in wanted:
        for name in ("formalist", "scikit-learn"):
            cost = measure([sys.executable, __file__, corpus, "--tool", name])
            click.echo(f"counts and SVD, {name}: {cost}")
    if "larger" in wanted:
        larger = build(corpus, times)
        click.echo(f"build lexicon, {times} copies: {larger}")
        copies = PAPERS_DOCUMENTS / sum(1 for _ in read_corpus([corpus]))
        share = (copies - 1) / (times - 1)
        figures = zip(vars(once).values(), vars(larger).values(), strict=True)
        line = Cost(*(low + share * (high - low) for low, high in figures))
        click.echo(f"{PAPERS_DOCUMENTS:,} such documents, on the line through both: {line}")


if __name__ == "__main__":
    main()
