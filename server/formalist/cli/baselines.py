"""The baselines of one run: each file's settings may name another."""

from collections.abc import Sequence
from pathlib import Path

from formalist.baseline import Baseline, Entry
from formalist.cli import terminal
from formalist.cli.checking import Task
from formalist.cli.targets import Problems, Target
from formalist.errors import FormalistError


def with_accepted(targets: Sequence[Target], problems: Problems) -> list[Task]:
    """A file whose baseline cannot be read is not checked, as all its findings would seem new."""
    baselines: dict[Path, Baseline] = {}
    for path in dict.fromkeys(target.settings.baseline for target in targets):
        try:
            if path:
                baselines[path] = Baseline.read(path)
        except FormalistError as error:
            problems.add(error)
    tasks = []
    for target in targets:
        path = target.settings.baseline
        if path is None:
            tasks.append(Task(target))
        elif path in baselines:
            tasks.append(Task(target, baselines[path].accepted(target.path)))
    return tasks


def update_baselines(checked: Sequence[tuple[Target, Sequence[Entry]]]) -> None:
    by_baseline: dict[Path, dict[Path, Sequence[Entry]]] = {}
    for target, entries in checked:
        if target.settings.baseline:
            by_baseline.setdefault(target.settings.baseline, {})[target.path] = entries
    for path, files in by_baseline.items():
        # Reading it first keeps a mistyped name from replacing some other file.
        baseline = Baseline.read(path) if path.exists() and path.stat().st_size else None
        (baseline or Baseline(path, {})).update(files)
        findings = terminal.counted(sum(map(len, files.values())), "finding")
        terminal.write(f"Recorded {findings} in {terminal.visible(str(path))}\n")
