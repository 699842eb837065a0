"""Penn part-of-speech tags from two passes of a linear model; the second sees the first's tags."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from formalist.language.classes import word_class
from formalist.language.hashing import class_scores, combine, find, is_table
from formalist.language.sentences import Sentences
from formalist.language.tokens import Hashes, Indices, Mask, Tokens, hash_strings
from formalist.store import Part

# Number 0 stands for the edge of a sentence.
TAGS = (
    "", "CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNP", "NNPS", "NNS",
    "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH", "VB", "VBD", "VBG", "VBN",
    "VBP", "VBZ", "WDT", "WP", "WP$", "WRB", ".", ",", ":", "(", "SYM",
)  # fmt: skip
TAGGER = Part(
    "tagger",
    1,
    {
        "words": (np.uint32, "words"),
        "classes": (np.uint16, "words"),
        "sure_tags": (np.uint8, "words"),
        "first": (np.int8, "first", len(TAGS)),
        "second": (np.int8, "second", len(TAGS)),
        "clitics": (np.int8, "clitics", 2),
    },
)
Tags = NDArray[np.uint8]
_NUMBER = re.compile(r"\d[\d.,:/]*")


@cache
def _tag_mask(prefixes: tuple[str, ...]) -> Mask:
    return np.array([tag.startswith(prefixes) for tag in TAGS])


def has_tag(tags: Tags, *prefixes: str) -> Mask:
    return _tag_mask(prefixes)[tags]


@dataclass(frozen=True)
class Evidence:
    """What the passes know of each token. The builder trains on these same features."""

    tokens: Tokens
    sentences: Sentences
    classes: Hashes
    """The tags that the word was seen with, or zero for a rare word."""

    @cached_property
    def _kinds(self) -> Hashes:
        """A word's class or, for a rare word, its ending."""
        return np.where(self.classes > 0, self.classes, self.tokens.endings)

    def first_features(self, at: Indices) -> list[Hashes]:
        shift = self.sentences.shift
        word, kind, shape = self.tokens.hashes[at], self._kinds[at], self.tokens.shapes[at]
        words = {by: shift(self.tokens.hashes, by)[at] for by in (-2, -1, 1, 2)}
        kinds = {by: shift(self._kinds, by)[at] for by in (-2, -1, 1, 2)}
        shapes = {by: shift(self.tokens.shapes, by)[at] for by in (-1, 1)}
        last_two = hash_strings([word[-2:] for word in self.tokens.folded])
        return [
            word,
            self.tokens.endings[at],
            combine(last_two[self.tokens.ids[at]], self.classes[at] > 0),
            combine(self.classes[at], shape, words[-1] == 0),
            combine(shapes[-1], shape, shapes[1]),
            combine(word, shape, words[-1] == 0),
            *words.values(),
            kinds[-1],
            kinds[1],
            combine(words[-1], word),
            combine(word, words[1]),
            combine(words[-1], kind),
            combine(kind, words[1]),
            combine(kinds[-2], kinds[-1]),
            combine(kinds[1], kinds[2]),
        ]

    def second_features(self, tags: Tags, at: Indices) -> list[Hashes]:
        sentences, hashes = self.sentences, self.tokens.hashes
        word, kind, tag = hashes[at], self._kinds[at], tags[at]
        near = {by: sentences.shift(tags, by)[at] for by in (-3, -2, -1, 1, 2, 3)}
        is_verb, is_adverb = has_tag(tags, "VB", "MD"), has_tag(tags, "RB")
        is_finite = has_tag(tags, "VBD", "VBP", "VBZ", "MD")
        verb = sentences.last_before(is_verb)[at]
        verb_word = sentences.take(hashes, verb)
        distance = np.where(verb < 0, 0, np.minimum(at - verb, 5))
        previous = sentences.take(hashes, sentences.last_before(~is_adverb)[at])
        following = sentences.first_after(~is_adverb)[at]
        next_verb = sentences.take(tags, sentences.first_after(is_verb)[at])
        # A clause has one finite verb, which tells a past tense from a participle or a noun.
        joins = has_tag(tags, "CC", "W", ",", ":") | self.tokens.among(word_class("subordinator"))
        finite_before = sentences.take(tags, sentences.last_before(is_finite | joins)[at])
        finite_after = sentences.take(tags, sentences.first_after(is_finite | joins)[at])
        return [
            combine(tag, near[-2], near[-1]),
            combine(tag, near[1], near[2]),
            combine(tag, near[-1], near[1]),
            combine(near[-3], near[-2], near[-1]),
            combine(word, near[-1]),
            combine(word, near[1]),
            combine(word, near[1], near[2], near[3]),
            combine(kind, near[-1], near[1]),
            combine(word, verb_word, distance > 1),
            combine(tag, sentences.take(tags, verb), distance, near[-1]),
            combine(tag, previous),
            combine(tag, sentences.take(tags, following), next_verb),
            combine(tag, finite_before, finite_after, near[-1]),
            combine(kind, finite_before, finite_after),
        ]


def clitic_features(tokens: Tokens, sentences: Sentences, tags: Tags, at: Indices) -> list[Hashes]:
    """What tells whether 's or 'd stands for a form of "have": chiefly the verb that follows."""
    hashes, take = tokens.hashes, sentences.take
    next_content = sentences.first_after(~has_tag(tags, "RB") & ~_is_subject(tokens, tags))
    verb = next_content[at]
    after = np.where(verb < 0, -1, sentences.first_after(~has_tag(tags, "RB"))[verb])
    clitic, host = hashes[at], sentences.shift(hashes, -1)[at]
    word, tag = combine(clitic, take(hashes, verb)), combine(clitic, take(tags, verb))
    adverb = np.where(verb == at + 1, 0, sentences.shift(hashes, 1)[at])
    return [
        word,
        tag,
        combine(tag, host),
        combine(tag, adverb),
        combine(tag, take(hashes, after)),
        combine(tag, take(tags, after)),
        combine(word, host),
        combine(word, take(hashes, after)),
        combine(word, take(tags, after)),
        combine(tag, sentences.shift(hashes, -2)[at]),
        combine(tag, take(tags, sentences.last_before(has_tag(tags, "VB", "MD"))[at])),
    ]


def _is_subject(tokens: Tokens, tags: Tags) -> Mask:
    """In a question, the subject stands between the clitic and its verb: "Where's it gone?"."""
    after_clitic = np.roll(tokens.is_clitic, 1) & np.roll(has_tag(tags, "W"), 2)
    return after_clitic & np.equal(tags, TAGS.index("PRP"))


@dataclass(frozen=True)
class Tagger:
    words: Hashes
    classes: NDArray[np.uint16]
    sure_tags: Tags
    """The tag of each word that has only one, and zero for the others."""
    first: NDArray[np.int8]
    second: NDArray[np.int8]
    clitics: NDArray[np.int8]

    def look_up(self, tokens: Tokens, sentences: Sentences) -> tuple[Evidence, Tags]:
        """The evidence, and the tags that need no context."""
        places, known = find(self.words, tokens.type_hashes)
        classes = (self.classes[places] * known).astype(np.uint32)[tokens.ids]
        sure = (self.sure_tags[places] * known)[tokens.ids]
        # A capital may make a name of any noun or adjective.
        sure[tokens.is_capitalised & has_tag(sure, "NN", "JJ", "VB")] = 0
        sure[tokens.where(_NUMBER.fullmatch)] = TAGS.index("CD")
        return Evidence(tokens, sentences, classes), sure

    def tag(self, tokens: Tokens, sentences: Sentences) -> Tags:
        evidence, tags = self.look_up(tokens, sentences)
        unsure = np.flatnonzero(tags == 0)
        scores = class_scores(self.first, evidence.first_features(unsure))
        tags[unsure] = scores.argmax(axis=1)
        scores += class_scores(self.second, evidence.second_features(tags, unsure))
        tags[unsure] = scores.argmax(axis=1)
        return tags

    def means_have(self, tokens: Tokens, sentences: Sentences, tags: Tags, at: Indices) -> Mask:
        """Whether each 's at these places is "has" rather than "is", and each 'd is "had"."""
        scores = class_scores(self.clitics, clitic_features(tokens, sentences, tags, at))
        return np.greater(scores[:, 1], scores[:, 0])


@cache
def load_tagger(data: Path | None = None) -> Tagger:
    path = TAGGER.locate(data)
    tagger = Tagger(**TAGGER.read(path).arrays)
    has_tables = all(map(is_table, (tagger.first, tagger.second, tagger.clitics)))
    if not (has_tables and len(tagger.words) and tagger.sure_tags.max() < len(TAGS)):
        raise TAGGER.damaged(path)
    return tagger
