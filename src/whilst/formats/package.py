"""Zip packages of XML, as docx, odt and epub are, opened within limits."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from whilst.formats import limits
from whilst.formats.builder import AUTHOR_FIELD, METADATA, Builder
from whilst.formats.limits import Unreadable, check_size

Element = Any

_PEOPLE = {"creator", "initial-creator", "lastModifiedBy", "printed-by", "contributor", "Company", "Manager"}
_COUNTS = {
    "Pages", "Words", "Characters", "CharactersWithSpaces", "Lines", "Paragraphs", "DocSecurity", "ScaleCrop",
    "LinksUpToDate", "SharedDoc", "HyperlinksChanged",
}  # fmt: skip


class Package:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except zipfile.BadZipFile:
            raise Unreadable("it is damaged or cut short, or not what its name says") from None
        self.names = self._zip.namelist()
        self._unpacked = 0
        if len(self.names) > limits.ARCHIVE_MEMBERS:
            raise Unreadable(f"it holds more than the limit of {limits.ARCHIVE_MEMBERS:,} files")
        if any(member.flag_bits & 1 for member in self._zip.infolist()):
            raise Unreadable("it is encrypted; save a copy without a password")

    def read(self, name: str) -> bytes:
        if name not in self.names:
            raise Unreadable(f"it is damaged, or not what its name says: its part {name} is missing")
        member = self._zip.getinfo(name)
        self._unpacked += member.file_size
        check_size(self._unpacked, limits.UNPACKED_BYTES, "its unpacked text")
        with self._zip.open(member) as file:
            return file.read(member.file_size)

    def xml(self, name: str) -> Element:
        """A part, with no entity expanded and nothing fetched."""
        parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
        data = self.read(name)
        if b"<!ENTITY" in data:
            raise Unreadable(f"its part {name} defines XML entities, which no word processor does")
        try:
            return etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise RecursionError from None
            raise Unreadable(f"it is damaged: its part {name} is not well-formed XML") from None

    def optional(self, name: str) -> Element:
        """A part, or an empty element if there is none."""
        return self.xml(name) if name in self.names else etree.Element("none")


def tag(element: Element) -> str:
    """The name without its namespace, which differs between versions of a format."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element, name: str, default: str = "") -> str:
    if element is None:
        return default
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), default)


def each(element: Element, name: str) -> Iterator[Element]:
    return element.iter(f"{{*}}{name}")


def child(element: Element, *path: str) -> Element:
    """The first element down that path, or None."""
    return None if element is None else element.find("/".join(f"{{*}}{name}" for name in path))


def report_metadata(builder: Builder, properties: Element) -> None:
    for entry in properties:
        if (name := tag(entry)) not in _COUNTS and name not in ("HeadingPairs", "TitlesOfParts"):
            label = attribute(entry, "name") or attribute(entry, "property") or name
            value = " ".join(entry.itertext()) or attribute(entry, "href")
            builder.trace(AUTHOR_FIELD if name in _PEOPLE else METADATA, value, label)
