"""Web pages, the chapters of e-books, and mail in HTML."""

import re
from dataclasses import replace

from lxml import etree

from whilst.formats.builder import (
    ASIDE,
    AUTHOR_FIELD,
    COMMENT,
    HIDDEN_TEXT,
    METADATA,
    PARAGRAPH,
    QUOTE,
    REVISION,
    Builder,
    Piece,
    Style,
    collapse_spaces,
)
from whilst.formats.limits import check_nesting
from whilst.formats.package import Element
from whilst.formats.plain import decode, is_utf8
from whilst.formats.source import Source
from whilst.text.document import Block, Document

HIDING = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all|(?:font-size|opacity)\s*:\s*0(?![.\d])",
    re.IGNORECASE,
)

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


def read(source: Source) -> Document:
    builder = Builder()
    add_page(builder, page_text(source.data, source.encoding))
    return builder.finish()


def page_text(data: bytes, encoding: str | None = None) -> str:
    """A page that was saved again keeps its old declaration, so that counts only for bytes that aren't Unicode."""
    declared = _DECLARED.search(data, 0, 2048)
    if not encoding and declared and not re.match(rb"(?i)utf|iso-8859-1$|us-ascii", declared[1]):
        encoding = None if is_utf8(data) else declared[1].decode()
    return decode(data, encoding)[0]


def add_page(builder: Builder, markup: str, *, stylesheet: str = "", mail: bool = False) -> None:
    # XHTML may close any element in its opening tag, which an HTML parser would leave open.
    markup = re.sub(r"<(title|script|style|a|span|div)\b([^<>]*)/>", r"<\1\2></\1>", markup)
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_pis=True)
    root = etree.fromstring(markup.encode("utf-8", "replace"), parser)
    if root is not None:
        _Page(builder, root, stylesheet, mail).read()


class _Page:
    def __init__(self, builder: Builder, root: Element, stylesheet: str, mail: bool) -> None:
        self._builder, self._root, self._mail = builder, root, mail
        self._pieces: list[Piece] = []
        self._hiding = _hiding_selectors(stylesheet + "".join(sheet.text or "" for sheet in root.iter("style")))
        self._cells: dict[Element, Block] = {}

    def read(self) -> None:
        for meta in self._root.iter("meta"):
            name = (meta.get("name") or meta.get("property") or "").lower()
            if re.search("author|creator|changedby", name):
                self._builder.trace(AUTHOR_FIELD, meta.get("content"), name)
            elif re.search("generator|date|created|changed|time", name):
                self._builder.trace(METADATA, meta.get("content"), name)
        for comment in self._root.xpath("//comment()"):
            if not (comment.text or "").lstrip().startswith(("[", "?xml")):
                self._builder.trace(COMMENT, comment.text)
        self._element(self._root, PARAGRAPH, Style(), 0)
        self._flush(PARAGRAPH)

    def _element(self, element: Element, outer: Block, style: Style, depth: int) -> None:
        check_nesting(depth)
        if not isinstance(name := element.tag, str):
            return
        labels = set(" ".join(element.get(key, "") for key in ("class", "role", "epub:type", "id")).lower().split())
        if self._skipped(element, labels):
            return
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
        selectors = {f".{label}" for label in element.get("class", "").split()} | {f"#{element.get('id')}"}
        if name in _MEDIA:
            self._builder.drop("pictures and other media")
        elif name in _FURNITURE or (self._mail and labels & _SIGNATURES):
            pass
        elif labels & _SKIPPED and name not in ("html", "body", "main", "article", "p"):
            self._builder.drop("navigation and page numbers")
        elif name in ("header", "footer") and element.getparent().tag == "body" and element.find(".//h1") is None:
            self._builder.drop("the page's header and footer")
        elif name == "del":
            self._builder.trace(REVISION, _words(element), "deleted")
        elif element.get("hidden") is not None or HIDING.search(element.get("style", "")) or selectors & self._hiding:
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


def _hiding_selectors(stylesheet: str) -> set[str]:
    """The classes and ids that a stylesheet hides, outside any condition such as @media."""
    selectors, depth, opening = set(), 0, ""
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", stylesheet):
        if brace == "{":
            depth, opening = depth + 1, "" if depth else text
        else:
            depth = max(depth - 1, 0)
            if not depth and HIDING.search(text):
                selectors |= {re.sub(r"\A\w+", "", part.strip()) for part in opening.rpartition("*/")[2].split(",")}
    return selectors


def _words(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())
