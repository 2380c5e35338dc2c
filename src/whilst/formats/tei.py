"""TEI, in which research corpora are kept. Only the body counts, as its author left it."""

import html
import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from whilst.formats.builder import AUTHOR_FIELD, PARAGRAPH, QUOTE, Builder, Piece, collapse_spaces
from whilst.formats.limits import Unreadable, check_nesting
from whilst.formats.plain import decode, is_utf8
from whilst.formats.source import Collection, Record, Source
from whilst.text.document import Block, Document

Element = Any

_BLOCKS = {"p", "ab", "head", "lg", "item", "cell", "sp", "stage", "u", "opener", "closer", "salute", "body", "div"}
_NOT_THE_AUTHORS = {
    "teiHeader", "front", "back", "note", "noteGrp", "fw", "del", "surplus", "gap", "figure", "formula", "speaker",
    "castList", "bibl", "listBibl", "byline", "docAuthor", "epigraph", "trailer", "desc", "metamark", "index",
    "witDetail", "interp", "interpGrp", "spanGrp", "linkGrp", "fs", "binaryObject",
}  # fmt: skip
_APPARATUS = re.compile(r"(?i)editor|notes?$|noteanchor|apparatus|commentary|contents|toc$|colophon|titlepage|bibliog")
_PREFERRED = ("orig", "sic", "abbr", "lem")
_NOBODY = re.compile(r"(?i)anon(?:ym\w*)?\b|unknown|unbekannt|inconnu|n\.? ?n\.?$|n/a$|$")
_JOIN = "\0"


def read(source: Source) -> Document:
    return _document(_root(source.data, source.encoding))


def collect(data: bytes, encoding: str | None) -> Collection:
    """A `teiCorpus`, whose texts each have a header."""
    works = [(_author(work), _document(work).prose.text) for work in _root(data, encoding).iter("{*}TEI", "TEI.2")]
    records = tuple(Record(author, text) for author, text in works if author and text)
    return Collection(records, ("TEI texts: it lacks an author or a body",) * (len(works) - len(records)))


def _root(data: bytes, encoding: str | None) -> Element:
    """No entity is expanded by the parser, and nothing is fetched."""
    declared = re.match(rb"""<\?xml[^>]*encoding=["'](?!(?i:utf))([\w-]+)""", data)
    if declared and not encoding and not is_utf8(data) and b"\0" not in data:
        encoding = declared[1].decode()
    markup = re.sub(r"\A\s*<\?xml[^>]*>", "", decode(data, encoding)[0])
    parser = etree.XMLParser(resolve_entities=False, no_network=True, collect_ids=False, remove_comments=True)
    try:
        return etree.fromstring(markup.encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise RecursionError from None
        raise Unreadable(f"it is not well-formed XML, at line {error.lineno:,}") from None


def _document(root: Element) -> Document:
    builder = Builder()
    builder.trace(AUTHOR_FIELD, _author(root), "author")
    builder.drop("the TEI header, notes and markup")
    definitions = root.getroottree().docinfo.internalDTD
    entities = {entity.name: entity.content or "" for entity in definitions.iterentities()} if definitions else {}
    for text in root.iter("{*}text"):
        for body in text.findall("{*}body") or ([] if text.find("{*}group") is not None else [text]):
            if next(body.iterancestors("{*}body", "{*}teiHeader", "{*}front", "{*}back"), None) is None:
                _Body(builder, entities).add(body, PARAGRAPH, 0)
    return builder.finish()


class _Body:
    def __init__(self, builder: Builder, entities: dict[str, str]) -> None:
        self._builder, self._entities = builder, entities
        self._parts: list[str] = []

    def add(self, element: Element, outer: Block, depth: int) -> None:
        check_nesting(depth)
        name = _name(element)
        if element.tag is etree.Entity:
            own = self._entities.get(element.name, "")
            meant = html.unescape(own if 0 < len(own) < 100 and "<" not in own else element.text)
            self._parts.append("" if meant == element.text else meant)
        if not name or _is_editors(element, name):
            return
        if name in ("lb", "pb", "cb"):
            self._parts.append(_JOIN if element.get("break") == "no" else " " * (name == "lb"))
        block = name in _BLOCKS or not depth or (name == "quote" and _name(element.getparent()) in ("div", "body"))
        shape = QUOTE if name == "quote" and block else Block((), "heading", 1) if name == "head" else outer
        if block:
            self._flush(outer)
        if name in ("choice", "app", "subst"):
            for inner in _readings(element):
                self.add(inner, shape, depth + 1)
        else:
            self._parts += [_JOIN * (element.get("join") in ("left", "both")), element.text or ""]
            for inner in element:
                self.add(inner, shape, depth + 1)
                self._parts.append(inner.tail or "")
        self._parts.append(_JOIN if element.get("join") in ("right", "both") else " " * (name in ("l", "s", "note")))
        if block:
            self._flush(shape)

    def _flush(self, shape: Block) -> None:
        text = re.sub(r"[-¬\xad]? ?\0[\0 ]*", "", re.sub(r"[ \t\r\n]+", " ", "".join(self._parts)))
        self._builder.add(shape, collapse_spaces([Piece(text)]))
        self._parts = []


def _is_editors(element: Element, name: str) -> bool:
    if name == "note":
        return not re.match(r"(?i)#?aut", element.get("resp") or element.get("type") or "")
    typed = name.startswith(("div", "ref")) and _APPARATUS.match(element.get("type", ""))
    return name in _NOT_THE_AUTHORS or bool(typed)


def _readings(element: Element) -> Iterator[Element]:
    """Of alternatives, the author's spelling or the edition's main reading."""
    options = [inner for inner in element if _name(inner) and _name(inner) not in _NOT_THE_AUTHORS]
    yield from ([inner for inner in options if _name(inner) in _PREFERRED] or options)[:1]


def _author(work: Element) -> str:
    """The one author of the title statement, without dates of life."""
    authors = work.findall("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}author")
    names = []
    for author in authors:
        holder = next(author.iter("{*}persName", "{*}name"), author)
        words = " ".join(holder.xpath(".//text()[not(parent::*[local-name()='idno' or local-name()='date'])]"))
        name = re.sub(r"\([^()]*\)|\[[^\[\]]*\]|\d{3,4}\??|(?<=\d)[-–]", "", words)
        names.append(" ".join(name.split()).replace(" ,", ",").strip(" ,"))
    return " and ".join(name for name in names if not _NOBODY.match(name))


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""
