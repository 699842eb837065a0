"""What a hover says, written as Markdown or as plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from formalist.language.prose import OPAQUE
from formalist.lsp.bars import draw_styles
from formalist.results import Word

# Markup, and the marks by which a viewer finds an address, a formula or an icon in plain text.
_ACTIVE = re.compile(r"[\\`*_\[\]<>&~|$@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Alternative:
    text: str
    formality: float | None
    gloss: str


@dataclass(frozen=True, slots=True)
class InformalSentence:
    formality: float
    reasons: str


@dataclass(frozen=True, slots=True)
class Card:
    phrase: str
    word: Word | None
    alternatives: Sequence[Alternative]
    sentence: InformalSentence | None


def readable(prose: str) -> str:
    return " ".join(prose.replace(OPAQUE, "…").split())


def write_card(card: Card, markdown: bool) -> str:
    """Empty where there is nothing to say."""

    def text(words: str) -> str:
        return _ACTIVE.sub(r"\\\g<0>", readable(words)) if markdown else readable(words)

    def strong(words: str) -> str:
        return f"**{text(words)}**" if markdown else text(words)

    def offer(alternative: Alternative) -> str:
        score = "" if alternative.formality is None else f" {alternative.formality:.0f}"
        sense = f" ({text(alternative.gloss)})" if alternative.gloss else ""
        return strong(alternative.text) + score + sense

    parts = []
    word = card.word
    if word and (word.styles or card.alternatives):
        about = "about " if word.estimated else ""
        score = "" if word.formality is None else f" · formality {about}{word.formality:.0f}/100"
        parts.append(strong(card.phrase) + score)
        if word.styles:
            bars = "\n".join(draw_styles(word.styles))
            # Neovim does not lay out tables, and only code is sure to have a fixed width.
            parts.append(f"```text\n{bars}\n```" if markdown else bars)
    if card.alternatives:
        parts.append("Formal alternatives: " + " · ".join(map(offer, card.alternatives)))
    if sentence := card.sentence:
        parts.append(f"{text(sentence.reasons)} Its formality is {sentence.formality:.0f}/100.")
    return "\n\n".join(parts)
