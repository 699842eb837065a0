"""Findings that a team has accepted for now, known by their words and not by their position."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from formalist.errors import FormalistError
from formalist.formats import Document, decode
from formalist.language.words import WORD, fold
from formalist.results import Finding
from formalist.settings.patterns import absolute

FORMAT_VERSION = 1

_CONTEXT_WORDS = 3
_CONTEXT_CHARACTERS = 400
_SENTENCE_END = re.compile(r"[.!?][\"'”’)*_]*\s")
_FIELDS = ("rule", "before", "text", "after")


@dataclass(frozen=True, slots=True)
class Entry:
    """A finding's words, and the nearest words on either side within its sentence."""

    rule: str
    before: str
    text: str
    after: str


def entries_for(document: Document, findings: Sequence[Finding]) -> list[Entry]:
    source = document.source
    entries = []
    for finding in findings:
        start, end = finding.start.offset, finding.end.offset
        block = document.block_at(start) or document.block_at(end)
        block_start, block_end = (block.start, block.end) if block else (start, end)
        before = source[max(block_start, start - _CONTEXT_CHARACTERS) : start]
        # From the finding's last character, which may be the full stop that ends the sentence.
        after = source[end - 1 : min(block_end, end + _CONTEXT_CHARACTERS)]
        entries.append(
            Entry(
                finding.rule,
                " ".join(_words(_SENTENCE_END.split(before)[-1])[-_CONTEXT_WORDS:]),
                " ".join(_words(finding.text)) or finding.text,
                " ".join(_words(_SENTENCE_END.split(after, 1)[0][1:])[:_CONTEXT_WORDS]),
            )
        )
    return entries


def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def new_findings(
    document: Document, findings: Sequence[Finding], accepted: Sequence[Entry]
) -> list[Finding]:
    """The findings that no entry accounts for. Each entry accounts for one at most."""
    if not accepted:
        return list(findings)
    spare = Counter(accepted)
    unmatched = []
    for finding, entry in zip(findings, entries_for(document, findings), strict=True):
        if spare[entry]:
            spare[entry] -= 1
        else:
            unmatched.append((finding, entry))

    # An edit nearby changes the words on one side, and the other side still identifies it.
    by_side: dict[Entry, list[Entry]] = {}
    for entry in spare.elements():
        for side in _sides(entry):
            by_side.setdefault(side, []).append(entry)

    def claim(entry: Entry) -> bool:
        for side in _sides(entry):
            candidates = by_side.get(side, [])
            while candidates:
                candidate = candidates.pop()
                if spare[candidate]:
                    spare[candidate] -= 1
                    return True
        return False

    return [finding for finding, entry in unmatched if not claim(entry)]


def _sides(entry: Entry) -> list[Entry]:
    sides = (
        Entry(entry.rule, entry.before, entry.text, ""),
        Entry(entry.rule, "", entry.text, entry.after),
    )
    return [side for side in sides if side.before or side.after]


@dataclass(frozen=True)
class Baseline:
    path: Path
    files: Mapping[str, Sequence[Entry]]
    """By path relative to the baseline's folder, so that the project can move."""

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        try:
            stored = json.loads(decode(path.read_bytes(), str(path)))
            if stored.get("version", FORMAT_VERSION) > FORMAT_VERSION:
                raise FormalistError(
                    f"{path}: written by a newer Formalist (format {stored['version']}); upgrade"
                )
            files = {
                name: [Entry(*(str(entry[key]) for key in _FIELDS)) for entry in entries]
                for name, entries in stored["files"].items()
            }
        except FileNotFoundError as error:
            raise FormalistError(
                f"{path}: no such baseline; make it with 'formalist check --update-baseline'"
            ) from error
        except OSError as error:
            raise FormalistError(f"{path}: cannot be read ({error.strerror})") from error
        except json.JSONDecodeError as error:
            raise FormalistError(
                f"{path}: damaged at line {error.lineno}, or not a Formalist baseline; restore it,"
                " or name another file"
            ) from error
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise FormalistError(
                f"{path}: damaged, or not a Formalist baseline; restore it, or name another file"
            ) from error
        return cls(path, files)

    def accepted(self, file: Path) -> Sequence[Entry]:
        return self.files.get(self._name(file), ())

    def update(self, checked: Mapping[Path, Sequence[Entry]]) -> None:
        """Write the file again. A document that was not checked keeps its entries."""
        from formalist.fixing.atomic import write_atomically

        files = {
            name: entries
            for name, entries in self.files.items()
            if os.path.lexists(self.path.parent / name)
        }
        files.update((self._name(file), entries) for file, entries in checked.items())
        sections = (_section(name, files[name]) for name in sorted(files) if files[name])
        body = ",\n".join(sections)
        text = f'{{\n  "version": {FORMAT_VERSION},\n  "files": {{\n{body}\n  }}\n}}\n'
        write_atomically(self.path, text.encode())

    def _name(self, file: Path) -> str:
        try:
            return Path(os.path.relpath(file, absolute(self.path).parent)).as_posix()
        except ValueError:  # On another drive.
            return absolute(file).as_posix()


def _section(name: str, entries: Sequence[Entry]) -> str:
    """One entry a line, so that a change to the baseline reads well as a diff."""
    rows = (json.dumps({key: getattr(entry, key) for key in _FIELDS}) for entry in entries)
    body = ",\n      ".join(rows)
    return f"    {json.dumps(name)}: [\n      {body}\n    ]"
