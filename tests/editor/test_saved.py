"""Saved work: what it holds, what a bad file gets, and the sample that every release must open."""

import json
import os
from dataclasses import fields, replace
from pathlib import Path

import pyrage
import pytest

from whilst.corpus.sources import Sources
from whilst.editor.session import Safe, Session
from whilst.errors import WhilstError
from whilst.formats import parse
from whilst.formats.source import Record
from whilst.text.document import Block, Document
from whilst.text.prose import Run
from whilst.workspace import records
from whilst.workspace.outgoing import Outgoing
from whilst.workspace.people import People
from whilst.workspace.revision import Revision
from whilst.workspace.saved import FORMAT, from_file, to_file
from whilst.workspace.setup import Setup
from whilst.workspace.state import State
from whilst.workspace.work import Work

SAMPLE = Path(__file__).parent / "samples" / "version-1.age"
"""Never replace it. A new version of the format gets a sample of its own."""
PASSPHRASE = "a sample for every release"


def test_version_1_opens_with_all_that_was_saved_in_it():
    work = from_file(SAMPLE.name, SAMPLE.read_bytes(), PASSPHRASE)
    setup, state = work.setup, work.state
    assert (setup.me, setup.register, setup.min_words, setup.people.since) == ("Annika Larsson", "formal", 100, "2021")
    corpus, mine = setup.suspects()
    assert corpus.authors == ("Annika Larsson", "Bob", "cy@corp.example") and len(mine) == 1
    assert "annika@corp.example" in corpus.names["Annika Larsson"]
    assert setup.left_out == {"di@corp.example": "unticked"}
    assert [document.name for document in setup.published] == ["post.txt"]
    assert {anchor.kind for anchor in state.anchors} == {
        *("block", "look", "call", "locked", "accepted", "dismissed", "settled", "term", "declined", "kept")
    }
    assert [one.text for one in state.unfinished] == ["Half of a new wor"]

    written = parse("text.docx", Outgoing(Revision(work.draft, state.text, state.anchors)).file.data)
    texts = [(one.kind, one.cell, written.text[one.runs[0].start : one.runs[-1].end]) for one in written.blocks]
    assert ("cell", (1, 1), "Cellar 😀") in texts and ("note", (0, 0), "The log is in the office.") in texts
    text = state.text.encode("utf-16-le")
    for step in reversed(state.undo):
        for start, end, new in reversed(step.changes):
            text = text[: 2 * start] + new.encode("utf-16-le") + text[2 * end :]
    assert text.decode("utf-16-le") == work.draft.text and state.redo


@pytest.mark.parametrize(
    ("core", "saved", "others"),
    [
        (Run, records.SavedRun, ()),
        (Block, records.SavedBlock, ()),
        (Document, records.SavedDocument, ()),
        (Record, records.SavedMessage, ()),
        (Sources, records.SavedPeople, ("entries", "guessed")),
        (Setup, records.SavedSetup, ("register",)),
    ],
)
def test_no_field_is_left_out_of_saved_work(core, saved, others):
    assert {field.name for field in fields(core)} <= {*saved.model_fields, *others}


def test_a_mailbox_comes_back_with_its_dates_and_choices(inbox, unencrypted):
    people = People(Sources.from_files([("inbox.mbox", inbox)]), since="2021")
    setup = Setup(people, "bob@corp.example", {"cy@corp.example": False}).renaming("di@corp.example", None)
    data = to_file(Work(setup, None, State(text="Pasted.")), "")
    opened = from_file("work.age", data, "")
    assert opened.setup.suspects() == setup.suspects() and opened.state.text == "Pasted."
    assert len(opened.setup.filtering(None, None, None).people.corpus.authors) == 130
    assert b"di@corp.example" not in data


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"format": FORMAT, "version": 2, "work": "secret"}, "a newer whilst saved it, in format 2"),
        ({"format": FORMAT, "version": 1, "work": {"state": "secret"}}, "damaged"),
        ({"format": FORMAT, "version": "secret"}, "damaged"),
        (["secret"], "not saved work"),
    ],
)
def test_contents_that_cannot_be_read_are_explained_and_not_quoted(content, message, unencrypted):
    with pytest.raises(WhilstError, match=f"work.age: .*{message}") as error:
        from_file("work.age", json.dumps(content).encode(), "")
    assert "secret" not in str(error.value) and error.value.__context__ is None


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-7], "damaged or cut short"),
        (lambda data: data[:60], "damaged or cut short"),
        (lambda data: b"", "not saved work"),
        (lambda data: pyrage.encrypt(data, [pyrage.x25519.Identity.generate().to_public()]), "locked with a key"),
    ],
)
def test_a_damaged_file_is_explained_and_the_open_work_stays(caller, damage, message):
    editor = caller(session := Session(Work(state=State(text="Mine."))))
    files = [("passphrase", PASSPHRASE.encode()), ("work.age", damage(SAMPLE.read_bytes()))]
    assert message in editor.last("open-saved", files)["error"]
    assert session.work.state.text == "Mine."


def test_a_failed_save_leaves_the_old_file_whole_and_the_work_unsaved(caller, tmp_path, monkeypatch, unencrypted):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "work.age").write_bytes(b"yesterday")
    editor = caller(session := Session(safe=Safe(PASSPHRASE, path)))
    session.work = replace(session.work, state=State(text="Today."))
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in editor.last("save")["error"]
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"yesterday"] and session.has_unsaved_work


def test_a_file_that_was_never_unlocked_is_never_written(caller, tmp_path, unencrypted):
    (path := tmp_path / "work.age").write_bytes(b"yesterday")
    editor = caller(Session(safe=Safe(path=path)))
    for route in "save", "saved-copy", "save":
        editor.post(route, {"passphrase": PASSPHRASE})
    assert path.read_bytes() == b"yesterday"


def test_a_short_passphrase_is_refused(caller):
    assert "at least 8 characters" in caller(Session()).last("saved-copy", {"passphrase": "short"})["error"]


def test_a_tab_that_is_out_of_step_or_overtaken_overwrites_nothing(caller):
    editor = caller(session := Session())
    editor.ask("claim", {"tab": "one"})
    for turn, text in (2, "Later."), (1, "Earlier."):
        assert editor.ask("store", {"tab": "one", "turn": turn, "draft": None, "state": {"text": text}})["holds"]
    assert session.work.state.text == "Later."
    editor.ask("draft", [("a.txt", b"Opened.")])
    assert not editor.ask("store", {"tab": "one", "turn": 3, "draft": None, "state": {"text": "Stale."}})["holds"]
    assert session.work.state.text == "Opened."
