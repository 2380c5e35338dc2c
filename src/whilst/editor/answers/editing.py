"""The guides' view of the draft as it is typed, and their suggestions."""

from functools import partial

from whilst.api.writer import Writer
from whilst.editor.cards import cards_view, edit_view, replacements
from whilst.editor.messages import Page, Record
from whilst.editor.session import Session
from whilst.editor.views import advice_view, live_cautions, marks_view, progress_view
from whilst.editor.wording import in_page_terms
from whilst.exposure.findings import examine
from whilst.progress import Progress
from whilst.rewriting.changes import Change, edits_of
from whilst.text.tokens import count_words
from whilst.workspace.revision import Revision

_MOST_CARDS = 8


def live(session: Session, page: Page, progress: Progress) -> Record:
    """`progress` is called only between steps, where it may stop work that is out of date."""
    revision, writer = session.revision(page), session.writer()
    document, offsets = revision.document, revision.offsets
    if not count_words(document.prose.text):
        return {"empty": True}
    found = examine(writer.dossier(document), document, provisional=True, brief=page.cards)
    progress("Finding edits", 1, 2)
    changes = suggesting(session, writer, revision)(most=_MOST_CARDS, redact=True) if page.cards else ()
    on_start_page = set(session.work.setup.people.corpus.warnings)
    warnings = [warning for warning in found.warnings if warning not in on_start_page]
    return {
        **progress_view(found),
        "marks": marks_view(found, offsets),
        "revealing": offsets.to_page(found.sentences[0].span) if found.sentences else None,
        "advice": None if page.cards else advice_view(found, offsets),
        "cards": cards_view(revision, changes, found),
        "cautions": list(map(in_page_terms, live_cautions(found))),
        "warnings": list(map(in_page_terms, warnings)),
    }


def everything(session: Session, page: Page, progress: Progress) -> Record:
    """A whole rewrite, but for what the writer must see first: the removal of their name, and models' words."""
    revision = session.revision(page)
    changes = suggesting(session, session.writer(), revision)(progress=progress)
    edits = edits_of(changes)
    return {
        "count": len(changes),
        "changes": replacements(revision, edits),
        "edits": [edit_view(revision, edit) for edit in edits],
    }


def suggesting(session: Session, writer: Writer, revision: Revision) -> "partial[tuple[Change, ...]]":
    """`Writer.suggest`, bound by all that the writer has decided."""
    return partial(
        writer.suggest,
        revision.document,
        seed=session.seed,
        keep=revision.texts("term"),
        register=session.work.setup.register,
        locked=revision.spans("locked"),
        declined=revision.declined,
    )
