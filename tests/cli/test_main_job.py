import io
import json
import subprocess
import sys
from pathlib import Path

import pytest


def test_demo(run):
    code, out, _ = run("demo")
    assert code == 0
    assert "EXPOSED" in out
    assert "{+" in out
    assert "After" in out


def test_check_json_has_the_promised_fields(run, case):
    code, out, _ = run("check", "draft.txt", *case, "--json")
    found = json.loads(out)
    assert (code, found["verdict"], found["rank"], len(found["candidates"])) == (0, "exposed", 1, 8)
    assert {"feature", "change", "writer_rate", "crowd_rate", "draft_rate", "threshold"} <= found["tells"][0].keys()


def test_the_findings_fit_a_screen_before_the_advice_and_it_writes_only_what_was_asked(run, case):
    code, out, _ = run("check", "draft.txt", *case, "--html", "report.html")
    assert code == 0
    assert out.splitlines().index("What to do about the style") <= 36
    assert {path.name for path in Path().iterdir()} == {"draft.txt", "corpus", "report.html"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_in_any_usual_encoding_gives_the_same_result(run, case, monkeypatch, encoding):
    data = Path("draft.txt").read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    piped, plain = (json.loads(run("check", draft, *case, "--json")[1]) for draft in ("-", "draft.txt"))
    assert piped["candidates"] == plain["candidates"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "draft.txt", "--corpus", "corpus", "--me", "Eisenhauer"], "did you mean 'Eisenhower'"),
        (["check", "draft.txt", "--corpus", "corpus"], "--me"),
        (["check", "draft.txt"], "--mine"),
        (["check", "missing.txt", "--mine", "corpus"], "missing.txt"),
        (["check", "draft.txt", "--mine", "draft.txt"], "is this draft"),
        (["check", "draft.txt", "--mine", "corpus/Ford", "--html", "draft.txt"], "never overwritten"),
        (["rewrite", "draft.txt", "--mine", "corpus/Ford", "-o", "draft.txt"], "never overwritten"),
        (["rewrite", "draft.txt", "--mine", "corpus/Ford", "--out-dir", "."], "never overwritten"),
        (["rewrite", "draft.txt", "--mine", "corpus/Ford", "-o", "corpus/Ford/1975-Ford-1.txt"], "never overwritten"),
        (["rewrite", "draft.txt", "--mine", "corpus/Ford", "-o", "out.pdf"], "PDF"),
        (["rewrite", "draft.txt", "./draft.txt", "--mine", "corpus/Ford", "--out-dir", "out"], "another draft"),
        (["rewrite", "draft.txt", "./draft.txt", "--mine", "corpus/Ford", "-o", "out.txt"], "--out-dir"),
    ],
)
def test_bad_input_gets_a_message_and_loses_nothing(run, case, arguments, message):
    files = {path: path.read_bytes() for path in Path().rglob("*.*")}
    code, out, err = run(*arguments)
    assert (code, out) == (1, "")
    assert message in err
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == files


def test_the_listed_edits_make_the_written_file(run, case):
    text = Path("draft.txt").read_text("utf-8").replace(". ", ".  \u200b")
    Path("draft.txt").write_bytes(text.encode())
    (done,) = json.loads(run("rewrite", "draft.txt", *case, "--out-dir", "out", "--strategy", "evade", "--json")[1])
    for edit in reversed(done["edits"]):
        start, end = edit["span"]
        assert text[start:end] == edit["old"]
        text = text[:start] + edit["new"] + text[end:]
    assert Path("out/draft.txt").read_bytes().decode() == text
    assert "\u200b" not in text
    assert any(edit["effect"] > 0 and edit["reason"] for edit in done["edits"])


def test_review_makes_only_the_accepted_edits(run, case, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("n\nwhat\ny\nq\n"))
    code, out, err = run("rewrite", "draft.txt", *case, "-o", "out.txt", "-i", "--json")
    assert code == 0
    assert err.count("Make it?") == 4
    assert len({edit["group"] for edit in json.loads(out)[0]["edits"]}) == 1


def test_a_review_that_is_cut_off_writes_nothing(run, case, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    assert run("rewrite", "draft.txt", *case, "-o", "out.txt", "-i")[0] == 1
    assert not Path("out.txt").exists()


def test_a_draft_cannot_drive_the_terminal_or_be_read_as_markup(run, case):
    text = Path("draft.txt").read_text("utf-8").replace(" the ", " the \x1b[2J[/bold] ")
    Path("draft.txt").write_text(text, "utf-8")
    for command in ["check"], ["rewrite", "-o", "out.txt"]:
        code, out, err = run(*command, "draft.txt", *case)
        assert code == 0
        assert "\x1b" not in out + err


def test_ctrl_c_ends_a_command_without_a_traceback(run, case, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("whilst.api.writer.Writer.rewrite", interrupt)
    assert run("rewrite", "draft.txt", *case, "-o", "out.txt") == (130, "", "\nwhilst: interrupted\n")


def test_help_loads_nothing_heavy():
    script = (
        "import sys; from whilst.cli.main import COMMANDS, _parser; [_parser(name) for name in COMMANDS];"
        "print({'scipy', 'sklearn', 'matplotlib', 'torch', 'wordfreq'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "set()"
