"""Scores the word-level findings against sentences whose slips and look-alikes are marked."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from formalist.errors import FormalistError
from formalist.formats import decode, read
from formalist.lint import Linter
from formalist.results import Finding

SLIP_KINDS = ("contraction", "phrasal", "colloquial", "vague", "abbreviation")
_MARK = re.compile(r"\{\{(\w+)\|(.*?)(?:=>(.*?))?\}\}")


@dataclass(frozen=True, slots=True)
class Mark:
    kind: str
    start: int
    end: int
    replacements: tuple[str, ...]

    def overlaps(self, finding: Finding) -> bool:
        return finding.start.offset < self.end and self.start < finding.end.offset


@dataclass(frozen=True, slots=True)
class MarkedSentence:
    text: str
    marks: list[Mark]


@dataclass
class SlipScores:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def parse_marks(marked: str) -> MarkedSentence:
    """`{{kind|text=>replacement;replacement}}` marks a span."""
    text, marks, done = "", [], 0
    for match in _MARK.finditer(marked):
        text += marked[done : match.start()]
        replacements = () if match[3] is None else tuple(match[3].split(";"))
        marks.append(Mark(match[1], len(text), len(text) + len(match[2]), replacements))
        text, done = text + match[2], match.end()
    return MarkedSentence(text + marked[done:], marks)


def read_slips(path: Path) -> list[MarkedSentence]:
    rows = [line.split("\t") for line in decode(path.read_bytes(), str(path)).splitlines()]
    sentences = [parse_marks(row[-1]) for row in rows if row[-1].strip() not in ("", "sentence")]
    if not any(sentence.marks for sentence in sentences):
        raise FormalistError(f"{path}: no sentence has a mark such as {{{{colloquial|kids}}}}")
    return sentences


def score_slips(sentences: list[MarkedSentence], linter: Linter) -> SlipScores:
    scores = SlipScores()
    for sentence in sentences:
        findings = linter.check(read(sentence.text, "text"))
        _score_sentence(sentence, [f for f in findings if f.rule != "informal-sentence"], scores)
    return scores


def _score_sentence(sentence: MarkedSentence, findings: list[Finding], scores: SlipScores) -> None:
    counts, text = scores.counts, sentence.text
    for finding in findings:
        kinds = {mark.kind for mark in sentence.marks if mark.overlaps(finding)}
        if not kinds.isdisjoint(SLIP_KINDS):
            counts["right findings"] += 1
        elif "maybe" not in kinds:
            counts["false alarms"] += 1
            scores.faults.append(f"false alarm [{finding.text}]: {text}")
    for mark in sentence.marks:
        found = [finding for finding in findings if mark.overlaps(finding)]
        counts[mark.kind] += 1
        counts[f"{mark.kind} found"] += bool(found)
        if mark.kind not in SLIP_KINDS:
            continue
        if not found:
            scores.faults.append(f"missed [{text[mark.start : mark.end]}]: {text}")
        elif offered := next((finding for finding in found if finding.replacements), None):
            counts["replaced"] += 1
            if _is_listed(offered, mark, text):
                counts["replacement listed"] += 1
            else:
                fixed = _apply(
                    text, offered.start.offset, offered.end.offset, offered.replacements[0]
                )
                scores.faults.append(
                    f"unlisted [{offered.text} => {offered.replacements[0]}]: {fixed}"
                )
        else:
            scores.faults.append(f"no replacement [{found[0].text}]: {text}")


def _apply(text: str, start: int, end: int, replacement: str) -> str:
    return text[:start] + replacement + text[end:]


def _is_listed(finding: Finding, mark: Mark, text: str) -> bool:
    """Whether the fixed sentence is one that the mark accepts, whatever the two spans are."""
    fixed = _essence(
        _apply(text, finding.start.offset, finding.end.offset, finding.replacements[0])
    )
    return any(_essence(_apply(text, mark.start, mark.end, r)) == fixed for r in mark.replacements)


def _essence(sentence: str) -> list[str]:
    """A mark cannot show the changes around it, to capitals, commas and "a" or "an"."""
    words = re.findall(r"\w+", sentence.lower().replace("iz", "is").replace("our", "or"))
    return ["a" if word == "an" else word for word in words]
