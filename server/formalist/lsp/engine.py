"""The threads that do the work, so that the event loop is always free to take a message."""

import asyncio
import gc
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from formalist.errors import FormalistError
from formalist.language.prose import Prose
from formalist.rules.flag import Policy, Review
from formalist.settings import Settings

if TYPE_CHECKING:
    from formalist.rules.review import Reviewer

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_NOTHING_FOUND = Review((), (), 0, 0, 50.0)
_WARM_UP = Prose("We can't figure out why the kids put it off a bit, so here's the info!")


class Worker:
    """One thread, which takes its jobs in order and drops those that nobody awaits any longer."""

    def __init__(self, name: str) -> None:
        self.pool = ThreadPoolExecutor(1, name)

    async def run(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return await asyncio.wrap_future(self.pool.submit(job, *args, **kwargs))


class Engine:
    def __init__(self, on_error: Callable[[BaseException], None]) -> None:
        self.models = Worker("models")
        """Reviews blocks, a batch at a time."""
        self.lookups = Worker("lookups")
        """Answers hovers, which must not wait behind a batch."""
        self.documents = Worker("documents")
        """Runs the steps that take a whole document at once: reading it, and placing its flags."""
        self.turn = asyncio.Lock()
        """Held for each batch, so that a keystroke waits for one however many files are in hand."""
        self._on_error = on_error
        self._reviewer = lru_cache(maxsize=8)(self._new_reviewer)

    def warm_up(self) -> None:
        """Load the models while the editor is still opening its first document."""
        self.models.pool.submit(self._load)

    def stop(self) -> None:
        for worker in (self.models, self.lookups, self.documents):
            worker.pool.shutdown(wait=False, cancel_futures=True)

    def review(self, policy: Policy, blocks: Sequence[Prose]) -> list[Review]:
        """A block that makes the engine fail has no findings, and the others keep theirs."""
        reviewer = self._reviewer(policy)
        try:
            return reviewer.review(blocks)
        except FormalistError:
            raise
        except Exception as error:
            if len(blocks) > 1:
                return [self.review(policy, [block])[0] for block in blocks]
            self._on_error(error)
            return [_NOTHING_FOUND]

    def _new_reviewer(self, policy: Policy) -> "Reviewer":
        from formalist.rules.review import Reviewer

        return Reviewer(policy, on_error=self._on_error)

    def _load(self) -> None:
        try:
            from formalist.scoring import score_prose
            from formalist.words import describe, phrase_at

            self.review(Settings().policy, [_WARM_UP])
            # What a hover needs, so that the first is as quick as the rest.
            score_prose([_WARM_UP])
            phrase_at(_WARM_UP, 0)
            describe(["kids", "put off"])
        finally:
            # To search the libraries and models for garbage would stall a keystroke now and then.
            gc.freeze()
            gc.enable()
