"""What every rule is given, and how it hands back a flag."""

from dataclasses import dataclass, field
from itertools import pairwise

from formalist.language.analysis import Analysis, Sentence
from formalist.language.prose import OPAQUE
from formalist.language.words import fold_phrase
from formalist.rules.flag import Flag, Policy
from formalist.style.lists import Lists


@dataclass
class Context:
    analysis: Analysis
    policy: Policy
    lists: Lists
    flags: list[tuple[Sentence, Flag]] = field(default_factory=list)
    cores: list[tuple[Sentence, int, int]] = field(default_factory=list)
    """The tokens of each word-level flag, without what a replacement added to its span."""
    claimed: set[int] = field(default_factory=set)

    def is_free(self, sentence: Sentence, start: int, end: int) -> bool:
        """Whether no earlier rule has spoken for any of these tokens."""
        first = sentence.first_token
        return self.claimed.isdisjoint(range(first + start, first + end))

    def claim(self, sentence: Sentence, start: int, end: int) -> None:
        first = sentence.first_token
        self.claimed.update(range(first + start, first + end))

    def add(self, sentence: Sentence, start: int, end: int, flag: Flag) -> None:
        """Flag these tokens, unless the writer allows them. Either way they are spoken for."""
        self.claim(sentence, start, end)
        if not self._is_allowed(sentence, start, end, flag):
            self.flags.append((sentence, flag))
            self.cores.append((sentence, start, end))

    def part_overlaps(self) -> None:
        """Cut back each span that grew, for its replacement's sake, into the next flag's words.

        In "Well, it's late", deleting "Well" would change "it" too. That can wait its turn.
        """
        flags = self.flags
        order = sorted(range(len(flags)), key=lambda n: (flags[n][0].block, flags[n][1].start))
        for left, right in pairwise(order):
            is_together = flags[left][0].first_token == flags[right][0].first_token
            if is_together and flags[left][1].end > flags[right][1].start:
                sentence, _, end = self.cores[left]
                grown = left if flags[left][1].end > sentence.ends[end - 1] else right
                _, start, end = self.cores[grown]
                flag = flags[grown][1]
                span = sentence.starts[start], sentence.ends[end - 1]
                cut = Flag(flag.rule, *span, flag.message, phrase=flag.phrase)
                flags[grown] = sentence, cut

    def _is_allowed(self, sentence: Sentence, start: int, end: int, flag: Flag) -> bool:
        if not self.policy.allow:
            return False
        if flag.phrase in self.policy.allowed_phrases:
            return True
        # An allowed phrase covers the words inside it: "kid gloves" passes "kid".
        reach = self.policy.longest_allowed
        return any(
            fold_phrase(sentence.between(left, right)) in self.policy.allowed_phrases
            for left in range(max(end - reach, 0), start + 1)
            for right in range(end, min(left + reach, sentence.length) + 1)
        )


def quote(text: str) -> str:
    """Words as a message shows them."""
    return "'" + " ".join(text.replace(OPAQUE, "…").split()) + "'"
