"""`whilst edit`: what its arguments make of the session, and how it ends."""

import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from whilst.editor.server import Editor


@pytest.fixture
def started(run, monkeypatch, tmp_path, inbox, draft):
    """The session that some arguments start, in a folder that has inbox.mbox and draft.txt."""
    sessions = []
    monkeypatch.chdir(tmp_path)
    Path("inbox.mbox").write_bytes(inbox)
    Path("draft.txt").write_text(draft, encoding="utf-8")

    def stop_at_once(editor):
        sessions.append(editor.session)
        editor.stop()
        serve(editor)

    serve = Editor.run
    monkeypatch.setattr(Editor, "run", stop_at_once)
    monkeypatch.setattr("os._exit", lambda code: None)

    def start(*arguments):
        code, _, error = run("edit", "--no-browser", *arguments)
        assert code == 0, error
        return sessions.pop()

    return start


def test_the_first_releases_flags_set_up_the_session(started):
    Path("old.txt").write_bytes("Un café, où ça?".encode("cp850"))
    session = started(
        *("draft.txt", "--corpus", "inbox.mbox", "--me", "Annika Larsson", "--mine", "old.txt", "--encoding", "cp850"),
        *("--alias", "a.larsson@home.example=annika@corp.example", "--port", "0"),
        *("--llm", "http://127.0.0.1:9/v1", "--llm-model", "tiny"),
    )
    corpus, _ = session.work.setup.suspects()
    assert (session.work.setup.me, session.work.draft.name) == ("annika@corp.example", "draft.txt")
    assert len(corpus.authors) == 4 and "a.larsson@home.example" in corpus.names["annika@corp.example"]
    assert "Un café, où ça?" in [document.text for document in corpus.documents["annika@corp.example"]]
    assert session.models.llm_model == "tiny"


def test_those_whom_the_filters_leave_out_can_still_be_ticked(started):
    setup = started("--corpus", "inbox.mbox", "--me", "bob", "--only", "*@corp.example", "--exclude", "cy").work.setup
    assert setup.suspects()[0].authors == ("annika@corp.example", "bob@corp.example", "di@corp.example")
    assert len(setup.people.corpus.authors) == 131


def test_the_register_and_what_is_published_are_part_of_the_set_up(started, draft):
    setup = started("--mine", "draft.txt", "--with", "draft.txt", "--register", "casual").work.setup
    assert (setup.me, setup.register, [one.text for one in setup.published]) == ("you", "casual", [draft])


def test_saved_work_is_known_by_its_contents_and_opened_alone(started, run):
    Path("notes").write_bytes((Path(__file__).parent / "samples/version-1.age").read_bytes())
    assert started("notes").safe.path == Path("notes").resolve()
    assert "its own set-up" in run("edit", "notes", "--corpus", "inbox.mbox")[2]
    Path("work.age").write_bytes(b"\0" * 50)
    assert "work.age: it is not saved work" in run("edit", "work.age")[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--me", "ann"], "--corpus"), (["missing.txt"], "missing.txt"), (["--llm-model", "tiny"], "go together")],
)
def test_bad_arguments_are_reported_before_the_server_starts(run, arguments, message):
    code, out, error = run("edit", "--no-browser", *arguments)
    assert (code, out) == (1, "") and message in error


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_the_command_prints_its_address_logs_nothing_and_warns_before_ctrl_c_loses_work(tmp_path, typed):
    (tmp_path / "draft.txt").write_text("My confession.", encoding="utf-8")
    # A job in the background inherits a SIGINT that is ignored, as one in a terminal does not.
    start = "import signal as s; s.signal(2, s.default_int_handler); from whilst.cli.main import main; exit(main())"
    command = [sys.executable, "-c", start, "edit", "draft.txt", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            origin, token = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/#(.{40,})\n", process.stdout.readline()).groups()
            headers = {"Origin": origin, "Authorization": f"Bearer {token}"}
            with httpx.Client(base_url=f"{origin}/api", headers=headers, trust_env=False, timeout=60) as page:
                state = page.post("claim", json={"tab": "one"})
                process.stderr.readline()
                if typed:
                    page.post("store", json={"tab": "one", "turn": 1, "draft": 0, "state": {"text": "More of it."}})
                    process.send_signal(signal.SIGINT)
                    assert "not saved" in process.stderr.readline() + process.stderr.readline()
                    assert page.post("ping").json() == {"result": True}
            process.send_signal(signal.SIGINT)
            out, error = process.communicate(timeout=60)
        finally:
            process.kill()
    assert state.json()["result"]["draft"]["text"] == "My confession."
    assert (process.returncode, out, error) == (0, "", "")
    assert [path.name for path in tmp_path.iterdir()] == ["draft.txt"]
