"""Plain text, where only the layout of lines shows what is a paragraph."""

import re
from itertools import accumulate

from formalist.formats.masking import with_line_feeds
from formalist.formats.reading import BlockWriter, Reading

# A line that is no prose: blank, quoted in an e-mail, ruled, or meant for us.
_DIVIDER = re.compile(
    r"""\n(?![a-eg-zA-EG-Z])[^\S\n]*+(?:
    |>.*+|[-=_*~\#+][-=_*~\#+ ]{2,}+
    |(?:\#|%|//|<!--|\[)?[ ]*+(?P<comment>(?i:formalist[ ]*:[ ]*(?:ignore|off|on))\b[^]>\r\n]*+).*+
    )[^\S\n]*+(?=\n)""",
    re.X,
)
_MARKER = re.compile(
    r"(?:(?P<bullet>[-*+•◦▪‣·])|[–—]|\(?(?:\d{1,3}(?:\.\d++)*|[a-z]|[ivx]{2,5})[.)]|\[\d+\])\s++"
)
_CLOSERS = "\"'”’)]"
_STOPS = (".", "!", "?", "…", ":")
_ABBREVIATED = re.compile(r"(?:\b[A-Z][a-z]{0,2}|\w\.\w)\.\Z")
# Nobody wraps wider than this, so a longer line is a whole paragraph.
_WIDEST_WRAP = 160
# Where nothing shows the width of the wrap, a line is short below this.
_USUAL_WRAP = 60
_LONGEST_TITLE = 100


def escape(text: str) -> str:
    return text


def read(reading: Reading, start: int, end: int) -> None:
    writer = BlockWriter(reading)
    text = f"\n{with_line_feeds(reading.source[start:end])}\n\n"
    base = start - 1
    done = 0
    for divider in _DIVIDER.finditer(text):
        if done < divider.start():
            reading.restart(base + done + 1)
            _read_lines(writer, base + done + 1, text[done + 1 : divider.start()].split("\n"))
        done = divider.end()
        if comment := divider["comment"]:
            first = base + divider.start() + 1
            reading.comment(first, first + len(divider[0].rstrip()) - 1, comment.rstrip("- "))


def _read_lines(writer: BlockWriter, start: int, raw: list[str]) -> None:
    """Part lines that stand together into blocks."""
    lines = list(map(str.strip, raw))
    lengths = [0, *accumulate(map(len, raw))]
    first = 0
    for after in (*_block_starts(lines), len(lines)):
        line = lines[first]
        marker = _MARKER.match(line)
        is_title = after == first + 1 and len(line) < _LONGEST_TITLE and line[-1].isalnum()
        writer.kind = "item" if marker else "heading" if is_title else "paragraph"
        lead = len(raw[first]) - len(raw[first].lstrip()) + marker.end() if marker else 0
        writer.text(start + lengths[first] + first + lead, start + lengths[after] + after - 1)
        writer.finish()
        first = after


def _block_starts(lines: list[str]) -> list[int]:
    """The lines after the first that begin a block."""
    width = max(map(len, lines))
    doubtful = [
        index
        for index in range(1, len(lines))
        if width > _WIDEST_WRAP or not "a" <= lines[index] < "{" or _MARKER.match(lines[index])
    ]
    short = min(width, _WIDEST_WRAP) * 0.7
    if len(doubtful) == len(lines) - 1:
        short = max(short, _USUAL_WRAP)
    line_a_paragraph = all(map(_ends_sentence, lines[:-1]))

    starts = []
    in_item = bool(_MARKER.match(lines[0]))
    counted = straight = curly = 0
    for index in doubtful:
        above, line = lines[index - 1], lines[index]
        is_short = len(above) + len(line.partition(" ")[0]) < short
        marker = _MARKER.match(line)
        if marker:
            # A wrap may put a dash or a number first on its line by chance.
            parts = in_item or is_short or bool(marker["bullet"]) or _ends_sentence(above)
        elif len(above) > _WIDEST_WRAP:
            parts = _ends_sentence(above) or not line[0].islower()
        elif parts := line_a_paragraph or (is_short and not above.endswith((",", ";"))):
            # A quotation stays in one block, so that all of it is known for one.
            passed = "".join(lines[counted:index])
            straight += passed.count('"')
            curly += passed.count("“") - passed.count("”")
            counted = index
            parts = not (straight % 2 or curly > 0 or line[0].islower())
        if parts:
            starts.append(index)
            in_item, counted, straight, curly = bool(marker), index, 0, 0
    return starts


def _ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS) and not _ABBREVIATED.search(line[-5:])
