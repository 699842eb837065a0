"""How formal documents and their sentences are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from pathlib import Path

import numpy as np

from formalist.batching import fill_batches
from formalist.formats import Block, Document, read
from formalist.formats.blocks import TEXT
from formalist.language.prose import BATCH_CHARACTERS, Prose, in_batches
from formalist.positions import LineIndex
from formalist.results import Features, Label, Score, SentenceScore, Styles
from formalist.style.lexicon import NEUTRAL
from formalist.style.model import Floats, load_model
from formalist.style.tally import Tallies, Tally

SHORT_DOCUMENT = 50
"""In words."""


@dataclass(frozen=True, slots=True)
class RatedSentence:
    """Offsets count in the block's prose."""

    start: int
    end: int
    formality: float
    label: Label


def score_document(document: Document, *, path: str = "", data: Path | None = None) -> Score:
    """The writer's own sentences: quoted speech is left out, as it is in checking."""
    return _score([(document.source, document.blocks)], path, data)[0]


def score_lines(source: str, *, path: str = "", data: Path | None = None) -> Score:
    """Each non-blank line as one sentence of plain text, quotations included."""
    lines = LineIndex(source)
    blocks = []
    for number, start in enumerate(lines.starts, 1):
        text = lines.line(number)
        end = start + len(text)
        blocks.append(Block(Prose(text), [(0, len(text), start, end, TEXT)], start, end))
    return _score([(source, blocks)], path, data, whole=True)[0]


def score_texts(
    texts: Iterable[str], data: Path | None = None, format: str = "text"
) -> Iterator[Score]:
    """One score for each text, many at a time."""
    load_model(data)  # A wrong folder is an error even where there are no texts.
    for batch in fill_batches(texts, lambda text: len(text) + 1, BATCH_CHARACTERS):
        yield from _score([(text, read(text, format).blocks) for text in batch], "", data)


def score_prose(blocks: Sequence[Prose], data: Path | None = None) -> list[list[RatedSentence]]:
    rated: list[list[RatedSentence]] = []
    for batch in in_batches(blocks):
        tallies = Tallies(batch, data)
        by_block: list[list[RatedSentence]] = [[] for _ in batch]
        for (block, start, end), formality in zip(
            _spans(tallies), tallies.formality[tallies.is_scored].tolist(), strict=True
        ):
            by_block[block].append(RatedSentence(start, end, formality, _label(formality)))
        rated += by_block
    return rated


def document_formality(mean: float, words: int, data: Path | None = None) -> tuple[float, Label]:
    """A document's formality, from the mean of its sentences' weighted by their words."""
    formality = float(_calibrate(np.array(mean), np.array(words), data))
    return formality, _label(formality)


def _calibrate(means: Floats, words: Floats, data: Path | None) -> Floats:
    """Stretch the scale so that the boundary between formal and informal documents lies at 50.

    A sentence or two is judged as sentences are, so the stretch grows with the length.
    """
    share = words**2 / (words**2 + SHORT_DOCUMENT**2)
    boundary = NEUTRAL + (load_model(data).document_boundary - NEUTRAL) * share
    span = np.where(means < boundary, boundary, 100 - boundary)
    calibrated: Floats = np.round(NEUTRAL + NEUTRAL * (means - boundary) / span, 2)
    return calibrated


def _label(formality: float) -> Label:
    return "formal" if formality >= NEUTRAL else "informal"


def _spans(tallies: Tallies) -> Iterator[tuple[int, int, int]]:
    """The block, start and end of each scored sentence."""
    analysis, scored = tallies.analysis, tallies.is_scored
    tokens, bounds = analysis.tokens, analysis.sentences.bounds
    blocks = analysis.block_of_sentence[scored]
    starts = tokens.starts[bounds[:-1][scored]] - tokens.block_offsets[blocks]
    ends = tokens.ends[bounds[1:][scored] - 1] - tokens.block_offsets[blocks]
    return zip(blocks.tolist(), starts.tolist(), ends.tolist(), strict=True)


def _styles(tally: Tally, names: Sequence[str]) -> list[Styles | None]:
    rows = zip(np.isnan(tally.styles[:, 0]).tolist(), tally.styles.round(3).tolist(), strict=True)
    return [None if unknown else Styles(zip(names, row, strict=True)) for unknown, row in rows]


def _features(tally: Tally) -> list[Features]:
    return list(starmap(Features, tally.features.round(4).tolist()))


def _score(
    documents: Sequence[tuple[str, Sequence[Block]]],
    path: str,
    data: Path | None,
    whole: bool = False,
) -> list[Score]:
    blocks = [block for _, own_blocks in documents for block in own_blocks]
    owners = [number for number, (_, own_blocks) in enumerate(documents) for _ in own_blocks]
    tallies = Tallies([block.prose for block in blocks], data, whole)
    names = tallies.style_names
    lines = [LineIndex(source) for source, _ in documents]

    tally = tallies.of_sentences()
    formalities, styles, features = (
        tally.formality.tolist(),
        _styles(tally, names),
        _features(tally),
    )
    sentences: list[list[SentenceScore]] = [[] for _ in documents]
    scored = np.flatnonzero(tallies.is_scored).tolist()
    for row, (block, start, end) in zip(scored, _spans(tallies), strict=True):
        start, end = blocks[block].source_span(start, end)
        index, formality = lines[owners[block]], formalities[row]
        sentences[owners[block]].append(
            SentenceScore(
                index.source[start:end],
                index.position(start),
                index.position(end),
                formality,
                _label(formality),
                styles[row],
                features[row],
            )
        )

    tally = tallies.of_documents(np.array(owners, np.intp), len(documents))
    rows = zip(
        tally.words.tolist(),
        _calibrate(tally.formality, tally.words, data).tolist(),
        _styles(tally, names),
        _features(tally),
        sentences,
        strict=True,
    )
    return [
        Score(path, mean if words else None, _label(mean) if words else None, style, feature, own)
        for words, mean, style, feature, own in rows
    ]
