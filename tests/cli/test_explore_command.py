import csv
import json
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from invented_authors import corpus_of, write
from matplotlib.text import Text

from whilst import explore

AUTHORS = "=ann", "$b_{o}^b$ & <i>", "鲁迅"
VIEWS = {
    "distances": (),
    "tree": ("--chars", 3),
    "consensus": ("--mfw", "50:150:50"),
    "pca": (),
    "rolling": ("long.txt", "--method", "delta", "--window", 200),
    "zeta": ("--author", "=ann"),
}


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for author, folder in zip(AUTHORS, ("=ann", "bob", "鲁迅"), strict=True):
        Path("corpus", folder).mkdir(parents=True)
        for number in range(3):
            Path("corpus", folder, f"{number}.txt").write_text(write(author, number), "utf-8")
    Path("long.txt").write_text(" ".join(write(author, 99) for author in AUTHORS), "utf-8")


def rows(name):
    return list(csv.reader(Path(name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_prints_and_writes_names_as_text(run, view):
    command = "explore", view, *VIEWS[view], "--corpus", "corpus", "--alias", f"bob={AUTHORS[1]}"
    code, out, err = run(*command, "--csv", "out.csv", "--plot", "out.svg")
    assert (code, err) == (0, "")
    assert AUTHORS[1] in out
    assert AUTHORS[1] in "".join(ElementTree.parse("out.svg").getroot().itertext())
    table = rows("out.csv")
    assert len(table) > 9 and len(set(map(len, table))) == 1
    assert not any(cell.startswith("=") for row in table for cell in row)
    assert json.loads(run(*command, "--json")[1])


def test_a_table_gives_what_its_texts_give(run):
    texts = "long.txt", "--corpus", "corpus"
    assert run("explore", "table", *texts, "--mfw", 80, "--csv", "t.csv")[0] == 0
    options = "--distance", "eder-delta", "--json", "--newick", "t.nwk"
    direct = json.loads(run("explore", "tree", *texts, "--mfw", 80, *options)[1])
    assert json.loads(run("explore", "tree", "--table", "t.csv", *options)[1]) == direct
    assert (direct["texts"][-1], direct["authors"][-1]) == ("long", None)
    assert Path("t.nwk").read_text("utf-8") == direct["newick"] + "\n"
    run("explore", "pca", "--table", "t.csv", "--loadings", "l.csv")
    assert [row[0] for row in rows("l.csv")[1:]] == direct["features"]


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_a_character_that_no_font_has_is_reported(run, suffix, start):
    Path("corpus/bob").rename("corpus/b\U0003134a")
    code, _, err = run("explore", "tree", "--corpus", "corpus", "--mfw", 50, "--plot", f"t.{suffix}")
    assert code == 0 and "no installed font has" in err
    assert Path(f"t.{suffix}").read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("tree",), "give either"),
        (("tree", "--table", "long.txt", "--corpus", "corpus"), "give either"),
        (("tree", "--table", "gone.csv"), "gone.csv: No such file"),
        (("tree", "--table", "long.txt"), "long.txt: it is no table"),
        (("tree", "--table", "long.txt", "--newick", "long.txt"), "one of the inputs"),
        (("pca", "--corpus", "corpus", "--loadings", "corpus/bob/1.txt"), "one of the inputs"),
        (("tree", "--corpus", "corpus", "--csv", "a", "--newick", "a"), "a file each"),
        (("rolling", "long.txt", "--corpus", "corpus", "--mfw", 50), "--method"),
        (("rolling", "corpus/bob", "--corpus", "corpus"), "takes one"),
    ],
)
def test_refusals(run, arguments, cause):
    code, out, err = run("explore", *arguments)
    assert (code, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize("view", ["tree", "pca"])
def test_seventy_labels_do_not_overlap(view):
    study = explore(corpus_of([f"author{n}" for n in range(10)], 7))
    figure = study.figure(getattr(study, view)(100))
    figure.draw_without_rendering()
    plot = figure.axes[0]
    boxes = [Text.get_window_extent(label) for label in plot.texts or plot.get_yticklabels()]
    assert len(boxes) == 70
    assert not any(one.padded(-0.5).overlaps(other) for one, other in combinations(boxes, 2))


def test_a_sweep_equals_single_runs(run):
    command = "evaluate", "--corpus", "corpus", "--json"
    sweep = json.loads(run(*command, "--mfw", "2:22:10", "--csv", "s.csv", "--plot", "s.svg")[1])
    assert [one.pop("mfw") for one in sweep] == [2, 12, 22]
    assert sweep == [json.loads(run(*command, "--method", "delta", "--mfw", size)[1]) for size in (2, 12, 22)]
    assert [float(row[1]) for row in rows("s.csv")[1:]] == [one["accuracy"] for one in sweep]
    assert "Most frequent words" in Path("s.svg").read_text("utf-8")
    assert "Method markov" in run("evaluate", "--corpus", "corpus", "--order", "1,2")[1]
    assert "one setting at a time" in run(*command, "--mfw", "5,9", "--culling", "0:50:25")[2]


@pytest.mark.parametrize("values", ["100:10:10", "1:5:0", "1:5", "many", "1:99999999999:1"])
def test_a_bad_range_is_refused(run, capsys, values):
    with pytest.raises(SystemExit):
        run("evaluate", "--corpus", "corpus", "--mfw", values)
    assert "100:1000:100" in capsys.readouterr().err
