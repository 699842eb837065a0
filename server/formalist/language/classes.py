"""Named classes of words, such as `person` or `particle`, read from the data files."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from formalist.store import SHIPPED


def data_lines(name: str) -> Iterator[str]:
    """The lines of a shipped text file, without blank lines and comments."""
    lines = (SHIPPED / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if line and line[0] != "#")


@cache
def _classes() -> dict[str, list[str]]:
    members = defaultdict(list)
    for file in ("grammar.txt", "classes.txt"):
        for line in data_lines(file):
            name, _, words = line.partition(":")
            members[name].append(words)
    return dict(members)


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(" ".join(_classes()[name]).split())
