"""Times each format, shape of text, command and function: python benchmarks/interfaces.py CORPUS.

Needs micromamba, for pandoc.
"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from timing import FORMALIST, conda_program, measure, print_row, sections, take_words, write

import formalist

RUNS = 5
BATCH_SENTENCES = 100_000


def time_checks(folder: Path, thesis: Path, longer: str) -> None:
    text = thesis.read_text(encoding="utf-8")
    words = " ".join(re.sub(r'(?m)^## .*|["“”`]', "", longer).split())
    files = {"Markdown thesis": thesis}
    for extension in ("tex", "rst", "html", "docx"):
        files[f"The same as .{extension}"] = converted = thesis.with_suffix(f".{extension}")
        convert = [conda_program("pandoc"), "-f", "commonmark", thesis, "-o", converted]
        subprocess.run(convert, check=True)
    slips = re.sub(r"(?m)^## .*\n", "", text).replace(". ", ", but we didn't figure it out. ")
    files |= {
        "Ten times as long": write(folder / "long.md", longer),
        "That as one paragraph": write(folder / "one.md", words.replace(". ", ".\n")),
        "That as one line": write(folder / "line.md", words),
        "Two findings in every sentence": write(folder / "slips.md", slips),
    }
    print_row("`check`", "Time and memory", "Microseconds a word")
    print_row(*["---"] * 3)
    for name, file in files.items():
        count = len((text if file.stem == "thesis" else file.read_text(encoding="utf-8")).split())
        timing = measure([FORMALIST, "check", file], RUNS)
        print_row(name, timing, f"{timing.seconds / count * 1e6:.1f}")


def time_commands(folder: Path, page: Path, thesis: Path) -> None:
    outputs = ("concise", "json", "github", "sarif")
    commands = [
        *(["check", "--output-format", output] for output in outputs),
        ["check", "--diff"],
        ["score"],
        ["score", "--output-format", "json"],
        ["report", "--output", "report.html"],
    ]
    print_row("Command", "Page", "Thesis")
    print_row(*["---"] * 3)
    for command in commands:
        timings = (measure([FORMALIST, *command, file], RUNS, folder) for file in (page, thesis))
        print_row(f"`{' '.join(command)}`", *timings)
    copies = (
        write(folder / f"fix-{f.name}", f.read_text(encoding="utf-8")) for f in (page, thesis)
    )
    print_row(
        "`check --fix`", *(measure([FORMALIST, "check", "--fix", copy], 1) for copy in copies)
    )
    words = re.findall(r"[a-z]+", thesis.read_text(encoding="utf-8"))
    timings = (measure([FORMALIST, "word", *words[:count]], RUNS) for count in (1, 10_000))
    print_row("`word`, with 1 and 10,000 words", *timings)


def _seconds(call: Callable[[], object], runs: int = RUNS) -> float:
    def once() -> float:
        start = time.perf_counter()
        call()
        return time.perf_counter() - start

    return sorted(once() for _ in range(runs))[runs // 2]


def time_functions(page: str, thesis: str, sentences: list[str]) -> None:
    print_row("Python, once loaded", "Sentence", "Page", "Thesis")
    print_row(*["---"] * 4)
    for function in (formalist.check, formalist.score):
        times = (_seconds(lambda f=function, t=t: f(t)) for t in (sentences[0], page, thesis))
        print_row(f"`{function.__name__}`", *(f"{seconds * 1000:.1f} ms" for seconds in times))
    print_row("`word`", f"{_seconds(lambda: formalist.word('kids')) * 1000:.2f} ms", "", "")
    rate = len(sentences) / _seconds(lambda: formalist.score(sentences), runs=1)
    print(f"\n`score` on a batch of {len(sentences):,} sentences: {rate:,.0f} a second.")


def main(corpus: Path) -> None:
    parts = sections(corpus, seed=11)
    page, thesis = take_words(parts, 900), take_words(parts, 80_000)
    longer = take_words(parts, 800_000)
    prose = re.sub(r"(?m)^## .*", "", take_words(parts, 3_000_000))
    sentences = re.split(r"(?<=[a-z]\.)\s+", prose.strip())[:BATCH_SENTENCES]
    del parts, prose
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = write(folder / "page.md", page), write(folder / "thesis.md", thesis)
        time_checks(folder, files[1], longer)
        print()
        time_commands(folder, *files)
    print()
    time_functions(page, thesis, sentences)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
