"""Scores the tagger, and the readings of 's and 'd, against a treebank."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from formalist.language.analysis import Analysis
from formalist.language.prose import Prose
from formalist.language.tagger import TAGS, load_tagger
from formalist.rules.contraction import expand
from formalist.style.lists import load_lists
from formalist_builder.models.tagger_examples import TaggedText, TaggedWord, align

_READINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "'s": {"be": ("is", "are"), "have": ("has",), "do": ("does",), "we": ("us",), "us": ("us",)},
    "'d": {"would": ("would",), "have": ("had",), "do": ("did",)},
}


@dataclass(frozen=True)
class TreebankScores:
    tag_accuracy: float
    particle_f: float
    clitics: int
    faults: list[str]


def score_treebank(sentences: Sequence[TaggedText], data: Path | None) -> TreebankScores:
    analysis = Analysis([Prose(s.text) for s in sentences], load_tagger(data), split=False)
    gold = align(sentences, analysis.tokens)
    ours, theirs = analysis.tags == TAGS.index("RP"), gold == TAGS.index("RP")
    particle_f = 2 * (ours & theirs).sum() / max(ours.sum() + theirs.sum(), 1)

    places = np.flatnonzero(analysis.tokens.among(frozenset(_READINGS)))
    have = analysis.tagger.means_have(analysis.tokens, analysis.sentences, analysis.tags, places)
    clitics, faults = 0, []
    for token, means_have in zip(places.tolist(), have.tolist(), strict=True):
        sentence = analysis.sentence(int(analysis.sentences.of_token[token]))
        place = token - sentence.first_token
        word = _word_at(sentences[sentence.block], sentence.starts[place])
        expansion = expand(sentence, place - 1, means_have, load_lists())
        reading = expansion.readings[0] if expansion else None
        is_possessive = word.tag in ("POS", "PRP$", "WP$")
        wanted = () if is_possessive else _READINGS[sentence.words[place]].get(word.lemma, ())
        clitics += 1
        if reading not in wanted if wanted else reading is not None:
            around = sentence.between(max(place - 4, 0), min(place + 6, sentence.length))
            faults.append(f"read as {reading}, not {wanted[0] if wanted else None}: {around}")
    return TreebankScores(float((analysis.tags == gold).mean()), float(particle_f), clitics, faults)


def _word_at(sentence: TaggedText, offset: int) -> TaggedWord:
    return next(word for word in sentence.words if word.end > offset)
