"""The open draft as the page needs it: its text, what its anchors stand for, and what a download will lack."""

from whilst.editor.messages import Record
from whilst.editor.session import Session
from whilst.editor.wording import in_page_terms
from whilst.workspace.drafts import Draft
from whilst.workspace.structure import runs_of


def draft_view(session: Session) -> Record | None:
    draft = session.work.draft
    if draft is None:
        return None
    return {
        "number": session.number,
        "name": None if draft.pasted else draft.name,
        "text": draft.text,
        "notes": list(map(in_page_terms, _notes(draft))),
        "isDemo": draft.is_demo,
        "anchors": [anchor.model_dump() for anchor in draft.untouched.anchors],
        "structure": None if draft.is_source else _structure(draft),
    }


def _structure(draft: Draft) -> Record:
    """By the `ref` of block anchors, and of look anchors."""
    blocks = draft.opened.blocks
    return {
        "blocks": [{"kind": one.kind, "level": one.level, "number": one.number, "cell": one.cell} for one in blocks],
        "looks": {index: sorted(run.marks) for index, run in enumerate(runs_of(draft.opened)) if run.marks},
    }


def _notes(draft: Draft) -> list[str]:
    notes = [*draft.opened.warnings]
    if not draft.is_source:
        kept = "headings, lists, tables, notes, bold and italics" if draft.suffix == ".docx" else "only the text"
        notes.append(f"the download is a new {draft.suffix} file that keeps {kept}")
    if draft.opened.dropped:
        notes.append(f"it will lack {', '.join(draft.opened.dropped)}")
    if draft.opened.includes:
        notes.append("the files that this one includes are not checked here")
    return notes
