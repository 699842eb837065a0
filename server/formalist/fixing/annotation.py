"""A copy of a Word file with findings as comments and fixes as tracked changes."""

import posixpath
from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from formalist.errors import FormalistError
from formalist.fixing.atomic import write_atomically
from formalist.fixing.edits import choose_edits
from formalist.fixing.runs import Runs
from formalist.formats import Edit, SourceFile
from formalist.formats.limits import CONTAINER_SIZE
from formalist.formats.word import AUTHOR
from formalist.formats.word_package import Element, Package, relationships_of
from formalist.formats.word_paragraphs import paragraphs
from formalist.formats.wording import word_changes
from formalist.results import Finding

_CONTENT_TYPES = "[Content_Types].xml"
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"


def write_annotated(file: SourceFile, findings: Sequence[Finding], out: Path, unsafe: bool) -> None:
    if file.document.format != "docx":
        raise FormalistError(f"{file.path}: only a Word file can be annotated; use --fix or --diff")
    if out.exists() and file.path.exists() and out.samefile(file.path):
        raise FormalistError(f"{out}: the copy would replace the original; give it another name")
    try:
        data = _annotated(file, findings, unsafe)
    except FormalistError as error:
        raise FormalistError(f"{file.path}: {error}") from None
    write_atomically(out, data)


def _annotated(file: SourceFile, findings: Sequence[Finding], unsafe: bool) -> bytes:
    source = file.document.source
    changes = [
        change for edit in choose_edits(findings, unsafe) for change in _by_word(source, edit)
    ]
    spans = [(finding.start.offset, finding.end.offset) for finding in findings]
    changed = [(change.start, change.end) for change in changes]
    cuts = {offset for span in (*spans, *changed) for offset in span}

    package = Package(file.data)
    found = paragraphs(package, file.document.options)
    comments = _comments_part(package)
    stamp = {"author": AUTHOR, "date": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
    runs = Runs(package, found, cuts, stamp)
    for finding, span in zip(findings, spans, strict=True):
        comment = runs.element("comment", id=runs.anchor_comment(*span), initials="F", **stamp)
        text = runs.text_run(f"{finding.message} [{finding.rule}]")
        etree.SubElement(comment, f"{package.w}p").append(text)
        comments.append(comment)
    for change in changes:
        runs.track(change)
    return _zipped(package)


def _by_word(source: str, edit: Edit) -> list[Edit]:
    changes = word_changes(source[edit.start : edit.end], edit.text)
    # New words take the place and the formatting of those before them, so some must come before.
    if changes and changes[0][1] == 0:
        return [edit]
    return [Edit(edit.start + start, edit.start + end, text) for start, end, text in changes]


def _comments_part(package: Package) -> Element:
    if "comments" in package.related:
        return package.part(package.related["comments"])
    name = "comments.xml"
    while (path := posixpath.join(posixpath.dirname(package.main), name)) in package:
        name = f"more-{name}"
    package.parts[path] = etree.Element(f"{package.w}comments", nsmap={"w": package.w[1:-1]})

    types = package.part(_CONTENT_TYPES)
    override = f"{{{etree.QName(types).namespace}}}Override"
    etree.SubElement(types, override, PartName=f"/{path}", ContentType=_COMMENTS_TYPE)

    links = relationships_of(package.main)
    if links not in package:
        package.parts[links] = etree.fromstring(f'<Relationships xmlns="{_RELATIONSHIPS}"/>')
    strict = "purl.oclc.org" in package.w
    base = (
        "http://purl.oclc.org/ooxml/officeDocument"
        if strict
        else "http://schemas.openxmlformats.org/officeDocument/2006"
    )
    etree.SubElement(
        package.part(links),
        f"{{{_RELATIONSHIPS}}}Relationship",
        Id="rIdFormalistComments",
        Type=f"{base}/relationships/comments",
        Target=name,
    )
    return package.parts[path]


def _zipped(package: Package) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name in dict.fromkeys((*package.archive.namelist(), *package.parts)):
            if name in package.parts:
                part = package.parts[name]
                data = etree.tostring(part, encoding="UTF-8", xml_declaration=True, standalone=True)
            else:
                data = package.unpack(name, CONTAINER_SIZE)
            archive.writestr(name, data)
    return buffer.getvalue()
