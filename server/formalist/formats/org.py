"""Org."""

import re
from bisect import bisect_right
from collections import defaultdict

from formalist.formats.lines import Line, split_lines
from formalist.formats.org_inline import write_inline
from formalist.formats.reading import BlockWriter, Reading
from formalist.language.prose import Kind

_HEADLINE = re.compile(r"(\*++) ++(?:(?:TODO|DONE|NEXT|WAITING) ++)?(?:\[#\w\] *+)?")
_TAGS = re.compile(r":[\w@#%:]+:")
_ITEM = re.compile(r"(?:[-+*]|\d++[.)])(?:\s++|\Z)(?:\[@\d++\]\s*+)?(?:\[[ xX-]\]\s++)?")
_FOOTNOTE = re.compile(r"\[fn:[\w-]++\]\s*+")
_KEYWORD = re.compile(r"#\+(\w++)(?:\[[^]]*+\])?:\s*+")
_OPENER = re.compile(r"#\+begin_(?P<block>\S++)|\\begin\{(?P<latex>[^{}]++)\}|:[\w-]++:\Z", re.I)
_CLOSER = re.compile(r"#\+end_\S++|\\end\{[^{}]++\}|:end:", re.I)
_NOT_PROSE = re.compile(
    r"#\+|:(?:\s|\Z)|-{5,}\Z|\|-|\+-[-+]*+\Z|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|%%\("
)
_CELL = re.compile(r"[^|]+")
_SKIPPED_BLOCKS = frozenset(
    ["src", "example", "export", "comment", "quote", "verse", "latex", "html"]
)
_PROSE_KEYWORDS: dict[str, Kind] = {"title": "heading", "subtitle": "heading", "caption": "caption"}


def escape(text: str) -> str:
    return text.replace("|", r"\vert{}")


def read(reading: Reading, start: int, end: int) -> None:
    _Outline(reading, split_lines(reading.source, start, end)).read()


class _Outline:
    """Each method that reads an element returns the index of the next line to read."""

    def __init__(self, reading: Reading, lines: list[Line]) -> None:
        self._reading = reading
        self._lines = lines
        self._skipped = _SKIPPED_BLOCKS | {
            name.lower() for name in reading.options.skip_environments
        }
        self._headlines: list[int] = []
        self._closers: dict[str, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            if not line.indent and _HEADLINE.match(line.text):
                self._headlines.append(index)
            elif closer := _CLOSER.match(line.text):
                self._closers[closer[0].lower()].append(index)
        self._headlines.append(len(lines))

    def read(self) -> None:
        index = 0
        while index < len(self._lines):
            index = self._element(index) if self._lines[index].text else index + 1

    def _element(self, index: int) -> int:
        line = self._lines[index]
        text = line.text
        if not line.indent and (headline := _HEADLINE.match(text)):
            return self._headline(index, headline)
        if opener := _OPENER.match(text):
            return self._enclosure(index, opener)
        if text == "#" or text.startswith("# "):
            self._reading.comment(line.start, line.end, text[1:])
        elif (keyword := _KEYWORD.match(text)) and keyword[1].lower() in _PROSE_KEYWORDS:
            self._write(line.start + keyword.end(), line.end, _PROSE_KEYWORDS[keyword[1].lower()])
        elif _NOT_PROSE.match(text):
            pass
        elif text[0] == "|":
            for cell in _CELL.finditer(self._reading.source, line.start, line.end):
                self._write(*cell.span(), "cell")
        else:
            return self._paragraph(index)
        return index + 1

    def _headline(self, index: int, headline: re.Match[str]) -> int:
        line = self._lines[index]
        self._reading.restart(line.start)
        title = line.text[headline.end() :]
        words, _, tags = title.replace("\t", " ").rpartition(" ")
        if not _TAGS.fullmatch(tags):
            words, tags = title, ""
        if title.partition(" ")[0] != "COMMENT" and ":noexport:" not in tags:
            start = line.start + headline.end()
            self._write(start, start + len(words), "heading")
            return index + 1
        # The whole subtree stays out of the published text.
        place = bisect_right(self._headlines, index)
        while place < len(self._headlines) - 1:
            if not self._lines[self._headlines[place]].text.startswith(headline[1] + "*"):
                break
            place += 1
        return self._headlines[place]

    def _enclosure(self, index: int, opener: re.Match[str]) -> int:
        """A block, a drawer or a LaTeX environment. One that is left open is just a line."""
        if opener["block"]:
            if opener["block"].lower() not in self._skipped:
                return index + 1
            closer = f"#+end_{opener['block']}"
        else:
            closer = f"\\end{{{opener['latex']}}}" if opener["latex"] else ":end:"
        closers = self._closers[closer.lower()]
        place = bisect_right(closers, index)
        section_end = self._headlines[bisect_right(self._headlines, index)]
        if opener[0].lower() != ":end:" and place < len(closers) and closers[place] < section_end:
            return closers[place] + 1
        return index + 1

    def _paragraph(self, index: int) -> int:
        lines, first = self._lines, self._lines[index]
        item = _ITEM.match(first.text)
        marker = item or _FOOTNOTE.match(first.text)
        end = index + 1
        while end < len(lines) and not _interrupts(lines[end]):
            if item and lines[end].indent <= first.indent:
                break
            end += 1
        start = first.start + (marker.end() if marker else 0)
        if item and (tag_end := self._reading.source.find(" :: ", start, first.end)) >= 0:
            self._write(start, tag_end, "item")
            start = tag_end + len(" :: ")
        self._write(start, lines[end - 1].end, "item" if item else "paragraph")
        return end

    def _write(self, start: int, end: int, kind: Kind) -> None:
        writer = BlockWriter(self._reading, kind)
        write_inline(self._reading, writer, start, end)
        writer.finish()


def _interrupts(line: Line) -> bool:
    text = line.text
    return bool(
        not text
        or text.startswith(("|", "# "))
        or _ITEM.match(text)
        or _NOT_PROSE.match(text)
        or _OPENER.match(text)
        or (not line.indent and (_HEADLINE.match(text) or _FOOTNOTE.match(text)))
    )
