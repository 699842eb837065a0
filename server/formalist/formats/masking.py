"""A copy of the source for parsers that count bytes."""

import re

_NOT_ASCII = re.compile(r"[^\x01-\x7f]")


def ascii_twin(text: str) -> str:
    """Put an ASCII letter or mark for each other character, so that bytes count as code points."""
    if text.isascii() and "\0" not in text:
        return text
    return _NOT_ASCII.sub(lambda match: "x" if match[0].isalnum() else "/", text)
