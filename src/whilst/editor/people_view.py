"""The set-up as what the start page draws."""

from pathlib import PurePath

from whilst.api.demo import CREDIT
from whilst.corpus.names import namesakes
from whilst.corpus.survey import ENOUGH_WORDS
from whilst.corpus.suspects import AUTOMATED
from whilst.editor.messages import Record
from whilst.editor.session import Session
from whilst.editor.wording import in_page_terms
from whilst.workspace.additions import Addition
from whilst.workspace.people import YOU
from whilst.workspace.setup import Setup


def setup_view(session: Session) -> Record:
    setup = session.work.setup
    people = setup.people
    shown_as_merges = set(namesakes(people.corpus.documents, people.corpus.names))
    return {
        "authors": _rows(setup),
        "me": setup.me,
        "merges": [{"alias": one.alias, "author": one.author, "reason": one.reason} for one in setup.merges],
        "split": _split(setup),
        "filters": {"min_words": setup.min_words, "since": people.since, "until": people.until},
        "dated": any(entry.record.time is not None for entry in people.sources.entries),
        "outOfPeriod": sum(one.reason != AUTOMATED for one in people.survey.left_out),
        "advice": list(map(in_page_terms, people.survey.advice)),
        "skipped": [in_page_terms(note) for note in people.survey.skipped if note not in shown_as_merges],
        "published": [PurePath(document.name).name for document in setup.published],
        "tone": setup.register,
        "question": session.question and _question(session.question),
        "undo": session.earlier[-1][0] if session.earlier else None,
        "credit": CREDIT if setup.is_demo else None,
    }


def _rows(setup: Setup) -> list[Record]:
    return [
        {
            "name": one.author,
            "also": one.names[:3],
            "own": one.author == YOU,
            "words": one.words,
            "texts": one.texts,
            "enough": one.words >= ENOUGH_WORDS,
            "leftOut": setup.left_out.get(one.author),
        }
        for one in setup.people.survey.authors
    ]


def _split(setup: Setup) -> list[str]:
    """The other rows that may be the writer too."""
    pairs = [{one.alias, one.author} for one in setup.merges]
    return [other for pair in pairs if setup.me in pair for other in pair - {setup.me}]


def _question(addition: Addition) -> Record:
    return {
        "files": len(addition.files),
        "folder": addition.folder,
        "names": list(addition.authors),
        "likely": addition.likely_owner,
    }
