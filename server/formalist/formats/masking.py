"""Copies of the source that are easier to parse, and have the same offsets."""

import re

_NOT_ASCII = re.compile(r"[^\x01-\x7f]")
_LONE_RETURN = re.compile(r"\r(?!\n)")


def ascii_twin(text: str) -> str:
    """Put an ASCII letter or mark for each other character, so that bytes count as code points."""
    if text.isascii() and "\0" not in text:
        return text
    return _NOT_ASCII.sub(lambda match: "x" if match[0].isalnum() else "/", text)


def with_line_feeds(text: str) -> str:
    """Make every line end in a line feed."""
    return _LONE_RETURN.sub("\n", text) if "\r" in text else text
