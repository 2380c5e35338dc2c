import csv
import json
import re

import pytest
from invented_authors import LATIN, vocabulary, write

from whilst.research.obfuscation import svms

ENGLISH = dict(zip(vocabulary(LATIN), " ".join(reversed(svms.WORD_LISTS.values())).split(), strict=False))
ODD_NAME = "=[b](c) $x^$ _y_"


def make_case(path, authors, known=4, drafts=3, words=300, english=False):
    for part, numbers in ("corpus", range(known)), ("drafts", range(50, 50 + drafts)):
        for author in authors:
            (path / part / author).mkdir(parents=True)
            for number in numbers:
                text = write(author, number, words)
                if english:
                    text = re.sub(r"\w+", lambda word: ENGLISH.get(word[0], word[0]), text)
                (path / part / author / f"{number}.txt").write_text(text, encoding="utf-8")
    return path


def table(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))


def checked_summary(out):
    summary = (out / "summary.md").read_text(encoding="utf-8")
    assert {*re.findall(r"(?<!\\)\]\((.+?)\)", summary), "summary.md"} == {path.name for path in out.iterdir()}
    assert not re.search(r"\bnan\b", summary)
    return summary


def test_reproduce_obfuscation(run, tmp_path, monkeypatch):
    monkeypatch.setattr(svms, "_DRAWS", 1)
    case, out = make_case(tmp_path / "case", ["ann", ODD_NAME], english=True), tmp_path / "new" / "out"
    assert run("reproduce", "obfuscation", case, "--out", out, "--author", "ANN")[0] == 0
    summary = checked_summary(out)
    assert "The writer is ann" in summary and ODD_NAME not in summary
    assert table(out / "table-1-while-whilst.csv")[0][1] == f"'{ODD_NAME}"
    assert [row[0] for row in table(out / "table-7-changes.csv")[1:]] == ["50", "51", "52"]
    assert all(float(row[3]) > 0 for row in table(out / "table-6-confidence.csv")[1:3])


def test_reproduce_markov(run, tmp_path):
    case, out = make_case(tmp_path / "case", ["ann", "bob", "cy"], drafts=1), tmp_path / "out"
    assert run("reproduce", "markov", case, "--out", out)[0] == 0
    assert "The other 2 are claimed for 2 drafts" in checked_summary(out)
    assert table(out / "eer-by-method.csv")[1][:2] == ["Character chain", "0.0"]
    assert len(table(out / "eer-by-training-size.csv")) == 7


@pytest.mark.parametrize(
    ("paper", "settings", "message"),
    [
        ("markov", {"authors": ["ann", "bob"]}, "2 of the 3 authors"),
        ("markov", {"known": 1}, "characters of known writing; 4,000 are needed"),
        ("obfuscation", {"drafts": 2}, "needs 3 drafts by ann, and there are 2"),
        ("obfuscation", {"authors": ["ann"]}, "3 known documents by other authors"),
        ("obfuscation", {}, "most of the English words"),
        ("obfuscation", {"authors": []}, "no such folder"),
    ],
)
def test_a_case_that_will_not_do(run, tmp_path, paper, settings, message):
    case = make_case(tmp_path / "case", **{"authors": ["ann", "bob", "cy"], **settings})
    code, _, error = run("reproduce", paper, case, "--out", tmp_path / "out")
    assert code == 1 and message in error
    assert not (tmp_path / "out").exists()


def test_wrong_folders_and_options(run, tmp_path):
    case, out = make_case(tmp_path, ["ann", "bob", "cy"]), tmp_path / "out"

    def error(*arguments):
        return run("reproduce", "markov", *arguments)[2]

    assert "no corpus/ folder" in error(case / "corpus", "--out", out)
    assert "a file is in the way" in error(case, "--out", case / "corpus" / "ann" / "0.txt" / "out")
    assert "part of the case" in error(case, "--out", case / "drafts" / "out")
    assert "--jobs" in error(case, "--out", out, "--jobs", 0)
    assert "--author is for obfuscation" in error(case, "--out", out, "--author", "ann")
    (case / "drafts" / "cy").rename(case / "drafts" / "zed")
    assert "no known writing by zed" in error(case, "--out", out)


@pytest.mark.parametrize("method", ["unmasking", "unmasking-short"])
def test_unmask(run, tmp_path, method):
    case = make_case(tmp_path, ["ann", "bob"], known=3, drafts=1, words=1100)
    options = "--method", method, "--json", "--csv", tmp_path / "curves.csv", "--plot", tmp_path / "curves.svg"
    code, output, error = run("unmask", case / "drafts", "--corpus", case / "corpus", "--author", "Ann", *options)
    own, other = json.loads(output)
    assert (code, error) == (0, "")
    assert (own["file"], own["rank"], own["enough_text"]) == (str(case / "drafts" / "ann" / "50.txt"), 1, True)
    assert own["score"] > 0 > other["score"]
    assert [float(row[4]) for row in table(tmp_path / "curves.csv")[1:11]] == pytest.approx(own["curve"], abs=1e-4)
    assert "Against ann" in (tmp_path / "curves.svg").read_text(encoding="utf-8")


def test_unmask_with_too_little_text(run, tmp_path):
    case = make_case(tmp_path, ["ann", "bob"], drafts=1)
    options = "--corpus", case / "corpus", "--author", "ann"
    code, output, error = run("unmask", case / "drafts" / "ann", *options)
    assert code == 0 and "too little text to rely on" in output
    assert "a draft of 1,000 words (this one has 300)" in error
    (tmp_path / "note.txt").write_text("Only a few words here.", encoding="utf-8")
    code, _, error = run("unmask", tmp_path / "note.txt", *options)
    assert code == 1 and "note.txt: it has 5 words" in error
