"""What counts as a word, for the checker and the builder alike."""

import re
import unicodedata

_LETTERS = r"[^\W_]+(?:[\u0300-\u036f\u00ad\u0900-\u0963\u0981-\u0dff]+[^\W_]*)*"
WORD = re.compile(rf"{_LETTERS}(?:[-\u2010\u2011'’ʼ´‘`]{_LETTERS})*")
_PLAIN = str.maketrans("’ʼ´‘`\u2010\u2011“”", "'''''--\"\"", "\u00ad")


def fold(text: str) -> str:
    """The form in which words are looked up: lower case, with plain apostrophes and hyphens."""
    lower = text.lower()
    if lower.isascii():
        return lower.replace("`", "'")
    return unicodedata.normalize("NFC", lower.translate(_PLAIN))


def fold_phrase(text: str) -> str:
    """The form in which phrases are compared: folded, with single spaces."""
    return " ".join(fold(text).split())
