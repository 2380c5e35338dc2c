"""Edits that take the writer's own name and contact details out of a draft."""

import re
from collections.abc import Iterator

from whilst.exposure.identity import OWN_NAME, SIGN_OFF, SIGNATURE, Identity
from whilst.exposure.signoffs import place_of
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span

_REASONS = {
    SIGN_OFF: "removes your sign-off",
    SIGNATURE: "removes a line of your signature",
    OWN_NAME: "hides your name",
}
_CLOSING_COMMA = re.compile(r",\s{1,20}\Z")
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
    """Take the name away, and end what stood before it with a full stop."""
    lead = text[max(reached, span.start - 50) : span.start]
    comma = _CLOSING_COMMA.search(lead) if place_of(text, *span).closed else None
    bare = lead.rstrip(" \t")
    if not bare or bare.endswith("\n"):
        if comma:
            position = span.start - len(comma[0])
            yield Replacement(position, position + 1, ".")
        rest = _LONE_STOP.match(text, span.end)
        yield Replacement(span.start, rest.end() if rest else span.end + text.startswith(" ", span.end), "")
    elif bare.endswith(","):
        yield Replacement(span.start - len(lead) + len(bare) - 1, span.end, ".")
    else:
        yield Replacement(span.start - len(lead) + len(bare), span.end, "." if bare[-1].isalnum() else "")
