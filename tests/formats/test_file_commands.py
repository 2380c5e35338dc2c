"""whilst text, corpus and clean, and the promise that a draft goes nowhere."""

import io
import json
import os
import random
import subprocess
import sys

from file_samples import docx, mail, mbox, paragraph, pdf

from whilst.formats import limits

MARKER = "quillwort ledger"
# Runs commands in a fresh interpreter in which any use of a socket is fatal.
OFFLINE = """
import json, os, sys
def forbid(event, arguments):
    if event.startswith("socket.") and event != "socket.gethostname":
        os._exit(99)
sys.addaudithook(forbid)
from whilst.cli.main import main
sys.exit(max(main(command) for command in json.loads(sys.argv[1])))
"""


def test_text_prints_the_prose_and_cannot_drive_the_terminal(run, tmp_path):
    (tmp_path / "a.md").write_text("# Head\n\nSome \x1b[31m`code` *words*\x07.", encoding="utf-8")
    assert run("text", tmp_path / "a.md") == (0, "Head\n\nSome  words.\n", "")
    code, _, error = run("text", tmp_path / "\x1b]0;x\x07.txt")
    assert code == 1
    assert "\x1b" not in error


def test_text_reads_standard_input_and_shows_a_mailbox_by_sender(run, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("Café.".encode("utf-16"))))
    assert run("text", "-")[1] == "Café.\n"
    (tmp_path / "a.mbox").write_bytes(mbox(mail("One."), mail("Two.", "bob@work.example")))
    assert run("text", tmp_path / "a.mbox")[1].split() == [
        "==",
        "ann@work.example",
        "==",
        "One.",
        "==",
        "bob@work.example",
        "==",
        "Two.",
    ]


def test_a_draft_over_the_limit_is_refused(run, tmp_path):
    (tmp_path / "a.txt").write_text("a " * (limits.DRAFT_WORDS + 1))
    assert "500,000 words" in run("text", tmp_path / "a.txt")[2]


def test_corpus_shows_words_skips_and_advice(run, tmp_path):
    (tmp_path / "Ann_One.txt").write_text("one two three")
    (tmp_path / "Bob_One.txt").write_text("four " * 6000)
    (tmp_path / "Bob_Scan.pdf").write_bytes(pdf([[]]))
    found = json.loads(run("corpus", tmp_path, "--json")[1])
    assert [(author["author"], author["words"]) for author in found["authors"]] == [("Ann", 3), ("Bob", 6000)]
    assert "Bob_Scan.pdf" in found["skipped"][0]
    assert any("Ann (4,997 more)" in line for line in found["advice"])
    assert all(part in run("corpus", tmp_path)[1] for part in ("6,000", "Bob_Scan.pdf", "4,997"))


def test_clean_lists_what_it_removed_and_what_is_left(run, tmp_path):
    (tmp_path / "a.tex").write_text("\\author{Ann Lee}Ask Ann Lee at ann@work.example. % mine\n")
    code, out, _ = run("clean", tmp_path / "a.tex", "-o", tmp_path / "b.tex")
    removed, left = out.split("Still there")
    assert code == 0
    assert (tmp_path / "b.tex").read_text() == "\\author{}Ask Ann Lee at ann@work.example. \n"
    assert "comment: mine" in removed
    assert "mail address" in left
    assert "Ann Lee" in left
    assert run("clean", tmp_path / "a.tex", "-o", tmp_path / "a.tex")[0] == 1


def test_clean_never_claims_to_clean_a_pdf(run, tmp_path):
    (tmp_path / "a.pdf").write_bytes(pdf([[(72, 600, "Some words.")]]))
    assert "can't write or clean a PDF" in run("clean", tmp_path / "a.pdf", "-o", tmp_path / "b.pdf")[2]
    assert not (tmp_path / "b.pdf").exists()
    assert "not cleaned" in run("clean", tmp_path / "a.pdf", "-o", tmp_path / "b.txt")[1]
    assert (tmp_path / "b.txt").read_text() == "Some words.\n"


def test_the_draft_reaches_no_socket_and_no_stray_file(tmp_path):
    name = "draft.docx"
    chance = random.Random(0)
    words = [
        "the",
        "of",
        "and",
        "to",
        "that",
        "it",
        "was",
        "we",
        "they",
        "upon",
        "on",
        "while",
        "report",
        "said",
        "had",
        "not",
        "been",
        "very",
        "with",
        "this",
        "for",
    ]

    def essay(favourite):
        return " ".join(
            " ".join(chance.choices([*words, favourite, favourite], k=12)).capitalize() + "." for _ in range(45)
        )

    work, scratch = tmp_path / "work", tmp_path / "scratch"
    for folder in scratch / "home", scratch / "temp", work / "corpus":
        folder.mkdir(parents=True)
    for author, favourite in ("ann", "upon"), ("bob", "while"), ("cy", "very"):
        for number in range(4):
            (work / f"corpus/{author}_{number}.txt").write_text(essay(favourite))
    (work / name).write_bytes(docx(paragraph(f"The {MARKER} is wrong. {essay('upon')}")))
    crowd = ["--corpus", "corpus", "--me", "ann"]
    commands = [["check", name, *crowd], ["rewrite", name, *crowd, "-o", "a.txt"], ["clean", name, "-o", "b.txt"]]
    places = dict.fromkeys(["HOME", "USERPROFILE", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(scratch / "home"))
    places |= dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch / "temp"))
    command = [sys.executable, "-c", OFFLINE, json.dumps(commands)]
    done = subprocess.run(command, cwd=work, env=os.environ | places, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    holders = {path.name for path in tmp_path.rglob("*") if path.is_file() and b"quillwort" in path.read_bytes()}
    assert holders == {"a.txt", "b.txt"}
    assert {path.name for path in work.iterdir()} == {"corpus", name, "a.txt", "b.txt"}
