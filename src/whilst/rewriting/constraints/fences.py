"""Where in a draft edits may not go."""

from collections.abc import Sequence
from functools import cached_property

from whilst.rewriting.constraints.protected import protected_spans
from whilst.rewriting.constraints.quotations import quotations
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import normalise


class Fences:
    """Quotations, code, addresses and terms to keep, in a text."""

    def __init__(self, text: str, keep: Sequence[str]) -> None:
        self._text, self._keep = text, keep

    @cached_property
    def _protected(self) -> SpanSet:
        return protected_spans(self._text, self._keep)

    @cached_property
    def _quoted(self) -> SpanSet:
        return SpanSet(quotations(self._text))

    def allow(self, edit: Edit) -> bool:
        return all(
            not self._protected.overlaps(piece.span) or self._is_typography(*piece) for piece in edit.replacements
        )

    def _is_typography(self, start: int, end: int, new: str) -> bool:
        """The shape of a quotation's marks and spaces is the writer's keyboard, not the source's words."""
        return self._quoted.overlaps(Span(start, end)) and normalise(self._text[start:end]) == normalise(new)


def touches(edit: Edit, spans: SpanSet) -> bool:
    return any(spans.overlaps(piece.span) for piece in edit.replacements)
