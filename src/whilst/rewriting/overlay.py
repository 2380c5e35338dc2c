"""A second layer of edits, made on the result of a first but expressed in the original's offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import Span, SpanSet


class Overlay:
    """Rules read best once spelling and spacing are mended, so they see `text`, the original after the first layer."""

    def __init__(self, original: str, edits: Sequence[Edit]) -> None:
        self.text = apply_edits(original, edits)
        self._old = sorted(piece for edit in edits for piece in edit.replacements)
        self._starts: list[int] = []
        self._ends: list[int] = []
        shift = 0
        for start, end, new in self._old:
            self._starts.append(start + shift)
            self._ends.append(start + shift + len(new))
            shift += len(new) - (end - start)

    def lower(self, edit: Edit) -> Edit | None:
        """The edit on the original. It takes in each first-layer replacement that it overlaps."""
        pieces = []
        for piece in edit.replacements:
            wide, original = self._widened(piece.span)
            new = self.text[wide.start : piece.start] + piece.new + self.text[piece.end : wide.end]
            pieces.append(Replacement(*original, new))
        if any(later.start < earlier.end for earlier, later in pairwise(pieces)):
            return None
        return replace(edit, replacements=tuple(pieces), context=edit.context and self._widened(edit.context)[1])

    def _widened(self, span: Span) -> tuple[Span, Span]:
        """The span grown to whole first-layer replacements, in the new text and in the original."""
        first, last = bisect_right(self._ends, span.start), bisect_left(self._starts, span.end)
        start, end = span
        if first < last:
            start, end = min(start, self._starts[first]), max(end, self._ends[last - 1])
        return Span(start, end), Span(self._back(start, first), self._back(end, max(first, last)))

    def _back(self, position: int, passed: int) -> int:
        return position + self._old[passed - 1].end - self._ends[passed - 1] if passed else position


def layered(layers: Iterable[Iterable[Edit]]) -> list[Edit]:
    """One list that can be applied, from layers in order. A replacement gives way to a later one that covers it."""
    kept: list[Edit] = []
    for layer in layers:
        edits = list(layer)
        covered = SpanSet(piece.span for edit in edits for piece in edit.replacements)
        earlier = ((edit, tuple(p for p in edit.replacements if not covered.overlaps(p.span))) for edit in kept)
        kept = [replace(edit, replacements=pieces) for edit, pieces in earlier if pieces] + edits
    return kept
