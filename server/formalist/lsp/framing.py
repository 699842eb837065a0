"""Splitting a stream into messages."""

import re
from collections.abc import Iterator
from typing import BinaryIO

# Not anchored at the start: after a wrong length, the rest of that body precedes the next header.
# pygls's own reader never finds a header again once that has happened.
_LENGTH = re.compile(rb"content-length: *(\d{1,9})\s*$", re.IGNORECASE)


def read_bodies(stream: BinaryIO) -> Iterator[bytes]:
    """The body of each message, until the stream ends. Anything between messages is skipped."""
    length = 0
    while line := stream.readline():
        if header := _LENGTH.search(line[-80:]):
            length = int(header[1])
        elif length and line.isspace():
            yield stream.read(length)
            length = 0
