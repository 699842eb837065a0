"""The paragraphs of a Word file in reading order, as they stand with tracked changes accepted."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from formalist.formats.options import ReadOptions
from formalist.formats.word_package import Element, Package
from formalist.formats.word_styles import Role, role_of, style_roles
from formalist.language.prose import OPAQUE

_CHARACTERS = {
    "tab": "\t",
    "ptab": "\t",
    "cr": "\n",
    "br": "\n",
    "noBreakHyphen": "-",
    "sym": OPAQUE,
}
# Deleted text, the second copy of a text box for older programs, and properties.
_PASSED_OVER = frozenset(("del", "moveFrom", "Fallback", "pPr", "tblPr", "tcPr", "sdtPr", "rt"))
_UNREAD = ("vanish", "strike", "dstrike")
_GENERATED = re.compile(r"citation|bibliograph|contents|citavi|mendeley|zotero|endnote", re.I)


class Segment(NamedTuple):
    text: str
    element: Element
    """A child of a run, or an equation."""
    is_prose: bool


@dataclass(slots=True)
class Paragraph:
    element: Element
    role: Role
    anchor: Element | None
    """For a note or a text box, the child of a run in the body that it hangs from."""
    segments: list[Segment] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """The identifiers of the comments on it."""


def paragraphs(package: Package, options: ReadOptions) -> list[Paragraph]:
    """A note or a text box follows the paragraph that it belongs to, under the same heading."""
    return _Walk(package, options).run()


class _Walk:
    def __init__(self, package: Package, options: ReadOptions) -> None:
        self._w = w = package.w
        self._root = package.part(package.main)
        self._roles = style_roles(package, options.skip_styles)
        self._notes = {
            (f"{kind}Reference", note.get(f"{w}id")): note
            for kind in ("footnote", "endnote")
            for note in package.find(f"{kind}s")
            if note.get(f"{w}type", "normal") == "normal"
        }
        self._paragraphs: list[Paragraph] = []
        self._anchor: Element | None = None
        self._fields: list[bool] = []
        """For each field that is open, whether its result is the writer's own text."""
        self._unclosed: set[Element] = set()

    def run(self) -> list[Paragraph]:
        self._story(self._root)
        # Notes that the body does not refer to come last.
        self._anchor = next(self._root.iter(f"{self._w}t"), None)
        notes, self._notes = self._notes, {}
        for note in notes.values():
            self._story(note)
        return self._paragraphs

    def _story(self, root: Element) -> None:
        """The body or a note. A field may span its paragraphs, as a table of contents does."""
        outer, self._fields = self._fields, []
        begun = []
        for mark in root.iter(f"{self._w}fldChar"):
            kind = mark.get(f"{self._w}fldCharType")
            if kind == "begin":
                begun.append(mark)
            elif kind == "end" and begun:
                begun.pop()
        self._unclosed.update(begun)
        self._children(root, None, "paragraph", True)
        self._fields = outer

    def _children(
        self, parent: Element, paragraph: Paragraph | None, role: Role, is_prose: bool
    ) -> None:
        w = self._w
        for element in parent:
            name = _name(element)
            if name == "r" and paragraph:
                self._run(element, paragraph, is_prose)
            elif name == "p":
                inner = Paragraph(element, self._role(element, role), self._anchor)
                self._paragraphs.append(inner)
                self._children(element, inner, role, is_prose)
            elif name in ("oMath", "oMathPara") and paragraph:
                paragraph.segments.append(Segment(OPAQUE, element, False))
            elif name == "fldSimple":
                own = _is_link(element.get(f"{w}instr", ""))
                self._children(element, paragraph, role, is_prose and own)
            elif name == "sdt":
                self._children(
                    element, paragraph, role, is_prose and not self._is_generated(element)
                )
            elif name not in _PASSED_OVER and len(element):
                self._children(element, paragraph, "cell" if name == "tc" else role, is_prose)

    def _run(self, run: Element, paragraph: Paragraph, is_prose: bool) -> None:
        w, fields = self._w, self._fields
        for element in run:
            name = _name(element)
            if name == "t" or name in _CHARACTERS:
                text = _CHARACTERS.get(name) or element.text
                if text:
                    own = is_prose and name != "sym" and (not fields or fields[-1])
                    paragraph.segments.append(Segment(text, element, own))
            elif name == "rPr":
                is_prose = is_prose and self._is_plain(element)
            elif name == "fldChar":
                kind = element.get(f"{w}fldCharType")
                if kind == "begin" and element not in self._unclosed:
                    fields.append(False)
                elif kind == "end" and fields:
                    fields.pop()
            elif name == "instrText":
                if fields and _is_link(element.text or "") and False not in fields[-2:-1]:
                    fields[-1] = True
            elif name == "commentReference":
                paragraph.comments.append(element.get(f"{w}id", ""))
            elif name not in _PASSED_OVER:
                self._attachment(element, name, is_prose)

    def _attachment(self, element: Element, name: str, is_prose: bool) -> None:
        """A reference to a note, or a drawing, which may hold a text box."""
        key = name, element.get(f"{self._w}id")
        outer = self._anchor
        self._anchor = element if outer is None else outer
        if outer is None and key in self._notes:
            self._story(self._notes.pop(key))
        else:
            self._children(element, None, "paragraph", is_prose)
        self._anchor = outer

    def _role(self, paragraph: Element, default: Role) -> Role:
        role = default
        for setting in paragraph.iterfind(f"{self._w}pPr/*"):
            name, value = _name(setting), setting.get(f"{self._w}val", "")
            if name == "pStyle":
                role = self._roles.get(value) or role_of(value) or role
            elif name == "numPr" and role == "paragraph":
                role = "item"
            elif name == "outlineLvl" and value != "9" and role != "skipped":
                role = "heading"
        return role

    def _is_plain(self, properties: Element) -> bool:
        """Whether a run is neither hidden, struck out, nor styled as code or a quotation."""
        for setting in properties:
            name = _name(setting)
            if name == "rStyle":
                if self._roles.get(setting.get(f"{self._w}val", "")) == "skipped":
                    return False
            elif name in _UNREAD and setting.get(f"{self._w}val") not in ("0", "false", "off"):
                return False
        return True

    def _is_generated(self, control: Element) -> bool:
        """Whether a content control holds a citation, a bibliography, contents or a prompt."""
        for setting in control.iterfind(f"{self._w}sdtPr//*"):
            name = _name(setting)
            if name in ("citation", "bibliography", "showingPlcHdr") or (
                name in ("tag", "docPartGallery")
                and _GENERATED.search(setting.get(f"{self._w}val", ""))
            ):
                return True
        return False


def _name(element: Element) -> str:
    tag: object = element.tag
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def _is_link(instruction: str) -> bool:
    return instruction.lstrip().startswith("HYPERLINK")
