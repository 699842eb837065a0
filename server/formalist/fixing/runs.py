"""Cut a Word file's runs at offsets of the source, and mark them with comments and changes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import count, pairwise

from lxml import etree

from formalist.formats import Edit
from formalist.formats.word_package import Element, Package
from formalist.formats.word_paragraphs import Paragraph

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class Runs:
    def __init__(
        self,
        package: Package,
        paragraphs: Iterable[Paragraph],
        cuts: Iterable[int],
        stamp: Mapping[str, str],
    ) -> None:
        self._w = w = package.w
        self._stamp = stamp
        used = (
            element.get(f"{w}id", "")
            for part in package.parts.values()
            for element in part.iterfind(f".//*[@{w}id]")
        )
        self._identifiers = count(max((int(n) for n in used if n.isdecimal()), default=0) + 1)
        self._starts: list[int] = []
        self._elements: list[Element] = []
        """The text element, tab or equation that begins at each start."""
        self._anchors: list[Element | None] = []
        offsets = sorted(cuts)
        at = 0
        for paragraph in paragraphs:
            for text, element, _ in paragraph.segments:
                inner = offsets[bisect_right(offsets, at) : bisect_left(offsets, at + len(text))]
                self._starts += (at, *inner)
                self._anchors += [paragraph.anchor] * (len(inner) + 1)
                self._elements.append(element)
                if inner:
                    edges = [0, *(offset - at for offset in inner), len(text)]
                    self._cut(element, [text[start:end] for start, end in pairwise(edges)])
                at += len(text)
            at += 1

    def element(self, name: str, **attributes: str) -> Element:
        element = etree.Element(f"{self._w}{name}", nsmap={"w": self._w[1:-1]})
        for key, value in attributes.items():
            element.set(f"{self._w}{key}", value)
        return element

    def text_run(self, text: str, like: Element | None = None) -> Element:
        run = self._empty_run(like)
        # A new run has no history of formatting.
        for change in run.findall(f"{self._w}rPr/{self._w}rPrChange"):
            _parent(change).remove(change)
        run.append(self._text(text))
        return run

    def anchor_comment(self, start: int, end: int) -> str:
        """Mark the span that a comment is about, and return the comment's identifier."""
        identifier = str(next(self._identifiers))
        # Word allows no comment in a text box, and LibreOffice opens no file with one in a note.
        anchor = self._anchors[bisect_right(self._starts, start) - 1]
        elements = self._between(start, end) if anchor is None else [anchor]
        first, last = self._own_run(elements[0]), self._own_run(elements[-1])
        reference = self.element("r")
        reference.append(self.element("commentReference", id=identifier))
        first.addprevious(self.element("commentRangeStart", id=identifier))
        last.addnext(reference)
        last.addnext(self.element("commentRangeEnd", id=identifier))
        return identifier

    def track(self, change: Edit) -> None:
        """Call this after all comments are anchored."""
        runs = [self._own_run(element) for element in self._between(change.start, change.end)]
        last = None
        for run in runs:
            last = self._revision("del")
            run.addprevious(last)
            last.append(run)
            for text in run.iterfind(f"{self._w}t"):
                text.tag = f"{self._w}delText"
        if not change.text:
            return
        if last is None:
            last = self._own_run(
                self._elements[max(bisect_left(self._starts, change.start) - 1, 0)]
            )
            runs = [last]
        insertion = self._revision("ins")
        insertion.append(self.text_run(change.text, like=runs[0]))
        # An insertion cannot lie within another, so someone else's is parted around ours.
        while _parent(last).tag in (f"{self._w}ins", f"{self._w}moveTo", f"{self._w}del"):
            outer = _parent(last)
            if following := list(last.itersiblings()):
                rest = etree.Element(outer.tag)
                rest.attrib.update(outer.attrib)
                rest.set(f"{self._w}id", str(next(self._identifiers)))
                outer.addnext(rest)
                rest.extend(following)
            last = outer
        last.addnext(insertion)

    def _between(self, start: int, end: int) -> list[Element]:
        return self._elements[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _revision(self, name: str) -> Element:
        return self.element(name, id=str(next(self._identifiers)), **self._stamp)

    def _text(self, text: str) -> Element:
        element = self.element("t")
        element.text = text
        element.set(_SPACE, "preserve")
        return element

    def _cut(self, element: Element, texts: list[str]) -> None:
        element.text = texts[0]
        element.set(_SPACE, "preserve")
        for text in texts[1:]:
            self._elements.append(self._text(text))
            self._elements[-2].addnext(self._elements[-1])

    def _empty_run(self, like: Element | None) -> Element:
        run = self.element("r")
        if like is not None and (properties := like.find(f"{self._w}rPr")) is not None:
            run.append(deepcopy(properties))
        return run

    def _own_run(self, element: Element) -> Element:
        """Give each child of an element's run a run of its own, and return the element's."""
        run = _parent(element)
        if run.tag != f"{self._w}r":
            return element
        model = self._empty_run(run)
        for child in reversed([child for child in run if child.tag != f"{self._w}rPr"][1:]):
            single = deepcopy(model)
            run.addnext(single)
            single.append(child)
        return _parent(element)


def _parent(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent
