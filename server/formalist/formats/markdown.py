"""Markdown: CommonMark, with the extensions of GitHub, Pandoc, Quarto, MyST and MkDocs.

pulldown-cmark parses a twin of the source, of the same length, in which the syntax that it does
not know is masked. The prose is then cut from the source itself.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import pyromark

from formalist.formats.excerpt import read_dedented
from formalist.formats.markdown_extensions import (
    Mask,
    definitions_for,
    find_context,
    mask_extensions,
)
from formalist.formats.reading import BlockWriter, Reading
from formalist.language.prose import Kind

if TYPE_CHECKING:
    from formalist.formats.html import Elements

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
)
_EMPHASIS = {"Emphasis": 1, "Strong": 2, "Strikethrough": 0}
_LINKS = ("Link", "Image")
_KINDS: dict[str, Kind] = {"Heading": "heading", "TableCell": "cell"}
_SPECIAL = re.compile(r"[\\`*_\[\]<|$~{}]|&(?=[#\w]+;)")
_PREFIX = re.compile(r"[ \t>]*+")
_INDENT = re.compile(r"[ \t]*+")
_ADMONITION = re.compile(
    r"(```++|~~~++)\{(?:admonition|attention|caution|danger|error|figure|hint|important|note"
    r"|seealso|tip|warning)\}[^\r\n]*+(?:\s*+:[\w-]++:[^\r\n]*+)*+"
)
_LINE_REST = re.compile(r"(?:\{[^{}\n]*+\})?[ \t]*+(?:[\r\n]|\Z)")
_AFTER_BLANK_LINE = ("\n\n", "\n\r\n")


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


context = find_context


def read(reading: Reading, start: int, end: int) -> None:
    Walk(reading, start, mask_extensions(reading, start, end)).run()


class Walk:
    """One pass over the parser's events."""

    def __init__(
        self,
        reading: Reading,
        start: int,
        mask: Mask,
    ) -> None:
        self._reading = reading
        self._source = reading.source
        self._writer = BlockWriter(reading)
        self._in_grid = False
        self._extensions = mask.extensions[::-1]
        self._hidden_until = 0
        definitions = definitions_for(reading)
        self._twin = definitions + mask.twin()
        self._start = start
        self._base = start - len(definitions)
        self._elements: Elements | None = None
        self._containers: list[str] = []
        self._items = 0
        self._reached = start
        self._in_html = False

    def run(self) -> None:
        base, twin = self._base, self._twin
        # Text and the line wraps within it are written at once.
        run_start = run_end = self._start
        skipped = 0
        events: Any = pyromark.events_with_range(twin, options=_OPTIONS)
        for event, span in events:
            if skipped:
                skipped += ("Start" in event) - ("End" in event)
                continue
            if event == "SoftBreak":
                run_end = span["end"] + base
                if twin[run_end - base] in " \t>":
                    run_start, run_end = self._indent(run_start, span["start"] + base, run_end)
                continue
            start, end = span["start"] + base, span["end"] + base
            if "Text" in event and len(event["Text"]) == end - start:
                if start != run_end:
                    self._text(run_start, run_end)
                    run_start = self._unescaped(start)
                run_end = end
                continue
            self._text(run_start, run_end)
            if isinstance(event, str):
                self._other(event, None, start, end)
            elif "Start" in event:
                skipped = self._open(event["Start"], start, end)
            elif "End" in event:
                self._close(event["End"], end)
            else:
                [(name, value)] = event.items()
                self._other(name, value, start, end)
            run_start = run_end = self._reached
        self._writer.finish()

    def _indent(self, run_start: int, wrap: int, end: int) -> tuple[int, int]:
        """Take the indent after a line wrap into the run of text, or else end the run there."""
        pattern = _PREFIX if "BlockQuote" in self._containers[:9] else _INDENT
        prefix = pattern.match(self._twin, end - self._base)
        end += len(prefix[0]) if prefix else 0
        if prefix and ">" in prefix[0]:
            self._text(run_start, wrap)
            self._symbol(wrap, end, " ")
            run_start = end
        return run_start, end

    def _open(self, tag: Any, start: int, end: int) -> bool:
        """Begin an element, and say whether to pass over all that it holds."""
        name, detail = (tag, None) if isinstance(tag, str) else next(iter(tag.items()))
        writer, source = self._writer, self._source
        if name in _EMPHASIS:
            width = _EMPHASIS[name] or (2 if source.startswith("~~", start) else 1)
            self._mark(writer.opening, start, start + width)
            return False
        if name in _LINKS:
            return self._open_link(name, detail, start, end)
        self._end_block()
        self._reached = start
        if not self._containers and not self._in_html:
            if name in ("Paragraph", "Heading") and source.endswith(_AFTER_BLANK_LINE, 0, start):
                self._reading.restart(start)
            if self._elements:
                self._elements.forget()
        if name == "HtmlBlock":
            self._html(start, end)
            self._end_block()
            return True
        if name == "CodeBlock":
            if not self._in_html:
                self._code(start, end, indented=detail == "Indented")
            return True
        # An alert, such as "> [!NOTE]", is the writer's own text and not a quotation.
        if name == "BlockQuote" and detail is None:
            return True
        if name == "Paragraph" and self._is_part_of_formula(start, end):
            return True
        self._containers.append(name)
        self._items += name == "Item"
        writer.kind = _KINDS.get(name, "item" if self._items else "paragraph")
        # The columns of Pandoc's grid tables must keep their width.
        writer.locked = self._in_grid = source.startswith(("+--", "+=="), start)
        return False

    def _is_part_of_formula(self, start: int, end: int) -> bool:
        """A "$$" that was not masked opens or closes a formula that holds blank lines."""
        text = self._twin[start - self._base : end - self._base].rstrip()
        return text.count("$$") == 1 and (text.startswith("$$") or text.endswith("\n$$"))

    def _code(self, start: int, end: int, *, indented: bool) -> None:
        """Some code blocks hold prose: MyST's admonitions, and all that MDX indents."""
        reading, source = self._reading, self._source
        if indented and reading.format == "mdx":
            while start and source[start - 1] in " \t":
                start -= 1
            # Where an element's tags make the indent, dedenting would change nothing.
            if source[start] in " \t":
                read_dedented(reading, start, end)
        elif not indented and (head := _ADMONITION.match(source, start, end)):
            closer = source.rfind(head[1], head.end(), end)
            read_dedented(reading, head.end(), closer if closer >= 0 else end)

    def _open_link(self, name: str, link: Any, start: int, end: int) -> bool:
        writer = self._writer
        alone = writer.is_empty and _LINE_REST.match(self._source, end)
        if name == "Image" and alone:
            # Pandoc and Quarto print this text as the figure's caption.
            writer.kind = "caption"
        elif name == "Image" or link["link_type"] in ("Autolink", "Email"):
            self._symbol(start, end, None)
            return True
        elif alone and self._items and link["dest_url"].startswith("#"):
            # An entry in a table of contents.
            self._reached = end
            return True
        self._mark(writer.opening, start, start + len("![" if name == "Image" else "["))
        writer.locked = writer.locked or link["link_type"] in ("Shortcut", "Collapsed")
        return False

    def _close(self, tag: Any, end: int) -> None:
        if isinstance(tag, str) and (tag in _EMPHASIS or tag in _LINKS):
            self._mark(self._writer.closing, min(self._reached, end), end)
            if tag in _LINKS:
                self._writer.locked = self._in_grid
            return
        self._end_block()
        self._items -= self._containers.pop() == "Item"
        self._writer.kind = "item" if self._items else "paragraph"

    def _other(self, name: str, value: Any, start: int, end: int) -> None:
        if name == "Text":
            self._symbol(start, end, value.replace("\xad", ""))
        elif name in ("Code", "InlineMath", "DisplayMath"):
            self._symbol(start, end, None)
        elif name == "HardBreak":
            self._mark(self._writer.line_break, start, end)
        elif name in ("InlineHtml", "Html"):
            self._html(start, end, in_paragraph=True)
        elif name == "Rule":
            self._end_block()
        self._reached = end

    def _end_block(self) -> None:
        if self._elements:
            self._elements.end_paragraph()
            self._in_html = self._elements.skipping
        self._writer.finish()

    def _html(self, start: int, end: int, *, in_paragraph: bool = False) -> None:
        if self._elements is None:
            from formalist.formats.html import Elements

            self._elements = Elements(self._reading, self._writer)
        start = min(max(start, self._hidden_until), end)
        self._elements.read(start, end, in_paragraph=in_paragraph)
        self._in_html = self._elements.skipping
        self._reached = end

    def _mark(self, write: Callable[[int, int], None], start: int, end: int) -> None:
        if not self._in_html and start >= self._hidden_until:
            write(start, end)
        self._reached = end

    def _symbol(self, start: int, end: int, text: str | None) -> None:
        if not self._in_html and start >= self._hidden_until:
            if text is None:
                self._writer.opaque(start, end)
            else:
                self._writer.symbol(start, end, text)
        self._reached = end

    def _unescaped(self, start: int) -> int:
        """Write the escape that some text begins with, if any, and return where the rest starts."""
        if start > self._reached and self._source[start - 1] == "\\":
            self._symbol(start - 1, start + 1, self._source[start])
            return start + 1
        return start

    def _text(self, start: int, end: int) -> None:
        if start >= end:
            return
        self._reached = end
        if self._in_html:
            return
        writer, extensions = self._writer, self._extensions
        start = max(start, self._hidden_until)
        while extensions and extensions[-1].start < end:
            extension = extensions.pop()
            if extension.start >= start:
                writer.text(start, extension.start)
                extension.write(writer, extension.start, extension.end)
                start = self._hidden_until = extension.end
        writer.text(start, end)
