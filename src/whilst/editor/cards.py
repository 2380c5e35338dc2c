"""Suggested changes as the cards that the page shows."""

from collections.abc import Iterable, Sequence

from whilst.editor.messages import Record
from whilst.exposure.findings import Check
from whilst.rewriting.changes import Change
from whilst.text.edits import Edit
from whilst.text.spans import Span
from whilst.workspace.drafts import as_typed
from whilst.workspace.revision import Revision, group_of

_CONTEXT = 26
_MOST_REASONS = 3
_EFFECTS = (0.1, "Large effect"), (0.03, "Some effect"), (float("-inf"), "Small effect")
_LABELS = {"identity": "Names you", "trace": "Trace", "habit": "Habit"}


def cards_view(revision: Revision, changes: Iterable[Change], found: Check | None = None) -> list[Record]:
    """Names, traces and habits first, with a card for all of one kind, then the rest by their effect."""
    groups: dict[object, list[Change]] = {}
    for change in changes:
        groups.setdefault(group_of(change) or change, []).append(change)
    order = {kind: place for place, kind in enumerate(_LABELS)}
    ranked = sorted(groups.values(), key=lambda own: (order.get(own[0].kind, len(order)), -own[0].effect))
    return [_card(revision, own, found) for own in ranked]


def replacements(revision: Revision, edits: Iterable[Edit]) -> list[Record]:
    pieces = sorted(piece for edit in edits for piece in as_typed(revision.document, edit))
    return [{**revision.offsets.to_page(piece.span), "insert": piece.new} for piece in pieces]


def edit_view(revision: Revision, edit: Edit) -> Record:
    """With the text that must stay as it is for the edit to hold."""
    relied_on = [revision.offsets.to_page(span) for span in (edit.span, edit.context) if span]
    return {"changes": replacements(revision, [edit]), "reliesOn": relied_on}


def preview(text: str, edit: Edit, within: Span | None = None) -> list[tuple[str, str]]:
    """The edit among its neighbours, as parts that are `same`, `old` or `new`."""
    position, end = edit.span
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


def _card(revision: Revision, changes: Sequence[Change], found: Check | None) -> Record:
    first, group = changes[0], group_of(changes[0])
    reasons = "; ".join(list(dict.fromkeys(change.reason for change in changes))[:_MOST_REASONS])
    relied_on = (span for change in changes for span in (change.span, change.edit.context) if span)
    lost = set() if group else revision.words_lost(first.edit)
    label = "Written by a model: read it" if first.review else "For the whole draft" if group else None
    return {
        "rule": group or first.rule,
        "kind": first.kind,
        "grouped": bool(group),
        "count": len(changes),
        "label": _LABELS.get(first.kind, label),
        "reason": reasons[:1].upper() + reasons[1:],
        "rates": _rates(first, found),
        "effect": None if group else next(words for least, words in _EFFECTS if first.effect >= least),
        "word": lost.pop() if len(lost) == 1 else None,
        "previews": [preview(revision.text, change.edit) for change in _examples(changes)],
        "changes": replacements(revision, (change.edit for change in changes)),
        "reliesOn": [revision.offsets.to_page(span) for span in relied_on],
    }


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
