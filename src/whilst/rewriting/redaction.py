"""Edits that take the writer's own name and contact details out of a draft."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from whilst.exposure.giveaways import Giveaway
from whilst.exposure.giveaways.naming import mentions
from whilst.exposure.identity import SIGN_OFF, SIGNATURE, Identity
from whilst.exposure.signoffs import closing_before
from whilst.exposure.spellings import OWN_HANDLE, OWN_LINK, OWN_NAME
from whilst.exposure.traces import find_traces
from whilst.text.document import Document, Trace
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span, SpanSet

_REASONS = {
    SIGN_OFF: "removes your sign-off",
    SIGNATURE: "removes a line of your signature",
    OWN_NAME: "hides your name",
    OWN_HANDLE: "hides a handle or key that is made from your name",
    OWN_LINK: "removes a link that has your name in it",
}
_IN_PROSE = {SIGN_OFF: "", SIGNATURE: "", OWN_NAME: "[name]", OWN_HANDLE: "[name]", OWN_LINK: "[link]"}
_IN_MARKUP = {OWN_NAME: "Anonymous", OWN_LINK: "https://example.invalid/"}
_CLOSING_COMMA = re.compile(r",(?= *\n\s*\Z)")
_LONE_STOP = re.compile(r"\.(?=[ \t]*(?:\n|\Z))")


def redact(text: str, identity: Identity) -> list[Edit]:
    """Edits, in order, that don't overlap. Line breaks stay, since in most formats they are not the prose's to edit."""
    return [edit for _, edits in _redactions(text, identity.find(text)) for edit in edits]


def redact_markup(draft: Document, identity: Identity) -> list[Edit]:
    """Edits of the document for all that `redact` can't reach from its prose, and that no trace's removal takes."""
    found = mentions(draft, identity)
    edits = _in_markup(found.markup)
    for trace, own in _redactions(draft.prose.text, found.prose):
        if not draft.prose.lift(own[-1]):
            edits += _across_markup(draft, trace)
    going = SpanSet(piece.span for trace in find_traces(draft) if trace.fix for piece in trace.fix.replacements)
    # A link goes whole, with any tracking parameters in it.
    return [edit for edit in edits if not _inside(edit.span, going)]


def removal(draft: Document, identity: Identity, giveaway: Giveaway) -> Edit | None:
    """An edit of the document that takes a name or a contact detail out. Other giveaways are the writer's to reword."""
    span = giveaway.span
    if span is None or giveaway.kind not in ("name", "contact"):
        return None
    for trace in find_traces(draft):
        if trace.fix and _inside(span, SpanSet(piece.span for piece in trace.fix.replacements)):
            return trace.fix
    found = mentions(draft, identity)
    edits = [edit for edit in _in_markup(found.markup) if edit.span == span]
    for placed, (trace, own) in zip(found.placed, _redactions(draft.prose.text, found.prose), strict=True):
        if placed.span == span:
            lifted = [edit for edit in map(draft.prose.lift, own) if edit]
            edits = lifted if draft.prose.lift(own[-1]) else [*lifted, *_across_markup(draft, trace)]
    if not edits:
        contact = Trace(giveaway.kind, giveaway.text, span)
        in_prose = giveaway.text in draft.prose.text
        edits = [_edit(contact, Replacement(*span, _placeholder(contact)))] if in_prose else _in_markup([contact])
    return replace(edits[-1], replacements=tuple(piece for edit in edits for piece in edit.replacements))


def _redactions(text: str, traces: Iterable[Trace]) -> Iterator[tuple[Trace, list[Edit]]]:
    """The last edit for each trace takes out the name or the detail itself."""
    reached = 0
    for trace in traces:
        assert trace.span
        if trace.kind == SIGN_OFF:
            pieces = list(_without_sign_off(text, trace.span, reached))
        else:
            pieces = [Replacement(*trace.span, _placeholder(trace))]
        reached = pieces[-1].end
        yield trace, [_edit(trace, piece) for piece in pieces]


def _edit(trace: Trace, *pieces: Replacement) -> Edit:
    reason = _REASONS.get(trace.kind, "hides your contact details")
    return Edit(pieces, "identity", f"identity.{trace.kind.replace(' ', '-')}", reason)


def _placeholder(trace: Trace) -> str:
    number = "@" not in trace.detail and sum(map(str.isdigit, trace.detail)) > len(trace.detail) / 4
    return _IN_PROSE.get(trace.kind, "[number]" if number else "[address]")


def _in_markup(traces: Iterable[Trace]) -> list[Edit]:
    """Square brackets mean something in most markup and code, so these placeholders are plain words."""
    keys: dict[str, int] = {}
    edits = []
    for trace in traces:
        assert trace.span
        if trace.kind == OWN_HANDLE:
            # A citation's key must still match its entry's, and no other.
            number = keys.setdefault(trace.detail.lstrip("@"), len(keys) + 1)
            new = f"{'@' * trace.detail.startswith('@')}anonymous{number}"
        else:
            new = _IN_MARKUP.get(trace.kind, "anonymous@example.invalid" if "@" in trace.detail else "0")
        edits.append(_edit(trace, Replacement(*trace.span, new)))
    return edits


def _across_markup(draft: Document, trace: Trace) -> list[Edit]:
    """For a name that is partly in bold, say, or in a quotation: the words go, and the markup stays."""
    assert trace.span
    start, end = draft.prose.to_source(trace.span)
    if draft.text[start:end].replace("~", " ") == trace.detail:
        return [_edit(trace, Replacement(start, end, _placeholder(trace)))]
    runs = [run for block in draft.blocks for run in block.runs if run.start < end and start < run.end]
    spans = [Span(max(run.start, start), min(run.end, end)) for run in runs]
    spans = [span for span in spans if draft.text[slice(*span)].strip()]
    pieces = [Replacement(*span, "" if index else _placeholder(trace)) for index, span in enumerate(spans)]
    return [_edit(trace, *pieces)] if pieces else []


def _inside(span: Span, spans: SpanSet) -> bool:
    return spans.overlaps(Span(span.start, span.start + 1)) and spans.overlaps(Span(span.end - 1, span.end))


def _without_sign_off(text: str, span: Span, reached: int) -> Iterator[Replacement]:
    """Take the name away with its closing words, which tell as much, and end what stood before with a full stop."""
    closing = closing_before(text, span.start)
    if closing and closing.start >= reached:
        if "\n" in text[closing.end : span.start]:
            yield _removal(text, closing, reached)
        else:
            span = Span(closing.start, span.end)
    elif comma := _CLOSING_COMMA.search(text, max(reached, span.start - 20), span.start):
        yield Replacement(comma.start(), comma.start() + 1, ".")
    yield _removal(text, span, reached)


def _removal(text: str, span: Span, reached: int) -> Replacement:
    lead = text[max(reached, span.start - 50) : span.start]
    bare = lead.rstrip(" \t")
    if not bare or bare.endswith("\n"):
        stop = _LONE_STOP.match(text, span.end)
        return Replacement(span.start, stop.end() if stop else span.end + text.startswith(" ", span.end), "")
    start = span.start - len(lead) + len(bare)
    if bare.endswith(","):
        return Replacement(start - 1, span.end, ".")
    return Replacement(start, span.end, "." if bare[-1].isalnum() else "")
