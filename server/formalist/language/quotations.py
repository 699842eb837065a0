"""Which tokens stand between quotation marks, and so are not the writer's own."""

import re
from itertools import groupby
from operator import itemgetter

import numpy as np

from formalist.language.classes import word_class
from formalist.language.tokens import Mask, Tokens

_MARKS = frozenset("\"'«»„")
_OPENS_AFTER = "([{—–-/:\"'“‘"
_DECADE = re.compile(r"\d\ds?")


def find_quoted(tokens: Tokens) -> Mask:
    quoted = np.zeros(len(tokens), np.bool_)
    marks = np.flatnonzero(tokens.among(_MARKS))
    blocks = np.searchsorted(tokens.block_bounds, marks, side="right")
    for next_block, group in groupby(
        zip(blocks.tolist(), marks.tolist(), strict=True), itemgetter(0)
    ):
        block_end = int(tokens.block_bounds[next_block])
        for start, end in _quotations(tokens, [mark for _, mark in group], block_end):
            quoted[start:end] = True
    return quoted


def _quotations(tokens: Tokens, marks: list[int], block_end: int) -> list[tuple[int, int]]:
    spans = []
    double: int | None = None
    single: int | None = None
    for mark in marks:
        start = int(tokens.starts[mark])
        sign = tokens.text[start]
        before = tokens.text[start - 1] if start else " "
        after = tokens.text[start + 1 : start + 2] or " "
        opens = (before.isspace() or before in _OPENS_AFTER) and not after.isspace()
        if sign in '"“”«»„':
            if double is not None and sign not in "«„" and not (sign == "“" and opens):
                spans.append((double, mark + 1))
                double = None
            elif double is None and (sign in "“«„" or opens or _is_spaced(before, after)):
                double = mark
        elif opens and sign != "’":
            following = tokens.folded[tokens.ids[min(mark + 1, block_end - 1)]]
            if following not in word_class("elided") and not _DECADE.fullmatch(following):
                single = mark
        elif single is not None and not before.isspace():
            spans.append((single, mark + 1))
            # After an s this may be a possessive, so a later mark may still close the quotation.
            single = (
                mark if before == "s" and after.isspace() and _closes_later(tokens, mark) else None
            )
    if double is not None:
        # A speech of several paragraphs closes only its last.
        spans.append((double, block_end))
    return spans


def _is_spaced(before: str, after: str) -> bool:
    return (before.isspace() and after.isspace()) or (before == "," and after.isalpha())


def _closes_later(tokens: Tokens, mark: int) -> bool:
    """Whether the next single mark nearby closes a quotation and cannot be a possessive."""
    start = int(tokens.ends[mark])
    following = re.search(
        r"(.)['’‘](?!\w)|\s['‘]", tokens.text[start : start + 300].split("\n\n")[0]
    )
    return bool(following and following[1] and following[1] != "s")
