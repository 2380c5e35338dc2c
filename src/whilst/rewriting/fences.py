"""Where in a draft edits may not go."""

from collections.abc import Sequence

from whilst.rewriting.guards import protected_spans
from whilst.rewriting.guards.quotations import quotations
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import normalise


class Fences:
    """Quotations, code, addresses and terms to keep, in a text."""

    def __init__(self, text: str, keep: Sequence[str]) -> None:
        self._text = text
        self._protected = protected_spans(text, keep)
        self._quoted = SpanSet(quotations(text))

    def allow(self, edit: Edit) -> bool:
        return not any(
            self._protected.overlaps(piece.span) and not (edit.kind == "habit" and self._is_typography(*piece))
            for piece in edit.replacements
        )

    def _is_typography(self, start: int, end: int, new: str) -> bool:
        """The shape of a quotation's marks and spaces is the writer's keyboard, not the source's words."""
        return self._quoted.overlaps(Span(start, end)) and normalise(self._text[start:end]) == normalise(new)


def touches(edit: Edit, spans: SpanSet) -> bool:
    return any(spans.overlaps(piece.span) for piece in edit.replacements)
