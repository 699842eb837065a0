"""The eleven features of Abu Sheikha and Inkpen (2012), counted from tags rather than a parse."""

from dataclasses import fields
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from formalist.language.analysis import Analysis
from formalist.language.classes import word_class
from formalist.language.hashing import combine, find
from formalist.language.tagger import has_tag
from formalist.language.tokens import Hashes, Indices, Mask
from formalist.results import Features

FEATURE_NAMES = tuple(field.name for field in fields(Features))
FORMAL, INFORMAL, ABBREVIATION, PHRASAL, FUSED, PLAIN = (1 << bit for bit in range(6))
_FURTHEST_PARTICLE = 5


class ListedWords(NamedTuple):
    """Every form of the lists' words and two-word phrases, hashed, with the lists that hold it."""

    keys: Hashes
    kinds: NDArray[np.uint8]

    def kinds_at(self, analysis: Analysis) -> NDArray[np.uint8]:
        tokens = analysis.tokens
        kinds: NDArray[np.uint8] = self._kinds_of(tokens.type_hashes)[tokens.ids]
        pairs = combine(tokens.hashes, analysis.sentences.shift(tokens.hashes, 1))
        # Searching in order is several times quicker.
        order = pairs.argsort()
        kinds[order] |= self._kinds_of(pairs[order])
        return kinds

    def _kinds_of(self, hashes: Hashes) -> NDArray[np.uint8]:
        places, found = find(self.keys, hashes)
        kinds: NDArray[np.uint8] = self.kinds[places] * found
        return kinds


def mark_features(analysis: Analysis, kinds: NDArray[np.uint8]) -> list[Mask]:
    """For each of the nine counted features, the tokens that count towards it."""
    tokens, tags = analysis.tokens, analysis.tags
    is_pronoun = has_tag(tags, "PRP")
    passive, active = _voices(analysis)
    return [
        (kinds & FORMAL) > 0,
        (kinds & (INFORMAL | PLAIN)) > 0,
        is_pronoun & tokens.among(word_class("third-person")),
        is_pronoun & tokens.among(word_class("first-person") | word_class("second-person")),
        (tokens.is_clitic & ~has_tag(tags, "POS")) | ((kinds & FUSED) > 0),
        (kinds & ABBREVIATION) > 0,
        passive,
        active,
        _phrasal_verbs(analysis),
    ]


def _voices(analysis: Analysis) -> tuple[Mask, Mask]:
    """Each main verb's voice. As in the paper, "a meeting scheduled for today" holds a passive."""
    tokens, sentences, tags = analysis.tokens, analysis.sentences, analysis.tags
    take = sentences.take
    is_verb, is_participle = has_tag(tags, "VB"), has_tag(tags, "VBN")
    is_be = is_verb & tokens.among(word_class("be-form") | word_class("get-form") | {"'s"})
    is_have = is_verb & tokens.among(word_class("have-form") | {"'d"})
    is_do = is_verb & tokens.among(word_class("do-form"))
    is_content = ~has_tag(tags, "RB") & ~tokens.among(word_class("mid-adverb"))
    before, after = sentences.last_before(is_content), sentences.first_after(is_content)
    # The auxiliary of a question stands before its subject: "have you seen", "do we know".
    is_inverted = (
        has_tag(tags, "PRP") & ~has_tag(tags, "PRP$") & take(is_be | is_have | is_do, before)
    )
    is_inverted &= take(is_verb & ~has_tag(tags, "VBZ", "VBP", "VBD"), after)
    before = np.where(take(is_inverted, before), take(before, before), before)

    is_bare = is_participle | has_tag(tags, "VBG")
    opens_phrase = has_tag(tags, "DT", "JJ", "PRP$", "POS", "CD")
    is_modifier = is_bare & (
        take(opens_phrase, before) & take(has_tag(tags, "NN", "JJ"), after)
        | is_participle & ~take(is_be | is_have, before) & sentences.shift(has_tag(tags, "NN"), 1)
    )
    is_perfect = is_participle & (take(is_have, before) | tokens.among(word_class("never-passive")))
    is_joined = take(has_tag(tags, "CC"), before)
    is_perfect |= is_joined & take(is_perfect & ~is_be, sentences.last_before(is_verb))
    is_auxiliary = (is_be | is_have | is_do) & take((is_verb & ~is_modifier) | is_inverted, after)
    is_main = is_verb & ~is_auxiliary & ~is_modifier & ~tokens.among(word_class("verb-preposition"))
    passive = is_main & is_participle & ~is_perfect
    return passive, is_main & ~passive


def _phrasal_verbs(analysis: Analysis) -> Mask:
    """The particles that have a verb shortly before them."""
    verbs = analysis.sentences.last_before(has_tag(analysis.tags, "VB"))
    is_near = (verbs >= 0) & (np.arange(len(verbs)) - verbs <= _FURTHEST_PARTICLE)
    return is_near & has_tag(analysis.tags, "RP")


def word_lengths(analysis: Analysis) -> NDArray[np.float32]:
    """Letters in each token that is a word or a part of one."""
    tokens = analysis.tokens
    return ((tokens.ends - tokens.starts) * (tokens.is_word | tokens.is_clitic)).astype(np.float32)


def distinct_words(analysis: Analysis, groups: Indices, size: int, counted: Mask) -> Indices:
    """How many different words each group of tokens has, given each token's group."""
    chosen = analysis.tokens.is_word & counted
    keys = np.sort((groups[chosen].astype(np.int64) << 32) | analysis.tokens.hashes[chosen])
    return np.bincount(keys[np.diff(keys, prepend=-1) != 0] >> 32, minlength=size)


def per_word(totals: NDArray[np.float64], words: NDArray[np.float64]) -> NDArray[np.float64]:
    return totals / np.maximum(words, 1)[:, None]
