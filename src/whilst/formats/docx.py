"""Word documents, read as they stand with every tracked change accepted."""

import posixpath
import re
from dataclasses import dataclass

from whilst.formats.builder import (
    ASIDE,
    AUTHOR_FIELD,
    COMMENT,
    METADATA,
    REVISION,
    RUNNING_HEAD,
    Builder,
    Piece,
    Style,
)
from whilst.formats.docx_styles import Styles
from whilst.formats.limits import Unreadable
from whilst.formats.package import Element, Package, attribute, child, each, report_metadata, tag
from whilst.formats.source import Source
from whilst.text.document import Block, Document

_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
_GONE = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "sectPr", "rt"}
_CHANGES = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange")
_GENERATED = re.compile(r"\s*(?:ADDIN|CITATION|BIBLIOGRAPHY|TOC|INDEX)\b")
_PERSONAL = re.compile(r"\s*(?:AUTHOR|USER(?:NAME|INITIALS|ADDRESS)|LASTSAVEDBY|FILENAME)\b")
_MATHS = {"sup": "^({})", "sub": "_({})", "num": "({})", "den": "/({})", "rad": "√({})", "d": "({})"}


@dataclass
class _Field:
    instruction: str = ""
    showing: bool = False


def read(source: Source) -> Document:
    return _Reader(Package(source.data)).read()


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._builder = Builder()
        roots = [
            attribute(link, "Target") for link in package.optional("_rels/.rels") if _role(link) == "officeDocument"
        ]
        self._main = roots[0].lstrip("/") if roots else "word/document.xml"
        folder, name = posixpath.split(self._main)
        self._links = package.optional(f"{folder}/_rels/{name}.rels")
        self._styles = Styles(self._part("styles"), self._part("numbering"), self._builder)
        self._notes = {
            (kind, attribute(note, "id")): note for kind in ("footnote", "endnote") for note in self._part(f"{kind}s")
        }
        self._fields: list[_Field] = []
        self._pieces: list[Piece] = []
        self._boxes: list[Element] = []

    def read(self) -> Document:
        body = child(self._package.xml(self._main), "body")
        if body is None:
            raise Unreadable("it is an Office file, but not a Word document")
        self._report([body, *self._notes.values()])
        self._blocks(body, None)
        self._builder.drop("fonts, colours and page layout")
        return self._builder.finish()

    def _part(self, role: str) -> Element:
        folder = posixpath.dirname(self._main)
        target = next((attribute(link, "Target") for link in self._links if _role(link) == role), f"{role}.xml")
        return self._package.optional(posixpath.normpath(posixpath.join(folder, target)).lstrip("/"))

    def _blocks(self, parent: Element, within: Block | None) -> None:
        """Inside a cell or a note, everything takes that shape."""
        for element in parent:
            name = tag(element)
            if name == "p":
                self._paragraph(element, within)
            elif name == "tbl":
                self._table(element, within)
            elif name == "altChunk":
                self._builder.drop("embedded documents")
            elif name == "sdt":
                listed = child(element, "sdtPr", "bibliography") is not None or "Contents" in attribute(
                    child(element, "sdtPr", "docPartObj", "docPartGallery"), "val"
                )
                if self._control_shows(element):
                    self._blocks(element, within or (ASIDE if listed else None))
            elif name not in _GONE:
                self._blocks(element, within)

    def _paragraph(self, paragraph: Element, within: Block | None) -> None:
        properties = child(paragraph, "pPr")
        self._inline(paragraph, self._styles.of_paragraph(properties, Style()))
        if child(properties, "rPr", "del") is not None and tag(next(paragraph.itersiblings(), properties)) == "p":
            return  # The paragraph mark was deleted, so the next paragraph goes on from here.
        pieces, boxes, self._pieces, self._boxes = self._pieces, self._boxes, [], []
        if self._styles.is_byline(properties):
            self._builder.trace(AUTHOR_FIELD, "".join(piece.text for piece in pieces), "byline")
        else:
            self._builder.add(within or self._styles.shape(properties), pieces)
        for box in boxes:
            self._builder.drop("the frames of text boxes, whose text follows their paragraph")
            self._blocks(box, within)

    def _table(self, table: Element, within: Block | None) -> None:
        number = self._builder.number()
        rows = [row for row in _own(table, "tr") if child(row, "trPr", "del") is None]
        for row_number, row in enumerate(rows):
            column = int(attribute(child(row, "trPr", "gridBefore"), "val", "0"))
            for cell in _own(row, "tc"):
                self._blocks(cell, within or Block((), "cell", number=number, cell=(row_number, column)))
                width = int(attribute(child(cell, "tcPr", "gridSpan"), "val", "1"))
                column += width
                if width > 1 or child(cell, "tcPr", "vMerge") is not None:
                    self._builder.drop("the merging of table cells")

    def _inline(self, parent: Element, style: Style) -> None:
        for element in parent:
            name = tag(element)
            if name == "r":
                own = self._styles.of_run(child(element, "rPr"), style)
                self._inline(element, own.marked("hidden") if _is_white_on_white(element) else own)
            elif name == "t":
                self._text(element.text or "", style)
            elif name in _CHARACTERS:
                self._text(_CHARACTERS[name], style)
            elif name in ("fldChar", "instrText", "fldSimple"):
                self._field(element, style)
            elif name in ("footnoteReference", "endnoteReference"):
                self._note(name.removesuffix("Reference"), attribute(element, "id"), style)
            elif name == "oMath":
                self._builder.drop("the layout of equations, which become plain characters")
                self._text(_linear(element), style.marked("opaque"))
            elif name == "txbxContent":
                self._boxes.append(element)
            elif name in ("blip", "imagedata", "OLEObject", "chart", "relIds", "sym"):
                self._builder.drop("characters in symbol fonts" if name == "sym" else "pictures, charts and objects")
            elif name == "sdt":
                cited = child(element, "sdtPr", "citation") is not None
                if self._control_shows(element):
                    self._inline(element, style.marked("opaque") if cited else style)
            elif name not in _GONE:
                self._inline(element, style)

    def _text(self, text: str, style: Style) -> None:
        for field in self._fields:
            if not field.showing:
                return
            if _PERSONAL.match(field.instruction):
                self._builder.trace(AUTHOR_FIELD, text, field.instruction.split()[0].lower())
                return
            if _GENERATED.match(field.instruction):
                style = style.marked("opaque")
        self._pieces.append(Piece(text, style))

    def _field(self, element: Element, style: Style) -> None:
        step = attribute(element, "fldCharType")
        if tag(element) == "fldSimple":
            self._fields.append(_Field(attribute(element, "instr"), showing=True))
            self._inline(element, style)
            step = "end"
        if step == "begin":
            self._fields.append(_Field())
        elif not self._fields:
            return
        elif step == "end":
            if link := re.match(r'\s*HYPERLINK "([^"]*)"', self._fields.pop().instruction):
                self._builder.link(link[1])
        elif step == "separate":
            self._fields[-1].showing = True
        else:
            self._fields[-1].instruction += element.text or ""

    def _note(self, kind: str, identifier: str, style: Style) -> None:
        if (note := self._notes.pop((kind, identifier), None)) is None or style.hidden:
            return
        if kind == "endnote":
            self._builder.drop("the place of endnotes, which become footnotes")
        number = self._builder.number()
        outer = self._pieces, self._boxes, self._fields
        self._pieces, self._boxes, self._fields = [], [], []
        self._blocks(note, Block((), "note", number=number))
        self._pieces, self._boxes, self._fields = outer
        self._pieces.append(Piece("", Style(note=number)))

    def _control_shows(self, control: Element) -> bool:
        """Whether a content control holds the writer's text, and not a prompt or a copy of the author field."""
        if re.search("creator|Company|Manager", attribute(child(control, "sdtPr", "dataBinding"), "xpath")):
            self._builder.trace(AUTHOR_FIELD, _words(control), "content control")
            return False
        return child(control, "sdtPr", "showingPlcHdr") is None

    def _report(self, stories: list[Element]) -> None:
        package, builder = self._package, self._builder
        for name in package.names:
            if re.fullmatch(r"docProps/\w+\.xml", name):
                report_metadata(builder, package.xml(name))
            elif name.startswith("docProps/thumbnail"):
                builder.trace(METADATA, "a thumbnail of the first page")
            elif re.fullmatch(r"word/(?:header|footer)\d*\.xml", name):
                builder.drop("headers and footers")
                builder.trace(RUNNING_HEAD, _words(package.xml(name)))
            elif name.endswith(".rels"):
                for link in package.xml(name):
                    if attribute(link, "TargetMode") == "External":
                        builder.link(attribute(link, "Target"))
        if sessions := len(list(each(self._part("settings"), "rsid"))):
            builder.trace(METADATA, f"the identifiers of {sessions} editing sessions (rsids)")
        for person in self._part("people"):
            builder.trace(AUTHOR_FIELD, attribute(person, "author"), "reviewer")
        for comment in self._part("comments"):
            builder.trace(COMMENT, _words(comment) or "(empty)", attribute(comment, "author"))
        for story in stories:
            for change in story.iter(*(f"{{*}}{name}" for name in _CHANGES)):
                verb = {"ins": "inserted", "del": "deleted"}.get(tag(change), "changed")
                builder.trace(REVISION, f"{verb} {_words(change)}", attribute(change, "author"))


def _role(link: Element) -> str:
    return attribute(link, "Type").rpartition("/")[2]


def _is_white_on_white(run: Element) -> bool:
    """Tables, boxes and styles often have dark backgrounds, so white text there is taken to be seen."""
    if attribute(child(run, "rPr", "color"), "val").upper() != "FFFFFF":
        return False
    backgrounds = [child(run, "rPr", "shd"), child(run, "rPr", "highlight")]
    for outer in run.iterancestors():
        backgrounds += [child(outer, "pPr", "shd"), child(outer, "pPr", "pStyle"), child(outer, "background")]
        if tag(outer) in ("tc", "txbxContent"):
            return False
    return all(background is None for background in backgrounds)


def _own(parent: Element, name: str) -> list[Element]:
    """Rows or cells, through any wrapper but not into a nested table."""
    return [found for element in parent for found in ([element] if tag(element) == name else _own(element, name))]


def _words(element: Element) -> str:
    parts = element.iter("{*}t", "{*}delText", "{*}p")
    return "".join(" " if tag(part) == "p" else part.text or "" for part in parts).strip()


def _linear(maths: Element) -> str:
    name = tag(maths)
    if name == "t":
        return maths.text or ""
    if name == "naryPr":
        return attribute(child(maths, "chr"), "val", "∫")
    inner = "".join(_linear(part) for part in maths if tag(part) not in _GONE)
    return _MATHS.get(name, "{}").format(inner) if inner else ""
