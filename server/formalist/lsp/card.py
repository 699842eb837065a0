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
    formality: float | None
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

    def title(words: str, formality: float | None) -> str:
        name = f"**{text(words)}**" if markdown else text(words)
        return name if formality is None else f"{name} · formality {formality:.0f}/100"

    parts = []
    word = card.word
    if word and (word.styles or card.alternatives):
        estimate = ", estimated" if word.estimated and word.formality is not None else ""
        parts.append(title(card.phrase, word.formality) + estimate)
        if word.styles:
            bars = "\n".join(draw_styles(word.styles))
            # Neovim does not lay out tables, and only code is sure to have a fixed width.
            parts.append(f"```text\n{bars}\n```" if markdown else bars)
    if card.alternatives:
        rows = (
            f"- {title(each.text or '(leave it out)', each.formality)}"
            + (f" ({text(each.gloss)})" if each.gloss else "")
            for each in card.alternatives
        )
        parts.append("\n".join(("Formal alternatives:", *rows)))
    if card.sentence:
        parts.append(title("This sentence", card.sentence.formality))
        parts.append(text(card.sentence.reasons))
    return "\n\n".join(parts)
