"""How well the voices and phrasal verbs that we count from tags agree with spaCy's parse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from formalist.errors import FormalistError
from formalist.language.analysis import Analysis
from formalist.language.prose import Prose
from formalist.language.tagger import load_tagger
from formalist.style.features import FEATURE_NAMES, mark_features
from formalist.style.model import load_model
from formalist_builder.models.tagger_examples import SPACY_MODEL

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

PARSED_FEATURES = ("passive_voice", "active_voice", "phrasal_verbs")
_NOT_MAIN = ("aux", "auxpass", "amod", "compound", "nmod", "prep")


@dataclass(frozen=True)
class Agreement:
    feature: str
    ours: int
    parsed: int
    shared: int
    """The words that both count."""
    correlation: float
    """Pearson's, between the two rates per word, over the documents."""

    @property
    def f(self) -> float:
        return 2 * self.shared / max(self.ours + self.parsed, 1)


def parse(blocks: Sequence[str]) -> Iterator["Doc"]:
    import spacy

    try:
        parser = spacy.load(SPACY_MODEL, enable=["tok2vec", "tagger", "parser"])
    except OSError as error:
        raise FormalistError(
            f"spaCy's parser is missing; run: python -m spacy download {SPACY_MODEL}"
        ) from error
    return parser.pipe(blocks, batch_size=128)


def parsed_feature(word: "Token") -> str | None:
    """The feature that a word of a parse counts towards, if any."""
    if word.dep_ == "prt":
        return "phrasal_verbs"
    if not word.tag_.startswith("VB") or word.dep_ in _NOT_MAIN:
        return None
    return "passive_voice" if _is_passive(word) else "active_voice"


def _is_passive(verb: "Token") -> bool:
    """A participle is passive unless it is perfect, by its own auxiliary or by a shared one."""
    if verb.tag_ != "VBN" or verb.lower_ == "been":
        return False
    while not (links := {"aux", "auxpass"} & {child.dep_ for child in verb.children}):
        if verb.dep_ != "conj" or verb.head.tag_ != "VBN":
            return True
        verb = verb.head
    return "auxpass" in links


def agree_with_parse(
    documents: Sequence[Sequence[str]], data: Path | None = None
) -> list[Agreement]:
    """Each document is given as its sentences."""
    blocks = [" ".join(sentence.split()) for document in documents for sentence in document]
    analysis = Analysis([Prose(block) for block in blocks], load_tagger(data), split=False)
    tokens = analysis.tokens
    marks = mark_features(analysis, load_model(data).listed.kinds_at(analysis))

    parsed = {name: np.zeros(len(tokens), np.bool_) for name in PARSED_FEATURES}
    for offset, block in zip(tokens.block_offsets.tolist(), parse(blocks), strict=False):
        for word in block:
            if name := parsed_feature(word):
                parsed[name][tokens.starts.searchsorted(offset + word.idx, "right") - 1] = True

    owners = np.repeat(np.arange(len(documents)), list(map(len, documents)))
    owners = owners[analysis.sentences.of_token]
    words = np.bincount(owners, tokens.is_word).clip(min=1)
    agreements = []
    for name, theirs in parsed.items():
        ours = marks[FEATURE_NAMES.index(name)]
        rates = np.stack([np.bincount(owners, mark) / words for mark in (ours, theirs)])
        correlation = np.corrcoef(rates)[0, 1] if rates.std(axis=1).all() else np.nan
        counts = int(ours.sum()), int(theirs.sum()), int((ours & theirs).sum())
        agreements.append(Agreement(name, *counts, float(correlation)))
    return agreements
