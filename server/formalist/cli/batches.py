"""Grouping files into batches, and sharing the batches among the cores."""

import os
from collections.abc import Generator, Sequence
from functools import partial

from formalist.cli.checking import Job, Outcome, Task, check_batch, check_each
from formalist.errors import FormalistError

# Large enough for array operations to pay, and small enough for the cores to finish together.
_BATCH_BYTES = 100_000
# A worker repays the cost of loading the models only on about this much text.
_WORKER_BYTES = 300_000
_MOST_WORKERS = 16


def check_all(job: Job, tasks: Sequence[Task], jobs: int | None) -> Generator[Outcome, None, None]:
    """The outcomes in the order of the tasks. `jobs` is the most processes that may work."""
    sizes = [task.target.size() for task in tasks]
    batches = _batches(tasks, sizes)
    workers = jobs or min(_cores(), _MOST_WORKERS, sum(sizes) // _WORKER_BYTES)
    workers = min(workers, len(batches))
    if workers < 2 or job.dialogue:
        for batch in batches:
            yield from check_each(job, batch)
    else:
        yield from _in_workers(job, batches, workers)


def _batches(tasks: Sequence[Task], sizes: Sequence[int]) -> list[list[Task]]:
    batches: list[list[Task]] = []
    filled = 0
    for task, size in zip(tasks, sizes, strict=True):
        filled += size
        alike = batches and batches[-1][0].target.settings == task.target.settings
        if alike and filled <= _BATCH_BYTES:
            batches[-1].append(task)
        else:
            batches.append([task])
            filled = size
    return batches


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_workers(
    job: Job, batches: Sequence[Sequence[Task]], workers: int
) -> Generator[Outcome, None, None]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        for outcomes in pool.map(partial(check_batch, job), batches):
            yield from outcomes
    except BrokenProcessPool as error:
        raise FormalistError(
            "a worker process was stopped, perhaps for lack of memory; run again with --jobs 1"
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    import signal
    from threading import Thread

    from formalist.cli.group import tune_for_short_jobs

    tune_for_short_jobs()
    # The parent answers Ctrl-C, and lets each worker finish the file that it is writing.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
