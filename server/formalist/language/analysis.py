"""Prose with its tokens, sentences and tags: as arrays for all of it, as lists for one sentence."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from formalist.language.prose import Prose
from formalist.language.quotations import find_quoted
from formalist.language.sentences import split_sentences, whole_blocks
from formalist.language.tagger import TAGS, Tagger
from formalist.language.tokens import CLITICS, Indices, Mask, tokenise

_PADDING = [""] * 6
_TAG_NAMES = np.array(TAGS, object)


class Sentence:
    """One sentence, for looking around a match.

    `words`, `written` and `tags` end in empty strings, so that an index a little beyond either
    end reads as nothing. Offsets count in `text`, which is the whole block. Most sentences turn
    out to hold nothing, so the other lists are made only when they are asked for.
    """

    def __init__(self, analysis: "Analysis", number: int) -> None:
        first, end = analysis.sentences.bounds[number : number + 2].tolist()
        self._analysis, self._tokens = analysis, slice(first, end)
        self.first_token: int = first
        self.length: int = end - first
        self.block = int(analysis.block_of_sentence[number])
        self.text = analysis.blocks[self.block].text
        self.kind = analysis.blocks[self.block].kind
        self.words = analysis.tokens.words[first:end] + _PADDING
        self.tags: list[str] = _TAG_NAMES[analysis.tags[first:end]].tolist() + _PADDING

    @cached_property
    def written(self) -> list[str]:
        tokens = self._analysis.tokens
        return [*map(tokens.types.__getitem__, tokens.ids[self._tokens].tolist()), *_PADDING]

    @cached_property
    def starts(self) -> list[int]:
        return self._in_block(self._analysis.tokens.starts)

    @cached_property
    def ends(self) -> list[int]:
        return self._in_block(self._analysis.tokens.ends)

    @cached_property
    def quoted(self) -> list[bool]:
        return list(self._analysis.quoted[self._tokens].tolist())

    def _in_block(self, offsets: Indices) -> list[int]:
        block_offset = self._analysis.tokens.block_offsets[self.block]
        return list((offsets[self._tokens] - block_offset).tolist())

    def between(self, start: int, end: int) -> str:
        """The text of the tokens from `start` up to `end`."""
        return self.text[self.starts[start] : self.ends[end - 1]]

    def is_attached(self, place: int) -> bool:
        """Whether there is no space before this token."""
        return 0 < place < self.length and self.starts[place] == self.ends[place - 1]

    def is_clitic(self, place: int) -> bool:
        return self.words[place] in CLITICS and self.is_attached(place)

    @cached_property
    def opening(self) -> int:
        """The place of the first word, after any bracket, bullet or number."""
        return next((i for i in range(self.length) if self.words[i][:1].isalpha()), 0)

    @cached_property
    def is_shouted(self) -> bool:
        capitals = [word for word in filter(str.isupper, self.written) if len(word) > 1]
        if len(capitals) < 2:
            return False
        return len(capitals) > 0.8 * sum(len(word) > 1 and word.isalpha() for word in self.written)

    @cached_property
    def is_title_case(self) -> bool:
        """Whether this is a heading in which capitals say nothing about names."""
        if self.kind != "heading":
            return False
        long_words = [word for word in self.written[self.opening + 1 :] if len(word) > 3]
        return bool(long_words) and not any(word[0].islower() for word in long_words)


class Analysis:
    def __init__(self, blocks: Sequence[Prose], tagger: Tagger, split: bool = True) -> None:
        self.blocks = blocks
        self.tagger = tagger
        self.tokens = tokenise([block.text for block in blocks])
        self.sentences = split_sentences(self.tokens) if split else whole_blocks(self.tokens)
        self.tags = tagger.tag(self.tokens, self.sentences)

    @cached_property
    def quoted(self) -> Mask:
        return find_quoted(self.tokens)

    @cached_property
    def block_of_sentence(self) -> Indices:
        return np.searchsorted(self.tokens.block_bounds, self.sentences.bounds[:-1], "right") - 1

    def locate(self, wanted: Mask) -> list[tuple[Sentence, int]]:
        """The sentence of each wanted token that is the writer's own, and its place there."""
        tokens = np.flatnonzero(wanted & ~self.quoted)
        numbers = self.sentences.of_token[tokens].tolist()
        views = {number: self.sentence(number) for number in set(numbers)}
        pairs = zip(map(views.__getitem__, numbers), tokens.tolist(), strict=True)
        return [(sentence, token - sentence.first_token) for sentence, token in pairs]

    def sentence(self, number: int) -> Sentence:
        return Sentence(self, number)
