"""Checking a document again and again, at the cost of the blocks that changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from formalist import formats
from formalist.baseline import new_findings
from formalist.formats import Block, Document
from formalist.formats.blocks import Piece
from formalist.language.prose import Prose
from formalist.lint import Linter, Placed, Reviews
from formalist.lsp.engine import Engine
from formalist.lsp.setup import Setup
from formalist.lsp.text import Text
from formalist.results import Finding
from formalist.rules.flag import Flag, Review
from formalist.settings import Settings

if TYPE_CHECKING:
    from formalist.scoring import RatedSentence

SENTENCE_RULE = "informal-sentence"

_BATCH_CHARACTERS = 60_000
"""Larger batches are hardly quicker, and a keystroke in another file waits for one to end."""
_LONG_BACKLOG = 100
"""With more blocks than this still to review, a hover makes do with those that are ready."""
_SPARE_REVIEWS = 200
"""Kept for blocks that are gone, so that undoing is quick and forgetting is rare."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """What was found in one version of a text. There is no document where it was not checked."""

    text: Text
    setup: Setup
    document: Document | None = None
    findings: Sequence[Finding] = ()
    reviews: Sequence[Review] = ()

    @cached_property
    def words(self) -> int:
        return sum(review.words for review in self.reviews)

    def touching(self, start: int, end: int) -> list[Finding]:
        """The findings in a selection, or around a cursor, which may stand at either end."""
        reach = start == end
        return [
            finding
            for finding in self.findings
            if finding.start.offset < end + reach and start - reach < finding.end.offset
        ]


class Analyser:
    """Checks one document under one setup. It holds no more than the document's size warrants."""

    def __init__(self, engine: Engine, format: str, setup: Setup, last: "Analyser | None") -> None:
        self.setup = setup
        self._engine = engine
        self._format = format
        self._linter = _RememberingLinter(setup.settings)
        self._document: Document | None = None
        self._reviews: Reviews = {}
        self._backlog = 0
        if last and last.setup.settings.policy == setup.settings.policy:
            self._reviews = last._reviews.copy()

    async def analyse(self, text: Text) -> Analysis:
        """Cancelling this loses nothing: the blocks reviewed so far are not reviewed again."""
        document, unseen = await self._engine.documents.run(self._read_unseen, text)
        for batch in _batches(unseen):
            async with self._engine.turn:
                await self._engine.models.run(self._review, batch)
        return await self._engine.documents.run(self._gather, text, document)

    async def document(self, text: Text) -> Document:
        document = self._document
        if document and document.source == text.source:
            return document
        return await self._engine.documents.run(self._read, text)

    def flags(self, prose: Prose) -> Sequence[Flag]:
        """One block's flags, without waiting for the others."""
        review = self._reviews.get(prose)
        if review is None and self._backlog > _LONG_BACKLOG:
            return ()
        review = review or self._review([prose])[0]
        return review.british_flags if self._linter.british else review.flags

    def sentence_at(self, prose: Prose, offset: int) -> "RatedSentence | None":
        from formalist.scoring import score_prose

        [sentences] = score_prose([prose], self.setup.settings.policy.data)
        return next((sentence for sentence in sentences if offset < sentence.end), None)

    def _read(self, text: Text) -> Document:
        if self._document:
            self._document = formats.reread(self._document, text.source)
        else:
            options = self.setup.settings.read_options
            self._document = formats.read(text.source, self._format, options)
        return self._document

    def _read_unseen(self, text: Text) -> tuple[Document, list[Prose]]:
        document = self._read(text)
        unseen = [block.prose for block in document.blocks if block.prose not in self._reviews]
        self._backlog = len(unseen)
        return document, list(dict.fromkeys(unseen))

    def _review(self, batch: Sequence[Prose]) -> list[Review]:
        reviews = self._engine.review(self.setup.settings.policy, batch)
        self._reviews.update(zip(batch, reviews, strict=True))
        return reviews

    def _gather(self, text: Text, document: Document) -> Analysis:
        findings = self._linter.check(document, known=self._reviews)
        self._linter.forget_unused()
        reviews = [self._reviews[block.prose] for block in document.blocks]
        if len(self._reviews) > len(reviews) + _SPARE_REVIEWS:
            prose = (block.prose for block in document.blocks)
            self._reviews = dict(zip(prose, reviews, strict=True))
        findings = new_findings(document, findings, self.setup.accepted)
        return Analysis(text, self.setup, document, findings, reviews)


def _batches(blocks: Sequence[Prose]) -> Iterator[list[Prose]]:
    batch: list[Prose] = []
    size = 0
    for block in blocks:
        if batch and size + len(block.text) > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(block)
        size += len(block.text)
    if batch:
        yield batch


@dataclass(frozen=True, slots=True)
class _Placing:
    pieces: Sequence[Piece]
    """Held so that no other block can come to have the same identity."""
    shift: int
    placed: list[Placed]


class _RememberingLinter(Linter):
    """Fits replacements to a block's markup once. A block that only moves keeps its pieces."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.british = False
        self._last: dict[tuple[int, bool], _Placing] = {}
        self._used: dict[tuple[int, bool], _Placing] = {}

    def place(
        self, document: Document, block: Block, review: Review, british: bool
    ) -> list[Placed]:
        self.british = british
        if not review.flags:
            return []
        key = id(block.pieces), british
        placing = self._used[key] = self._last.get(key) or _Placing(
            block.pieces, block.shift, super().place(document, block, review, british)
        )
        by = block.shift - placing.shift
        return [
            Placed(old.flag, old.start + by, old.end + by, old.replacements, old.glosses, old.safe)
            for old in placing.placed
        ]

    def forget_unused(self) -> None:
        self._last, self._used = self._used, {}
