"""An edit as the writer sees it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from whilst.exposure.rates import Rate
from whilst.rewriting.overlay import layered
from whilst.text.edits import Edit, EditKind, apply_edits
from whilst.text.spans import Span

_LAYERS = {"trace": 0, "habit": 1, "identity": 1}


@dataclass(frozen=True)
class Change:
    """`old` is the document's text in `span`. Spans of changes can nest, as when a word changes in a moved clause."""

    span: Span
    old: str
    new: str
    kind: EditKind
    rule: str
    reason: str
    effect: float
    """How much nearer the aim it brings the guides, in units of the usual spread between candidates."""
    rate: Rate | None
    """The word that it adds or removes on which the writer differs most from the crowd."""
    edit: Edit = field(repr=False)

    @classmethod
    def of(cls, text: str, edit: Edit, effect: float = 0.0, rate: Rate | None = None) -> "Change":
        old = text[slice(*edit.span)]
        new = apply_edits(old, [edit.shifted(-edit.span.start)])
        return cls(edit.span, old, new, edit.kind, edit.rule, edit.reason, effect, rate, edit)

    @property
    def review(self) -> bool:
        """Whether a model wrote it, so that only the writer can tell that it still says what they meant."""
        return self.kind == "model"


def edits_of(changes: Iterable[Change]) -> list[Edit]:
    """Any subset of one rewrite's changes, as edits that don't overlap."""
    edits = [change.edit for change in changes]
    return layered([edit for edit in edits if _LAYERS.get(edit.kind, 2) == layer] for layer in range(3))
