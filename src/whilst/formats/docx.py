"""Word documents, read as they stand with every tracked change accepted."""

import posixpath
import re
from dataclasses import dataclass

from whilst.formats.builder import ASIDE, AUTHOR_FIELD, GAP, HIDDEN_TEXT, LEFT_OUT, USER_FIELD, Builder, Piece, Style
from whilst.formats.docx_colours import Palette
from whilst.formats.docx_looks import Looks
from whilst.formats.docx_styles import Styles
from whilst.formats.docx_traces import report, words
from whilst.formats.fields import field_trace
from whilst.formats.floating import blacked_out, under_shapes
from whilst.formats.limits import Unreadable
from whilst.formats.package import Element, Package, attribute, child, tag
from whilst.formats.source import Source
from whilst.text.document import Block, Document

_CHARACTERS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-"}
_GONE = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "sdtEndPr", "sectPr", "rt"}
_GENERATED = re.compile(r"\s*(?:ADDIN|CITATION|BIBLIOGRAPHY|TOC|INDEX)\b")
_MATHS = {"sup": "^({})", "sub": "_({})", "num": "({})", "den": "/({})", "rad": "√({})", "d": "({})"}


@dataclass
class _Field:
    instruction: str = ""
    showing: bool = False
    withheld: str = ""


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
        self._body = child(package.xml(self._main), "body")
        if self._body is None:
            raise Unreadable("it is an Office file, but not a Word document")
        palette = Palette(self._part("theme", "theme/theme1.xml"), self._part("settings"))
        self._looks = Looks(self._body, self._styles, palette)
        self._covered = under_shapes(self._builder, self._looks.floating)
        self._fields: list[_Field] = []
        self._pieces: list[Piece] = []
        self._boxes: list[Element] = []

    def read(self) -> Document:
        report(self._builder, self._package, self._part, [self._body, *self._notes.values()])
        self._blocks(self._body, None)
        for field in self._fields:
            self._end(field)
        self._builder.drop("fonts, colours and page layout")
        return self._builder.finish()

    def _part(self, role: str, usual: str = "") -> Element:
        folder = posixpath.dirname(self._main)
        targets = (attribute(link, "Target") for link in self._links if _role(link) == role)
        target = next(targets, usual or f"{role}.xml")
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
        self._inline(paragraph, self._styles.of_paragraph(properties))
        if child(properties, "rPr", "del") is not None and tag(next(paragraph.itersiblings(), properties)) == "p":
            return  # The paragraph mark was deleted, so the next paragraph goes on from here.
        pieces, boxes, self._pieces, self._boxes = self._pieces, self._boxes, [], []
        if paragraph in self._covered:
            pieces = blacked_out(self._builder, pieces)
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
                self._inline(element, own.seen_as(self._looks.of_run(element)))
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
                self._text(self._linear(element), style.marked("opaque"))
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
            if traced := field_trace(field.instruction):
                if not field.withheld and not style.hidden:
                    self._pieces.append(LEFT_OUT if traced[0] == USER_FIELD else GAP)
                field.withheld += text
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
            self._end(self._fields.pop())
        elif step == "separate":
            self._fields[-1].showing = True
        else:
            self._fields[-1].instruction += element.text or ""

    def _end(self, field: _Field) -> None:
        if link := re.match(r'\s*HYPERLINK "([^"]*)"', field.instruction):
            self._builder.link(link[1])
        elif traced := field_trace(field.instruction):
            self._builder.trace(traced[0], field.withheld, traced[1])
        elif re.match(r"(?i)\s*(?:IF|SET|PRIVATE)\s", field.instruction):
            self._builder.trace(HIDDEN_TEXT, field.instruction, "field code")

    def _note(self, kind: str, identifier: str, style: Style) -> None:
        if (note := self._notes.pop((kind, identifier), None)) is None:
            return
        if style.hidden:
            self._builder.trace(HIDDEN_TEXT, words(note))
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
        if re.search(
            "creator|lastModifiedBy|Company|Manager", attribute(child(control, "sdtPr", "dataBinding"), "xpath")
        ):
            self._builder.trace(AUTHOR_FIELD, words(control), "content control")
            return False
        return child(control, "sdtPr", "showingPlcHdr") is None

    def _linear(self, maths: Element) -> str:
        name = tag(maths)
        if name == "t":
            return maths.text or ""
        if name == "naryPr":
            return attribute(child(maths, "chr"), "val", "∫")
        if name == "r" and self._looks.of_run(maths).concealed:
            self._builder.trace(HIDDEN_TEXT, words(maths))
            return ""
        inner = "".join(self._linear(part) for part in maths if tag(part) not in _GONE)
        return _MATHS.get(name, "{}").format(inner) if inner else ""


def _role(link: Element) -> str:
    return attribute(link, "Type").rpartition("/")[2]


def _own(parent: Element, name: str) -> list[Element]:
    """Rows or cells, through any wrapper but not into a nested table."""
    return [found for element in parent for found in ([element] if tag(element) == name else _own(element, name))]
