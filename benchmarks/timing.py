"""Real text to time on, and whole-process measurement. Needs Linux or macOS."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from formalist_builder.corpus import read_corpus

FORMALIST = str(Path(sys.executable).with_name("formalist"))
TOOLS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "formalist-benchmarks"
GENRES = ("science", "textbook", "essay", "government")
# A child's peak memory starts from its parent's, so a small process must launch it.
_LAUNCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(command: Sequence[str | Path], runs: int, folder: Path | None = None) -> Timing:
    """The median of several runs, or of fewer where one takes long."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    timings = []
    began = time.perf_counter()
    while len(timings) < runs and time.perf_counter() - began < 20:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
        output = subprocess.check_output(launch, cwd=folder, env=environment, text=True)
        seconds, memory, status = output.split()
        if status == "2" or status.startswith("-"):
            raise SystemExit(f"failed with status {status}: {command[:4]}")
        unit = 1024**2 if sys.platform == "darwin" else 1024
        timings.append(Timing(float(seconds), int(memory) / unit))
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]


def sections(corpus: Path, seed: int) -> Iterator[str]:
    texts = [document.text for document in read_corpus([corpus]) if document.genre in GENRES]
    random.Random(seed).shuffle(texts)
    return (f"## Section {number}\n\n{text}\n\n" for number, text in enumerate(texts, 1))


def take_words(parts: Iterator[str], words: int) -> str:
    taken = []
    while words > 0:
        taken.append(next(parts))
        words -= len(taken[-1].split())
    return "".join(taken)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def conda_program(name: str) -> Path:
    if not (TOOLS / name / "bin" / name).exists():
        create = ["micromamba", "create", "--yes", "--quiet", "-c", "conda-forge"]
        subprocess.run([*create, "-p", TOOLS / name, name], check=True)
    return TOOLS / name / "bin" / name


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
