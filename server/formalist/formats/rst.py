"""reStructuredText, with the directives of Sphinx."""

import re
from collections.abc import Sequence

from formalist.formats.limits import check_nesting
from formalist.formats.lines import Line, end_of_indented, split_lines
from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.rst_inline import write_inline
from formalist.formats.rst_tables import GRID_BORDER, SIMPLE_BORDER, read_grid, read_simple
from formalist.language.prose import Kind

_ADORNMENT = re.compile(r"([!-/:-@\[-`{-~])\1*+")
_ITEM = re.compile(r"(?:[-*+•‣⁃]|\(?(?:\d++|#|[A-Za-z]|[ivx]++|[IVX]++)[.)])(?:\s++|\Z)")
_FIELD = re.compile(r":(?![\s:])((?:[^:`\\]|\\.|:(?![\s`]|\Z))++):(?:\s++|\Z)")
_OPTION = re.compile(r"--?\w[\w=<>-]*+(?:,? [\w=<>-]++){0,5}+ {2,}")
_DIRECTIVE = re.compile(r"\.\.\s++(\w++(?:[-.:+]\w++)*+) ?::(?:\s++|\Z)")
_FOOTNOTE = re.compile(r"\.\.\s++\[(?:\d++|#[\w-]*+|\*)\](?:\s++|\Z)")
_EXPLICIT = re.compile(r"(?:\.\.|__)(?:\s|\Z)")
_LINE_BLOCK = re.compile(r"\|(?:\s++|\Z)")
_VERSION = re.compile(r"\S*+\s*+")
_SPECIAL = re.compile(r"[\\`*|]|_(?!\w)")

# The content of these is code, data or other people's words. Any other directive's is prose.
_NOT_PROSE = re.compile(
    r".*(?:code|literal|include|math|graph|diagram|uml|plot|test|python|jupyter|console|toc).*"
    r"|raw|highlight|epigraph|highlights|pull-quote|bibliography|contents|index|meta|image|role"
    r"|autosummary|productionlist|csv-table|mermaid|tikz|prompt|todo|program-output|grammar-snippet"
)
# The text after "::" opens the body of these, and is a title of those.
_ADMONITIONS = frozenset(
    [
        "attention",
        "caution",
        "danger",
        "error",
        "hint",
        "important",
        "note",
        "tip",
        "warning",
        "seealso",
        "impl-detail",
    ]
)
_TITLED = frozenset(
    ["admonition", "topic", "sidebar", "rubric", "table", "list-table", "dropdown", "card"]
)
_VERSIONED = frozenset(["versionadded", "versionchanged", "versionremoved", "deprecated"])


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def read(reading: Reading, start: int, end: int) -> None:
    _Body(reading, split_lines(reading.source, start, end), "paragraph", reading.depth).read()


class _Body:
    """Lines that hold a run of elements. Each method returns the index of the next line to read."""

    def __init__(self, reading: Reading, lines: list[Line], kind: Kind, depth: int) -> None:
        check_nesting(depth)
        self._reading = reading
        self._lines = lines
        self._kind = kind
        self._depth = depth
        self._indent = min((line.indent for line in lines if line.text), default=0)

    def read(self) -> None:
        index = 0
        while index < len(self._lines):
            line = self._lines[index]
            if line.text and index and not (self._depth or line.indent or self._text(index - 1)):
                self._reading.restart(line.start)
            index = self._element(index) if line.text else index + 1

    def _element(self, index: int) -> int:
        lines, line = self._lines, self._lines[index]
        text = line.text
        if line.indent > self._indent:
            # A block quotation; but lists and directives are often indented for looks alone.
            end = end_of_indented(lines, index, self._indent)
            if _ITEM.match(text) or _EXPLICIT.match(text) or _FIELD.match(text):
                self._nested(lines[index:end], self._kind)
            return end
        if _EXPLICIT.match(text):
            return self._explicit(index)
        if GRID_BORDER.fullmatch(text):
            return read_grid(self._reading, lines, index)
        if SIMPLE_BORDER.fullmatch(text):
            return read_simple(self._reading, lines, index)
        if len(text) > 3 and _ADORNMENT.fullmatch(text):
            if self._text(index + 1) and self._text(index + 2) == text:
                self._write(lines[index + 1 : index + 2], "heading", locked=True)
                return index + 3
            return index + 1
        underline = self._text(index + 1)
        if _ADORNMENT.fullmatch(underline) and len(underline) >= min(len(text), 4):
            # A title may not outgrow its underline, and links find a section by its title.
            self._write([line], "heading", locked=True)
            return index + 2
        if text.startswith(">>>"):
            return self._end_of_text(index)
        field = _FIELD.match(text)
        if marker := field or _ITEM.match(text) or _OPTION.match(text) or _LINE_BLOCK.match(text):
            end = end_of_indented(lines, index + 1, self._indent)
            following = self._text(index + 1) if end == index + 1 else ""
            # "A. Smith wrote" is no list, as its next line is neither indented nor an item.
            if not (text[0].isalnum() and following and not _ITEM.match(following)):
                if not (field and (field[1].endswith("type") or field[1].startswith("type "))):
                    self._hanging(line.after(marker.end()), lines[index + 1 : end], "item")
                return end
        return self._paragraph(index)

    def _paragraph(self, index: int) -> int:
        lines, end = self._lines, index + 1
        while self._text(end) and lines[end].indent == self._indent:
            end += 1
        *above, last = lines[index:end]
        introduces_literal = last.text.endswith("::")
        if introduces_literal:
            last = last._replace(text=last.text[: -2 if last.text[-3:-2] in " " else -1])
        is_term = bool(self._text(end)) and not introduces_literal
        self._write([*above, last], "item" if is_term and not above else self._kind)
        after = end_of_indented(lines, end, self._indent)
        if is_term:
            self._nested(lines[end:after], self._kind)
        elif not introduces_literal:
            return end
        elif not any(line.text for line in lines[end:after]) and self._text(after)[:1] in ">$|%#":
            return self._end_of_text(after)
        return after

    def _explicit(self, index: int) -> int:
        lines, line = self._lines, self._lines[index]
        # An empty comment takes nothing with it.
        if line.text == ".." and not self._text(index + 1):
            return index + 1
        end = end_of_indented(lines, index + 1, self._indent)
        rest = lines[index + 1 : end]
        if footnote := _FOOTNOTE.match(line.text):
            self._hanging(line.after(footnote.end()), rest, "paragraph")
        elif (directive := _DIRECTIVE.match(line.text)) and directive[1] != "formalist":
            self._directive(directive[1].lower(), line.after(directive.end()), rest)
        else:
            words = [line.after(2), *(more for more in rest if more.text)]
            text = " ".join(part.text for part in words)
            self._reading.comment(line.start, words[-1].end, text.replace("::", ":"))
        return end

    def _directive(self, name: str, argument: Line, rest: list[Line]) -> None:
        if _NOT_PROSE.fullmatch(name) or name in self._reading.options.skip_environments:
            return
        blank = next((index for index, line in enumerate(rest) if not line.text), len(rest))
        options = next((at for at in range(blank) if _FIELD.match(rest[at].text)), blank)
        if name in _VERSIONED and (version := _VERSION.match(argument.text)):
            argument = argument.after(version.end())
        if name in _ADMONITIONS or name in _VERSIONED:
            self._hanging(argument, rest[:options] + rest[blank:], "paragraph")
            return
        if name in _TITLED:
            self._write([argument, *rest[:options]], "caption")
        self._nested(rest[blank:], "caption" if name == "figure" else "paragraph")

    def _hanging(self, first: Line, rest: list[Line], kind: Kind) -> None:
        """A body that starts after a marker, on the marker's own line."""
        indent = min((line.indent for line in rest if line.text), default=first.indent)
        self._nested([first._replace(indent=min(first.indent, indent)), *rest], kind)

    def _nested(self, lines: list[Line], kind: Kind) -> None:
        _Body(self._reading, lines, kind, self._depth + 1).read()

    def _write(self, lines: Sequence[Line], kind: Kind, *, locked: bool = False) -> None:
        writer = BlockWriter(self._reading, kind)
        writer.locked = locked
        write_inline(writer, self._reading.source, lines[0].start, lines[-1].end)
        writer.finish()

    def _text(self, index: int) -> str:
        return self._lines[index].text if index < len(self._lines) else ""

    def _end_of_text(self, index: int) -> int:
        while self._text(index):
            index += 1
        return index
