"""The syntax that Markdown's dialects add, masked so that a CommonMark parser passes over it."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from formalist.formats.masking import ascii_twin, with_line_feeds
from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.scanning import Markup

Write = Callable[[BlockWriter, int, int], None]

_FRONT_MATTER = re.compile(
    r"\s*+(?:---[ \t]*+\r?\n(?![ \t]*\r?\n(?![\w-]+:))(?:.*+\n)*?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*+\r?\n(?:.*+\n)*?\+\+\+)[ \t]*+(?=\r?\n|\Z)"
)
# No pattern crosses a blank line, a backtick or its own opener, so each is local and linear.
_WRAP = r"\n(?![ \t\r]*+\n)"
_INLINE = Markup(
    # An ordinary link is not among these, so most pages never compile the rest.
    r"[\\${@\[](?:(?<!\[)|(?=[\[^]|[^][@]*+@))",
    rf"""
    (?P<escape>\\[\\$@{{^])
    |(?P<opaque>
        \[\[[^][`\n]++\]\]
        |\[(?:[^][@`\n]*?[\s;-])?@\w(?:[^][`\n]|{_WRAP})*+\](?![(\[])
        |(?<![\w/.])@\w++(?:[-:./]\w++)*+
        |\$\$(?:[^$`\n]|{_WRAP})++\$\$
        |\\\((?:[^\\`\n]|\\[^()\n]|{_WRAP})*+\\\)
        |\\\[(?=\s|[^]\[\n]*[=^_{{])(?:[^\\`\n]|\\[^][\n]|{_WRAP})*+\\\]
        |\\begin\{{(?P<environment>[\w*]++)\}}
            (?:[^\\`\n]|\\(?!(?:begin|end)\{{(?P=environment)\}})|{_WRAP}){{0,4000}}+\\end\{{[\w*]++\}}
        |\\[A-Za-z]++\*?(?:\[[^][`\n]*+\])*+(?:\{{[^{{}}`\n]*+\}})++
        |\{{\{{(?:[^{{}}`\n]|{_WRAP})*+\}}\}})
    |(?P<hidden>
        \[\^[^][\n`]++\]
        |\{{%(?:[^{{}}`\n]|{_WRAP})*+\}}
        |\{{(?:[:\#.-]|[\w-]++=)[^{{}}`\n]*+\}}
        |\{{[\w:-]++\}}(?=`))
    """,
)
_LINE = re.compile(
    r"""\n[ \t]*+(?:
    (?P<fence>:::[^\n`]*+)
    |(?P<admonition>(?:!!!|\?\?\?\+?)[ ]++\w[^\n`]*+|===[ ]++"[^\n`]*+)
    |(?P<listing>\{(?:%-?|\{<)[ ]*+(?:end|/)?highlight\b[^\n`]*+)
    |(?P<definition>:)[ ]
    |(?P<callout>>[ ]?\[!(?!(?i:quote|cite))[\w-]++\][^\n`]*+)
    )""",
    re.X,
)
_LABEL = re.compile(r"\[((?:[^][\\]|\\.){1,999}+)\]:", re.S)
_VISIBLE = re.compile(r"[^\r\n]")


class Extension(NamedTuple):
    start: int
    end: int
    write: Write


def hide(writer: BlockWriter, start: int, end: int) -> None:
    """Markup that adds nothing to the prose."""


class Mask:
    """The twin that the parser sees in place of a stretch of the source."""

    def __init__(self, source: str, start: int, end: int) -> None:
        self._start = start
        self._text = with_line_feeds(ascii_twin(source[start:end]))
        self._covers: list[tuple[int, str]] = []
        self.extensions: list[Extension] = []

    def cover(self, start: int, text: str) -> None:
        """Show other text from an offset on. Calls between two of `twin` go from left to right."""
        self._covers.append((start - self._start, text))

    def blank(self, start: int, end: int) -> None:
        self.cover(start, _VISIBLE.sub(" ", self._text[start - self._start : end - self._start]))

    def inline(self, start: int, end: int, write: Write) -> None:
        """Show plain text in place of a span, and have `write` stand in for it."""
        self.cover(start, "," * (end - start))
        self.extensions.append(Extension(start, end, write))

    def twin(self) -> str:
        parts: list[str] = []
        done = 0
        for start, text in self._covers:
            parts += (self._text[done:start], text)
            done = start + len(text)
        self._text = "".join((*parts, self._text[done:]))
        self._covers.clear()
        return self._text


class Context(NamedTuple):
    """What one part of a file can change in another, however far away."""

    front_matter_end: int
    labels: frozenset[str]
    """Every label that may be defined, since a definition makes links anywhere."""


def find_context(source: str) -> Context:
    front_matter = _FRONT_MATTER.match(with_line_feeds(source))
    labels = _LABEL.findall(source) if "]:" in source else ()
    return Context(front_matter.end() if front_matter else 0, frozenset(labels))


def definitions_for(reading: Reading) -> str:
    """Define every label, so that a stretch is read alike with or without the rest."""
    labels = cast(Context, reading.context).labels
    links = (" ".join(ascii_twin(label).split()) for label in labels if label[0] != "^")
    return "".join(f"[{label}]: x\n\n" for label in links)


def mask_extensions(reading: Reading, start: int, end: int) -> Mask:
    mask = Mask(reading.source, start, end)
    mask_blocks(reading, mask, start)
    mask_inline(mask, start)
    return mask


def mask_blocks(reading: Reading, mask: Mask, start: int) -> None:
    if start == 0:
        mask.blank(0, cast(Context, reading.context).front_matter_end)
    for match in _LINE.finditer("\n" + mask.twin()):
        kind = match.lastgroup or ""
        first, last = (offset + start - 1 for offset in match.span(kind))
        if kind == "fence":
            mask.blank(first, last)
        elif kind == "listing":
            mask.cover(first, "~~~~~".ljust(last - first))
        elif kind == "definition":
            mask.cover(first, "-")
        elif kind == "callout":
            mask.cover(first, ">[!TIP]".ljust(last - first) if last - first > 6 else "")
        else:
            # As a list item, an admonition's indented body is prose and not code.
            mask.cover(first, "-   #".ljust(last - first))


def mask_inline(mask: Mask, start: int) -> None:
    twin = mask.twin()
    for match in _INLINE.finditer(twin, 0, len(twin)):
        if not (match["escape"] or _defines_footnote(twin, *match.span())):
            write = hide if match["hidden"] else BlockWriter.opaque
            mask.inline(match.start() + start, match.end() + start, write)
    mask.extensions.sort(key=lambda extension: extension.start)


def _defines_footnote(twin: str, start: int, end: int) -> bool:
    lead = twin[max(start - 4, 0) : start]
    opens_line = lead.rstrip(" ").endswith("\n") or (start < 4 and not lead.strip())
    return opens_line and twin.startswith("[^", start) and twin.startswith(":", end)
