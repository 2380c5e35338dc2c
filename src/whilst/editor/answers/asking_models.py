"""Suggestions that wait for a model. They have a lane of their own, so that one that hangs holds nothing else up."""

from whilst.editor.answers.editing import suggesting
from whilst.editor.cards import cards_view, preview, replacements
from whilst.editor.messages import Page, Record
from whilst.editor.session import Session
from whilst.errors import WhilstError
from whilst.progress import Progress
from whilst.text.edits import Edit
from whilst.text.sentences import sentences
from whilst.text.spans import Span, SpanSet
from whilst.workspace.diffing import differences

LANE = "models"


def cards(session: Session, page: Page, progress: Progress) -> Record:
    revision, writer = session.revision(page), session.writer(LANE)
    changes = suggesting(session, writer, revision)(models=True, progress=progress)
    return {"cards": cards_view(revision, [change for change in changes if change.review]), "notes": writer.notes}


def alternatives(session: Session, page: Page, progress: Progress) -> Record:
    """Other ways to say the sentence at the cursor: the models', if there are any, then the rules'."""
    revision, writer = session.revision(page), session.writer(LANE)
    document, cursor = revision.document, revision.offsets.from_page(page.at, page.at).start
    prose = document.prose
    spans = sentences(prose.text)
    if not spans:
        raise WhilstError("there is no sentence to reword yet")
    span = next((span for span in spans if prose.to_source(span).end >= cursor), spans[-1])
    sentence, place = prose.text[span.start : span.end], prose.to_source(span)
    if SpanSet(revision.spans("locked")).overlaps(place):
        raise WhilstError("this sentence has a locked passage; unlock it first")
    progress("Looking for other ways to say it", 0, 1)
    edits = []
    for version in writer.alternatives(sentence):
        edit = Edit(tuple(differences(sentence, version)), "model", "model.alternative", "another way to say it")
        if edit.replacements and (lifted := prose.lift(edit.shifted(span.start))):
            edits.append(lifted)
    outside = [Span(0, place.start), Span(place.end, len(document.text))]
    ruled = suggesting(session, writer, revision)(locked=outside, declined=lambda change: change.kind == "trace")
    edits += [change.edit for change in ruled if place.start <= change.span.start <= change.span.end <= place.end]
    options = [
        {
            "preview": preview(document.text, edit, place),
            "changes": replacements(revision, [edit]),
            "review": edit.kind == "model",
        }
        for edit in edits
    ]
    return {"sentence": document.text[place.start : place.end], "options": options, "notes": writer.notes}
