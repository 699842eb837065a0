"""Find markup in text that is mostly prose."""

import re
from collections.abc import Iterator


class Markup:
    """A verbose pattern, tried only at the characters that can begin it: several times faster."""

    def __init__(self, first: str, pattern: str) -> None:
        self._first = re.compile(first)
        self._pattern = pattern
        self._compiled: re.Pattern[str] | None = None

    def search(self, text: str, start: int, end: int) -> re.Match[str] | None:
        while first := self._first.search(text, start, end):
            # Compiling takes longer than reading a page, and many a page has no need of it.
            self._compiled = self._compiled or re.compile(self._pattern, re.X | re.S)
            if match := self._compiled.match(text, first.start(), end):
                return match
            start = first.start() + 1
        return None

    def finditer(self, text: str, start: int, end: int) -> Iterator[re.Match[str]]:
        while match := self.search(text, start, end):
            yield match
            start = match.end()
