"""MDX: Markdown with JavaScript's imports, expressions and elements."""

import re

from formalist.formats import markdown
from formalist.formats.markdown_extensions import Mask, hide, mask_blocks, mask_inline
from formalist.formats.pairs import Pairs
from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.scanning import Markup

_TOKEN = Markup(
    r"`|~|\\|\$|\{|<|import |export ",
    r"""(?P<code>(?<![`~])(?P<fence>```++|~~~++)[^`\n]*+\n.*?(?:(?<=\n)[ \t]*+(?P=fence)|\Z)
        |(?<!`)(?P<ticks>`++)[^`\n]++(?P=ticks)|\\.|\$\$[^$]++\$\$|\$[^\s$][^$\n]*+(?<!\s)\$)
    |(?P<module>(?:\A|(?<=\n\n)|(?<=\n\r\n)|(?<=\ \ \ \n)|(?<=\ \ \ \r\n))
        (?:import|export)(?:[^\r\n]++(?:\r?\n)?)++)
    |(?P<expression>\{)
    |<(?P<closing>/?)(?P<element>[A-Za-z][\w.:-]*+|(?=>))(?=[\s/>])""",
)
_BRACES = re.compile(r"(?P<open>\{)|(?P<close>\})")
_ATTRIBUTES = re.compile(r"""(?:[\w\s=:./-]|"[^"]*+"|'[^']*+')*+""")
_LINE_REST = re.compile(r"[ \t]*+(?:[\r\n]|\Z)")
# The HTML reader knows what these hold, and passes over it.
_NOT_PROSE = frozenset(("blockquote", "code", "kbd", "pre", "q", "cite", "script", "style"))

context = markdown.context
escape = markdown.escape


def read(reading: Reading, start: int, end: int) -> None:
    mask = Mask(reading.source, start, end)
    mask_blocks(reading, mask, start)
    _mask_javascript(reading, mask)
    mask_inline(mask, start)
    markdown.Walk(reading, start, mask).run()
    # An expression may hold blank lines, so no paragraph is a safe place to start from.
    reading.restarts.clear()


def _mask_javascript(reading: Reading, mask: Mask) -> None:
    twin = mask.twin()
    braces = Pairs(twin, _BRACES)
    at = blank_until = 0
    while token := _TOKEN.search(twin, at, len(twin)):
        start, at = token.span()
        if token["code"] or token["element"] in _NOT_PROSE:
            continue
        if token["module"]:
            # The body of a function may hold blank lines.
            while (brace := twin.find("{", start, at)) >= 0:
                start = braces.end(brace + 1, len(twin)) or brace + 1
            at = max(at, start)
            mask.blank(token.start(), at)
            continue
        end = braces.end(at, len(twin)) if token["expression"] else _tag_end(twin, at, braces)
        if end is None:
            continue
        at = end
        is_comment = twin.startswith("{/*", start)
        if is_comment:
            reading.comment(start, end, reading.source[start:end].strip("{}/* "))
        indent = start
        while indent > blank_until and twin[indent - 1] in " \t":
            indent -= 1
        opens_line = indent == blank_until or twin[indent - 1] == "\n"
        if opens_line and (_LINE_REST.match(twin, end) or twin.startswith("<", end)):
            mask.blank(start, end)
            blank_until = end
        elif is_comment or twin.startswith("{#", start):
            mask.inline(start, end, hide)
        elif token["expression"] or twin[end - 2] == "/":
            mask.inline(start, end, BlockWriter.opaque)
        else:
            mask.inline(
                start, end, BlockWriter.closing if token["closing"] else BlockWriter.opening
            )


def _tag_end(twin: str, at: int | None, braces: Pairs) -> int | None:
    while at is not None and (attributes := _ATTRIBUTES.match(twin, at)):
        at = attributes.end() + 1
        if not twin.startswith("{", at - 1):
            return at if twin.startswith(">", at - 1) else None
        at = braces.end(at, len(twin))
    return None
