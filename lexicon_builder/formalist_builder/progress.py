"""What a long step shows while it runs: a bar on a terminal, and two plain lines elsewhere."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

Advance = Callable[[int], None]


def say(message: str) -> None:
    Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True).print(message)


@contextmanager
def step(title: str, unit: str = "", total: int | None = None) -> Iterator[Advance]:
    """Yield a function to call with the number of units just done."""
    console = Console(stderr=True)
    columns = (TextColumn(title, markup=False), BarColumn(), TextColumn("{task.fields[done]}"))
    started = reported = time.monotonic()
    done = 0

    def advance(count: int) -> None:
        nonlocal done, reported
        done += count
        bar.update(task, completed=done, done=f"{done:,} {unit}")
        if not console.is_terminal and time.monotonic() - reported > 30:
            reported = time.monotonic()
            say(f"{title}: {done:,} {unit} so far")

    bar = Progress(*columns, TimeElapsedColumn(), console=console, transient=True)
    task = bar.add_task(title, total=total, done="")
    if console.is_terminal:
        bar.start()
    try:
        yield advance
    finally:
        if console.is_terminal:
            bar.stop()
    amount = f"{done:,} {unit}, " if unit else ""
    say(f"{title}: {amount}{time.monotonic() - started:.1f} s")
