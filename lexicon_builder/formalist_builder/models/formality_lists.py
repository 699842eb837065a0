"""The parallel lists as a table of hashes, from which the features are counted on arrays."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from formalist.language.hashing import combine
from formalist.language.inflection import PART_FORMS
from formalist.language.tokens import hash_strings, split_words
from formalist.style import features
from formalist.style.alternatives import inflect_phrase
from formalist.style.entries import DELETE, Entry, parse_entry, plain_name
from formalist.style.features import ListedWords
from formalist.style.lists import shipped_lines

_KIND_OF_RULE = {
    "abbreviation": features.ABBREVIATION,
    "contraction": features.FUSED,
    "phrasal-verb": features.PHRASAL | features.INFORMAL,
    "plain-word": features.PLAIN,
}
_SHORTEST_FORMAL_WORD = 7


def hash_lists() -> ListedWords:
    kinds: dict[tuple[str, ...], int] = defaultdict(int)
    for line in shipped_lines():
        entry = parse_entry(*line)
        if entry.part == "clitic" or entry.level == 0:
            continue
        # A word that is informal only in certain company cannot be counted out of it.
        if not entry.is_specific and (entry.level > 1 or entry.rule == "abbreviation"):
            for words in _forms(entry.name, entry):
                kinds[words] |= _KIND_OF_RULE.get(entry.rule, features.INFORMAL)
        for alternative in entry.alternatives:
            # The short words that replace slang are neutral rather than formal.
            is_formal = entry.rule == "plain-word" or len(alternative) >= _SHORTEST_FORMAL_WORD
            if alternative != DELETE and " " not in alternative and is_formal:
                for words in _forms(plain_name(alternative), entry):
                    kinds[words] |= features.FORMAL
    table = {
        int(combine(*(hash_strings([word]) for word in words))[0]): kind
        for words, kind in kinds.items()
    }
    keys = sorted(table)
    return ListedWords(np.array(keys, np.uint32), np.array([table[key] for key in keys], np.uint8))


def _forms(phrase: str, entry: Entry) -> Iterator[tuple[str, ...]]:
    for form in PART_FORMS.get(entry.part, ("base",)):
        words = split_words(" ".join(inflect_phrase(phrase.rstrip("."), entry.part, form) or ()))
        if 1 <= len(words) <= 2:
            yield tuple(words)
