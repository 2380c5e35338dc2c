"""No output replaces an input."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import whilst
from whilst.errors import WhilstError
from whilst.formats import read
from whilst.formats.saving import check_target, save


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "corpus/ann/a.txt", "corpus/bob/b.svg", "elsewhere/c.txt", "draft.txt":
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("The old\u200b text.", "utf-8")


def intact(name):
    return Path(name).read_text("utf-8") == "The old\u200b text."


def test_output_is_for_its_owner_only():
    save("elsewhere/c.txt", b"new", inputs=["corpus", "draft.txt"])
    assert [path.read_bytes() for path in Path("elsewhere").iterdir()] == [b"new"]
    assert os.name != "posix" or Path("elsewhere/c.txt").stat().st_mode & 0o777 == 0o600


def test_a_failed_write_leaves_things_as_they_were(monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WhilstError, match="No space"):
        save("elsewhere/c.txt", b"new")
    assert [intact(path) for path in Path("elsewhere").iterdir()] == [True]


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_links_lead_to_inputs_either_way(link):
    link(Path("out"), Path("corpus/ann/a.txt").resolve())
    link(Path("corpus/ann/linked.txt"), Path("draft.txt").resolve())
    pairs = ("out", "corpus/ann/a.txt"), ("corpus/ann/a.txt", "out"), ("out", "corpus"), ("draft.txt", "corpus")
    for target, source in *pairs, ("corpus/ann/linked.txt", "corpus"), ("draft.txt", "."):
        with pytest.raises(WhilstError, match="inputs"):
            save(target, b"new", inputs=[source])
        assert intact(target)


def test_linked_folders_are_followed_once():
    Path("corpus/cy").symlink_to("../elsewhere")
    Path("elsewhere/back").symlink_to("../corpus")
    save("draft.txt", b"new", inputs=["corpus"])
    for target in "elsewhere/c.txt", "unmade/../elsewhere/c.txt":
        with pytest.raises(WhilstError, match="inputs"):
            check_target(Path(target), inputs=["corpus"])


def test_a_document_guards_what_it_includes():
    Path("a.tex").write_text(r"\input{b}")
    Path("b.tex").write_text("Words.")
    with pytest.raises(WhilstError, match="inputs"):
        save("b.tex", b"new", inputs=[read("a.tex")])


@pytest.mark.parametrize("piped", [False, True])
def test_a_draft_on_standard_input_is_an_input(piped):
    with Path("draft.txt").open("rb") as draft:
        feed = {"input": draft.read()} if piped else {"stdin": draft}
        command = [sys.executable, "-m", "whilst", "clean", "-", "-o", "draft.txt"]
        assert b"one of the inputs" in subprocess.run(command, capture_output=True, **feed).stderr
    assert intact("draft.txt")


@pytest.mark.parametrize(
    "command",
    [
        "attribute draft.txt --csv corpus/ann/a.txt",
        "attribute elsewhere --csv elsewhere/c.txt",
        "verify draft.txt --author ann --csv draft.txt",
        "unmask draft.txt --author ann --plot corpus/bob/b.svg",
        "evaluate --plot corpus/bob/b.svg",
        "evaluate --test elsewhere --csv elsewhere/c.txt",
        "rewrite draft.txt --me ann -o corpus/ann/a.txt",
        "rewrite draft.txt --me ann --mine elsewhere -o elsewhere/c.txt",
        "rewrite draft.txt --me ann --with elsewhere -o elsewhere/c.txt",
    ],
)
def test_commands_refuse_before_they_work(run, command):
    code, _, error = run(*command.split(), "--corpus", "corpus")
    assert code == 1 and "one of the inputs" in error and intact(command.split()[-1])


def test_only_a_table_may_go_to_a_device():
    save(os.devnull, b"new", streams=True)
    with pytest.raises(WhilstError, match="device"):
        save(os.devnull, b"new")


def test_nothing_else_writes_files():
    writes = re.compile(r"""\.write_(?:text|bytes)\(|\bopen\([^()]*["'][wax]b?["']|savefig\((?!drawn)""")
    root = Path(whilst.__file__).parent
    found = {path.relative_to(root) for path in root.rglob("*.py") if writes.search(path.read_text("utf-8"))}
    assert {path.as_posix() for path in found if path.parts[0] != "models"} == {"formats/saving.py"}
