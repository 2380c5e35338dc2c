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


def lone_heads(page: Page, body_size: float) -> Iterator[tuple[Line, bool]]:
    """What looks like a header or a footer on one page by itself, and whether it surely is one."""
    rows = bands(page.lines)
    for ordered, at_top in (rows, True), (rows[::-1], False):
        steps = [abs(a[0].bottom - b[0].bottom) for a, b in pairwise(ordered[: _MOST_ROWS + 1])]
        count = next((count for count, step in enumerate(steps, 1) if step > 1.7 * body_size), 0)
        if not count:
            continue
        edge = [line for row in rows if row in ordered[:count] for line in sorted(row, key=lambda line: line.left)]
        inner = [line for row in ordered[count:] for line in row]
        depth = min(line.top if at_top else page.height - line.bottom for line in edge)
        size = max(line.size for line in edge)
        if depth > _LONE_MARGIN * page.height or (not at_top and _is_note(edge[0], inner)):
            continue
        outermost = depth < min(_OUTERMOST, min(line.left for line in inner) - 5)
        if not outermost and at_top and (size > body_size + 0.7 or all(line.bold for line in edge)):
            continue  # A title.
        prose = bool(SENTENCE_END.search(edge[-1].text)) or edge[-1].text.endswith((",", ":"))
        far = steps[count - 1] > (2.9 if at_top else 4) * body_size
        small = size < body_size - 0.7
        sure = (outermost and size <= body_size + 0.7) or small or (far and not (prose and (at_top or count > 1)))
        if sure or outermost or (count == 1 and (far or not prose)):
            yield from ((line, sure) for line in edge)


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
