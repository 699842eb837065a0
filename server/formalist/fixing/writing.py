"""Write edits back to the file that they were found in."""

from collections.abc import Iterable

from formalist.fixing.atomic import write_atomically
from formalist.fixing.edits import apply_edits
from formalist.formats import Edit, SourceFile


def write_back(file: SourceFile, edits: Iterable[Edit]) -> None:
    """Change no byte but those of the edits, and nothing if the file changed since it was read."""
    source = apply_edits(file.document.source, edits)
    if source != file.document.source:
        write_atomically(file.path, file.encode(source), expected=file.data)
