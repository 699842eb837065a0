"""Word. The source is the paragraphs joined by newlines."""

from itertools import groupby
from operator import attrgetter

from formalist.formats.document import Document
from formalist.formats.lines import split_lines
from formalist.formats.options import ReadOptions
from formalist.formats.reading import BlockWriter, Reading
from formalist.formats.word_package import Package
from formalist.formats.word_paragraphs import paragraphs

AUTHOR = "Formalist"


def escape(text: str) -> str:
    return text


def read(reading: Reading, start: int, end: int) -> None:
    """Text that has been taken out of its file: all that is left to go by is the lines."""
    writer = BlockWriter(reading)
    for line in split_lines(reading.source, start, end):
        writer.text(line.start, line.end)
        writer.finish()


def read_package(data: bytes, options: ReadOptions) -> Document:
    package = Package(data)
    found = paragraphs(package, options)
    texts = ["".join(segment.text for segment in paragraph.segments) for paragraph in found]
    reading = Reading("\n".join(texts), "docx", options)
    comments = {
        comment.get(f"{package.w}id"): "".join(t.text or "" for t in comment.iter(f"{package.w}t"))
        for comment in package.find("comments")
        # Findings that were written in as comments are not the writer's instructions.
        if comment.get(f"{package.w}author") != AUTHOR
    }
    writer = BlockWriter(reading)
    start = 0
    for paragraph, text in zip(found, texts, strict=True):
        for identifier in paragraph.comments:
            reading.comment(start, start + len(text), comments.get(identifier, ""))
        if paragraph.role != "skipped":
            writer.kind = paragraph.role
            at = start
            for is_prose, segments in groupby(paragraph.segments, attrgetter("is_prose")):
                end = at + sum(len(segment.text) for segment in segments)
                (writer.text if is_prose else writer.opaque)(at, end)
                at = end
            writer.finish()
        start += len(text) + 1
    return reading.document()
