"""Files and folders in, documents out, always in the same order."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from formalist.errors import FormalistError
from formalist.results import Label
from formalist_builder.corpus.document import BrokenRecord, Columns, Document
from formalist_builder.corpus.streams import READ_ERRORS, inner_name, open_bytes
from formalist_builder.corpus.tables import TABLE_READERS, Record

_TEXT_COLUMNS = ("text", "body", "content", "sentence")
_LABEL_COLUMNS = ("register", "label")
_LABELS: dict[str, Label] = {"formal": "formal", "informal": "informal"}
_USUAL_COLUMNS = Columns()


def is_table(path: Path) -> bool:
    """Whether the file holds one document a record: JSON Lines, CSV or Parquet."""
    return inner_name(path).suffix.lower() in TABLE_READERS


def read_corpus(
    paths: Sequence[Path],
    *,
    columns: Columns = _USUAL_COLUMNS,
    on_broken: Callable[[BrokenRecord], None] | None = None,
    skip: Sequence[Path] = (),
) -> Iterator[Document]:
    """Stream the documents. A broken record goes to `on_broken`, or is an error without one."""
    files = [(root, path) for root in paths for path in _files(root)]
    seen = {path.resolve() for path in skip}
    for root, path in files:
        if (real := path.resolve()) in seen:
            continue
        seen.add(real)
        for item in _read_file(root, path, columns):
            if isinstance(item, Document):
                yield item
            elif on_broken is None:
                raise FormalistError(str(item))
            else:
                on_broken(item)


def _files(root: Path) -> list[Path]:
    if not root.exists():
        raise FormalistError(f"{root}: no such file or folder; check the path")
    if not root.is_dir():
        return [root]
    found = [
        path
        for path in root.rglob("*")
        if not any(part.startswith((".", "~$")) for part in path.relative_to(root).parts)
        and path.is_file()
        and (is_table(path) or _format_of(path))
    ]
    if not found:
        raise FormalistError(
            f"{root}: no documents here; name a folder of text, JSON Lines, CSV or Parquet files"
        )
    return sorted(found, key=lambda path: path.parts)


def _format_of(path: Path) -> str | None:
    from formalist import formats

    return formats.format_for(inner_name(path))


def _read_file(root: Path, path: Path, columns: Columns) -> Iterator[Document | BrokenRecord]:
    name = inner_name(path.relative_to(root) if root.is_dir() else Path(path.name))
    folders = [(root if root.is_dir() else root.parent).resolve().name, *name.parts[:-1]]
    labels = [_LABELS[folder.lower()] for folder in folders if folder.lower() in _LABELS]
    label = labels[-1] if labels else None
    # '#' marks the parts of a work, so it cannot stand in a name.
    identifier = f"{folders[0]}/{name.as_posix()}".replace("#", "%23")
    try:
        if is_table(path):
            defaults = Document(identifier, "", name.stem, "", label)
            yield from _read_table(path, columns, defaults)
        elif text := _read_prose(path):
            yield Document(identifier, text, folders[-1], "", label)
    except FormalistError as error:
        yield BrokenRecord(path, None, str(error).removeprefix(f"{path}: "))
    except READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        yield BrokenRecord(path, None, f"cannot be read to its end ({cause}); copy it again")


def _read_prose(path: Path) -> str:
    from formalist import formats

    with open_bytes(path) as stream:
        data = stream.read()
    file = formats.load_bytes(data, str(path), _format_of(path) or "text", formats.ReadOptions())
    return "\n\n".join(block.prose.text for block in file.document.blocks)


def _read_table(
    path: Path, columns: Columns, defaults: Document
) -> Iterator[Document | BrokenRecord]:
    text_names = (columns.text.lower(),) if columns.text else _TEXT_COLUMNS
    label_names = (columns.label.lower(),) if columns.label else _LABEL_COLUMNS
    for record in TABLE_READERS[inner_name(path).suffix.lower()](path, text_names):
        if not isinstance(record, Record):
            yield record
            continue
        fields = record.fields
        text = next((fields[name] for name in text_names if name in fields), None)
        label = unicodedata.normalize("NFKC", _cell(fields, *label_names)).lower().rstrip(".")
        if not isinstance(text, str):
            cause = f"no text under '{text_names[0]}'; add it, or name the column that has it"
            yield BrokenRecord(path, record.line, cause)
        elif not _is_unicode(text):
            yield BrokenRecord(path, record.line, "holds bytes that are not text; save it as UTF-8")
        elif columns.label and label and label not in _LABELS:
            yield BrokenRecord(path, record.line, f"label {label!r} is not 'formal' or 'informal'")
        else:
            yield Document(
                _cell(fields, "id") or f"{defaults.id}:{record.line}",
                text,
                _cell(fields, "source") or defaults.source,
                _cell(fields, "genre"),
                _LABELS.get(label, defaults.label),
            )


def _cell(fields: Mapping[str, object], *names: str) -> str:
    value = next((fields[name] for name in names if fields.get(name) is not None), "")
    return str(value).strip().encode(errors="replace").decode()


def _is_unicode(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
