"""Rewording, one passage at a time. The model works in the background, and no answer here waits for it."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from threading import Event

from whilst import models
from whilst.editor.cards import replacements
from whilst.editor.messages import Record, Rewording
from whilst.editor.session import Session
from whilst.editor.talk import Talk
from whilst.editor.wording import in_page_terms
from whilst.editor.worker import Abandoned
from whilst.errors import WhilstError
from whilst.models import store
from whilst.progress import Progress
from whilst.text.tokens import count_words
from whilst.workspace.conversation import Conversation, Wording
from whilst.workspace.diffing import differences
from whilst.workspace.marking import Mark
from whilst.workspace.passages import Passage
from whilst.workspace.revision import Revision

DOWNLOAD_LANE = "download"

_MOST_WORDINGS = 12
_MOST_LISTED = 40
_LISTED_CHARACTERS = 120


def passage(session: Session, asked: Rewording, progress: Progress) -> Record:
    """The passage that was asked for or else the most revealing, with its wordings so far, and what is left to do."""
    revision = session.revision(asked)
    if not count_words(revision.document.prose.text):
        raise WhilstError("there is nothing to reword yet")
    talk = _talk(session, revision, progress)
    conversation = talk.conversation
    left, meter = conversation.passages, conversation.meter
    chosen = _passage(conversation, revision, asked)
    if chosen and asked.more:
        conversation.more(chosen)
    return {
        "passage": chosen and _passage_view(conversation, revision, chosen),
        "meter": {"progress": meter.progress, "met": meter.met, "passages": meter.passages},
        "left": len(left),
        "next": [
            {**revision.offsets.to_page(one.span), "text": one.text[:_LISTED_CHARACTERS]} for one in left[:_MOST_LISTED]
        ],
        "model": _model_view(session, talk),
        "notes": list(map(in_page_terms, conversation.notes)),
    }


def weigh(session: Session, asked: Rewording, progress: Progress) -> Record:
    revision = session.revision(asked)
    conversation = _talk(session, revision, progress).conversation
    chosen = _passage(conversation, revision, asked)
    if not chosen:
        raise WhilstError("that passage is no longer in the draft")
    return _wording_view(revision, chosen, conversation.weigh(chosen, asked.wording))


def stop_model(session: Session) -> bool:
    if session.talk:
        session.talk.stop()
    return True


def start_model(session: Session, progress: Progress) -> bool:
    session.end_talk()
    return True


def download_model(session: Session, progress: Progress) -> bool:
    """The only route that uses the network. The download is told to stop, so that it can clear up after itself."""
    cancelled = Event()

    def report(stage: str, done: int, total: int) -> None:
        try:
            progress(stage, done, total)
        except Abandoned:
            cancelled.set()

    models.download(report, cancelled)
    return not models.missing_megabytes()


def _talk(session: Session, revision: Revision, progress: Progress) -> Talk:
    writer, register, talk = session.writer(), session.work.setup.register, session.talk
    if talk and talk.is_about(writer, revision, register):
        talk.follow(revision)
        return talk
    session.end_talk()
    session.talk = Talk(writer, revision, register, session.models, session.seed, progress)
    return session.talk


def _passage(conversation: Conversation, revision: Revision, asked: Rewording) -> Passage | None:
    if asked.place is not None:
        return conversation.passage_at(revision.offsets.from_page(asked.place, asked.place).start)
    return next(iter(conversation.passages), None)


def _passage_view(conversation: Conversation, revision: Revision, chosen: Passage) -> Record:
    waiting = conversation.waiting(chosen)
    return {
        **revision.offsets.to_page(chosen.span),
        "text": chosen.text,
        "reasons": chosen.reasons,
        "waiting": waiting,
        "wordings": [_wording_view(revision, chosen, one) for one in conversation.wordings(chosen)[:_MOST_WORDINGS]],
    }


def _wording_view(revision: Revision, original: Passage, wording: Wording) -> Record:
    changes = replacements(revision, [wording.change.edit])
    return {
        "text": wording.text,
        "source": wording.source,
        "effect": wording.effect,
        "progress": wording.progress,
        "parts": _marked(original.text, wording),
        "dropped": _words(wording.dropped),
        "added": _words(wording.added),
        "warning": wording.warning and in_page_terms(wording.warning),
        "changes": [change for change in changes if change["insert"] or change["from"] < change["to"]],
    }


def _marked(original: str, wording: Wording) -> list[tuple[str, str]]:
    """The wording in parts that are `same`, `new`, or `meaning` for new words that can change what it says."""
    kinds, shift = ["same"] * len(wording.text), 0
    for start, end, new in differences(original, wording.text):
        kinds[start + shift : start + shift + len(new)] = ["new"] * len(new)
        shift += len(new) - (end - start)
    for start, end in (mark.span for mark in wording.added):
        kinds[start:end] = ["meaning"] * (end - start)
    runs = groupby(zip(kinds, wording.text, strict=True), itemgetter(0))
    return [(kind, "".join(letter for _, letter in run)) for kind, run in runs]


def _words(marks: Iterable[Mark]) -> list[Record]:
    return [{"text": mark.text, "kind": mark.kind} for mark in marks]


def _model_view(session: Session, talk: Talk) -> Record:
    if talk.has_model:
        return {"state": "stopped" if talk.stopped or talk.conversation.notes else "ready"}
    if not session.models.paraphrase:
        return {"state": "off"}
    if not store.has_extra(*store.CHAT_LIBRARIES):
        return {"state": "uninstalled"}
    return {"state": "absent", "megabytes": models.missing_megabytes()}
