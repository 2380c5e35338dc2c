"""A second layer of edits, made on the result of a first but expressed in the original's offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import Span, SpanSet


class Overlay:
    """`text` is the original after the first layer: new wordings, or the mended spelling that rules read best."""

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

    def lower(self, edit: Edit) -> Edit:
        """The edit on the original. It takes in each first-layer replacement that it overlaps."""
        if not self._old:
            return edit
        groups: list[list[Replacement]] = []
        reached = 0
        for piece in edit.replacements:
            wide = self._widened(piece.span)[0]
            if not groups or wide.start >= reached:
                groups.append([])
            groups[-1].append(piece)
            reached = wide.end
        pieces = []
        for group in groups:
            wide, original = self._widened(Span(group[0].start, group[-1].end))
            inside = replace(edit, replacements=tuple(group)).shifted(-wide.start)
            pieces.append(Replacement(*original, apply_edits(self.text[slice(*wide)], [inside])))
        context, frame = (span and self._widened(span)[1] for span in (edit.context, edit.frame))
        return replace(edit, replacements=tuple(pieces), context=context, frame=frame)

    def raised(self, span: Span) -> Span:
        """Where a range of the original, which cuts no replacement in two, stands in `text`."""
        passed = (bisect_right(self._old, edge, key=lambda piece: piece.end) for edge in span)
        shifts = [self._ends[count - 1] - self._old[count - 1].end if count else 0 for count in passed]
        return Span(span.start + shifts[0], span.end + shifts[1])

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
