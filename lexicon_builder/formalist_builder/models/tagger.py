"""Builds the part-of-speech tagger, with spaCy as its teacher."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from formalist.errors import FormalistError
from formalist.language.hashing import class_scores
from formalist.language.sentences import split_sentences
from formalist.language.tagger import TAGGER, TAGS, Tagger, Tags
from formalist.language.tokens import Tokens, tokenise
from formalist.store import Stored
from formalist_builder.models.sampling import paragraphs, reservoir
from formalist_builder.models.softmax import fit_softmax
from formalist_builder.models.tagger_clitics import find_examples, fit_clitics
from formalist_builder.models.tagger_examples import (
    SPACY_MODEL,
    TaggedText,
    TaggedWord,
    align,
    read_treebank,
    tag_with_spacy,
)

SAMPLED_TEXTS = 60_000
TAUGHT_CHARACTERS = 300
"""How much of each sampled text spaCy tags. Many short excerpts cover more words."""
FIRST_TABLE, SECOND_TABLE = 1 << 17, 1 << 16
TREEBANK_REPEATS = 2
MIN_CLASS_COUNT, MIN_SURE_COUNT = 3, 40
MIN_TOKENS = 2_000


def build_tagger(
    texts: Iterable[str], treebank: Path | None, out: Path, seed: int = 0
) -> dict[str, object]:
    sample = reservoir(texts, SAMPLED_TEXTS, seed)
    examples = list(tag_with_spacy(excerpts(sample, seed)))
    if treebank:
        examples += read_treebank(treebank, "train") * TREEBANK_REPEATS
    return write_tagger(examples, sample, out, seed)


def excerpts(texts: Sequence[str], seed: int) -> list[str]:
    """A run of whole sentences from one paragraph of each text."""
    chance = random.Random(seed)
    chosen = []
    for parts in filter(None, map(paragraphs, texts)):
        paragraph = " ".join(chance.choices(parts, list(map(len, parts)))[0].split())
        end = paragraph.find(". ", TAUGHT_CHARACTERS, 3 * TAUGHT_CHARACTERS)
        chosen.append(paragraph[: end + 1 if end > 0 else 3 * TAUGHT_CHARACTERS])
    return chosen


def write_tagger(
    examples: Sequence[TaggedText], texts: Sequence[str], out: Path, seed: int
) -> dict[str, object]:
    chance = random.Random(seed)
    examples = [_contract_after_nouns(example, chance) for example in examples]
    tokens = tokenise([example.text for example in examples])
    clitic_examples = list(find_examples(texts))
    if len(tokens) < MIN_TOKENS or not clitic_examples:
        raise FormalistError(f"the corpus is too small for a tagger: {MIN_TOKENS} words at least")
    gold = align(examples, tokens)
    tagger = _dictionary(tokens, gold)

    evidence, tags = tagger.look_up(tokens, split_sentences(tokens))
    unsure = np.flatnonzero(tags == 0)
    features = evidence.first_features(unsure)
    first = fit_softmax(features, gold[unsure], (FIRST_TABLE, len(TAGS)), seed)
    scores = class_scores(first, features)
    tags[unsure] = scores.argmax(axis=1)
    features = evidence.second_features(tags, unsure)
    second = fit_softmax(
        features, gold[unsure], (SECOND_TABLE, len(TAGS)), seed, scores, epochs=2, rate=0.1
    )
    tagger = replace(tagger, first=first, second=second)
    tagger = replace(tagger, clitics=fit_clitics(clitic_examples, tagger, seed))

    about: dict[str, object] = {"teacher": SPACY_MODEL, "tokens": len(tokens), "seed": seed}
    TAGGER.write(out, Stored(asdict(tagger), about))
    return about


def _dictionary(tokens: Tokens, gold: Tags) -> Tagger:
    """A tagger with no weights yet: each word's likeliest tags, and any that is sure."""
    words, numbers = np.unique(tokens.hashes, return_inverse=True)
    counts = np.zeros((len(words), len(TAGS)), np.int32)
    np.add.at(counts, (numbers, gold), 1)
    common = counts.sum(axis=1) >= MIN_CLASS_COUNT
    words, counts = words[common], counts[common]
    totals = counts.sum(axis=1, keepdims=True)
    ranked = np.argsort(-counts, axis=1, kind="stable")[:, :3]
    shares = np.take_along_axis(counts, ranked, axis=1) / totals
    likely = ranked * (shares >= 0.05)
    classes = likely @ np.array([len(TAGS) ** 2, len(TAGS), 1])
    # A word is sure only if one more sighting with another tag would hardly matter.
    sure = (shares[:, 0] >= 0.997) & (totals[:, 0] >= MIN_SURE_COUNT)
    untrained = np.zeros((1, len(TAGS)), np.int8)
    sure_tags = (ranked[:, 0] * sure).astype(np.uint8)
    return Tagger(words, classes.astype(np.uint16), sure_tags, untrained, untrained, untrained)


def _contract_after_nouns(example: TaggedText, chance: random.Random) -> TaggedText:
    """Now and then make "the pump's running" of "the pump is running", which text seldom shows."""
    text, words = example.text, example.words
    for place, (host, verb) in enumerate(pairwise(words), 1):
        spelled = text[host.end : verb.end]
        if spelled in (" is", " has") and host.tag in ("NN", "NNP") and chance.random() < 0.06:
            if spelled == " has" and not text.startswith((" been", " got"), verb.end):
                continue
            cut = len(spelled) - 2
            rest = [replace(w, start=w.start - cut, end=w.end - cut) for w in words[place + 1 :]]
            clitic = TaggedWord(host.end, host.end + 2, "VBZ")
            return TaggedText(
                f"{text[: host.end]}'s{text[verb.end :]}", [*words[:place], clitic, *rest]
            )
    return example
