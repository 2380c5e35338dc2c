"""E-books: their chapters in reading order."""

import posixpath
from functools import cache, partial
from urllib.parse import unquote

from whilst.formats.builder import Builder
from whilst.formats.html import add_page, page_text
from whilst.formats.limits import Unreadable
from whilst.formats.package import Package, attribute, each, report_metadata
from whilst.formats.source import Source
from whilst.text.document import Document


def read(source: Source) -> Document:
    package, builder = Package(source.data), Builder()
    index = attribute(next(each(package.xml("META-INF/container.xml"), "rootfile")), "full-path")
    book = package.xml(index)
    items = {attribute(item, "id"): item for item in each(book, "item")}
    paths = {
        key: posixpath.normpath(posixpath.join(posixpath.dirname(index), unquote(attribute(item, "href"))))
        for key, item in items.items()
    }
    spine = dict.fromkeys(attribute(entry, "idref") for entry in each(book, "itemref"))
    chapters = [paths[key] for key in spine if key in items and "nav" not in attribute(items[key], "properties")]
    locked = each(package.optional("META-INF/encryption.xml"), "CipherReference")
    if {unquote(attribute(entry, "URI")) for entry in locked} & set(chapters):
        raise Unreadable("it is encrypted with DRM")
    for properties in each(book, "metadata"):
        report_metadata(builder, properties)

    @cache
    def sheet(path: str) -> str | None:
        return package.read(path).decode("utf-8-sig", "replace") if path in package.names else None

    def sheet_at(chapter: str, address: str) -> str | None:
        return sheet(posixpath.normpath(posixpath.join(posixpath.dirname(chapter), address)))

    for path in chapters:
        add_page(builder, page_text(package.read(path)), sheet_at=partial(sheet_at, path))
    return builder.finish()
