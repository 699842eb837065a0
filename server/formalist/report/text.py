"""The document's prose, with sentences shaded and findings marked."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import pairwise

from formalist.formats import Block
from formalist.language.prose import OPAQUE
from formalist.report import FRAGMENTS
from formalist.rules.flag import Flag
from formalist.scoring import RatedSentence

SHADES = (20, 30, 40, 50)
"""A sentence is one shade darker for each of these that its formality is below."""

_TAGS = {"heading": "h3"}
_OPAQUE_LENGTH = 60
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True, slots=True)
class Passage:
    block: Block
    sentences: Sequence[RatedSentence]
    flags: Sequence[Flag]

    @property
    def is_running_text(self) -> bool:
        return self.block.prose.kind not in FRAGMENTS


def as_text(text: str) -> str:
    return escape(_CONTROLS.sub(" ", text))


def anchor(number: int, sentence: RatedSentence) -> str:
    return f"s{number}-{sentence.start}"


def prose_html(block: Block, source: str, start: int, end: int) -> str:
    """Code, maths and citations are shown as they stand in the source."""
    first, *pieces = block.prose.text[start:end].split(OPAQUE)
    parts = [as_text(first)]
    offset = start + len(first)
    for piece in pieces:
        begins, ends = block.source_span(offset, offset + 1)
        shown = source[begins : min(ends, begins + _OPAQUE_LENGTH)].strip("`")
        cut = "…" if ends - begins > _OPAQUE_LENGTH else ""
        parts.append(f"<code>{as_text(shown) or '…'}{cut}</code>{as_text(piece)}")
        offset += 1 + len(piece)
    return "".join(parts)


def passage_html(number: int, passage: Passage, source: str) -> str:
    block, sentences = passage.block, passage.sentences
    starts = [sentence.start for sentence in sentences]
    marks: list[list[Flag]] = [[] for _ in sentences]
    remarks: list[list[Flag]] = [[] for _ in sentences]
    for flag in sorted(passage.flags, key=lambda flag: flag.start) if sentences else ():
        index = max(bisect_right(starts, flag.start) - 1, 0)
        (remarks if flag.rule == "informal-sentence" else marks)[index].append(flag)

    parts = [prose_html(block, source, 0, starts[0] if starts else len(block.prose.text))]
    for index, (start, following) in enumerate(pairwise([*starts, len(block.prose.text)])):
        sentence = sentences[index]
        end = min(max([sentence.end, *(flag.end for flag in marks[index])]), following)
        shade = sum(sentence.formality < limit for limit in SHADES if passage.is_running_text)
        parts.append(
            f'<span class="sentence shade{shade}" id="{anchor(number, sentence)}">'
            f"{_marked(block, source, start, end, marks[index])}"
            f"{_badge(sentence, remarks[index])}</span>{prose_html(block, source, end, following)}"
        )
    tag = _TAGS.get(block.prose.kind, "p")
    return f'<{tag} class="{block.prose.kind}">{"".join(parts)}</{tag}>\n'


def _marked(block: Block, source: str, start: int, end: int, flags: Sequence[Flag]) -> str:
    # Marks cannot overlap, so findings that do share one.
    groups: list[tuple[int, int, list[Flag]]] = []
    for flag in flags:
        begins, ends = max(flag.start, start), min(flag.end, end)
        members: list[Flag] = []
        if groups and begins < groups[-1][1]:
            begins, earlier_end, members = groups.pop()
            ends = max(ends, earlier_end)
        groups.append((begins, ends, [*members, flag]))

    parts = []
    for begins, ends, members in groups:
        parts.append(
            f'{prose_html(block, source, start, begins)}<mark tabindex="0">'
            f"{prose_html(block, source, begins, ends)}{_tip(members)}</mark>"
        )
        start = ends
    return "".join(parts) + prose_html(block, source, start, end)


def _badge(sentence: RatedSentence, remarks: Sequence[Flag]) -> str:
    """The figure comes from the style sheet, so that it is not copied with the text."""
    figure = f'data-formality="{sentence.formality:.0f}"'
    if not remarks:
        return f'<span class="figure" {figure}></span>'
    return f'<span class="badge" tabindex="0" {figure}>{_tip(remarks)}</span>'


def _tip(flags: Sequence[Flag]) -> str:
    parts = []
    for flag in flags:
        glosses = [*flag.glosses, *[""] * len(flag.replacements)]
        parts.append(f"<small>{flag.rule}</small><span>{_plain(flag.message)}</span>")
        parts += (
            f"<span><b>{_plain(replacement) or '(delete)'}</b> {as_text(gloss)}</span>"
            for replacement, gloss in zip(flag.replacements, glosses, strict=False)
        )
    return f'<span class="tip" role="tooltip">{"".join(parts)}</span>'


def _plain(text: str) -> str:
    return as_text(text.replace(OPAQUE, "…"))
