"""OpenDocument text, read as it stands with every tracked change accepted."""

import re

from whilst.formats.builder import (
    ALT_TEXT,
    ASIDE,
    AUTHOR_FIELD,
    COMMENT,
    GAP,
    HIDDEN_TEXT,
    LEFT_OUT,
    METADATA,
    PARAGRAPH,
    QUOTE,
    REVISION,
    RUNNING_HEAD,
    USER_FIELD,
    VARIABLE,
    WATERMARK,
    Builder,
    Piece,
    Style,
)
from whilst.formats.floating import blacked_out, under_shapes
from whilst.formats.limits import Unreadable
from whilst.formats.odt_looks import Looks, value_of
from whilst.formats.package import Element, Package, attribute, child, each, report_metadata, tag
from whilst.formats.source import Source
from whilst.text.document import Block, Document

_LISTINGS = {"table-of-content", "bibliography", "alphabetical-index", "illustration-index", "table-index"}
_GONE = {
    "tracked-changes",
    "annotation",
    "note-citation",
    "title",
    "desc",
    "forms",
    "ruby-text",
    "number",
    "binary-data",
}
_PERSONAL = re.compile(r"author-\w+|sender-[\w-]+|(?:initial-)?creator|file-name|template-name|printed-by")
_FILLED_IN = {"user-field-get", "user-field-input", "user-defined", "database-display", "description", "keywords"}
_NUMERALS = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_SWITCHES = {
    "font-weight": ("bold", "normal"), "font-style": ("italic", "normal"),
    "text-underline-style": ("underline", "none"), "text-line-through-style": ("strike", "none"),
}  # fmt: skip
_LAYOUT = re.compile(r"[ \t]*[\r\n]\s*")
_MOST_SPACES = 200


def read(source: Source) -> Document:
    package = Package(source.data)
    if any(True for _ in each(package.optional("META-INF/manifest.xml"), "encryption-data")):
        raise Unreadable("it is encrypted; save a copy without a password")
    return _Reader(package).read()


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package, self._builder = package, Builder()
        self._content, self._shared = package.xml("content.xml"), package.optional("styles.xml")
        roots = self._shared, self._content
        self._lists = {attribute(style, "name"): style for root in roots for style in each(root, "list-style")}
        self._body = child(self._content, "body", "text")
        if self._body is None:
            raise Unreadable("it is an OpenDocument file, but not a text document")
        self._looks = Looks(self._body, self._content, self._shared)
        self._covered = under_shapes(self._builder, self._looks.floating)

    def read(self) -> Document:
        self._report(self._body)
        self._blocks(self._body, None)
        self._builder.drop("fonts, colours and page layout")
        return self._builder.finish()

    def _blocks(self, parent: Element, within: Block | None) -> None:
        for element in parent:
            name = tag(element)
            if name in ("p", "h"):
                self._paragraph(element, within)
            elif name == "list" and not within:
                self._list(element, self._lists.get(attribute(element, "style-name")), 0, self._builder.number())
            elif name == "table" and not within:
                self._table(element)
            elif name == "covered-table-cell":
                self._builder.trace(HIDDEN_TEXT, _words(element))
            elif name not in _GONE and not name.endswith("-source"):
                self._blocks(element, within or (ASIDE if name in _LISTINGS else None))

    def _list(self, element: Element, style: Element, depth: int, number: int) -> None:
        levels = [] if style is None else [level for level in style if attribute(level, "level") == str(depth + 1)]
        numerals = _NUMERALS.get(attribute(levels[0], "num-format")) if levels else None
        shape = Block((), "item", depth, number, numerals) if numerals else Block((), "item", depth)
        for item in element:
            for part in item:
                if tag(part) == "list":
                    own = self._lists.get(attribute(part, "style-name"), style)
                    self._list(part, own, depth + 1, number)
                else:
                    self._blocks([part], None if tag(part) == "h" else shape)

    def _table(self, table: Element) -> None:
        number = self._builder.number()
        rows = [row for row in each(table, "table-row") if next(row.iterancestors("{*}table")) is table]
        for row_number, row in enumerate(rows):
            column = 0
            for cell in row:
                if tag(cell) == "table-cell":
                    self._blocks(cell, Block((), "cell", number=number, cell=(row_number, column)))
                else:
                    self._builder.trace(HIDDEN_TEXT, _words(cell))
                    self._builder.drop("the merging of table cells")
                column += int(attribute(cell, "number-columns-repeated", "1"))

    def _paragraph(self, paragraph: Element, within: Block | None) -> None:
        names = (
            " ".join(attribute(style, "name") for style in self._looks.chain(paragraph)).replace("_20_", " ").lower()
        )
        pieces: list[Piece] = []
        boxes: list[Element] = []
        style = self._styled(paragraph, Style())
        if re.search("heading|title", names):
            style = Style()
        self._inline(paragraph, style.marked("code") if "preformatted" in names else style, pieces, boxes)
        if paragraph in self._covered:
            pieces = blacked_out(self._builder, pieces)
        if re.search(r"\bauthor\b", names):
            self._builder.trace(AUTHOR_FIELD, "".join(piece.text for piece in pieces), "byline")
        else:
            self._builder.add(within or _shape(paragraph, names), pieces)
        for box in boxes:
            self._builder.drop("the frames of text boxes, whose text follows their paragraph")
            self._blocks([box], within)

    def _inline(self, parent: Element, style: Style, pieces: list[Piece], boxes: list[Element]) -> None:
        style = style.seen_as(self._looks.of(parent))
        if (parent.text and tag(parent) in ("p", "h", "span", "a")) or (parent.text and parent.text.strip()):
            pieces.append(Piece(_LAYOUT.sub(" ", parent.text), style))
        for element in parent:
            name = tag(element)
            if name == "s":
                pieces.append(Piece(" " * min(int(attribute(element, "c", "1")), _MOST_SPACES), style))
            elif name in ("tab", "line-break"):
                pieces.append(Piece("\t" if name == "tab" else "\n", style))
            elif name == "note":
                if style.hidden:
                    self._builder.trace(HIDDEN_TEXT, _words(element))
                else:
                    number = self._builder.number()
                    self._blocks(element, Block((), "note", number=number))
                    pieces.append(Piece("", Style(note=number)))
            elif name in ("text-box", "p", "h", "list"):
                boxes.append(element)
            elif name == "object" and (formula := self._formula(element)):
                self._builder.drop("the layout of equations, which become plain characters")
                pieces.append(Piece(formula, style.marked("opaque")))
            elif name in ("image", "object", "object-ole"):
                self._builder.drop("pictures, charts and objects")
            elif name not in _GONE and (shown := self._field(element, style)) is not None:
                pieces += shown
            elif name not in _GONE:
                self._builder.link(attribute(element, "href") if name == "a" else "")
                inner = style.marked("opaque") if name == "bibliography-mark" else self._styled(element, style)
                self._inline(element, inner, pieces, boxes)
            if element.tail:
                pieces.append(Piece(_LAYOUT.sub(" ", element.tail), style))

    def _field(self, field: Element, style: Style) -> list[Piece] | None:
        """What is kept of a field that can hide text or name someone. None for any other element."""
        name, text = tag(field), field.text or ""
        if _PERSONAL.fullmatch(name):
            self._builder.trace(AUTHOR_FIELD, text, name)
            return [GAP]
        if name in _FILLED_IN:
            self._builder.trace(USER_FIELD, text, attribute(field, "name") or attribute(field, "column-name", name))
            return [LEFT_OUT] if text and not style.hidden and attribute(field, "display") != "none" else []
        if name == "conditional-text":
            for branch in (attribute(field, f"string-value-if-{case}") for case in ("true", "false")):
                self._builder.trace(HIDDEN_TEXT, branch if branch != text else "")
            return None
        if name == "hidden-text" and text and not self._looks.hides(field):
            return None
        if name in ("hidden-text", "hidden-paragraph", "script") or (
            name.startswith("variable-") and attribute(field, "display") == "none"
        ):
            self._builder.trace(HIDDEN_TEXT, value_of(field) or text)
        else:
            return None
        return []

    def _formula(self, element: Element) -> str:
        maths = self._package.optional(f"{attribute(element, 'href').strip('./')}/content.xml")
        if tag(maths) != "math":
            return ""
        return maths.findtext(".//{*}annotation") or " ".join("".join(maths.itertext()).split())

    def _styled(self, element: Element, style: Style) -> Style:
        for layer in reversed(self._looks.chain(element)):
            if re.search("Source_(?:20_)?Text|Teletype", attribute(layer, "name")):
                style = style.marked("code")
            properties = child(layer, "text-properties")
            for name, (mark, off) in _SWITCHES.items():
                if (value := attribute(properties, name)) and "link" not in attribute(layer, "name").lower():
                    style = style.marked(mark, value != off)
            if (position := attribute(properties, "text-position")) and not position.startswith("0"):
                style = style.marked("subscript" if position.startswith(("sub", "-")) else "superscript")
        return style

    def _report(self, body: Element) -> None:
        builder = self._builder
        for properties in self._package.optional("meta.xml"):
            report_metadata(builder, properties)
        if any(name.startswith("Thumbnails/") for name in self._package.names):
            builder.trace(METADATA, "a thumbnail of the first page")
        for setting in each(self._package.optional("settings.xml"), "config-item"):
            if attribute(setting, "name") == "PrinterName":
                builder.trace(METADATA, setting.text, "printer")
        for page in each(self._shared, "master-page"):
            for shape in list(each(page, "custom-shape")):
                if "watermark" in attribute(shape, "name").lower():
                    builder.trace(WATERMARK, _words(shape))
                    shape.clear(keep_tail=True)
            if text := _words(page):
                builder.drop("headers and footers")
                builder.trace(RUNNING_HEAD, text)
        for variable in each(body, "user-field-decl"):
            builder.trace(VARIABLE, value_of(variable), attribute(variable, "name"))
        for description in (found for root in (body, self._shared) for found in root.iter("{*}title", "{*}desc")):
            builder.trace(ALT_TEXT, description.text)
        for comment in each(body, "annotation"):
            builder.trace(COMMENT, _words(comment) or "(empty)", comment.findtext("{*}creator") or "")
        for region in each(body, "changed-region"):
            for change in region:
                builder.trace(REVISION, f"{tag(change)} {_words(change)}", change.findtext(".//{*}creator") or "")


def _shape(paragraph: Element, styles: str) -> Block:
    if tag(paragraph) == "h":
        return Block((), "heading", int(attribute(paragraph, "outline-level", "1")))
    if re.search(r"\btitle\b", styles):
        return Block((), "heading")
    if re.search("preformatted|bibliography", styles):
        return ASIDE
    return QUOTE if "quot" in styles else PARAGRAPH


def _words(element: Element) -> str:
    return " ".join("".join(paragraph.itertext()) for paragraph in element.iter("{*}p", "{*}h")).strip()
