import csv
import io
import json
from pathlib import Path

import pytest
from invented_authors import write

AUTHORS = "=ann", "bob", "鲁迅"


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for author in AUTHORS:
        for part, numbers in ("corpus", range(4)), ("drafts", [99]):
            Path(part, author).mkdir(parents=True)
            for number in numbers:
                Path(part, author, f"{number}.txt").write_text(write(author, number), encoding="utf-8")


def table():
    return list(csv.reader(io.StringIO(Path("out.csv").read_text(encoding="utf-8"))))


def test_attribute_reads_folders_and_writes_json_and_inert_csv(run):
    code, out, err = run("attribute", "drafts", "--corpus", "corpus", "--json", "--csv", "out.csv")
    assert (code, err) == (0, "")
    results = json.loads(out)
    assert [(r["file"], r["author"]) for r in results] == [(str(Path("drafts", a, "99.txt")), a) for a in AUTHORS]
    assert set(results[0]) == {"file", "author", "scores"}
    assert table()[0] == ["file", "author", "'=ann", "bob", "鲁迅"]
    assert float(table()[2][3]) == results[1]["scores"]["bob"]


def test_attribute_keeps_the_path_as_given_and_warns_of_a_known_file(run):
    code, out, err = run("attribute", "./corpus/bob/1.txt", "--corpus", "corpus", "--method", "delta", "--mfw", 100)
    assert code == 0
    assert out.splitlines()[1].split()[:2] == ["./corpus/bob/1.txt", "bob"]
    assert "also in the corpus" in err


def test_standard_input_and_a_flood_of_warnings(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(write("bob", 99).encode())))
    _, out, err = run("attribute", "-", "corpus", "--corpus", "corpus", "--method", "markov", "--json")
    assert [json.loads(out)[0][key] for key in ("file", "author")] == ["standard input", "bob"]
    assert err.splitlines()[10:] == ["whilst: warning: and 2 more warnings about single files"]


def test_verify(run):
    command = "verify", "drafts", "--corpus", "corpus", "--author", "BOB"
    results = json.loads(run(*command, "--json", "--csv", "out.csv")[1])
    assert set(results[0]) == {"file", "score", "same_author"}
    assert [result["same_author"] for result in results] == [False, True, False]
    assert [row[2] for row in table()] == ["same_author", "false", "true", "false"]
    assert [line.endswith("likely") for line in run(*command)[1].splitlines()[1:4]] == [False, True, False]


def test_evaluate_says_what_cross_validation_is_not(run):
    code, out, err = run("evaluate", "--corpus", "corpus", "--method", "chars", "--plot", "p.svg", "--csv", "out.csv")
    assert (code, err) == (0, "")
    assert "Accuracy 100.0% (95% interval 75.8% to 100.0%)" in out
    assert "not a writer's risk" in out
    assert table()[2] == ["bob", "0", "4", "0"]
    assert "鲁迅" in Path("p.svg").read_text(encoding="utf-8")


def test_evaluate_on_a_test_set(run):
    result = json.loads(run("evaluate", "--corpus", "corpus", "--test", "drafts", "--method", "chars", "--json")[1])
    assert (result["method"], result["accuracy"], result["folds"]) == ("chars", 1, None)
    assert result["confusion"] == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]


def test_many_authors_get_a_list_in_place_of_the_matrix(run):
    Path("many").mkdir()
    for author in range(16):
        for number in range(2):
            Path("many", f"a{author}_{number}.txt").write_text(write(str(author), number), encoding="utf-8")
    out = run("evaluate", "--corpus", "many", "--method", "cosine-delta")[1]
    assert "Most often taken for" in out
    assert out.count(" of 2") == 16


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("attribute missing.txt", "missing.txt: there is no such file"),
        ("attribute drafts --order 2", "order is not a setting of the method panel"),
        ("attribute drafts --csv nowhere/out.csv", "a folder that exists"),
        ("attribute drafts/bob/99.txt --csv drafts/bob/99.txt", "one of the inputs"),
        ("verify drafts --author bobb", "did you mean 'bob'"),
        ("evaluate --plot plot.doc", "must end in"),
        ("evaluate --jobs 0", "at least 1"),
        ("evaluate --folds 0", "at least 2 folds"),
    ],
)
def test_bad_input_names_the_cause(run, command, cause):
    code, out, err = run(*command.split(), "--corpus", "corpus")
    assert (code, out) == (1, "")
    assert cause in err
