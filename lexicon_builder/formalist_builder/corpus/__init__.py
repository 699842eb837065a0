"""Reading a corpus, and the passes that count it. Reading alone needs neither Dask nor SciPy."""

from formalist_builder.corpus.document import BrokenRecord, Columns, Document
from formalist_builder.corpus.reader import is_table, read_corpus

__all__ = ["BrokenRecord", "Columns", "Document", "is_table", "read_corpus"]
