"""Runs a pass over the shards as Dask tasks, on local processes or on a cluster."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import dask
from dask.system import CPU_COUNT
from distributed import Client, KilledWorker, LocalCluster
from distributed.client import FutureCancelledError

from formalist.errors import FormalistError
from formalist_builder.arrays import Arrays
from formalist_builder.cache import Cache

_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 60
_RESUME = "run the same command again to resume"


@dataclass(frozen=True)
class Job:
    key: str
    """Names the result in the cache."""
    arguments: Callable[[], tuple[Any, ...]]
    """Called only where the result is not cached."""


class Engine:
    """Shards travel inside their tasks, so that workers need no shared disk and may die."""

    def __init__(self, cache: Cache, scheduler: str | None = None, workers: int | None = None):
        self.cache = cache
        self.workers: int = workers or CPU_COUNT
        self._scheduler = scheduler
        self._open = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.__dict__.pop("_client", None)
        self._open.close()

    @cached_property
    def _client(self) -> Any:
        quiet = {"distributed.admin.large-graph-warning-threshold": "1GB"}
        self._open.enter_context(dask.config.set(quiet))
        target = self._scheduler or self._open.enter_context(
            LocalCluster(  # type: ignore[no-untyped-call]
                n_workers=self.workers,
                threads_per_worker=1,
                processes=True,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                memory_limit=0,
                silence_logs=logging.CRITICAL,
            )
        )
        try:
            client = Client(target, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise FormalistError(
                f"{self._scheduler}: no Dask scheduler answers; start one, or check the address"
            ) from error
        return self._open.enter_context(client)

    def run(self, function: Callable[..., Arrays], jobs: Iterable[Job]) -> Iterator[Arrays]:
        """The results in the order of the jobs, with only a few in memory at a time."""
        waiting: deque[tuple[str, Any]] = deque()
        for job in jobs:
            cached = self.cache.get(job.key)
            if cached is None:
                future = self._client.submit(function, *job.arguments(), pure=False)
                waiting.append((job.key, future))
                room = 2 * max(sum(self._threads()), 1)
            else:
                waiting.append((job.key, cached))
                room = len(waiting) - 1
            while len(waiting) > room:
                yield self._finish(*waiting.popleft())
        while waiting:
            yield self._finish(*waiting.popleft())

    def _threads(self) -> list[int]:
        try:
            return list(self._client.nthreads().values())
        except OSError as error:
            raise self._lost() from error

    def _lost(self) -> FormalistError:
        return FormalistError(f"{self._scheduler or 'Dask'}: the cluster was lost; {_RESUME}")

    def _finish(self, key: str, pending: Any) -> Arrays:
        if isinstance(pending, dict):
            return pending
        while True:
            try:
                arrays: Arrays = pending.result(_SECONDS_WITHOUT_WORKERS)
            except TimeoutError:
                if not self._threads():
                    raise FormalistError(
                        f"{self._scheduler}: the cluster has no workers; start some, and {_RESUME}"
                    ) from None
            except (KilledWorker, FutureCancelledError, OSError) as error:
                raise self._lost() from error
            else:
                self.cache.put(key, arrays)
                return arrays
