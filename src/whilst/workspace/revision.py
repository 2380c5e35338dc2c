"""One state of a draft as the core needs it: a document, and what the writer's decisions rule out."""

import re
from collections.abc import Sequence
from functools import cached_property

from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import touches
from whilst.text.document import Document
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.workspace.alignment import aligned
from whilst.workspace.drafts import Draft
from whilst.workspace.offsets import Offsets
from whilst.workspace.state import Anchor, AnchorKind
from whilst.workspace.structure import Part

_WORD = re.compile(r"\w+(?:['’-]\w+)*")


class Revision:
    def __init__(self, draft: Draft, text: str, anchors: Sequence[Anchor], *, anchored: bool = True) -> None:
        """Unless it is `anchored`, the text's structure has to be found by comparing it with the opened file."""
        self.draft, self.text, self.offsets = draft, text, Offsets(text)
        self._anchors, self._anchored = anchors, anchored

    @cached_property
    def document(self) -> Document:
        if self.draft.is_source:
            return self.draft.document(self.text, ())
        if not self._anchored:
            return self.draft.document(self.text, list(aligned(self.draft.opened, self.text)))
        return self.draft.document(self.text, self.parts)

    @cached_property
    def parts(self) -> list[Part]:
        """A note's mark whose claim has just been deleted is waiting for new words, and calls nothing yet."""
        parts = []
        for one in self._anchors:
            if one.kind == "block" or one.kind == "look" or one.kind == "call":
                span = self._span(one)
                if one.kind != "call" or not one.growing or _WORD.search(self.text, *span):
                    parts.append(Part(one.kind, span, one.ref))
        return parts

    def spans(self, kind: AnchorKind) -> list[Span]:
        return [self._span(anchor) for anchor in self._anchors if anchor.kind == kind]

    def texts(self, kind: AnchorKind) -> list[str]:
        return [anchor.text for anchor in self._anchors if anchor.kind == kind and anchor.text]

    def is_locked(self, edit: Edit) -> bool:
        return touches(edit, self._locked)

    def declined(self, change: Change) -> bool:
        """No word is offered twice, whichever rule would offer it, and none is swapped back and forth."""
        if group_of(change) in self._groups:
            return True
        if change.kind in ("identity", "trace"):
            return False
        if touches(change.edit, self._dismissed) or (self._spared and self._spared & self.words_lost(change.edit)):
            return True
        return not group_of(change) and touches(change.edit, self._accepted)

    def words_lost(self, edit: Edit) -> set[str]:
        old = " ".join(self.text[start:end] for start, end, _ in edit.replacements)
        new = " ".join(piece.new for piece in edit.replacements)
        return set(_WORD.findall(old.lower())) - set(_WORD.findall(new.lower()))

    def _span(self, anchor: Anchor) -> Span:
        return self.offsets.from_page(anchor.start, anchor.end)

    @cached_property
    def _locked(self) -> SpanSet:
        return SpanSet(self.spans("locked"))

    @cached_property
    def _accepted(self) -> SpanSet:
        return SpanSet(map(_with_width, self.spans("accepted")))

    @cached_property
    def _dismissed(self) -> SpanSet:
        return SpanSet(map(_with_width, self.spans("dismissed")))

    @cached_property
    def _groups(self) -> set[str]:
        return set(self.texts("declined"))

    @cached_property
    def _spared(self) -> set[str]:
        return set(self.texts("dismissed"))


def group_of(change: Change) -> str | None:
    """The name of the changes that are taken or left together with this one, if there are any."""
    if change.kind == "identity":
        return "identity"
    return change.edit.choice or (change.rule if change.kind in ("trace", "habit") else None)


def _with_width(span: Span) -> Span:
    """A mere point would not meet another insertion at the same place."""
    return span if span.start < span.end else Span(span.start - 1, span.end + 1)
