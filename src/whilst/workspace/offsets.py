"""The core counts code points and a browser counts UTF-16 units, so an emoji is one here and two there."""

import re
from bisect import bisect_left

from whilst.text.spans import Span

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Offsets:
    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._points = [match.start() for match in _ASTRAL.finditer(text)]
        self._units = [point + before for before, point in enumerate(self._points)]

    def to_page(self, span: Span) -> dict[str, int]:
        start, end = (point + bisect_left(self._points, point) for point in span)
        return {"from": start, "to": end}

    def from_page(self, start: int, end: int) -> Span:
        return Span(*sorted(min(unit - bisect_left(self._units, unit), self._length) for unit in (start, end)))
