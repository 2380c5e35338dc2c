"""Keeping the work: in memory for the page's tabs, and in a file when the writer asks."""

from whilst.editor.draft_view import draft_view
from whilst.editor.messages import Record, Saving, Storing, Tab
from whilst.editor.people_view import setup_view
from whilst.editor.session import Safe, Session
from whilst.errors import WhilstError
from whilst.formats import saving
from whilst.formats.reading import contents
from whilst.progress import Progress
from whilst.workspace.saved import from_file, to_file
from whilst.workspace.work import Work


def state(session: Session) -> Record:
    """All that a page needs in order to start."""
    return {
        **setup_view(session),
        "draft": draft_view(session),
        "state": session.work.state.model_dump(),
        "models": session.models.local or session.models.llm_url is not None,
        **_safety(session),
    }


def claim(session: Session, asked: Tab) -> Record:
    """The tab that asked last holds the work."""
    session.hand_to(asked.tab)
    return state(session)


def holds(session: Session, asked: Tab) -> bool:
    return session.holder == asked.tab


def store(session: Session, asked: Storing) -> Record:
    return {"holds": session.store(asked), "unsaved": session.has_unsaved_work}


def start_over(session: Session, progress: Progress) -> Record:
    session.start(Work())
    return state(session)


def saved_copy(session: Session, asked: Saving) -> bytes:
    """For the browser to download. A copy with another passphrase does not change that of the file that is open."""
    passphrase = _passphrase(session, asked)
    data = to_file(session.work, passphrase)
    if not session.safe.passphrase or not session.safe.path:
        session.safe = Safe(passphrase)
    return data


def save(session: Session, asked: Saving) -> Record:
    """Over the saved work that the command line named, whole or not at all."""
    work, safe, passphrase = session.work, session.safe, _passphrase(session, asked)
    if not safe.path or not safe.passphrase:
        raise WhilstError("this work was not opened from a file on the command line; download it instead")
    saving.save(safe.path, to_file(work, passphrase))
    session.safe = Safe(passphrase, safe.path)
    session.mark_kept(work.state)
    return _safety(session)


def open_saved(session: Session, asked: tuple[str, tuple[str, bytes] | None], progress: Progress) -> Record:
    """If it fails, the work that is open stays as it is."""
    passphrase, file = asked
    path = None if file else session.safe.path
    progress("Unlocking", 0, 2)
    if file:
        work = from_file(*file, passphrase)
    elif path:
        with contents(path) as data:
            work = from_file(path.name, data[:], passphrase)
    else:
        raise WhilstError("choose the file that holds your saved work")
    people = len(work.setup.people.survey.authors)
    progress("Counting each person's words", people, people)
    session.start(work, Safe(passphrase, path))
    return state(session)


def _passphrase(session: Session, asked: Saving) -> str:
    return asked.passphrase or session.safe.passphrase or ""


def _safety(session: Session) -> Record:
    safe = session.safe
    return {
        "unsaved": session.has_unsaved_work,
        "safe": {"file": safe.path and safe.path.name, "hasPassphrase": safe.passphrase is not None},
    }
