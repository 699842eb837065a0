"""The ZIP archive of XML parts that a Word file is."""

import posixpath
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lxml import etree

from formalist.errors import FormalistError
from formalist.formats.limits import UNPACKED_SIZE, check_size

Element = etree._Element

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


def _damaged(cause: str) -> FormalistError:
    return FormalistError(f"{cause}; open it in Word and save it again as .docx")


class Package:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            raise FormalistError(
                "this Word file has a password or is in the old .doc format;"
                " save it as .docx without a password"
            )
        try:
            self.archive = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise _damaged("this is not a Word file, or it is cut short") from None
        self.parts: dict[str, Element] = {}
        """Those that have been parsed, by name."""
        self._names = {name.lower(): name for name in self.archive.namelist()}
        self._unpacked = 0
        main = self._targets("").get("officeDocument")
        if main is None or etree.QName(self.part(main)).localname != "document":
            raise _damaged("this archive holds no Word document")
        self.main = main
        self.related = self._targets(main)
        """The names of the main part's styles, footnotes and so on, by the kind of relationship."""
        # Strict and transitional files differ in their namespace.
        self.w = f"{{{etree.QName(self.part(main)).namespace}}}"

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._names

    def unpack(self, name: str, limit: int = UNPACKED_SIZE) -> bytes:
        try:
            entry = self.archive.getinfo(name)
            self._unpacked += entry.file_size
            check_size(self._unpacked, limit, "the unpacked content")
            if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _damaged("the archive is not compressed as Word does it")
            with self.archive.open(entry) as stream:
                return stream.read(entry.file_size)
        except _DAMAGE:
            raise _damaged(f"the part {name!r} is missing or damaged") from None

    def part(self, name: str) -> Element:
        if name not in self.parts:
            parser = etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False)
            try:
                self.parts[name] = etree.fromstring(self.unpack(name), parser)
            except etree.XMLSyntaxError:
                raise _damaged(f"the part {name!r} is damaged or nested too deep") from None
        return self.parts[name]

    def find(self, kind: str) -> list[Element]:
        """The children of the related part of some kind, if there is one."""
        return list(self.part(self.related[kind])) if kind in self.related else []

    def _targets(self, name: str) -> dict[str, str]:
        relationships = self._names.get(relationships_of(name).lower())
        targets = {}
        for link in self.part(relationships) if relationships else ():
            path = posixpath.join("/", posixpath.dirname(name), link.get("Target", ""))
            if target := self._names.get(posixpath.normpath(path).lstrip("/").lower()):
                targets[link.get("Type", "").rpartition("/")[2]] = target
        return targets


def relationships_of(name: str) -> str:
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")
