"""Builds a docx from nothing but a document's blocks.

No part of the original file is copied, and there is no template: libraries' templates carry rsids, a thumbnail and
a tool's name. The same blocks always give the same bytes.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from xml.sax.saxutils import escape, quoteattr

from whilst.text.document import Block, Document
from whilst.text.prose import OPAQUE, Run

_SCHEMAS = "http://schemas.openxmlformats.org"
_WORD = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
# In the order that the schema demands.
_MARKS = {
    "bold": "<w:b/>", "italic": "<w:i/>", "strike": "<w:strike/>", "underline": '<w:u w:val="single"/>',
    "superscript": '<w:vertAlign w:val="superscript"/>', "subscript": '<w:vertAlign w:val="subscript"/>',
}  # fmt: skip
_STYLE_OF = {"quote": "Quote", "aside": "Aside", "note": "FootnoteText", "item": "ListParagraph"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TEXT_WIDTH = 9000
_LEVELS = 9
_COLUMNS = 63


def write_docx(document: Document) -> bytes:
    writer = _Writer(document)
    parts = {
        "document": f"<w:body>{''.join(writer.body())}<w:sectPr/></w:body>",
        "styles": "".join(_styles()),
        "numbering": "".join(writer.numbering()),
        "footnotes": "".join(writer.footnotes()),
        "settings": '<w:compat><w:compatSetting w:name="compatibilityMode" '
        'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>',
    }
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{_TYPE}.{name}{".main" * (name == "document")}+xml"/>'
        for name in parts
    )
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        f'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{types}</Types>',
        "_rels/.rels": _relationships([("officeDocument", "word/document.xml")]),
        "word/_rels/document.xml.rels": _relationships((name, f"{name}.xml") for name in parts if name != "document"),
        **{f"word/{name}.xml": f"<w:{name} {_WORD}>{content}</w:{name}>" for name, content in parts.items()},
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as package:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)  # Dated 1980, as Word's own are.
            member.create_system = 0
            declared = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{content}'
            package.writestr(member, declared, zipfile.ZIP_DEFLATED)
    return out.getvalue()


class _Writer:
    def __init__(self, document: Document) -> None:
        self._text, self._blocks = document.text, document.blocks
        calls = [run.note for block in self._blocks for run in block.runs if run.note]
        self._notes = {note: number for number, note in enumerate(calls, 1)}
        lists = dict.fromkeys(block.number for block in self._blocks if block.kind == "item")
        self._lists = {own: number for number, own in enumerate(lists, 1)}

    def body(self) -> Iterator[str]:
        blocks = (block for block in self._blocks if block.kind != "note" or block.number not in self._notes)
        for table, group in groupby(blocks, lambda block: block.number if block.kind == "cell" else 0):
            own = list(group)
            yield from self._table(own) if table else map(self._paragraph, own)

    def footnotes(self) -> Iterator[str]:
        for number, kind in (-1, "separator"), (0, "continuationSeparator"):
            yield f'<w:footnote w:type="{kind}" w:id="{number}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
        texts: dict[int, list[Block]] = {note: [] for note in self._notes}
        for block in self._blocks:
            if block.kind == "note" and block.number in texts:
                texts[block.number].append(block)
        mark = _run('<w:rStyle w:val="FootnoteReference"/>', "<w:footnoteRef/>") + _run("", _characters(" "))
        for note, blocks in texts.items():
            first, *rest = blocks or [Block((), "note")]
            paragraphs = self._paragraph(first, mark) + "".join(map(self._paragraph, rest))
            yield f'<w:footnote w:id="{self._notes[note]}">{paragraphs}</w:footnote>'

    def numbering(self) -> Iterator[str]:
        numerals = {(block.number, block.level): block.numerals for block in self._blocks if block.kind == "item"}
        for own, number in self._lists.items():
            yield f'<w:abstractNum w:abstractNumId="{number}">'
            for level in range(_LEVELS):
                form, mark = (numerals.get((own, level), "decimal"), f"%{level + 1}.") if own else ("bullet", "•")
                yield (
                    f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val={quoteattr(form)}/>'
                    f'<w:lvlText w:val="{mark}"/><w:pPr><w:ind w:left="{720 * (level + 1)}" w:hanging="360"/></w:pPr>'
                    "</w:lvl>"
                )
            yield "</w:abstractNum>"
        for number in self._lists.values():
            yield f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'

    def _table(self, blocks: Sequence[Block]) -> Iterator[str]:
        columns = {column: at for at, column in enumerate(sorted({block.cell[1] for block in blocks}))}
        count = min(len(columns), _COLUMNS)
        yield '<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="5000" w:type="pct"/></w:tblPr><w:tblGrid>'
        yield f'<w:gridCol w:w="{_TEXT_WIDTH // count}"/>' * count + "</w:tblGrid>"
        for _, row in groupby(blocks, lambda block: block.cell[0]):
            cells = [""] * count
            for block in row:
                cells[min(columns[block.cell[1]], count - 1)] += self._paragraph(block)
            yield "<w:tr>" + "".join(f"<w:tc>{cell or '<w:p/>'}</w:tc>" for cell in cells) + "</w:tr>"
        yield "</w:tbl><w:p/>"

    def _paragraph(self, block: Block, opening: str = "") -> str:
        style = _STYLE_OF.get(block.kind)
        if block.kind == "heading":
            style = f"Heading{min(block.level, _LEVELS)}" if block.level > 0 else "Title"
        properties = f'<w:pStyle w:val="{style}"/>' if style else ""
        if block.kind == "item":
            level, number = min(block.level, _LEVELS - 1), self._lists[block.number]
            properties += f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>'
        runs = "".join(map(self._run, block.runs))
        return f"<w:p>{properties and f'<w:pPr>{properties}</w:pPr>'}{opening}{runs}</w:p>"

    def _run(self, run: Run) -> str:
        text = self._text[run.start : run.end]
        if run.note:
            call = f'<w:footnoteReference w:id="{self._notes[run.note]}"/>'
            return _run('<w:rStyle w:val="FootnoteReference"/>', call)
        style = "VerbatimChar" if "code" in run.marks else "Citation" if run.reads == OPAQUE else ""
        marks = run.marks - {"subscript"} if "superscript" in run.marks else run.marks
        looks = "".join(markup for mark, markup in _MARKS.items() if mark in marks)
        return _run((style and f'<w:rStyle w:val="{style}"/>') + looks, _characters(text)) if text else ""


def _run(properties: str, content: str) -> str:
    return f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{content}</w:r>"


def _characters(text: str) -> str:
    special = {"\t": "<w:tab/>", "\n": "<w:br/>"}
    parts = filter(None, re.split(r"([\t\n])", _NOT_XML.sub(" ", text)))
    return "".join(special.get(part) or f'<w:t xml:space="preserve">{escape(part)}</w:t>' for part in parts)


def _relationships(links: Iterable[tuple[str, str]]) -> str:
    entries = "".join(
        f'<Relationship Id="rId{number}" Type="{_SCHEMAS}/officeDocument/2006/relationships/{role}" Target="{target}"/>'
        for number, (role, target) in enumerate(links, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{entries}</Relationships>'


def _styles() -> Iterator[str]:
    def style(kind: str, name: str, content: str) -> str:
        identifier = name.title().replace(" ", "")
        based = '<w:basedOn w:val="Normal"/>' if kind == "paragraph" else ""
        return f'<w:style w:type="{kind}" w:styleId="{identifier}"><w:name w:val="{name}"/>{based}{content}</w:style>'

    yield (
        '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/></w:rPr>'
        '</w:rPrDefault><w:pPrDefault><w:pPr><w:spacing w:after="160"/></w:pPr></w:pPrDefault></w:docDefaults>'
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>'
    )
    yield style("paragraph", "Title", '<w:rPr><w:b/><w:sz w:val="44"/></w:rPr>')
    for level in range(_LEVELS):
        layout = f'<w:pPr><w:keepNext/><w:spacing w:before="240" w:after="80"/><w:outlineLvl w:val="{level}"/></w:pPr>'
        look = f'<w:rPr><w:b/><w:sz w:val="{max(32 - 4 * level, 22)}"/></w:rPr>'
        yield style("paragraph", f"heading {level + 1}", layout + look)
    yield style("paragraph", "Quote", '<w:pPr><w:ind w:left="720" w:right="720"/></w:pPr>')
    yield style("paragraph", "Aside", "")
    yield style("paragraph", "List Paragraph", "<w:pPr><w:contextualSpacing/></w:pPr>")
    yield style(
        "paragraph", "footnote text", '<w:pPr><w:spacing w:after="0"/></w:pPr><w:rPr><w:sz w:val="18"/></w:rPr>'
    )
    yield style("character", "footnote reference", f"<w:rPr>{_MARKS['superscript']}</w:rPr>")
    yield style("character", "Verbatim Char", '<w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/></w:rPr>')
    yield style("character", "Citation", "")
    sides = "top", "left", "bottom", "right", "insideH", "insideV"
    borders = "".join(f'<w:{side} w:val="single" w:sz="4"/>' for side in sides)
    margins = "".join(f'<w:{side} w:w="108" w:type="dxa"/>' for side in ("left", "right"))
    grid = f"<w:tblPr><w:tblBorders>{borders}</w:tblBorders><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>"
    yield style("table", "Table Grid", grid)
