"""The inline markup of reStructuredText."""

import re

from formalist.formats.reading import BlockWriter
from formalist.formats.scanning import Markup

_ROLE = r":\w++(?:[-.:+]\w++){0,4}+:"
# Nothing runs past the next mark of its own kind, so that unclosed marks cost linear time.
_INLINE = Markup(
    r"[\\*`:|\[_]",
    rf"""
    \\(?P<escape>.)
    |(?<![^\s\-:/'"<(\[{{‘“«—–])(?:
        (?P<opaque>``(?:[^`]|`(?!`))++``++|\|[^\s|][^|]*+(?<!\s)\|_{{0,2}})
        |(?P<stars>\*\*?+)(?P<emphasis>(?!\s)(?:[^*\\]|\\.)++)(?<!\s)(?P=stars)
        |(?P<role>{_ROLE}|_)?`(?P<interpreted>(?!\s)(?:[^`\\]|\\.)++)(?<!\s)`(?P<suffix>__?|{_ROLE})?
        |\[(?:(?P<footnote>\d++|\#[\w-]*+|\*)|[\w.-]++)\]_
    )(?!\w)
    |(?<=[^\W_])(?P<reference>__?)(?!\w)""",
)
_ESCAPE = Markup(r"\\", r"\\(?P<escape>.)")
_FORMATTING_ROLES = frozenset((":emphasis:", ":strong:", ":dfn:"))
_LINK_ROLES = frozenset((":ref:", ":doc:", ":term:", ":download:", ":any:"))


def write_inline(
    writer: BlockWriter, source: str, start: int, end: int, pattern: Markup = _INLINE
) -> None:
    for match in pattern.finditer(source, start, end):
        first, last = match.span()
        escaped = match["escape"]
        if not escaped and match["reference"]:
            name = first
            while name > start and (source[name - 1].isalnum() or source[name - 1] in "-._"):
                name -= 1
            writer.text(start, name)
            writer.opaque(name, last)
        else:
            writer.text(start, first)
            if escaped:
                writer.symbol(first, last, escaped.strip())
            else:
                _write_markup(writer, source, match)
        start = last
    writer.text(start, end)


def _write_markup(writer: BlockWriter, source: str, match: re.Match[str]) -> None:
    was_locked = writer.locked
    words = None
    if match["emphasis"]:
        words = match.span("emphasis")
    elif text := match["interpreted"]:
        start, end = match.span("interpreted")
        is_link = match["suffix"] in ("_", "__")
        if text.endswith(">") and (is_link or match["role"] in _LINK_ROLES):
            title = text[: max(text.rfind("<"), 0)].rstrip()
            words = (start, start + len(title)) if title else None
        elif is_link or match["role"] in _FORMATTING_ROLES:
            words = start, end
            # Without a target of its own, a link finds one by its wording.
            writer.locked = was_locked or match["suffix"] == "_"
    if words:
        writer.opening(match.start(), words[0])
        write_inline(writer, source, *words, _ESCAPE)
        writer.closing(words[1], match.end())
    elif not match["footnote"]:
        writer.opaque(*match.span())
    writer.locked = was_locked
