"""Where a reader puts what it finds."""

import re
from operator import attrgetter

from formalist.formats.blocks import CLOSING, LOCKED, OPENING, SYMBOL, TEXT, Block, Piece
from formalist.formats.document import Comment, Document, Include
from formalist.formats.options import ReadOptions
from formalist.formats.registry import reader_for
from formalist.language.prose import OPAQUE, Kind, Prose

_LETTER = re.compile(r"[^\W\d_]")
_BIBLIOGRAPHY = re.compile(
    r"[\d. ]*(?:references|bibliography|(?:works|literature) cited|reference list):?", re.I
)
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d[a-z]?\b|\bn\.d\.")
_AUTHOR = re.compile(
    r"[\W\d]*+(?:[a-z]++ ){0,2}[^\Wa-z\d][\w'’-]*+(?:[,.]| ++(?:[A-Z(&]|et al|and ))"
)
_CONTENTS = re.compile(r"(?:\. ?){5}\s*\d+$")


class Reading:
    """One pass of a reader over a source. Offsets are the source's own."""

    def __init__(self, source: str, format: str, options: ReadOptions, depth: int = 0) -> None:
        self.source = source
        self.format = format
        self.options = options
        self.depth = depth
        self.reader = reader_for(format)
        find_context = getattr(self.reader, "context", None)
        self.context = find_context(source) if find_context else None
        self.blocks: list[Block] = []
        self.comments: list[Comment] = []
        self.includes: list[Include] = []
        self.restarts: list[int] = []
        self._in_bibliography = False

    def add(self, block: Block) -> None:
        """Keep a block, unless it is an entry in a list of references or contents."""
        text, kind = block.prose.text, block.prose.kind
        if len(text) < 30 and kind in ("heading", "paragraph") and _BIBLIOGRAPHY.fullmatch(text):
            self._in_bibliography = True
        elif self._in_bibliography:
            if kind == "item" or (_AUTHOR.match(text) and _YEAR.search(text)):
                return
            self._in_bibliography = kind != "heading"
        if not (text[-1].isdigit() and _CONTENTS.search(text[-24:])):
            self.blocks.append(block)

    def comment(self, start: int, end: int, text: str) -> None:
        if "formalist" in text.lower():
            self.comments.append(Comment(start, end, text.strip()))

    def restart(self, offset: int) -> None:
        if not self._in_bibliography:
            self.restarts.append(offset)

    def document(self) -> Document:
        return Document(
            self.source,
            self.format,
            sorted(self.blocks, key=attrgetter("start")),
            sorted(self.comments),
            self.options,
            self.includes,
            self.restarts,
            self.context,
        )


class BlockWriter:
    """Gathers one block after another, piece by piece in the order of the source."""

    __slots__ = ("_length", "_parts", "_pieces", "_reading", "_source", "kind", "locked")

    def __init__(self, reading: Reading, kind: Kind = "paragraph") -> None:
        self._reading = reading
        self._source = reading.source
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._length = 0
        self.kind = kind
        self.locked = False

    @property
    def is_empty(self) -> bool:
        return not self._length

    def text(self, start: int, end: int) -> None:
        """Source that is prose as it stands."""
        text = self._source[start:end]
        at = self._length
        if not at:
            text = text.lstrip()
            start = end - len(text)
        if not text:
            return
        self._parts.append(text)
        self._length = until = at + len(text)
        role = LOCKED if self.locked else TEXT
        pieces = self._pieces
        if at and pieces[-1][3] == start and pieces[-1][4] == role:
            pieces[-1] = (pieces[-1][0], until, pieces[-1][2], end, role)
        else:
            pieces.append((at, until, start, end, role))

    def symbol(self, start: int, end: int, text: str) -> None:
        """Source that is read as some other text."""
        at = self._length
        if text and (at or not text.isspace()):
            self._parts.append(text)
            self._length += len(text)
            self._pieces.append((at, self._length, start, end, SYMBOL))

    def opaque(self, start: int, end: int) -> None:
        self.symbol(start, end, OPAQUE)

    def line_break(self, start: int, end: int) -> None:
        """Markup that reads as a space, and that a fix must keep."""
        self.symbol(start, start, " ")
        self.opening(start, end)

    def opening(self, start: int, end: int) -> None:
        self._pieces.append((self._length, self._length, start, end, OPENING))

    def closing(self, start: int, end: int) -> None:
        self._pieces.append((self._length, self._length, start, end, CLOSING))

    def finish(self) -> None:
        """End the block, and keep it if it has a word."""
        pieces = self._pieces
        if not pieces:
            return
        text = "".join(self._parts).rstrip()
        length, untrimmed = len(text), self._length
        self._parts, self._pieces, self._length = [], [], 0
        if not _LETTER.search(text):
            return
        if length < untrimmed:
            _trim(pieces, length)
        # Line ends become spaces one for one, so that a wrapped paragraph is still one piece.
        text = text.replace("\n", " ").replace("\r", " ").replace("\t", " ")
        block = Block(Prose(text, self.kind), pieces, pieces[0][2], pieces[-1][3])
        if pieces[0][4] > SYMBOL or pieces[-1][4] > SYMBOL:
            block.start, block.end = block.source_span(0, length)
        self._reading.add(block)


def _trim(pieces: list[Piece], length: int) -> None:
    marks = []
    while pieces[-1][0] >= length:
        _, _, start, end, role = pieces.pop()
        if role == CLOSING:
            marks.append((length, length, start, end, role))
    at, until, start, end, role = pieces[-1]
    pieces[-1] = (at, length, start, end if role == SYMBOL else end - (until - length), role)
    pieces.extend(reversed(marks))
