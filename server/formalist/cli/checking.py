"""What `check` does with a batch of files. It runs in this process or in a worker."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from formalist.cli.outputs import output_named
from formalist.cli.tally import Tally
from formalist.cli.targets import Target
from formalist.cli.terminal import Screen, counted, describe_defect
from formalist.errors import FormalistError
from formalist.formats import Document, SourceFile
from formalist.lint import Linter, Reviews
from formalist.results import Finding
from formalist.settings import Settings

if TYPE_CHECKING:
    from formalist.baseline import Entry
    from formalist.cli.interactive import Dialogue

Check = Callable[[Document], list[Finding]]


class Job(NamedTuple):
    """What the command line asks for."""

    output: str | None
    """The format in which to render the findings, if they are to be shown."""
    screen: Screen
    fix: bool = False
    unsafe: bool = False
    diff: bool = False
    dialogue: "Dialogue | None" = None
    """Present where the writer is to be asked about each finding."""
    annotate: bool = False
    record: bool = False
    """Whether to return the findings as entries for a baseline."""


class Task(NamedTuple):
    target: Target
    accepted: Sequence["Entry"] = ()


@dataclass(slots=True)
class Outcome:
    """It holds rendered text and not findings, which would be slow to send from a worker."""

    target: Target
    rendered: str = ""
    exact: bytes = b""
    """A patch, or the fixed text of standard input."""
    tally: Tally = field(default_factory=Tally)
    entries: Sequence["Entry"] | None = None
    notes: list[str] = field(default_factory=list)
    error: str | None = None
    stop: bool = False


def check_batch(job: Job, tasks: Sequence[Task]) -> list[Outcome]:
    return list(check_each(job, tasks))


def check_each(job: Job, tasks: Sequence[Task]) -> Iterator[Outcome]:
    """Check files that share their settings. Their prose is reviewed together, for speed."""
    linter = _linter(tasks[0].target.settings)
    files = [_load(task.target) for task in tasks]
    documents = [file.document for file in files if isinstance(file, SourceFile)]
    known: Reviews = {}
    # Whatever stops the batch is met again below, by the file that causes it.
    with suppress(Exception):
        linter.review((block for document in documents for block in document.blocks), known)
    for task, file in zip(tasks, files, strict=True):
        outcome = Outcome(task.target)
        try:
            if isinstance(file, Exception):
                raise file
            _check_file(job, task, file, linter, known, outcome)
        except FormalistError as error:
            outcome.error = str(error)
        except (BrokenPipeError, MemoryError):
            raise
        except Exception as error:
            outcome.error = f"{task.target.path}: {describe_defect(error)}"
        yield outcome


@cache
def _linter(settings: Settings) -> Linter:
    return Linter(settings)


def _load(target: Target) -> SourceFile | Exception:
    try:
        return target.load()
    except Exception as error:
        return error


def _check_file(
    job: Job, task: Task, file: SourceFile, linter: Linter, known: Reviews, outcome: Outcome
) -> None:
    def check(document: Document) -> list[Finding]:
        findings = linter.check(document, str(task.target.path), known)
        if not task.accepted:
            return findings
        from formalist.baseline import new_findings

        new = new_findings(document, findings, task.accepted)
        outcome.tally.accepted = len(findings) - len(new)
        return new

    document = file.document
    findings = check(document)
    is_word = document.format == "docx"
    try:
        if job.annotate and is_word:
            _annotate(file, findings, outcome)
        elif job.annotate and task.target.named:
            raise FormalistError(f"{file.path}: --annotate is for Word files; use --fix or --diff")
        elif (job.fix or job.dialogue) and is_word:
            outcome.notes.append(
                f"{file.path}: Word files are never rewritten; --annotate writes a copy with"
                " comments and tracked changes"
            )
        elif job.fix or job.dialogue:
            document, findings = _fix(job, file, findings, check, outcome)
    except FormalistError as error:
        outcome.error = str(error)

    outcome.tally.count(findings, rewritable=not is_word)
    if job.record:
        from formalist.baseline import entries_for

        outcome.entries = entries_for(document, findings)
    if job.output and findings:
        outcome.rendered = output_named(job.output).render(findings, document.source, job.screen)


def _fix(
    job: Job, file: SourceFile, findings: list[Finding], check: Check, outcome: Outcome
) -> tuple[Document, list[Finding]]:
    """Return the document and findings that are left, which with `--diff` are the same ones."""
    from formalist.cli.revision import Revision
    from formalist.fixing import Edit, unified_diff, write_back

    revision = Revision(file.document, findings, check)
    if job.fix:
        revision.settle(job.unsafe)
    if job.dialogue:
        outcome.stop = not job.dialogue.step_through(revision)

    before, after = file.document.source, revision.document.source
    if job.diff:
        name = file.path.as_posix()
        mark = "\ufeff" if file.bom else ""
        # In the file's own encoding, so that it applies; but patch cannot read UTF-16 at all.
        encoding = file.encoding if file.encoding == "cp1252" else "utf-8"
        patch = unified_diff(name, mark + before, mark + after)
        outcome.exact = patch.encode(encoding, "backslashreplace")
        return file.document, findings
    if outcome.target.data is None:
        write_back(file, [Edit(0, len(before), after)])
    else:
        outcome.exact = file.encode(after)
    outcome.tally.fixed = revision.edits
    return revision.document, revision.findings


def _annotate(file: SourceFile, findings: Sequence[Finding], outcome: Outcome) -> None:
    from formalist.fixing import annotate

    if not findings:
        outcome.notes.append(f"{file.path}: no findings, so no copy was written")
        return
    copy = _unused_name(file.path)
    annotate(file, findings, copy)
    outcome.notes.append(f"Wrote {copy} with {counted(len(findings), 'finding')}")


def _unused_name(path: Path) -> Path:
    """An earlier copy may hold the writer's work by now, so it is never replaced."""
    stem = "input" if path.stem == "-" else path.stem
    suffix = path.suffix or ".docx"
    copy, number = path.with_name(f"{stem}.formalist{suffix}"), 1
    while copy.exists():
        number += 1
        copy = path.with_name(f"{stem}.formalist-{number}{suffix}")
    return copy
