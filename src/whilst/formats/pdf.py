"""PDFs that have a text layer."""

import io
import logging
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTContainer, LTImage, LTTextLineHorizontal
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.utils import decode_text

from whilst.formats import limits
from whilst.formats.builder import (
    AUTHOR_FIELD,
    COMMENT,
    HIDDEN_TEXT,
    METADATA,
    PARAGRAPH,
    RUNNING_HEAD,
    Builder,
    Piece,
    Style,
)
from whilst.formats.limits import Unreadable
from whilst.formats.pdf_layout import Joiner, Line, Page, paragraphs, running_heads
from whilst.formats.source import Source
from whilst.text.document import Block, Document

# Its warnings about odd files quote their contents.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_MATHS_FONT = re.compile(r"CM(?:MI|SY|EX)|MS[AB]M|Math|[tp]x(?:mi|sy|ex)|MTMI|MTSY|rsfs", re.IGNORECASE)
_CODE_FONT = re.compile(r"Mono|Courier|CMTT|SFTT|Consol|Menlo|NimbusMon|txtt", re.IGNORECASE)
_BOLD_FONT = re.compile(r"Bold|CMBX|SFBX|-Medi|Black", re.IGNORECASE)
_CITATION = re.compile(r"(\[\d{1,3}(?:[,–-] ?\d{1,3})*\])")
_LOOSE_ACCENTS = {"´": "\u0301", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "¸": "\u0327", "ˇ": "\u030c"}
_MISPRINT = re.compile(f"[\ufb00-\ufb06]|[{''.join(_LOOSE_ACCENTS)}][A-Za-zı]")
_WHITE = ((1,), (1, 1, 1), (0, 0, 0, 0))
_OPAQUE = Style(opaque=True)


def read(source: Source) -> Document:
    _check_streams(source.data)
    try:
        file = PDFDocument(PDFParser(io.BytesIO(source.data)))
    except PDFEncryptionError:
        raise Unreadable("it is encrypted; save a copy without a password") from None
    sheets = list(islice(PDFPage.create_pages(file), limits.PDF_PAGES + 1))
    if len(sheets) > limits.PDF_PAGES:
        raise Unreadable(f"it has more than the limit of {limits.PDF_PAGES:,} pages")
    if not sheets:
        raise Unreadable("it is damaged: no page was found")
    builder = Builder()
    _report(builder, file, sheets)
    reader = _Pages(builder)
    pages = [reader.read(sheet) for sheet in sheets]
    lines = [line for page in pages for line in page.lines]
    text = "\n".join(line.text for line in lines)
    if text.count("\ufffd") > len(text) / 5:
        raise Unreadable("its fonts don't say which letters they draw; run it through OCR, or use the original file")
    if not re.search(r"[^\W\d_]", text):
        raise Unreadable("it has no text layer, so it is probably a scan or a picture; run it through OCR first")
    _add_paragraphs(builder, pages, Joiner(text))
    builder.drop("pictures, formatting and page layout")
    scans = f"{reader.scans} of its {len(pages)} pages are pictures with no text, perhaps scans, and were not read"
    return replace(builder.finish(), warnings=(scans,) if reader.scans else ())


def _add_paragraphs(builder: Builder, pages: list[Page], joiner: Joiner) -> None:
    heads = running_heads(pages)
    sizes: Counter[float] = Counter()
    code = 0
    for line in (line for page in pages for line in page.lines):
        sizes[line.size] += len(line.text)
        code += sum(len(text) for text, style in line.pieces if "code" in style.marks)
        if line in heads:
            builder.trace(RUNNING_HEAD, re.sub(r"\A\W*\d+\W*|\W*\d+\W*\Z", "", line.text))
    typed = code > sizes.total() / 2  # The whole text is in a typewriter font, which then doesn't mean code.
    body_size = sizes.most_common(1)[0][0]
    pages = [replace(page, lines=[line for line in page.lines if line not in heads]) for page in pages]
    for lines in paragraphs(pages, body_size):
        pieces = [
            Piece(part, _OPAQUE if index % 2 else Style() if typed and "code" in style.marks else style)
            for text, style in joiner.joined(lines)
            for index, part in enumerate(_CITATION.split(text))
        ]
        heading = len(lines) < 3 and (lines[0].size > body_size + 0.7 or all(line.bold for line in lines))
        builder.add(Block((), "heading", 1) if heading else PARAGRAPH, pieces)


class _Pages:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self.scans = 0
        resources = PDFResourceManager()
        self._device = PDFPageAggregator(resources)
        self._interpreter = PDFPageInterpreter(resources, self._device)

    def read(self, sheet: PDFPage) -> Page:
        self._interpreter.process_page(sheet)
        layout = self._device.get_result()
        items = list(_leaves(layout))
        shown: list[LTChar] = []
        hidden: list[LTChar] = []
        for letter in items:
            if isinstance(letter, LTChar) and letter.upright and abs(letter.matrix[1]) < 0.01:
                colour = letter.graphicstate.ncolor
                white = (tuple(colour) if isinstance(colour, list | tuple) else (colour,)) in _WHITE
                on_page = letter.x1 >= 0 and letter.x0 <= layout.width and letter.y1 >= 0 and letter.y0 <= layout.height
                unseen = (white and letter.ncs.name != "Separation") or not on_page
                (hidden if unseen else shown).append(letter)
        if len(hidden) > len(shown):  # Light text on a dark page.
            shown, hidden = shown + hidden, []
        self._builder.trace(HIDDEN_TEXT, "".join(letter.get_text() for letter in hidden))
        if not shown:
            self.scans += any(isinstance(item, LTImage) for item in items)
            return Page([], layout.width, layout.height)
        rows = layout.group_objects(LAParams(char_margin=1.2), shown)
        lines = [_line(row, layout.height) for row in rows if isinstance(row, LTTextLineHorizontal)]
        return Page([line for line in lines if line.text], layout.width, layout.height)


def _leaves(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        yield from _leaves(item) if isinstance(item, LTContainer) else (item,)


def _line(row: LTTextLineHorizontal, height: float) -> Line:
    letters = [item for item in row if isinstance(item, LTChar) and item.get_text().strip()]
    if not letters:
        return Line((), 0, 0, 0, 0, 0, False)
    size = Counter(round(letter.size, 1) for letter in letters).most_common(1)[0][0]
    main = next(letter for letter in letters if round(letter.size, 1) == size)
    styled = [(item.get_text(), _style(item, main)) for item in row]
    for index, (text, _) in enumerate(styled[1:-1], 1):
        if text == " " and styled[index - 1][1] == styled[index + 1][1]:
            styled[index] = text, styled[index - 1][1]
    filled = [index for index, (text, _) in enumerate(styled) if text.strip()]
    groups = groupby(styled[filled[0] : filled[-1] + 1], lambda pair: pair[1])
    pieces = tuple(Piece(_mended("".join(text for text, _ in group)), style) for style, group in groups)
    bold = all(_BOLD_FONT.search(str(letter.fontname)) for letter in letters)
    return Line(pieces, letters[0].x0, letters[-1].x1, height - main.y1, height - main.y0, size, bold)


def _style(item: Any, main: LTChar) -> Style:
    if not isinstance(item, LTChar) or item.get_text().isspace():
        return Style()
    raised = item.size < 0.85 * main.size and item.y0 > main.y0 + 0.2 * main.size and not item.get_text().isalpha()
    if raised:
        return _OPAQUE.marked("superscript")
    if _MATHS_FONT.search(str(item.fontname)):
        return _OPAQUE
    return Style().marked("code") if _CODE_FONT.search(str(item.fontname)) else Style()


def _mended(text: str) -> str:
    """With ligatures as letters, and TeX's accents on the letters that they were set over."""

    def mend(match: re.Match[str]) -> str:
        return unicodedata.normalize("NFKC", match[0][-1].replace("ı", "i") + _LOOSE_ACCENTS.get(match[0][0], ""))

    return _MISPRINT.sub(mend, re.sub(r"\(cid:\d+\)", "\ufffd", text))


def _report(builder: Builder, file: PDFDocument, sheets: list[PDFPage]) -> None:
    for info in file.info:
        for key, value in info.items():
            builder.trace(AUTHOR_FIELD if key in ("Author", "Company") else METADATA, _string(value), str(key))
    if isinstance(stream := resolve1(file.catalog.get("Metadata")), PDFStream):
        creator = re.search(rb"<dc:creator>(.{0,2000}?)</dc:creator>", stream.get_data(), re.DOTALL)
        if creator:
            builder.trace(AUTHOR_FIELD, re.sub(r"<[^<>]*>", " ", creator[1].decode("utf-8", "replace")), "Author")
    for sheet in sheets:
        for note in map(resolve1, resolve1(sheet.annots) or ()):
            if not isinstance(note, dict):
                continue
            if isinstance(action := resolve1(note.get("A")), dict):
                builder.link(_string(action.get("URI")))
            elif getattr(note.get("Subtype"), "name", "") not in ("Link", "Widget", "Popup"):
                builder.trace(COMMENT, _string(note.get("Contents")) or "(a mark)", _string(note.get("T")))


def _string(value: object) -> str:
    value = resolve1(value)
    return decode_text(value) if isinstance(value, bytes) else ""


def _check_streams(data: bytes) -> None:
    """pdfminer unpacks streams with no limit, so they are measured first. Pictures are never unpacked."""
    total = 0
    for stream in re.finditer(rb"(?<!end)stream\r?\n", data):
        if b"/Image" in data[max(stream.start() - 400, 0) : stream.start()].rpartition(b" obj")[2]:
            continue
        unpacker, position = zlib.decompressobj(), stream.end()
        try:
            while not unpacker.eof and position < len(data):
                total += len(unpacker.decompress(data[position : (position := position + 16_384)]))
                limits.check_size(total, limits.UNPACKED_BYTES, "its unpacked text")
        except zlib.error:
            continue
