"""Gathering a stream into batches by size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def fill_batches(
    items: Iterable[Item], size_of: Callable[[Item], int], full: int
) -> Iterator[list[Item]]:
    """Each batch ends with the item that fills it. The last may be smaller, but is never empty."""
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if size >= full:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
