"""What a reader would notice in the file that goes out, each with its place in the editor and its fix, if any."""

from collections.abc import Iterator

from whilst.editor.cards import replacements
from whilst.editor.messages import Page, Record
from whilst.editor.session import Session
from whilst.editor.wording import in_page_terms
from whilst.exposure.findings import examine
from whilst.exposure.giveaways import TITLES
from whilst.exposure.traces import find_traces
from whilst.progress import Progress
from whilst.rewriting.redaction import removal
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import count_words
from whilst.workspace.outgoing import Outgoing
from whilst.workspace.revision import Revision
from whilst.workspace.structure import doubtful_notes

_MOST_REMOVALS = 60
"""Each takes a pass over the draft. The rest get theirs once these are dealt with."""
_LONGEST = 240
_NO_MARK = "Nothing in the text calls this note any more, so it will be an ordinary paragraph at the end."
_NEW_CLAIM = "A note's mark follows these words, which have changed. Does the note still belong to them?"


def findings(session: Session, page: Page, progress: Progress) -> list[Record]:
    """The gravest first. What is removed on the way out is not among them."""
    revision = session.revision(page)
    if not count_words(revision.document.prose.text):
        return []
    going = SpanSet(piece.span for edit in Outgoing(revision).fixes for piece in edit.replacements)
    found = list(_giveaways(session, revision, going, progress))
    listed = SpanSet(revision.offsets.from_page(one["from"], one["to"]) for one in found)
    for trace in find_traces(revision.document):
        if trace.span and not going.overlaps(trace.span) and not listed.overlaps(trace.span):
            reason = f"{trace.kind}: {trace.detail}"
            found.append(_finding(revision, "trace", "Trace", trace.span, reason, trace.fix))
    if not revision.draft.is_source:
        for span, has_mark in doubtful_notes(revision.draft.opened, revision.document, revision.parts):
            kind, reason = ("claim", _NEW_CLAIM) if has_mark else ("note", _NO_MARK)
            found.append(_finding(revision, kind, "Note", span, reason, None))
    return found


def _giveaways(session: Session, revision: Revision, going: SpanSet, progress: Progress) -> Iterator[Record]:
    document = revision.document
    dossier = session.writer().dossier(document)
    giveaways = examine(dossier, document, provisional=True, brief=True, progress=progress).giveaways
    for number, one in enumerate(giveaways):
        if one.span and not _covers(going, one.span):
            progress("Looking for giveaways", number, len(giveaways))
            fix = removal(document, dossier.identity, one) if number < _MOST_REMOVALS else None
            yield _finding(revision, one.kind, TITLES[one.kind], one.span, one.reason, fix)


def _covers(spans: SpanSet, span: Span) -> bool:
    return all(spans.overlaps(Span(at, at + 1)) for at in range(*span))


def _finding(revision: Revision, kind: str, title: str, span: Span, reason: str, fix: Edit | None) -> Record:
    text = revision.text[slice(*span)]
    return {
        **revision.offsets.to_page(span),
        "kind": kind,
        "title": title,
        "text": text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…",
        "reason": in_page_terms(reason),
        "fix": fix and replacements(revision, [fix]),
    }
