"""What a Word document holds besides its text."""

import re
from collections.abc import Callable

from whilst.formats.builder import (
    ALT_TEXT,
    AUTHOR_FIELD,
    COMMENT,
    CUSTOM_XML,
    METADATA,
    REVISION,
    RUNNING_HEAD,
    VARIABLE,
    WATERMARK,
    Builder,
)
from whilst.formats.limits import Unreadable
from whilst.formats.package import Element, Package, attribute, child, each, report_metadata, tag

_CHANGES = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange")
_DESCRIPTIONS = {
    "docPr": ("title", "descr"), "cNvPr": ("title", "descr"), "shape": ("title", "alt"), "rect": ("title", "alt"),
    "imagedata": ("title",), "tblCaption": ("val",), "tblDescription": ("val",), "hyperlink": ("tooltip",),
}  # fmt: skip


def report(builder: Builder, package: Package, part: Callable[[str], Element], stories: list[Element]) -> None:
    """`part` gives a part by its role, and `stories` are the body and the notes."""
    for name in package.names:
        _report_part(builder, package, name)
    settings = part("settings")
    if sessions := len(list(each(settings, "rsid"))):
        builder.trace(METADATA, f"the identifiers of {sessions} editing sessions (rsids)")
    for variable in each(settings, "docVar"):
        builder.trace(VARIABLE, attribute(variable, "val"), attribute(variable, "name"))
    builder.trace(METADATA, attribute(child(settings, "mailMerge", "query"), "val"), "mail merge")
    for person in part("people"):
        builder.trace(AUTHOR_FIELD, attribute(person, "author"), "reviewer")
    for comment in part("comments"):
        builder.trace(COMMENT, words(comment) or "(empty)", attribute(comment, "author"))
    for story in stories:
        _report_descriptions(builder, story)
        for permission in each(story, "permStart"):
            builder.trace(AUTHOR_FIELD, attribute(permission, "ed"), "may edit")
        for change in story.iter(*(f"{{*}}{name}" for name in _CHANGES)):
            verb = {"ins": "inserted", "del": "deleted"}.get(tag(change), "changed")
            builder.trace(REVISION, f"{verb} {words(change)}", attribute(change, "author"))


def words(element: Element) -> str:
    parts = element.iter("{*}t", "{*}delText", "{*}p")
    return "".join(" " if tag(part) == "p" else part.text or "" for part in parts).strip()


def _report_part(builder: Builder, package: Package, name: str) -> None:
    if re.fullmatch(r"docProps/\w+\.xml", name):
        report_metadata(builder, package.xml(name))
    elif name.startswith("docProps/thumbnail"):
        builder.trace(METADATA, "a thumbnail of the first page")
    elif re.fullmatch(r"word/(?:header|footer)\d*\.xml", name):
        builder.drop("headers and footers")
        builder.trace(RUNNING_HEAD, words(head := package.xml(name)))
        _report_descriptions(builder, head)
    elif re.fullmatch(r"(?i)customXml/(?!itemProps)[^/]+\.xml|docMetadata/[^/]+\.xml", name):
        for value in _values(package, name):
            builder.trace(CUSTOM_XML, value)
    elif re.fullmatch(r"word/embeddings/.+|word/vbaProject\.bin", name):
        builder.trace(METADATA, name.rpartition("/")[2], "embedded file")
    elif name.endswith(".rels"):
        for link in package.xml(name):
            if attribute(link, "TargetMode") == "External":
                builder.link(attribute(link, "Target"))


def _report_descriptions(builder: Builder, story: Element) -> None:
    for element in story.iter(*(f"{{*}}{name}" for name in _DESCRIPTIONS)):
        for name in _DESCRIPTIONS[tag(element)]:
            builder.trace(ALT_TEXT, attribute(element, name))
    for lettering in each(story, "textpath"):
        builder.trace(WATERMARK, attribute(lettering, "string"))


def _values(package: Package, name: str) -> list[str]:
    """Any program may have written the part, and the document opens whatever it holds."""
    try:
        root = package.xml(name)
    except Unreadable:
        return [f"{name}, which could not be read"]
    if tag(root) == "Sources" and not len(root):  # Word's own empty bibliography.
        return []
    texts = [f"{tag(element)}: {element.text.strip()}" for element in root.iter() if (element.text or "").strip()]
    values = [value for element in root.iter() for value in element.values() if not value.startswith("http")]
    return [*texts, " ".join(dict.fromkeys(values))]
