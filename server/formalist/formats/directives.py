"""Comments that switch rules off: `formalist: ignore`, `off`, `on` and `ignore-file`."""

import re
from bisect import bisect_right
from itertools import accumulate
from operator import itemgetter

from formalist.formats.blocks import CLOSING, LOCKED, SYMBOL, TEXT
from formalist.formats.document import Comment, Document, Edit
from formalist.positions import LINE_END

_DIRECTIVE = re.compile(r"\W*formalist\s*:\s*(ignore-file|ignore|off|on)(?![\w-])(.*)", re.I | re.S)
_RULE = re.compile(r"[a-z]+(?:-[a-z]+)*")
_REASON = re.compile(r"\s--\s|[(:;#—–]")
# A notebook's lines end in an escape, whether or not the JSON is laid out in lines.
_NOTEBOOK_LINE_END = re.compile(r'\\n|"source"|\r\n?|\n')
_BLANK = re.compile(r"\s*")
_ALL = "*"
_INLINE_COMMENTS = {
    "markdown": " <!-- {} -->",
    "ipynb": " <!-- {} -->",
    "html": " <!-- {} -->",
    "mdx": " {{/* {} */}}",
    "org": " @@comment:{}@@",
}


class Switches:
    """Which rules a document's comments switch off, and where."""

    def __init__(self, document: Document) -> None:
        self._whole_file: set[str] = set()
        self._lines: dict[int, set[str]] = {}
        # From each offset on: whether all rules are off, and the rules that are the exception.
        self._regions: list[tuple[int, bool, frozenset[str]]] = [(0, False, frozenset())]
        self._layout: _Layout | None = None
        for comment in document.comments:
            if match := _DIRECTIVE.match(comment.text):
                rules = frozenset(_RULE.findall(_REASON.split(match[2].lower())[0]))
                self._add(document, comment, match[1].lower(), rules)

    def _add(self, document: Document, comment: Comment, verb: str, rules: frozenset[str]) -> None:
        if verb == "ignore-file":
            self._whole_file |= rules or {_ALL}
        elif verb == "ignore":
            self._layout = self._layout or _Layout(document)
            for line in self._layout.lines_meant_by(comment):
                self._lines.setdefault(line, set()).update(rules or {_ALL})
        elif not rules:
            self._regions.append((comment.start, verb == "off", frozenset()))
        else:
            _, all_off, exceptions = self._regions[-1]
            exceptions = exceptions - rules if all_off == (verb == "off") else exceptions | rules
            self._regions.append((comment.start, all_off, exceptions))

    def is_off(self, rule: str, start_offset: int) -> bool:
        region = bisect_right(self._regions, start_offset, key=itemgetter(0)) - 1
        _, all_off, exceptions = self._regions[region]
        if all_off != (rule in exceptions) or not self._whole_file.isdisjoint((rule, _ALL)):
            return True
        if self._layout is None:
            return False
        on_line = self._lines.get(self._layout.line(start_offset), ())
        return rule in on_line or _ALL in on_line


class _Layout:
    """Which lines hold prose."""

    def __init__(self, document: Document) -> None:
        self._document = document
        source = document.source
        self._starts = [0, *(match.end() for match in _line_ends(document).finditer(source))]
        self._prose = sorted(
            (start + block.shift, end + block.shift, block.end)
            for block in document.blocks
            for at, until, start, end, _ in block.pieces
            if block.prose.text[at:until].strip()
        )
        self._reach = list(accumulate((end for _, end, _ in self._prose), max))

    def line(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def lines_meant_by(self, comment: Comment) -> range:
        """The comment's own line if that has prose, and otherwise the next line that has."""
        line = self.line(comment.start)
        source = self._document.source
        index = bisect_right(self._reach, self._starts[line])
        for start, end, block_end in self._prose[index : index + 2]:
            start = max(start, self._starts[line])
            if (blank := _BLANK.match(source, start, end)) and blank.end() < end:
                line = self.line(blank.end())
                # reStructuredText allows no comment inside a paragraph, so one covers it whole.
                last = self.line(block_end) if self._document.format == "rst" else line
                return range(line, last + 1)
        return range(0)


def _line_ends(document: Document) -> re.Pattern[str]:
    return _NOTEBOOK_LINE_END if document.format == "ipynb" else LINE_END


def ignore_edit(document: Document, offset: int, rule: str) -> Edit | None:
    """The edit that switches a rule off for the line at an offset, where a comment can stand."""
    block = document.block_at(offset)
    if block is None:
        return None
    source, directive = document.source, f"formalist: ignore {rule}"
    found = _line_ends(document).search(source, offset)
    line_end = found.start() if found else len(source)
    if document.format in _INLINE_COMMENTS:
        at = None
        for _, _, start, end, role in block.pieces:
            start, end = start + block.shift, end + block.shift
            if role == LOCKED:
                at = None
            elif role == TEXT and start < line_end:
                words = source[start : min(end, line_end)].rstrip()
                at = start + len(words) if words else at
            elif role in (SYMBOL, CLOSING) and start < end <= line_end:
                at = end
            if end >= line_end:
                break
        if at is None or at <= offset:
            return None
        return Edit(at, at, _INLINE_COMMENTS[document.format].format(directive))

    first_line_end = LINE_END.search(source)
    newline = first_line_end[0] if first_line_end else "\n"
    anchor = block.start if document.format == "rst" else offset
    line_start = max(source.rfind("\n", 0, anchor), source.rfind("\r", 0, anchor)) + 1
    lead = source[line_start:anchor]
    indent = lead[: len(lead) - len(lead.lstrip())]
    if document.format == "latex":
        comment = f"{indent}% {directive}{newline}"
        # Where the line begins inside a formula or a listing, a comment above it would too.
        if "\\end{" in lead or any(
            role == SYMBOL and start < line_start - block.shift < end
            for _, _, start, end, role in block.pieces
        ):
            return Edit(offset, offset, newline + comment)
        return Edit(line_start, line_start, comment)
    if document.format == "rst" and block.prose.kind == "paragraph" and not lead.strip(" \t*`"):
        above = LINE_END.split(source[max(line_start - 200, 0) : line_start])[-2:-1]
        if not "".join(above).strip():
            return Edit(line_start, line_start, f"{indent}.. {directive}{newline}{newline}")
    return None
