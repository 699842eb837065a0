"""Scores as a summary, as JSON and as CSV. Each is written as it arrives."""

from dataclasses import dataclass, fields
from itertools import islice
from pathlib import Path
from typing import Protocol

from formalist.cli import terminal
from formalist.cli.bars import formality_row, style_rows_among
from formalist.cli.encoding import as_mapping, to_csv, to_json
from formalist.cli.terminal import Screen, counted, one_line, shorten, visible
from formalist.formats import Document
from formalist.report import FRAGMENTS
from formalist.results import Features, Score, SentenceScore

_FEATURES = tuple(field.name for field in fields(Features))
_LEAST_FORMAL = 5


@dataclass(frozen=True, slots=True)
class Scored:
    score: Score
    data: Path | None
    id: str | None = None
    """The record, where the path is a corpus file."""
    document: Document | None = None

    def is_running_text(self, sentence: SentenceScore) -> bool:
        block = self.document and self.document.block_at(sentence.start.offset)
        return not block or block.prose.kind not in FRAGMENTS

    @property
    def name(self) -> str:
        return self.score.path if self.id is None else self.id


class ScoreWriter(Protocol):
    def write(self, scored: Scored) -> None: ...

    def close(self) -> None: ...


class JsonScores:
    def __init__(self) -> None:
        self._started = False

    def write(self, scored: Scored) -> None:
        record = {} if scored.id is None else {"id": scored.id}
        terminal.write(
            (",\n" if self._started else "[") + to_json(record | as_mapping(scored.score))
        )
        self._started = True

    def close(self) -> None:
        terminal.write("]\n" if self._started else "[]\n")


class CsvScores:
    def __init__(self, *, by_sentence: bool) -> None:
        self._by_sentence = by_sentence
        self._styles: tuple[str, ...] | None = None

    def write(self, scored: Scored) -> None:
        score = scored.score
        self._start(scored.data)
        rows: list[tuple[object, ...]] = []
        if self._by_sentence:
            for each in score.sentences:
                where = (score.path, scored.id, each.start.line, each.start.column)
                rows.append((*where, each.text, *self._figures(each)))
        else:
            rows.append((score.path, scored.id, len(score.sentences), *self._figures(score)))
        terminal.write_exactly(to_csv(rows))

    def _start(self, data: Path | None) -> None:
        """Write the header, once. The lexicon names the styles."""
        from formalist.style.lexicon import load_lexicon

        if self._styles is None:
            self._styles = load_lexicon(data).style_names
            place = ("line", "column", "text") if self._by_sentence else ("sentences",)
            header = ("path", "id", *place, "formality", "label", *self._styles, *_FEATURES)
            terminal.write_exactly(to_csv([header]))

    def _figures(self, score: Score | SentenceScore) -> tuple[object, ...]:
        styles = (score.styles and score.styles.get(name) for name in self._styles or ())
        return (score.formality, score.label, *styles, *as_mapping(score.features).values())

    def close(self) -> None:
        self._start(None)


class TextScores:
    def __init__(self, screen: Screen, *, by_sentence: bool) -> None:
        self._screen = screen
        self._by_sentence = by_sentence
        self._gap = ""

    def write(self, scored: Scored) -> None:
        score = scored.score
        if self._by_sentence:
            title = self._screen.paint(visible(scored.name), bold=True)
            rows = "".join(map(self._sentence_row, score.sentences))
            terminal.write(f"{self._gap}{title}\n{rows}")
        elif scored.id is not None:
            figure = "" if score.formality is None else f"{score.formality:.1f}"
            terminal.write(f"{figure:>5}  {score.label or 'no prose':8}  {visible(scored.id)}\n")
        else:
            terminal.write(self._gap + self._summary(scored))
        self._gap = "\n"

    def _summary(self, scored: Scored) -> str:
        from formalist.report.genres import load_genres

        score = scored.score
        title = self._screen.paint(visible(score.path), bold=True)
        if score.formality is None:
            return f"{title}: no prose to score\n"
        informal = sum(sentence.label == "informal" for sentence in score.sentences)
        share = f"{informal:,} informal of {counted(len(score.sentences), 'sentence')}"
        ranked = sorted(score.sentences, key=lambda sentence: sentence.formality)
        least = islice(filter(scored.is_running_text, ranked), _LEAST_FORMAL)
        return (
            f"{title}: {score.label} ({share})\n"
            + formality_row(score.formality, "", self._screen)
            + style_rows_among(score.styles or {}, load_genres(scored.data), self._screen)
            + f"\n{_feature_rows(score.features)}"
            + "\n  Least formal sentences\n"
            + "".join(map(self._sentence_row, least))
        )

    def _sentence_row(self, sentence: SentenceScore) -> str:
        colour = "yellow" if sentence.label == "informal" else None
        figure = self._screen.paint(f"{sentence.formality:5.1f}", colour)
        place = f"line {sentence.start.line:<4}"
        text = shorten(one_line(sentence.text), self._screen.columns - len(place) - 11)
        return f"  {figure}  {self._screen.paint(place, 'bright_black')} {text}\n"

    def close(self) -> None:
        pass


def _feature_rows(features: Features) -> str:
    values = as_mapping(features)
    length, variety = values.pop("word_length"), values.pop("type_token_ratio")
    cells = [f"{1000 * rate:6.1f} {name.replace('_', ' '):18}" for name, rate in values.items()]
    rows = ("".join(cells[start : start + 3]).rstrip() for start in range(0, len(cells), 3))
    return (
        "  In 1,000 words\n"
        + "".join(f" {row}\n" for row in rows)
        + f"  Mean word length {length:.1f}; type-token ratio {variety:.2f}\n"
    )
