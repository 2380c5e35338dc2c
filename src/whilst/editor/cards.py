"""Suggested changes as the cards that the page shows."""

from collections.abc import Iterable, Sequence
from typing import Any

from whilst.editor.messages import Page
from whilst.exposure.findings import Check
from whilst.rewriting.changes import Change, edits_of
from whilst.rewriting.constraints import touches
from whilst.text.document import Document
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.workspace.drafts import as_typed
from whilst.workspace.offsets import Offsets

Record = dict[str, Any]

_CONTEXT = 26
_MOST_REASONS = 3
_EFFECTS = (0.1, "Large effect"), (0.03, "Some effect"), (float("-inf"), "Small effect")
_GROUPS = {"identity": "Names you", "trace": "Trace", "habit": "Habit"}


class Sheet:
    """One state of the page: its document, the writer's decisions, and the way back to the page's positions."""

    def __init__(self, document: Document, page: Page) -> None:
        self.document = document
        self.offsets = Offsets(document.text)
        self.locked = [self.offsets.from_page(*span) for span in page.locked]
        self._accepted = SpanSet(self.offsets.from_page(*span) for span in page.accepted)
        self._dismissed = {(rule, at and self.offsets.from_page(at, at).start) for rule, at in page.dismissed}

    def declined(self, change: Change) -> bool:
        if change.kind in _GROUPS:
            return (_rule(change), None) in self._dismissed
        return (change.rule, change.span.start) in self._dismissed or touches(change.edit, self._accepted)

    def cards(self, changes: Iterable[Change], found: Check | None = None) -> list[Record]:
        """Names, traces and habits first, with a card for all of one kind, then the rest by their effect."""
        groups: dict[object, list[Change]] = {}
        for change in changes:
            groups.setdefault(_rule(change) if change.kind in _GROUPS else change, []).append(change)
        order = {kind: place for place, kind in enumerate(_GROUPS)}
        ranked = sorted(groups.values(), key=lambda own: (order.get(own[0].kind, len(order)), -own[0].effect))
        return [self._card(own, found) for own in ranked]

    def replacements(self, edits: Iterable[Edit]) -> list[Record]:
        pieces = sorted(piece for edit in edits for piece in as_typed(self.document, edit))
        return [{**self.offsets.to_page(piece.span), "insert": piece.new} for piece in pieces]

    def _card(self, changes: Sequence[Change], found: Check | None) -> Record:
        first, grouped = changes[0], changes[0].kind in _GROUPS
        reasons = "; ".join(list(dict.fromkeys(change.reason for change in changes))[:_MOST_REASONS])
        relied_on = (span for change in changes for span in (change.span, change.edit.context) if span)
        return {
            "rule": _rule(first),
            "kind": first.kind,
            "grouped": grouped,
            "count": len(changes),
            "label": _GROUPS.get(first.kind) or ("Written by a model: read it" if first.review else None),
            "reason": reasons[:1].upper() + reasons[1:],
            "rates": _rates(first, found),
            "effect": None if grouped else next(words for least, words in _EFFECTS if first.effect >= least),
            "previews": [self.preview(change.edit) for change in _examples(changes)],
            "changes": self.replacements(edits_of(changes)),
            "reliesOn": [self.offsets.to_page(span) for span in relied_on],
        }

    def preview(self, edit: Edit, within: Span | None = None) -> list[tuple[str, str]]:
        """The edit among its neighbours, as parts that are `same`, `old` or `new`."""
        text, (position, end) = self.document.text, edit.span
        if within:
            lead, tail = text[within.start : position], text[end : within.end]
        else:
            lead = _shortened(text[max(0, position - _CONTEXT - 1) : position].rpartition("\n\n")[2][::-1])[::-1]
            tail = _shortened(text[end : end + _CONTEXT + 1].partition("\n\n")[0])
        parts = [("same", lead)]
        for start, end, new in edit.replacements:
            parts += ("same", text[position:start]), ("old", text[start:end]), ("new", new)
            position = end
        return [part for part in (*parts, ("same", tail)) if part[1]]


def _rule(change: Change) -> str:
    return "identity" if change.kind == "identity" else change.rule


def _examples(changes: Sequence[Change]) -> Iterable[Change]:
    """One of each different change. Any removal of a name can alter what the draft says, so all of those."""
    if changes[0].kind == "identity":
        return changes
    return sorted({(c.old.lower(), c.new.lower()): c for c in reversed(changes)}.values(), key=lambda c: c.span)


def _shortened(text: str) -> str:
    return text if len(text) <= _CONTEXT else f"{text.rpartition(' ')[0] or text}…"


def _rates(change: Change, found: Check | None) -> Record | None:
    if rate := change.rate:
        return {"feature": f"“{rate.feature}”", "you": rate.writer_rate, "crowd": rate.crowd_rate}
    for habit in found.habits if found and change.kind == "habit" else ():
        if change.reason.startswith(habit.feature):
            return {"feature": "This", "you": habit.writer_rate, "crowd": habit.crowd_rate}
    return None
