"""Edits, and the one function that applies them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from whilst.text.spans import Span

EditKind = Literal["trace", "identity", "habit", "function", "structure", "vocabulary", "model", "wording"]
"""A `wording` is a passage as the writer confirmed it. Nobody has yet read what a `model` wrote."""


class Replacement(NamedTuple):
    """Put `new` in the place of `text[start:end]`. An insertion has `start == end`."""

    start: int
    end: int
    new: str

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


@dataclass(frozen=True, slots=True)
class Edit:
    """Replacements, in text order, that stand or fall together."""

    replacements: tuple[Replacement, ...]
    kind: EditKind
    rule: str
    """A stable name for what proposed it, such as `relative.which-to-that`."""
    reason: str
    """What it does, in a writer's words."""
    context: Span | None = None
    """Text that the rule relied on, and that no other edit may change in the same pass."""
    strain: float = 0.0
    """From 0, which nobody would notice, to 1, correct but stiff. The search asks more of a strained edit."""
    choice: str = ""
    """For what a writer decides once, `NAME=SIDE`, as in `contractions=full`. A draft gets all of one side, or none."""
    frame: Span | None = None
    """The sentences whose shape it changes, by a split, a join or a move. No other edit may reshape them too."""

    @property
    def span(self) -> Span:
        return Span(self.replacements[0].start, self.replacements[-1].end)

    @property
    def reach(self) -> Span:
        """All the text in which another edit could conflict with it."""
        spans = [span for span in (self.span, self.context, self.frame) if span]
        return Span(min(span.start for span in spans), max(span.end for span in spans))

    @property
    def in_order(self) -> bool:
        edges = [edge for piece in self.replacements for edge in piece[:2]]
        return edges == sorted(edges)

    def shifted(self, offset: int) -> "Edit":
        moved = tuple([Replacement(start + offset, end + offset, new) for start, end, new in self.replacements])
        context, frame = (span and span.shifted(offset) for span in (self.context, self.frame))
        return Edit(moved, self.kind, self.rule, self.reason, context, self.strain, self.choice, frame)

    def conflicts(self, other: "Edit") -> bool:
        """Whether the two touch the same text, or one changes what the other relied on."""
        if any(a.start <= b.end and b.start <= a.end for a in self.replacements for b in other.replacements):
            return True
        if self.frame and other.frame and self.frame.overlaps(other.frame):
            return True
        return self._disturbs(other) or other._disturbs(self)

    def _disturbs(self, other: "Edit") -> bool:
        context = other.context
        return context is not None and any(context.overlaps(piece.span) for piece in self.replacements)


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """The text with the edits made and every other character as it was."""
    pieces: list[str] = []
    position = 0
    for start, end, new in sorted(piece for edit in edits for piece in edit.replacements):
        if not position <= start <= end <= len(text):
            raise ValueError(f"the edit at {start}:{end} overlaps another or lies outside the text")
        pieces += text[position:start], new
        position = end
    return "".join([*pieces, text[position:]])
