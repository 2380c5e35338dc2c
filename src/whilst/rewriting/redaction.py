"""Edits that take the writer's own name and contact details out of a draft."""

import re
from collections.abc import Iterator

from whilst.exposure.identity import OWN_NAME, SIGN_OFF, SIGNATURE, Identity
from whilst.exposure.signoffs import closing_before
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span

_REASONS = {
    SIGN_OFF: "removes your sign-off",
    SIGNATURE: "removes a line of your signature",
    OWN_NAME: "hides your name",
}
_CLOSING_COMMA = re.compile(r",(?= *\n\s*\Z)")
_LONE_STOP = re.compile(r"\.(?=[ \t]*(?:\n|\Z))")


def redact(text: str, identity: Identity) -> list[Edit]:
    """Edits, in order, that don't overlap. Line breaks stay, since in most formats they are not the prose's to edit."""
    edits: list[Edit] = []
    for trace in identity.find(text):
        if trace.span is None:
            continue
        reached = edits[-1].span.end if edits else 0
        if trace.kind == SIGN_OFF:
            pieces = list(_without_sign_off(text, trace.span, reached))
        else:
            pieces = [Replacement(*trace.span, _placeholder(trace.kind, trace.detail))]
        rule, reason = trace.kind.replace(" ", "-"), _REASONS.get(trace.kind, "hides your contact details")
        edits += (Edit((piece,), "identity", f"identity.{rule}", reason) for piece in pieces)
    return edits


def _placeholder(kind: str, written: str) -> str:
    if kind == SIGNATURE:
        return ""
    if kind == OWN_NAME:
        return "[name]"
    return "[address]" if "@" in written or not any(map(str.isdigit, written)) else "[number]"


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
