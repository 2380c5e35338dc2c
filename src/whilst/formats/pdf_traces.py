"""What a PDF holds besides its pages' text."""

from collections.abc import Iterator
from typing import Any

from lxml import etree
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, dict_value, resolve1
from pdfminer.utils import decode_text

from whilst.formats.builder import ALT_TEXT, AUTHOR_FIELD, COMMENT, METADATA, USER_FIELD, XMP, Builder
from whilst.formats.package import tag
from whilst.formats.pdf_painting import annotations, name_of

_PEOPLE = {"Author", "Company", "Manager", "creator", "contributor", "publisher", "Owner", "AuthorsPosition"}
_RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
_SCHEMAS = "{http://www.aiim.org/pdfa/ns/"
_MOST_NODES = 20_000


def report(builder: Builder, file: PDFDocument, sheets: list[PDFPage]) -> None:
    catalog = file.catalog
    for info in file.info:
        for key, value in info.items():
            builder.trace(AUTHOR_FIELD if key in _PEOPLE else METADATA, _string(value), str(key))
    for holder in catalog, *(sheet.attrs for sheet in sheets):
        if isinstance(stream := resolve1(holder.get("Metadata")), PDFStream):
            for name, value in _xmp(stream.get_data()):
                builder.trace(AUTHOR_FIELD if name in _PEOPLE else XMP, value, name)
    for node in _tree(catalog.get("StructTreeRoot"), "K"):
        builder.trace(ALT_TEXT, _string(node.get("Alt")))
    for node in _tree(dict_value(catalog.get("AcroForm")).get("Fields"), "Kids"):
        builder.trace(USER_FIELD, _string(node.get("V")), _string(node.get("T")))
        builder.trace(AUTHOR_FIELD, _string(dict_value(node.get("V")).get("Name")), "signed by")
    for node in _tree(dict_value(catalog.get("Names")).get("EmbeddedFiles"), "Kids", "Names"):
        builder.trace(METADATA, _string(node.get("UF") or node.get("F")), "embedded file")
    for note in (note for sheet in sheets for note in annotations(sheet)):
        if action := dict_value(note.get("A")):
            builder.link(_string(action.get("URI")))
        elif name_of(note.get("Subtype")) not in ("Link", "Widget", "Popup"):
            builder.trace(COMMENT, _string(note.get("Contents")) or "(a mark)", _string(note.get("T")))


def _xmp(data: bytes) -> Iterator[tuple[str, str]]:
    """Each property, whether it is written as an element or as an attribute."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, recover=True, remove_comments=True)
    root = etree.fromstring(data, parser) if data.strip() else None
    for element in () if root is None else root.iter("{*}*"):
        named = (one for one in (element, *element.iterancestors()) if not one.tag.startswith(_RDF))
        if (owner := next(named, element)).tag.startswith(_SCHEMAS):
            continue
        yield tag(owner), element.text or ""
        for key, value in element.items():
            if not key.startswith((_RDF, _SCHEMAS, "{http://www.w3.org/XML")):
                yield key.rpartition("}")[2], value


def _tree(root: object, *branches: str) -> Iterator[dict[str, Any]]:
    waiting = [root]
    seen: set[int] = set()
    while waiting and len(seen) < _MOST_NODES:
        node = resolve1(waiting.pop())
        if isinstance(node, list | dict) and id(node) not in seen:
            seen.add(id(node))
            if isinstance(node, dict):
                yield node
            waiting += node[::-1] if isinstance(node, list) else [node.get(branch) for branch in branches]


def _string(value: object) -> str:
    value = resolve1(value)
    return decode_text(value) if isinstance(value, bytes) else ""
