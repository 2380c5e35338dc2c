"""The writer's name and contact details, wherever a document has them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from whilst.exposure.giveaways.kinds import Giveaway
from whilst.exposure.identity import OWN_CONTACT, SIGN_OFF, SIGNATURE, Identity
from whilst.exposure.names import ADDRESS, people_named
from whilst.exposure.spellings import OWN_HANDLE, OWN_LINK, OWN_NAME
from whilst.text.contacts import find_contacts
from whilst.text.document import Document, Trace
from whilst.text.spans import Span, SpanSet

_REASONS = {
    OWN_NAME: "This is your name.",
    OWN_HANDLE: "This handle or key is made from your name.",
    OWN_LINK: "This link has your name in it.",
    OWN_CONTACT: "This reaches you.",
    SIGN_OFF: "The draft is signed.",
    SIGNATURE: "This is a line of your signature.",
}
_OUTSIDE_PROSE = " It is in markup, code or a reference, where it is easy to miss."
_SOMEONE_ELSES = re.compile(
    r"""(?: \b(?i:(?:call|phone|ring|reach|contact|e-?mail|fax|write\ to|send\ \w+\ to)\ (?:him|her|them))
          | \b(?i:his|her|their)(?:\ \w+){1,3}
          | [a-z,]\ [A-Z][a-z]+(?:\ [A-Z][a-z]+)?(?:['’]s(?:\ \w+){1,3}|(?:\ can\ be\ reached)?\ (?:at|on))
        )(?:\ (?:at|on|is))?[ :(]{1,3}\Z""",
    re.VERBOSE,
)


class Mentions(NamedTuple):
    """Where a document's text has the writer's name and own contact details."""

    prose: tuple[Trace, ...]
    """With spans into the prose."""
    placed: tuple[Trace, ...]
    """The same, with spans into the document."""
    markup: tuple[Trace, ...]
    """Those that the prose does not show."""


@lru_cache(maxsize=1)
def mentions(draft: Document, identity: Identity) -> Mentions:
    prose = identity.find(draft.prose.text)
    placed = tuple(replace(trace, span=trace.span and draft.prose.to_source(trace.span)) for trace in prose)
    if draft.prose.text == draft.text:
        return Mentions(prose, placed, ())
    taken = SpanSet(trace.span for trace in placed if trace.span)
    markup = [trace for trace in identity.find_in_markup(draft.text) if trace.span and not taken.overlaps(trace.span)]
    return Mentions(prose, placed, tuple(markup))


def names_and_contacts(draft: Document, identity: Identity) -> Iterator[Giveaway]:
    _, placed, markup = mentions(draft, identity)
    for traces, where in (placed, ""), (markup, _OUTSIDE_PROSE):
        for trace in traces:
            if trace.span:
                reason = _REASONS[trace.kind] + (where if trace.kind == OWN_NAME else "")
                yield _giveaway(trace, draft.text[slice(*trace.span)], trace.span, reason)
    own = SpanSet(trace.span for trace in (*placed, *markup) if trace.span)
    for span, kind in find_contacts(draft.text):
        if not own.overlaps(span) and not _is_someone_elses(draft.text, span, identity):
            reason = f"This {kind} may lead to you. If it can't, say whose it is, as in “contact them at”."
            yield Giveaway("contact", draft.text[slice(*span)], span, reason)
    outside = [(trace.kind, trace.detail) for trace in draft.traces if trace.span is None]
    outside += (("link target", address) for address in draft.links)
    for what, detail in dict.fromkeys(outside):
        for trace in identity.find_in_markup(detail)[:1]:
            reason = f"It is in the file, outside the text ({what}). A rewritten or cleaned copy lacks it."
            yield _giveaway(trace, trace.detail, None, reason)


def _giveaway(trace: Trace, text: str, span: Span | None, reason: str) -> Giveaway:
    return Giveaway("contact" if trace.kind in (OWN_CONTACT, SIGNATURE) else "name", text, span, reason)


def _is_someone_elses(text: str, span: Span, identity: Identity) -> bool:
    written = text[slice(*span)].lower()
    if written in identity.foreign or _SOMEONE_ELSES.search(text, max(0, span.start - 70), span.start):
        return True
    # An address that spells out a name is that person's, provided that the writer's own name is known.
    named = ADDRESS.fullmatch(written) and any(person.family for person in people_named([written]))
    return bool(named) and any(person.family for person in identity.people)
