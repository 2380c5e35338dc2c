"""What stands in a PDF's margins: headers, footers, and the numbers of pages and lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from whilst.formats.pdf_layout import SENTENCE_END, Line, Page, bands

PAGE_NUMBER = re.compile(r"\W*(?:page|seite|p\.)?\s*(?:\d{1,4}|[ivxl]{1,5})(?:\s*(?:of|/|von|de|sur)\s*\d+)?\W*", re.I)

_MARGIN = 0.16
_LONE_MARGIN = 0.125
_OUTERMOST = 55
_MOST_ROWS = 3


def running_heads(pages: Sequence[Page]) -> set[Line]:
    """Page numbers, line numbers, and what repeats at the top or the foot of pages."""
    by_page = [{line: (without_numbers(line.text), round(line.top / 12)) for line in _edge_lines(p)} for p in pages]
    edges = [edge for own in by_page for edge in own.items()]
    counts = Counter(key for own in by_page for key in set(own.values()))
    least = 2 if len(pages) < 8 else 3
    heads = {line for line, key in edges if counts[key] >= least or PAGE_NUMBER.fullmatch(line.text)}
    for page in pages:
        numbers = [line for line in page.lines if line.text.isdecimal() and not 0.2 < line.left / page.width < 0.85]
        heads.update(numbers if len(numbers) >= 5 else ())
    return heads


def lone_heads(page: Page, body_size: float) -> dict[Line, bool]:
    """What looks like a header or a footer on one page by itself, and whether it surely is one."""
    rows = bands(page.lines)
    return _lone_head(page, rows, body_size, at_top=True) | _lone_head(page, rows[::-1], body_size, at_top=False)


def _lone_head(page: Page, rows: list[list[Line]], body_size: float, *, at_top: bool) -> dict[Line, bool]:
    """The rows run from the edge inwards."""
    steps = [abs(a[0].bottom - b[0].bottom) for a, b in pairwise(rows)]
    count = next((count for count, step in enumerate(steps[:_MOST_ROWS], 1) if step > 1.7 * body_size), 0)
    if not count and len(steps) > 2 and steps[0] > 1.12 * max(steps[1:4]):
        count = 1
    if not count:
        return {}
    outer = rows[:count] if at_top else rows[:count][::-1]
    edge = [line for row in outer for line in sorted(row, key=lambda line: line.left)]
    inner = [line for row in rows[count:] for line in row]
    depth = min(line.top if at_top else page.height - line.bottom for line in edge)
    size, gap = max(line.size for line in edge), steps[count - 1] / body_size
    large, small = size > body_size + 0.7, size < body_size - 0.7
    if depth > _LONE_MARGIN * page.height or (not at_top and _is_note(edge[0], inner)):
        return {}
    if depth < min(_OUTERMOST, min(line.left for line in inner) - 5):
        return dict.fromkeys(edge, not large and gap > 1.7)
    far = gap > (2.9 if at_top else 4)
    if at_top and (large or all(line.bold for line in edge)):  # Most likely a title.
        return dict.fromkeys(edge, False) if far and not large else {}
    greeting = edge[-1].text.endswith((",", ":"))
    prose = greeting or bool(SENTENCE_END.search(edge[-1].text))
    if (small and gap > 1.7) or (far and not (prose and (at_top or count > 1))):
        return dict.fromkeys(edge, True)
    short = all(line.right - line.left < 0.6 * page.width for line in edge)
    return dict.fromkeys(edge, False) if short and not greeting else {}


def without_numbers(text: str) -> str:
    return re.sub(r"[\d\s]+", "", text)


def _is_note(line: Line, body: Sequence[Line]) -> bool:
    calls = {text.strip() for other in body for text, style in other.pieces if "superscript" in style.marks}
    return line.text.startswith((*filter(None, calls), "*", "†", "∗")) or "superscript" in line.pieces[0].style.marks


def _edge_lines(page: Page) -> Iterator[Line]:
    """The first and the last rows of a page, if they lie in its margins and apart from the text."""
    rows = bands(page.lines)
    for ordered in rows, rows[::-1]:
        for count in 2, 1:
            edge = [line for row in ordered[:count] for line in row]
            inner = ordered[count][0] if count < len(ordered) else None
            in_margin = all(not _MARGIN < line.top / page.height < 1 - _MARGIN - 0.04 for line in edge)
            if in_margin and all(not inner or abs(line.top - inner.top) > 1.5 * line.size for line in edge):
                yield from edge
                break
