"""Ranges of a text, in code points."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int

    def overlaps(self, other: "Span") -> bool:
        """Whether they share a character, or one is an insertion point strictly inside the other."""
        return self.start < other.end and other.start < self.end

    def shifted(self, offset: int) -> "Span":
        return Span(self.start + offset, self.end + offset)


class SpanSet:
    """Merged spans that answer overlap queries in logarithmic time."""

    def __init__(self, spans: Iterable[Span] = ()) -> None:
        self.spans: list[Span] = []
        for span in sorted(spans):
            if self.spans and span.start < self.spans[-1].end:
                self.spans[-1] = Span(self.spans[-1].start, max(span.end, self.spans[-1].end))
            else:
                self.spans.append(span)
        self._ends = [span.end for span in self.spans]

    def overlaps(self, span: Span) -> bool:
        index = bisect_right(self._ends, span.start)
        return index < len(self.spans) and self.spans[index].overlaps(span)
