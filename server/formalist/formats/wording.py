"""Which words differ between two wordings."""

import re
from itertools import accumulate

TOKEN = re.compile(r"\s+|\w+(?:['’]\w+)*|.", re.S)


def word_changes(old: str, new: str) -> list[tuple[int, int, str]]:
    """The spans of `old` to replace, each with its new text. All white space counts as alike."""
    from difflib import SequenceMatcher

    olds, news = TOKEN.findall(old), TOKEN.findall(new)
    offsets = [0, *accumulate(map(len, olds))]
    keys = [[" " if token.isspace() else token for token in side] for side in (olds, news)]
    # Word for word, every space stays where it is, and so does a line wrap. Otherwise spaces are
    # junk: one matches only beside a word that does, and never ties unrelated words together.
    is_junk = None if len(olds) == len(news) else str.isspace
    opcodes = SequenceMatcher(is_junk, keys[0], keys[1]).get_opcodes()
    return [
        (offsets[old_start], offsets[old_end], "".join(news[new_start:new_end]))
        for tag, old_start, old_end, new_start, new_end in opcodes
        if tag != "equal"
    ]
