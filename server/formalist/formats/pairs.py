"""Find the delimiter that closes another, in linear time however many are left open."""

import re


class Pairs:
    """The pattern has groups `open` and `close`; whatever else it matches is passed over."""

    def __init__(self, source: str, pattern: re.Pattern[str]) -> None:
        self._source = source
        self._pattern = pattern
        self._ends: dict[int, int | None] = {}

    def end(self, inside: int, limit: int) -> int | None:
        """The end of the pair whose opener ends at `inside`, if it closes by `limit`."""
        if inside not in self._ends:
            waiting = [inside]
            for match in self._pattern.finditer(self._source, inside, limit):
                if match.lastgroup == "open":
                    waiting.append(match.end())
                elif match.lastgroup == "close":
                    self._ends[waiting.pop()] = match.end()
                    if not waiting:
                        break
            self._ends.update(dict.fromkeys(waiting))
        return self._ends[inside]
