"""Web pages, the chapters of e-books, and mail in HTML."""

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from lxml import etree

from whilst.formats.builder import (
    ALT_TEXT,
    ASIDE,
    AUTHOR_FIELD,
    COMMENT,
    HIDDEN_TEXT,
    METADATA,
    PARAGRAPH,
    QUOTE,
    REVISION,
    RUNNING_HEAD,
    Builder,
    Piece,
    Style,
    collapse_spaces,
)
from whilst.formats.css import for_screens
from whilst.formats.html_looks import USUAL_CLASSES, Looks
from whilst.formats.limits import MARKUP_BYTES, check_nesting
from whilst.formats.package import Element
from whilst.formats.plain import decode, is_utf8
from whilst.formats.source import Source
from whilst.text.document import Block, Document

_BLOCKS = {
    "p", "div", "section", "article", "main", "aside", "header", "footer", "figure", "figcaption", "caption", "dl",
    "dt", "dd", "address", "center", "details", "summary", "hr", "form", "fieldset", "tr", "body", "li", "td", "th",
    "ul", "ol", "table", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6",
}  # fmt: skip
_FURNITURE = {"head", "title", "script", "style", "template", "noscript", "nav", "button", "select", "textarea", "rt"}
_MEDIA = {"img", "svg", "video", "audio", "canvas", "iframe", "object"}
_MARKS = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "underline", "s": "strike", "strike": "strike",
    "sup": "superscript", "sub": "subscript", "code": "code", "kbd": "code", "samp": "code", "tt": "code",
    "pre": "code", "var": "code", "math": "opaque", "cite": "opaque",
}  # fmt: skip
# Classes, roles and epub types.
_OPAQUE = {"math", "katex", "citation", "reference", "footnote-ref", "noteref", "doc-noteref"}
_ASIDES = {"bibliography", "doc-bibliography", "references", "csl-bib-body", "copyright-page", "colophon"}
_SKIPPED = {
    "navigation", "banner", "contentinfo", "toc", "doc-toc", "pagebreak", "pagenum", "lnum", "linenum", "footnote-back",
    "pg-boilerplate",
}  # fmt: skip
_BYLINES = {"author", "byline"}
_SIGNATURES = {"gmail_signature", "moz-signature", "signature", "applemailsignature", "protonmail_signature_block"}
_QUOTED_MAIL = {"gmail_quote", "yahoo_quoted", "protonmail_quote"}
_LAYOUT = re.compile(r"\s+", re.ASCII)
_DECLARED = re.compile(rb"""(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)
_IMPORT = re.compile(r"""@import\s+(?:url\(\s*)?["']?([^"'()\s;]+)["']?\s*\)?\s*(?:screen|all)?\s*;""")
_MOST_SHEETS = 50

SheetAt = Callable[[str], str | None]
"""Gives the style sheet at a path from the page, if it is within reach."""


def read(source: Source) -> Document:
    builder = Builder()
    add_page(builder, page_text(source.data, source.encoding), sheet_at=partial(_sheet_beside, source.path))
    return builder.finish()


def _sheet_beside(page: Path | None, address: str) -> str | None:
    """A style sheet in the page's own folder, as a browser saves it. Nothing is fetched."""
    with suppress(OSError, ValueError):
        if page and (path := (page.parent / address).resolve()).is_relative_to(page.parent.resolve()):
            readable = path.suffix == ".css" and path.is_file() and path.stat().st_size < MARKUP_BYTES
            return path.read_text("utf-8-sig", "replace") if readable else None
    return None


def page_text(data: bytes, encoding: str | None = None) -> str:
    """A page that was saved again keeps its old declaration, so that counts only for bytes that aren't Unicode."""
    declared = _DECLARED.search(data, 0, 2048)
    if not encoding and declared and not re.match(rb"(?i)utf|iso-8859-1$|us-ascii", declared[1]):
        encoding = None if is_utf8(data) else declared[1].decode()
    return decode(data, encoding)[0]


def add_page(builder: Builder, markup: str, *, sheet_at: SheetAt = lambda address: None, mail: bool = False) -> None:
    # XHTML may close any element in its opening tag, which an HTML parser would leave open.
    markup = re.sub(r"<(title|script|style|a|span|div)\b([^<>]*)/>", r"<\1\2></\1>", markup)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_pis=True)
    root = etree.fromstring(markup.encode("utf-8", "replace"), parser)
    if root is not None:
        links = [link for link in root.iter("link") if link.get("rel", "").lower() == "stylesheet"]
        addresses = [link.get("href", "") for link in links if for_screens(link.get("media", ""))]
        addresses += [address for style in root.iter("style") for address in _IMPORT.findall(style.text or "")]
        _Page(builder, root, Looks(root, tuple(_sheets(addresses, "", sheet_at, set()))), mail).read()


def _sheets(addresses: list[str], folder: str, sheet_at: SheetAt, seen: set[str]) -> Iterator[str]:
    for address in addresses:
        path = posixpath.normpath(posixpath.join(folder, unquote(re.split("[?#]", address)[0])))
        if path not in seen and len(seen) < _MOST_SHEETS:
            seen.add(path)
            sheet = sheet_at(path)
            yield from _sheets(_IMPORT.findall(sheet or ""), posixpath.dirname(path), sheet_at, seen)
            yield USUAL_CLASSES if sheet is None else sheet


class _Page:
    def __init__(self, builder: Builder, root: Element, looks: Looks, mail: bool) -> None:
        self._builder, self._root, self._mail = builder, root, mail
        self._pieces: list[Piece] = []
        self._looks = looks
        self._cells: dict[Element, Block] = {}

    def read(self) -> None:
        if self._looks.cascade.crowded:
            self._builder.warn("it is too long for style rules that count siblings, so text that those hide is kept")
        for meta in self._root.iter("meta"):
            name = (meta.get("name") or meta.get("property") or "").lower()
            if re.search("author|creator|changedby", name):
                self._builder.trace(AUTHOR_FIELD, meta.get("content"), name)
            elif re.search("generator|date|created|changed|time|description|keywords|subject|copyright", name):
                self._builder.trace(METADATA, meta.get("content"), name)
        for comment in self._root.xpath("//comment()"):
            if not (comment.text or "").lstrip().startswith(("[", "?xml")):
                self._builder.trace(COMMENT, comment.text)
        for element in self._root.xpath("//*[@alt or @title][not(self::link or self::style)]"):
            for name in "alt", "title":
                self._builder.trace(ALT_TEXT, element.get(name))
        for unshown in self._root.xpath("//template|//input[@type='hidden']"):
            self._builder.trace(HIDDEN_TEXT, unshown.get("value") or _words(unshown))
        self._element(self._root, PARAGRAPH, Style(), 0)
        self._flush(PARAGRAPH)

    def _element(self, element: Element, outer: Block, style: Style, depth: int) -> None:
        check_nesting(depth)
        if not isinstance(name := element.tag, str):
            return
        labels = set(" ".join(element.get(key, "") for key in ("class", "role", "epub:type", "id")).lower().split())
        if self._skipped(element, labels):
            return
        style = style.seen_as(self._looks.of(element))
        if name == "br":
            self._pieces.append(Piece("\n", style))
        elif name == "a":
            self._builder.link(element.get("href", ""))
        if name in _MARKS and not (self._mail and name == "pre"):
            style = style.marked(_MARKS[name])
        if labels & _OPAQUE:
            style = style.marked("opaque")
        shape = self._shape(element, labels, outer) if name in _BLOCKS else outer
        if name in _BLOCKS:
            self._flush(outer)
        keep = name == "pre" or ("code" in style.marks and shape is ASIDE) or "pre-" in element.get("style", "")
        self._text(element.text, style, keep)
        for inner in element:
            self._element(inner, shape, style, depth + 1)
            self._text(inner.tail, style, keep)
        if name in _BLOCKS:
            self._flush(shape)

    def _skipped(self, element: Element, labels: set[str]) -> bool:
        name = element.tag
        if name in _MEDIA:
            self._builder.drop("pictures and other media")
        elif name in _FURNITURE or (self._mail and labels & _SIGNATURES):
            pass
        elif labels & _SKIPPED and name not in ("html", "body", "main", "article", "p"):
            self._builder.drop("navigation and page numbers")
        elif name in ("header", "footer") and element.getparent().tag == "body" and element.find(".//h1") is None:
            self._builder.drop("the page's header and footer")
            self._builder.trace(RUNNING_HEAD, _words(element))
        elif kind := _exported(element, labels):
            self._builder.trace(kind, _words(element))
        elif name == "del":
            self._builder.trace(REVISION, _words(element), "deleted")
        elif self._looks.is_gone(element):
            self._builder.trace(HIDDEN_TEXT, _words(element))
        elif labels & _BYLINES and len(byline := _words(element)) < 100:
            self._builder.trace(AUTHOR_FIELD, byline, "byline")
        else:
            return False
        return True

    def _shape(self, element: Element, labels: set[str], outer: Block) -> Block:
        name = element.tag
        if name == "blockquote" or (self._mail and labels & _QUOTED_MAIL and element.find(".//blockquote") is None):
            return QUOTE
        if outer.kind in ("quote", "aside", "cell") or self._mail:
            return outer
        if name == "pre" or labels & _ASIDES:
            return ASIDE
        if re.fullmatch("h[1-6]", name):
            return Block((), "heading", int(name[1]))
        if name in ("ul", "ol"):
            depth = outer.level + 1 if outer.kind == "item" else 0
            return Block((), "item", depth, self._builder.number() if name == "ol" else 0)
        if name == "table":
            table = Block((), "cell", number=self._builder.number())
            for number, row in enumerate(element.xpath("tr|*/tr")):
                column = 0
                for cell in row.xpath("td|th"):
                    self._cells[cell] = replace(table, cell=(number, column))
                    column += int(width) if (width := cell.get("colspan", "")).isdecimal() else 1
        return self._cells.get(element, outer)

    def _text(self, text: str | None, style: Style, keep_layout: bool) -> None:
        if text:
            # Two typed spaces are the writer's habit. Line ends and indents are the markup's.
            plain = text if keep_layout else _LAYOUT.sub(lambda gap: gap[0] if gap[0] == "  " else " ", text)
            self._pieces.append(Piece(plain, style))

    def _flush(self, shape: Block) -> None:
        self._builder.add(shape, self._pieces if shape is ASIDE else collapse_spaces(self._pieces))
        self._pieces = []


def _exported(element: Element, labels: set[str]) -> str | None:
    """The kind of trace that it was in the document which Word or LibreOffice saved as this page."""
    if element.tag == "sdfield":
        return AUTHOR_FIELD if re.search("AUTHOR|EXTUSER|FILENAME", " ".join(element.values()).upper()) else None
    if labels & {"msocomtxt", "msocommentreference"}:
        return COMMENT
    head = element.get("title") in ("header", "footer") or re.search(
        "mso-element:(?:head|foot)er", element.get("style", "")
    )
    return RUNNING_HEAD if element.tag == "div" and head else None


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
