"""The last step: the clean file, what differs from the draft as opened, and the judges' word on it."""

from dataclasses import replace

from whilst.editor.messages import Page, Record
from whilst.editor.session import Session
from whilst.editor.views import final_view, verdict_view
from whilst.editor.wording import in_page_terms
from whilst.exposure.traces import summarise_traces
from whilst.progress import Progress
from whilst.rewriting.changes import Change
from whilst.text.edits import Edit, Replacement
from whilst.text.tokens import count_words
from whilst.workspace.diffing import differences
from whilst.workspace.outgoing import Outgoing


def outcome(session: Session, page: Page) -> Record:
    """All that needs no analyst."""
    revision = session.revision(page)
    outgoing, opened = Outgoing(revision), revision.draft.text
    parts: list[tuple[str, str]] = []
    position = 0
    for start, end, new in (changes := differences(opened, outgoing.text)):
        parts += ("same", opened[position:start]), ("old", opened[start:end]), ("new", new)
        position = end
    return {
        "diff": [part for part in (*parts, ("same", opened[position:])) if part[1]],
        "changes": len(changes),
        "copy": outgoing.plain,
        "file": outgoing.name,
        "removed": list(map(str, summarise_traces(outgoing.removed))),
        "dropped": outgoing.file.dropped,
    }


def download(session: Session, page: Page) -> bytes:
    return Outgoing(session.revision(page)).file.data


def judge(session: Session, page: Page, progress: Progress) -> Record:
    revision, writer = session.revision(page), session.writer()
    written = Outgoing(revision).as_read()
    found = writer.check(written, progress=progress)
    # A rewrite whose one change is all of the writer's editing gives the verdict before it, and the cautions.
    opened, edited = revision.draft.opened.prose.text, written.prose.text
    before = opened if count_words(opened) else edited
    whole = Change.of(before, Edit((Replacement(0, len(before), edited),), "trace", "editor", "your edits"))
    done = writer.rewrite(before, budget=0, review=lambda _: [whole], progress=progress)
    left = [replace(trace, fix=None) for trace in found.traces if trace.span]
    return {
        **final_view(found),
        "before": verdict_view(done.before) if before != edited else None,
        "cautions": list(map(in_page_terms, done.cautions)),
        "left": list(map(str, summarise_traces(left))),
    }


def deepen(session: Session, page: Page, progress: Progress) -> Record:
    written = Outgoing(session.revision(page)).as_read()
    return final_view(session.writer().check(written, deep=True, informed=True, progress=progress))
