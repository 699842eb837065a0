"""Read a source afresh, or again after an edit."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import attrgetter

from formalist.formats.document import Comment, Document, Include
from formalist.formats.limits import CONTAINER_SIZE, TEXT_SIZE, check_size
from formalist.formats.options import DEFAULT_OPTIONS, ReadOptions
from formalist.formats.reading import Reading

_start = attrgetter("start")


def read(source: str, format: str, options: ReadOptions = DEFAULT_OPTIONS) -> Document:
    return _read_from(_reading(source, format, options), 0, len(source))


def reread(previous: Document, source: str) -> Document:
    """What `read` gives for an edited source, at about the cost of the paragraphs that changed."""
    old, restarts = previous.source, previous.restarts
    if source == old:
        return previous
    reading = _reading(source, previous.format, previous.options)
    if not restarts or reading.context != previous.context:
        return _read_from(reading, 0, len(source))

    shorter = min(len(old), len(source))
    head = _longest(shorter, lambda i, j: old[i:j] == source[i:j])
    tail = _longest(
        shorter - head,
        lambda i, j: old[len(old) - j : len(old) - i] == source[len(source) - j : len(source) - i],
    )
    growth = len(source) - len(old)
    # Whether an offset is a restart depends on the paragraph there, so leave one to spare.
    before = bisect_left(restarts, head) - 2
    after = bisect_right(restarts, len(old) - tail) + 1
    start = restarts[before] if before >= 0 else 0
    resume = restarts[after] if after + 1 < len(restarts) else None
    if resume is not None:
        window = _read_from(reading, start, restarts[after + 1] + growth)
        if resume + growth in window.restarts:
            return _spliced(previous, window, start, resume, growth)
        # The edit reaches further, as when it opens a code fence.
        reading = _reading(source, previous.format, previous.options)
    return _spliced(previous, _read_from(reading, start, len(source)), start, len(old) + 1, growth)


def _reading(source: str, format: str, options: ReadOptions) -> Reading:
    check_size(len(source), CONTAINER_SIZE if format == "ipynb" else TEXT_SIZE, "the text")
    return Reading(source, format, options)


def _read_from(reading: Reading, start: int, end: int) -> Document:
    reading.reader.read(reading, start, end)
    return reading.document()


def _longest(limit: int, same: Callable[[int, int], bool]) -> int:
    """The length of the longest run from 0 on which `same(start, end)` holds, by halving."""
    low, high = 0, limit
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if same(low, middle) else (low, middle - 1)
    return low


def _spliced(old: Document, window: Document, start: int, resume: int, growth: int) -> Document:
    """The old document, with the window in place of what lay from `start` to `resume`."""
    end = resume + growth
    blocks = [
        *old.blocks[: bisect_left(old.blocks, start, key=_start)],
        *window.blocks[: bisect_left(window.blocks, end, key=_start)],
        *(b.moved(growth) for b in old.blocks[bisect_left(old.blocks, resume, key=_start) :]),
    ]
    comments = [
        *(c for c in old.comments if c.start < start),
        *(c for c in window.comments if c.start < end),
        *(Comment(at + growth, to + growth, text) for at, to, text in old.comments if at >= resume),
    ]
    includes = [
        *(i for i in old.includes if i.start < start),
        *(i for i in window.includes if i.start < end),
        *(Include(at + growth, to + growth, name) for at, to, name in old.includes if at >= resume),
    ]
    restarts = [
        *old.restarts[: bisect_right(old.restarts, start)],
        *(offset for offset in window.restarts if start < offset < end),
        *(offset + growth for offset in old.restarts[bisect_left(old.restarts, resume) :]),
    ]
    return Document(
        window.source, old.format, blocks, comments, old.options, includes, restarts, window.context
    )
