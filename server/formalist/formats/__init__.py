"""A file's bytes become blocks of prose that map back to the source."""

from formalist.formats.blocks import Block
from formalist.formats.document import Comment, Document, Edit
from formalist.formats.files import SourceFile, decode, load, load_bytes
from formalist.formats.options import ReadOptions
from formalist.formats.parsing import read, reread
from formalist.formats.placement import Placement
from formalist.formats.registry import FORMATS, format_for, format_for_language

__all__ = [
    "FORMATS",
    "Block",
    "Comment",
    "Document",
    "Edit",
    "Placement",
    "ReadOptions",
    "SourceFile",
    "decode",
    "format_for",
    "format_for_language",
    "load",
    "load_bytes",
    "read",
    "reread",
]
