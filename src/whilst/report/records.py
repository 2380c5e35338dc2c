"""Results as plain values for JSON. Spans are `[start, end]` in code points."""

from dataclasses import fields, is_dataclass
from typing import Any

from whilst.exposure.findings import Check
from whilst.exposure.giveaways import Giveaway
from whilst.rewriting.changes import edits_of
from whilst.rewriting.outcome import Rewrite
from whilst.text.document import Trace


def check_record(found: Check) -> dict[str, Any]:
    return {"file": found.file, **plain(found)}


def rewrite_record(done: Rewrite, output: str, dropped: tuple[str, ...]) -> dict[str, Any]:
    """Each replacement is listed alone, so spans never overlap. Those that stand or fall together share a group."""
    made = {piece for edit in edits_of(done.changes) for piece in edit.replacements}
    edits = [
        {
            "span": [piece.start, piece.end],
            "old": done.draft.text[piece.start : piece.end],
            "new": piece.new,
            "group": group,
            **{name: plain(getattr(change, name)) for name in ("kind", "rule", "reason", "effect", "review")},
        }
        for group, change in enumerate(done.changes)
        for piece in change.edit.replacements
        if piece in made
    ]
    return {
        "file": done.draft.name,
        "output": output,
        "edits": sorted(edits, key=lambda edit: edit["span"]),
        "edits_per_100_words": plain(done.edits_per_100_words),
        "before": check_record(done.before),
        "after": check_record(done.after),
        "cautions": list(done.cautions),
        "dropped": list(dropped),
    }


def plain(value: Any) -> Any:
    if isinstance(value, Trace):
        return {"kind": value.kind, "detail": value.detail, "span": plain(value.span), "removed": value.removed}
    if isinstance(value, Giveaway):
        return {"kind": value.kind, "text": value.text, "span": plain(value.span), "reason": value.reason}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return round(value, 4) if isinstance(value, float) else value
