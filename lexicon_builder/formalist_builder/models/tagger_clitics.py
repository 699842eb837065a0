"""Learns whether 's is "is" or "has", and 'd "would" or "had", from text that spells them out."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from formalist.language.sentences import whole_blocks
from formalist.language.tagger import TAGS, Tagger, clitic_features, has_tag
from formalist.language.tokens import tokenise
from formalist_builder.models.softmax import fit_softmax

TABLE_SIZE = 1 << 17
_SPELLED_OUT = re.compile(
    r"\b(?:(?:[Ii]t|[Ss]?[Hh]e|[Tt]hat|[Tt]?[Hh]ere|[Ww]h(?:o|at|ere)) (is|has)"
    r"|(?:I|[Yy]ou|[Ss]?[Hh]e|[Ww]e|[Tt]hey|[Ww]ho) (would|had)) "
)
_STOP = re.compile(r"[.!?]\s|\n\n")
_CONTEXT = 60


def find_examples(texts: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """The text before the verb, the verb, and the text after it."""
    for text in texts:
        for match in _SPELLED_OUT.finditer(text):
            start, end = match.span(match.lastindex or 0)
            before = _STOP.split(text[max(start - _CONTEXT, 0) : start - 1])[-1]
            after = text[end : end + _CONTEXT]
            stop = _STOP.search(after)
            yield before, text[start:end], after[: stop.start() + 1] if stop else after


def fit_clitics(
    examples: Sequence[tuple[str, str, str]], tagger: Tagger, seed: int
) -> NDArray[np.int8]:
    means_have = np.array([verb in ("has", "had") for _, verb, _ in examples])
    verb_offsets = np.array([len(before) for before, _, _ in examples])

    # Only the auxiliary "have" is contracted: "she has a car" is never "she's a car".
    spelled = tokenise([f"{before} {verb}{after}" for before, verb, after in examples])
    sentences = whole_blocks(spelled)
    tags = tagger.tag(spelled, sentences)
    verbs = np.searchsorted(spelled.starts, spelled.block_offsets[:-1] + verb_offsets)
    following = sentences.take(tags, sentences.first_after(~has_tag(tags, "RB"))[verbs])
    had_better = np.array([after.startswith(" better ") for _, _, after in examples])
    usable = ~means_have | np.isin(following, [TAGS.index("VBN"), TAGS.index("VBD")]) | had_better

    contracted = tokenise([f"{before}'{verb[-1]}{after}" for before, verb, after in examples])
    sentences = whole_blocks(contracted)
    tags = tagger.tag(contracted, sentences)
    clitics = np.searchsorted(contracted.starts, contracted.block_offsets[:-1] + verb_offsets)
    features = clitic_features(contracted, sentences, tags, clitics[usable])
    labels = means_have[usable].astype(np.uint8)
    return fit_softmax(features, labels, (TABLE_SIZE, 2), seed, epochs=6, dropout=0.1)
