"""From the lines on a PDF's pages back to paragraphs: columns, notes and hyphens."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from whilst.formats.builder import Piece, Style
from whilst.text.language import detect_language, everyday_rates

SENTENCE_END = re.compile(r"""[.!?:。！？][)"”’'\]]*\d{0,2}\Z""")
_ITEM = re.compile(r"[•◦▪‣\uf0b7]|\[\d+\] ")
_UNSPACED = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_GUTTER = 6


@dataclass(frozen=True, eq=False)
class Line:
    """Measures are in points, from the page's top left corner."""

    pieces: tuple[Piece, ...]
    left: float
    right: float
    top: float
    bottom: float
    size: float
    bold: bool

    @cached_property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    width: float
    height: float


def paragraphs(pages: Sequence[Page], body_size: float) -> Iterator[list[Line]]:
    """The paragraphs in reading order. Small print follows the paragraph that it interrupted."""
    columns = [column for page in pages for column in _columns(page.lines, page.width)]
    steps = Counter(round(b.bottom - a.bottom) for column in columns for a, b in pairwise(column) if b.top > a.top)
    usual = [step for step, count in steps.items() if step > body_size * 0.9 and count >= 0.2 * steps.total()]
    pitch = min(usual, default=body_size * 1.2)
    current: list[Line] = []
    waiting: list[list[Line]] = []
    right_before = 0.0
    for column in columns:
        right = max(line.right for line in column)
        foot = len(column)
        while foot and column[foot - 1].size < body_size - 0.7:
            foot -= 1
        for index, line in enumerate(column[:foot]):
            margin = column[index - 1 if index else min(1, foot - 1)].left
            if current and _starts_anew(current[-1], line, margin, right_before, pitch if index else None):
                yield from [current, *waiting]
                current, waiting = [], []
            current.append(line)
            right_before = right
        for index in range(foot, len(column)):
            if index == foot or _starts_anew(column[index - 1], column[index], column[index - 1].left, right, pitch):
                waiting.append([])
            waiting[-1].append(column[index])
    yield from filter(None, [current, *waiting])


class Joiner:
    """Joins lines, and tells a hyphen that broke a word from one that belongs to it."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words = set(re.findall(r"\w+(?:-\w+)*", re.sub(r"\w*-\n\w*", " ", text.lower()) if "-\n" in text else ""))

    def joined(self, lines: Sequence[Line]) -> list[Piece]:
        pieces = list(lines[0].pieces)
        for before, line in pairwise(lines):
            broken, rest = re.search(r"\b([^\W\d_]+)([-\xad‐])\Z", before.text), re.match(r"[^\W\d_]+", line.text)
            if broken and rest and (broken[2] == "\xad" or self._is_one_word(broken[1], rest[0])):
                pieces[-1] = Piece(pieces[-1].text[:-1], pieces[-1].style)
            elif not re.search(r"\S[-–—]\Z", before.text) and not _UNSPACED.match(before.text[-1]):
                pieces.append(Piece(" ", pieces[-1].style if pieces[-1].style == line.pieces[0].style else Style()))
            pieces += line.pieces
        return pieces

    def _is_one_word(self, head: str, tail: str) -> bool:
        if tail[0].isupper() and not head.isupper():
            return False
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self._words or head + tail in self._words:
            return f"{head}-{tail}" not in self._words
        known = self._known
        return head + tail in known or not (head in known and tail in known and len(tail) > 2)

    @cached_property
    def _known(self) -> dict[str, float]:
        return everyday_rates(detect_language(self._text))


def _columns(lines: list[Line], width: float) -> Iterator[list[Line]]:
    """Cuts a page at its gutters, and across wherever something spans them."""
    if not lines:
        return
    if (gutter := _gutter(lines, width)) is not None:
        yield from _columns([line for line in lines if line.left < gutter], width)
        yield from _columns([line for line in lines if line.left >= gutter], width)
        return
    rows = bands(lines)
    start = single = 0
    while start < len(rows):
        end, gaps = start, [(0.25 * width, 0.75 * width)]
        while end < len(rows) and (gaps := _narrowed(gaps, rows[end])):
            end += 1
        region = [line for row in rows[start:end] for line in row]
        if region and len(region) < len(lines) and _gutter(region, width) is not None:
            if single < start:
                yield [_merged(row) for row in rows[single:start]]
            yield from _columns(region, width)
            start = single = end
        else:
            start += 1
    if single < len(rows):
        yield [_merged(row) for row in rows[single:]]


def _gutter(lines: list[Line], width: float) -> float | None:
    """A clear strip from top to bottom with running text on both sides."""
    for _, end in _narrowed([(0.25 * width, 0.75 * width)], lines):
        wide = [line.left < end for line in lines if line.right - line.left > 0.18 * width]
        if wide.count(True) >= 2 and wide.count(False) >= 1:
            return end
    return None


def _narrowed(gaps: list[tuple[float, float]], lines: list[Line]) -> list[tuple[float, float]]:
    for line in lines:
        halves = [half for start, end in gaps for half in ((start, min(end, line.left)), (max(start, line.right), end))]
        gaps = [(start, end) for start, end in halves if end - start >= _GUTTER]
    return gaps


def bands(lines: list[Line]) -> list[list[Line]]:
    """Lines grouped so that a horizontal cut passes between groups."""
    bands: list[list[Line]] = []
    bottom = 0.0
    for line in sorted(lines, key=lambda line: line.top):
        if not bands or (line.top + line.bottom) / 2 > bottom:
            bands.append([])
        bands[-1].append(line)
        bottom = max(bottom, line.bottom)
    return bands


def _merged(row: list[Line]) -> Line:
    """The parts of one row as a line: the cells of a table, or words that justification set far apart."""
    row = sorted(row, key=lambda line: line.left)
    main = max(row, key=lambda line: len(line.text))
    pieces = [piece for line in row for piece in (Piece(" "), *line.pieces)][1:]
    return Line(tuple(pieces), row[0].left, row[-1].right, main.top, main.bottom, main.size, main.bold)


def _starts_anew(before: Line, line: Line, margin: float, right: float, pitch: float | None) -> bool:
    """An indent counts from `margin`, and `before` could have run to `right`. There is no pitch across columns."""
    if abs(before.size - line.size) > 0.7 or _ITEM.match(line.text):
        return True
    if pitch and line.bottom - before.bottom > max(1.25 * pitch, 1.45 * line.size):
        return True
    first_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    short = right - before.right > (line.size * 2 if _UNSPACED.match(line.text) else first_word + line.size * 1.5)
    ended = bool(SENTENCE_END.search(before.text))
    if short:
        return ended or before.bold != line.bold or not line.text[0].islower()
    return ended and line.left - margin > line.size * 0.7
