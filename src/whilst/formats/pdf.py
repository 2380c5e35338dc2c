"""PDFs that have a text layer."""

import io
import logging
import math
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise
from typing import Any

from pdfminer.layout import LAParams, LTChar, LTLayoutContainer, LTTextLineHorizontal
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser

from whilst.formats import limits
from whilst.formats.builder import HIDDEN_TEXT, PARAGRAPH, RUNNING_HEAD, Builder, Piece, Style
from whilst.formats.limits import Unreadable
from whilst.formats.pdf_layout import Joiner, Line, Page, paragraphs
from whilst.formats.pdf_margins import PAGE_NUMBER, lone_heads, running_heads, without_numbers
from whilst.formats.pdf_painting import Letter, Painter
from whilst.formats.pdf_sight import look_at
from whilst.formats.pdf_traces import report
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
_OPAQUE = Style(opaque=True)
_BARRED = Style(hidden=True, barred=True)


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
    report(builder, file, sheets)
    reader = _Pages(builder, file)
    pages = [reader.read(sheet) for sheet in sheets]
    lines = [line for page in pages for line in page.lines]
    text = "\n".join(line.text for line in lines)
    if text.count("\ufffd") > len(text) / 5:
        raise Unreadable("its fonts don't say which letters they draw; run it through OCR, or use the original file")
    if not re.search(r"[^\W\d_]", text):
        if reader.concealed and not reader.scans:
            raise Unreadable("all of its text is invisible or covered; run it through OCR, or use the original file")
        raise Unreadable("it has no text layer, so it is probably a scan or a picture; run it through OCR first")
    _add_paragraphs(builder, pages, Joiner(text))
    builder.drop("pictures, formatting and page layout")
    if reader.scans:
        builder.warn(
            f"{reader.scans} of its {len(pages)} pages are pictures with no text, perhaps scans, and were not read"
        )
    if reader.recognised:
        builder.warn("it is a scan, read from its OCR layer, which may hold words that the picture doesn't show")
    return builder.finish()


def _without_heads(builder: Builder, pages: list[Page], body_size: float) -> list[Page]:
    heads = running_heads(pages)
    first = replace(pages[0], lines=[line for line in pages[0].lines if line not in heads])
    taken = {head.top < first.height / 2 for head in _worded(pages[0], heads)}
    for line, sure in lone_heads(first, body_size).items():
        if (line.top < first.height / 2) in taken:
            continue
        if sure:
            heads.add(line)
        elif len(pages) == 1 and re.search(r"\w", line.text) and not any(style.hidden for _, style in line.pieces):
            builder.doubt(f"possible {RUNNING_HEAD}", line.text, line.text)
    wordings: dict[str, str] = {}
    for line in (line for page in pages for line in _worded(page, heads)):
        builder.trace(RUNNING_HEAD, wordings.setdefault(without_numbers(line.text), line.text))
    return [replace(page, lines=[line for line in page.lines if line not in heads]) for page in pages]


def _worded(page: Page, heads: set[Line]) -> list[Line]:
    return [line for line in page.lines if line in heads and not PAGE_NUMBER.fullmatch(line.text)]


def _add_paragraphs(builder: Builder, pages: list[Page], joiner: Joiner) -> None:
    sizes: Counter[float] = Counter()
    code = 0
    for line in (line for page in pages for line in page.lines):
        sizes[line.size] += len(line.text)
        code += sum(len(text) for text, style in line.pieces if "code" in style.marks)
    typed = code > sizes.total() / 2  # The whole text is in a typewriter font, which then doesn't mean code.
    body_size = sizes.most_common(1)[0][0]
    for lines in paragraphs(_without_heads(builder, pages, body_size), body_size):
        pieces = [
            Piece(part, _OPAQUE if index % 2 else Style() if typed and "code" in style.marks else style)
            for text, style in joiner.joined(lines)
            for index, part in enumerate([text] if style.hidden else _CITATION.split(text))
        ]
        heading = len(lines) < 3 and (lines[0].size > body_size + 0.7 or all(line.bold for line in lines))
        builder.add(Block((), "heading", 1) if heading else PARAGRAPH, pieces)


class _Pages:
    def __init__(self, builder: Builder, file: PDFDocument) -> None:
        self._builder, self._painter = builder, Painter(file)
        self._wordings: dict[str, str] = {}
        self.scans = 0
        self.recognised = self.concealed = False

    def read(self, sheet: PDFPage) -> Page:
        page = self._painter.paint(sheet)
        turns = Counter(round(letter.angle) % 360 for letter in page.letters)
        if turns and (turn := turns.most_common(1)[0][0]) in (90, 180, 270) and turns[turn] > 200 + 4 * turns[0]:
            sheet.rotate = (sheet.rotate + turn) % 360  # A page that is read sideways.
            page = self._painter.paint(sheet)
        sight = look_at(page)
        self.recognised |= sight.recognised
        self.concealed |= HIDDEN_TEXT in sight.traces
        for kind, letters in sight.traces.items():
            words = _spelt(letters)
            if kind != RUNNING_HEAD:
                self._builder.trace(kind, words)
            elif not PAGE_NUMBER.fullmatch(words):
                self._builder.trace(kind, self._wordings.setdefault(without_numbers(words), words))
        if not sight.text:
            self.scans += any(fill.picture for fill in page.fills)
            return Page([], page.width, page.height)
        rows = LTLayoutContainer((0, 0, page.width, page.height)).group_objects(LAParams(char_margin=1.2), sight.text)
        lines = [_line(row, page.height) for row in rows if isinstance(row, LTTextLineHorizontal)]
        return Page([line for line in lines if line.text], page.width, page.height)


def _spelt(letters: Sequence[Letter]) -> str:
    """Letters at any angle, in the order drawn, with a space wherever one doesn't follow on from the last."""
    parts = [letters[0].get_text()]
    for before, letter in pairwise(letters):
        a, b, _, _, x, y = before.matrix
        gap = math.dist((x + a * before.adv, y + b * before.adv), letter.matrix[4:])
        parts.append(" " * (gap > 0.17 * before.points) + letter.get_text())
    return _mended(" ".join("".join(parts).split()))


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
    if not isinstance(item, Letter) or item.get_text().isspace():
        return Style()
    if item.barred:
        return _BARRED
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

    return _MISPRINT.sub(mend, text)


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
