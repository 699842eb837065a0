"""The inline markup of Org."""

from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.scanning import Markup

_BEFORE = r"""(?<![^\s\-({'"‘“—\[*/_+|])"""
_AFTER = r"""(?![^\s\-.,;:!?')}\["’”—\\\]*/_+|])"""
# Nothing runs past the next opener of its own kind, so that unclosed marks cost linear time.
_INLINE = Markup(
    r"[\[*/_+=~$\\{<@]",
    rf"""
    \[\[(?:[^][\\]|\\.)++\](?:\[(?P<link>[^][]++)\])?\]
    |\[fn:[\w-]*+:(?P<note>(?:[^][]|\[(?:[^][]|\[[^][]*+\])*+\])*+)\]
    |(?P<hidden>\[fn:[\w-]++\]|<<[^<>\n]++>>|\[\d*+(?:%|/\d*+)\])
    |@@[\w-]++:(?P<snippet>(?:[^@]|@(?!@))*+)@@
    |(?P<line_break>\\\\)(?=[ \t]*+[\r\n])
    |{_BEFORE}(?P<mark>[*/_+=~])(?!\s)
        (?P<marked>(?:(?!(?P=mark)).|(?<=\S)(?P=mark)(?=\w)|(?<=\s)(?P=mark)(?=\s)){{1,1000}}+)
        (?<!\s)(?P=mark){_AFTER}
    |\[cite[/:][^][]*+\]|[<\[]\d{{4}}-\d\d-\d\d[^][<>\n]*+[>\]]|<\w++:[^<>\s]++>
    |\{{\{{\{{[^{{}}]*+\}}\}}\}}|(?<=\bsrc)_[\w-]++(?:\[[^][\n]*+\])?\{{[^{{}}\n]*+\}}
    |\$\$[^$]++\$\$|(?<!\$)\$(?!\s)[^$]++(?<!\s)\$(?!\w)
    |\\\((?:[^\\]|\\[^()])*+\\\)|\\\[(?:[^\\]|\\[^][])*+\\\]
    |\\(?P<entity>[A-Za-z]++)(?:\[[^][\n]*+\])?(?:\{{[^{{}}\n]*+\}})*+""",
)
_ENTITIES = {"rsquo": "’", "lsquo": "‘", "rdquo": "”", "ldquo": "“", "nbsp": " ", "vert": "|"}


def write_inline(reading: Reading, writer: BlockWriter, start: int, end: int) -> None:
    for match in _INLINE.finditer(reading.source, start, end):
        writer.text(start, match.start())
        first, start = match.span()
        kind = match.lastgroup or ""
        # Struck-out words, like code, are no part of the sentence.
        if kind == "link" or (kind == "marked" and match["mark"] in "*/_"):
            writer.opening(first, match.start(kind))
            write_inline(reading, writer, *match.span(kind))
            writer.closing(match.end(kind), start)
        elif kind == "note":
            note = BlockWriter(reading)
            write_inline(reading, note, *match.span(kind))
            note.finish()
        elif kind == "snippet":
            reading.comment(first, start, match[kind])
        elif kind == "line_break":
            writer.line_break(first, start)
        elif kind == "entity" and match[kind] in _ENTITIES:
            writer.symbol(first, start, _ENTITIES[match[kind]])
        elif kind != "hidden":
            writer.opaque(first, start)
    writer.text(start, end)
