"""Plain text, where only the layout of lines shows what is a paragraph."""

import re

from formalist.formats.reading import BlockWriter, Reading

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_MARKER = re.compile(
    r"(?:(?P<bullet>[-*+•◦▪‣·–—])|\(?(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]{2,5})[.)]|\[\d+\])\s+(?=\S)"
)
_RULE = re.compile(r"[-=_*~#+][-=_*~#+ ]{2,}")
_DIRECTIVE = re.compile(
    r"(?:#|%|//|<!--|\[)?\s*(formalist\s*:\s*(?:ignore|off|on)\b[^\]>]*)\W*", re.I
)
_CLOSERS = "\"'”’)]"
_STOPS = (".", "!", "?", "…", ":")
# Nobody wraps wider than this, so a longer line is a whole paragraph.
_WIDEST_WRAP = 160
# Where nothing shows the width of the wrap, a line is short below this.
_USUAL_WRAP = 60
_LONGEST_TITLE = 100


def escape(text: str) -> str:
    return text


def read(reading: Reading, start: int, end: int) -> None:
    writer = BlockWriter(reading)
    lines: list[tuple[int, str]] = []
    for match in _LINE.finditer(reading.source, start, end):
        raw = match[1]
        line = raw.strip()
        if line and line[0] != ">" and not _RULE.fullmatch(line):
            at = match.start() + len(raw) - len(raw.lstrip())
            directive = _DIRECTIVE.fullmatch(line) if ":" in line[:20] else None
            if not directive:
                lines.append((at, line))
                continue
            reading.comment(at, at + len(line), directive[1].rstrip("- "))
        if lines:
            _read_lines(writer, lines)
            lines = []
            if not line:
                reading.restart(match.end())
    if lines:
        _read_lines(writer, lines)


def _read_lines(writer: BlockWriter, lines: list[tuple[int, str]]) -> None:
    """Part lines that stand together into blocks."""
    texts = [line for _, line in lines]
    width = max(map(len, texts))
    wrapped = width <= _WIDEST_WRAP and any(line[0].islower() for line in texts[1:])
    short = min(width, _WIDEST_WRAP) * 0.7
    if not wrapped:
        short = max(short, _USUAL_WRAP)
    line_a_paragraph = all(_ends_sentence(line) for line in texts[:-1])

    first = 0
    marker = _MARKER.match(texts[0])
    straight = curly = 0
    for index, line in enumerate(texts):
        following = texts[index + 1] if index + 1 < len(texts) else ""
        next_marker = _MARKER.match(following)
        straight += line.count('"')
        curly += line.count("“") - line.count("”")
        if following:
            ended = _ends_sentence(line)
            is_short = len(line) + len(following.partition(" ")[0]) < short
            if next_marker:
                # A wrap may put a dash or a number first on its line by chance.
                parts = (
                    bool(marker)
                    or ended
                    or is_short
                    or next_marker["bullet"] not in (None, "–", "—")
                )
            elif len(line) > _WIDEST_WRAP:
                parts = ended or not following[0].islower()
            elif straight % 2 or curly > 0 or following[0].islower():
                parts = False
            else:
                parts = line_a_paragraph or (is_short and not line.endswith((",", ";")))
            if not parts:
                continue
        is_title = index == first and len(line) < _LONGEST_TITLE and line[-1].isalnum()
        writer.kind = "item" if marker else "heading" if is_title else "paragraph"
        writer.text(lines[first][0] + (marker.end() if marker else 0), lines[index][0] + len(line))
        writer.finish()
        first, marker, straight, curly = index + 1, next_marker, 0, 0


def _ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)
