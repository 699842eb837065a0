"""Which of a corpus's text the models learn from."""

import random
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from formalist_builder.corpus import Document

Item = TypeVar("Item")
_BLANK_LINE = re.compile(r"\n\s*\n")


def is_held_out(document: Document) -> bool:
    """A fifth of the works are kept from the formality and sense models, to measure them on."""
    return zlib.crc32(document.work.encode()) % 5 == 0


def paragraphs(text: str) -> list[str]:
    return [paragraph for part in _BLANK_LINE.split(text) if (paragraph := part.strip())]


def reservoir(items: Iterable[Item], size: int, seed: int) -> list[Item]:
    """An even sample in one pass, in random order, so that memory does not grow with the corpus."""
    chance = random.Random(seed)
    kept: list[Item] = []
    for seen, item in enumerate(items):
        if seen < size:
            kept.append(item)
        elif (place := chance.randint(0, seen)) < size:
            kept[place] = item
    chance.shuffle(kept)
    return kept


def batches(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
