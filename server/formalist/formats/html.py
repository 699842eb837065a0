"""HTML, and the elements that Markdown may hold."""

import re
from html import escape as escape_html
from html import unescape
from html.parser import HTMLParser

from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.scanning import Markup
from formalist.language.prose import Kind


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_VOID = _names("area base br col embed hr img input link meta param source track wbr")
_INLINE = _names(
    "a abbr acronym b bdi bdo big data del dfn em font i ins mark nobr ruby s small span strike"
    " strong sub sup time u wbr"
)
_OPAQUE = _names("cite code kbd math q samp svg tt var mjx-container")
_SKIPPED = _names(
    "blockquote iframe listing nav noscript object pre rp rt script select style template"
    " textarea xmp"
)
_SKIPPED_CLASSES = _names(
    "bibliography csl-bib-body csl-entry doc-bibliography doc-biblioentry doc-toc doc-epigraph"
    " doc-pullquote epigraph headerlink footnote-ref footnote-reference footnote-back doc-noteref"
    " doc-backlink mw-editsection reference-text references sourcecode toc toctree-wrapper"
    " msoquote msobibliography msotoc1 msotoc2 msotoc3"
)
_OPAQUE_CLASSES = _names("citation katex math mathjax")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "title", "summary", "dt"), "heading"),
    **dict.fromkeys(("li", "dd", "option", "button", "label"), "item"),
    **dict.fromkeys(("td", "th"), "cell"),
    **dict.fromkeys(("caption", "figcaption"), "caption"),
}
_IN_TEXT = Markup(
    r"[&\\${]",
    r"&(?:\#[0-9]{1,8};?|\#[xX][0-9a-fA-F]{1,8};?|[A-Za-z][A-Za-z0-9]{1,31};?)"
    # Formulae for MathJax, and the tags of template languages.
    r"|\\\((?:[^\\]|\\[^()])*+\\\)|\\\[(?:[^\\]|\\[^][])*+\\\]|\$\$[^$]++\$\$"
    r"|\{\{[^{}]*+\}\}|\{[%\#][^{}]*+\}",
)
_HALF_TYPED = re.compile(
    r"""<(?=[A-Za-z/?!])(?!!--)(?!(?:[^<>=]|=\s*+(?:"[^"]*+"(?=[\s/>?]|[\w-]+=)"""
    r"""|'[^']*+'(?=[\s/>?]|[\w-]+=)|(?!["'])))*+>)"""
)


def escape(text: str) -> str:
    return escape_html(text, quote=False)


def read(reading: Reading, start: int, end: int) -> None:
    writer = BlockWriter(reading)
    Elements(reading, writer).read(start, end)
    writer.finish()


class Elements(HTMLParser):
    """Follows the elements through one or more stretches of the source."""

    def __init__(self, reading: Reading, writer: BlockWriter) -> None:
        super().__init__(convert_charrefs=True)
        self._reading = reading
        self._writer = writer
        self._user_skipped = {name.lower() for name in reading.options.skip_environments}
        self._skipped_classes = _SKIPPED_CLASSES | self._user_skipped
        self._line_starts = [0]
        self._end = 0
        self._text_from: int | None = None
        self._open: list[str] = []
        self._open_counts: dict[str, int] = {}
        self._skip_depth: int | None = None
        self._skip_inline = False
        self._in_paragraph = False
        self._opaque_from: int | None = None
        self._after_break = False

    @property
    def skipping(self) -> bool:
        return self._skip_depth is not None

    def read(self, start: int, end: int, *, in_paragraph: bool = False) -> None:
        self._in_paragraph = in_paragraph
        text = self._reading.source[start:end]
        # The parser would search to the end of the text for each tag or comment left open.
        closed = text.rfind("-->") + 1
        text = text[:closed] + text[closed:].replace("<!--", " !--")
        # It knows only some marked sections, such as "<![CDATA[", and raises on the rest.
        text = text.replace("<![", "<! ")
        # Entities are read here, where their offsets are known.
        text = _HALF_TYPED.sub(" ", text).replace("&", " ")
        self._line_starts = [start, *(start + found.end() for found in re.finditer("\n", text))]
        self._end = end
        self.reset()
        self.feed(text)
        self.close()
        self._flush(end)

    def end_paragraph(self) -> None:
        """An inline element that was left open costs no more than its paragraph."""
        if self._skip_depth is not None and self._skip_inline:
            self._close_to(self._skip_depth)
            self._skip_depth = self._opaque_from = None

    def forget(self) -> None:
        """Drop the elements that are open."""
        self._close_to(0)
        self._after_break = False

    def handle_data(self, data: str) -> None:
        if self._text_from is None and self._skip_depth is None:
            self._text_from = self._here()

    def handle_comment(self, data: str) -> None:
        start = self._flush(self._here())
        source = self._reading.source
        if source.startswith("<!--", start):
            self._reading.comment(start, min(start + len(data) + len("<!---->"), self._end), data)

    def handle_decl(self, decl: str) -> None:
        self._flush(self._here())

    def handle_pi(self, data: str) -> None:
        self._flush(self._here())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._flush(self._here())
        end = start + len(self.get_starttag_text() or "")
        writer = self._writer
        inline = tag in _INLINE or tag in _OPAQUE or tag in ("br", "img", "input")
        if not inline and not ("svg" in self._open_counts or "math" in self._open_counts):
            self.end_paragraph()
            if tag in ("p", "li", "dd", "dt", "td", "th") and self._open[-1:] == [tag]:
                self._close(tag, start, start)
        if tag not in _VOID:
            self._open.append(tag)
            self._open_counts[tag] = self._open_counts.get(tag, 0) + 1
        if self.skipping:
            return
        classes = {
            name
            for key, value in attrs
            if value and key in ("class", "role", "id")
            for name in value.lower().split()
            # A section is often named for its heading, which may be anything.
            if key != "id" or name in ("toc", "bibliography")
        }
        opaque = tag in _OPAQUE or not classes.isdisjoint(_OPAQUE_CLASSES)
        if not inline:
            writer.finish()
            if tag != "p" or writer.kind == "heading":
                writer.kind = _KINDS.get(tag, "paragraph")
        if tag == "br":
            # Two breaks part paragraphs in pages that have no others.
            if self._after_break:
                writer.finish()
            writer.line_break(start, end)
            self._after_break = True
        elif tag in _VOID:
            if tag in ("img", "input") and not writer.is_empty:
                writer.opaque(start, end)
        elif (
            opaque
            or tag in _SKIPPED
            or tag in self._user_skipped
            or not classes.isdisjoint(self._skipped_classes)
        ):
            self._skip_depth = len(self._open) - 1
            self._skip_inline = inline or self._in_paragraph
            self._opaque_from = start if opaque and inline else None
        elif inline:
            writer.opening(start, end)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        end = self._here() + len(self.get_starttag_text() or "")
        self._close(tag, end, end)

    def handle_endtag(self, tag: str) -> None:
        start = self._flush(self._here())
        self._close(tag, start, self._reading.source.find(">", start, self._end) + 1 or self._end)

    def _close(self, tag: str, start: int, end: int) -> None:
        if tag in _VOID:
            return
        if tag in self._open_counts:
            depth = len(self._open) - 1
            while self._open[depth] != tag:
                depth -= 1
            self._close_to(depth)
        if self._skip_depth is not None:
            if len(self._open) > self._skip_depth:
                return
            own_end = len(self._open) == self._skip_depth
            if self._opaque_from is not None:
                self._writer.opaque(self._opaque_from, end if own_end else start)
            self._skip_depth = self._opaque_from = None
            if own_end:
                return
        if tag in _INLINE or tag in _OPAQUE:
            self._writer.closing(start, end)
        else:
            self._writer.finish()
            self._writer.kind = "paragraph"

    def _close_to(self, depth: int) -> None:
        while len(self._open) > depth:
            tag = self._open.pop()
            self._open_counts[tag] -= 1
            if not self._open_counts[tag]:
                del self._open_counts[tag]

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _flush(self, end: int) -> int:
        """Write the text that has run up to an offset, and return that offset."""
        at, self._text_from = self._text_from, None
        if at is None:
            return end
        source, writer = self._reading.source, self._writer
        self._after_break = self._after_break and source[at:end].isspace()
        for match in _IN_TEXT.finditer(source, at, end):
            if match[0][0] != "&":
                writer.text(at, match.start())
                writer.opaque(*match.span())
            elif len(character := unescape(match[0])) <= 2:
                writer.text(at, match.start())
                writer.symbol(*match.span(), character.replace("\xad", ""))
            else:
                continue
            at = match.end()
        writer.text(at, end)
        return end
