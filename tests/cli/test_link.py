import io
import json
import shutil
import textwrap
from pathlib import Path

import pytest
from invented_authors import CYRILLIC, write

import whilst

ANN = (
    "We could not recieve the parcel at the harbourmaster’s office.  It sat there for a fortnight… nobody rang.  "
    "A peculiar lopsided wheelbarrow stood by the door, and i dont know whose it was!!  "
)


@pytest.fixture
def texts(demo, tmp_path, monkeypatch):
    """Two texts with one person's quirks, and a third without."""
    monkeypatch.chdir(tmp_path)
    documents = demo[1].documents
    known = [" ".join(document.text.split()[:400]) for document in (*documents["Truman"][:2], documents["Reagan"][0])]
    quirky = [text.replace(". ", ".  ").replace("'", "’") for text in known[:2]]
    Path("a.txt").write_text(f"{ANN}{quirky[0]}", "utf-8")
    other = "Did you recieve it?  I dont think so… it was on that peculiar lopsided wheelbarrow when i left!!  "
    Path("b.txt").write_text(f"{quirky[1]} {other}", "utf-8")
    Path("c.txt").write_text(known[2], "utf-8")


def test_json_lists_every_pair_as_it_was_named(run, texts):
    code, out, err = run("link", "./a.txt", "b.txt", "c.txt", "--json")
    pairs = json.loads(out)
    assert [pair["files"] for pair in pairs] == [["./a.txt", "b.txt"], ["./a.txt", "c.txt"], ["b.txt", "c.txt"]]
    assert all(pair.keys() == {"files", "score", "same_author"} for pair in pairs)
    assert [pair["same_author"] for pair in pairs] == [True, False, False]
    assert (code, "no proof" in err) == (0, True)


def test_the_report_gives_strength_evidence_and_the_caution(run, texts):
    out = " ".join(run("link", "a.txt", "b.txt")[1].split())
    for said in "Linked", "evidence of one author", "“peculiar lopsided wheelbarrow” (1, 1)", "no proof", "--corpus":
        assert said in out


def test_evidence_is_what_both_texts_hold(texts):
    (found,) = whilst.link(Path("a.txt"), Path("b.txt"))
    evidence = {(one.kind, one.text) for one in found.evidence}
    assert {("slip", "recieve"), ("slip", "dont"), ("habit", "two spaces after a sentence")} <= evidence
    (found,) = whilst.link(Path("a.txt"), Path("c.txt"))
    assert ("difference", "two spaces after a sentence (more in the first)") in {
        (e.kind, e.text) for e in found.evidence
    }
    assert not [one for one in found.evidence if one.kind == "slip"]


def test_a_score_depends_on_the_pair_alone(texts):
    a, b, c = map(whilst.read, ("a.txt", "b.txt", "c.txt"))
    scores = [whilst.link(*given)[0].score for given in ((a, b), (b, a), (a, b, c), ([a, b],), (a.text, [b]))]
    assert scores == pytest.approx([scores[0]] * 5, abs=1e-4)


def test_a_folder_is_one_pen_name(run, texts):
    Path("blog").mkdir()
    words = Path("a.txt").read_text("utf-8").split(" ")
    for at in range(0, len(words), 80):
        Path(f"blog/{at}.txt").write_text(" ".join(words[at : at + 80]), "utf-8")
    Path("blog/broken.docx").write_bytes(b"PK")
    _, out, err = run("link", "blog", "b.txt", "--json")
    assert [(pair["files"], pair["same_author"]) for pair in json.loads(out)] == [(["blog", "b.txt"], True)]
    assert "broken.docx" in err


def test_line_ends_and_wrapping_hardly_matter(texts):
    text = Path("c.txt").read_text("utf-8")
    Path("saved.txt").write_bytes(
        textwrap.fill(text, 72, break_on_hyphens=False).replace("\n", "\r\n").encode("utf-16")
    )
    clean, saved, _ = whilst.link(Path("a.txt"), Path("c.txt"), Path("saved.txt"))
    assert saved.score == pytest.approx(clean.score, abs=0.1)


def test_standard_input_is_a_text(run, texts, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path("a.txt").read_bytes())))
    assert json.loads(run("link", "-", "b.txt", "--json")[1])[0]["files"] == ["standard input", "b.txt"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.txt", "short.txt"], "short.txt: it is too short to judge, with 3 words"),
        (["a.txt"], "at least two texts"),
        (["a.txt", "absent.txt"], "absent.txt: there is no such file"),
        (["a.txt", "french.txt"], "a.txt is in English and french.txt in French"),
        (["a.txt"] * 301, "over the limit of 300"),
        (["a.txt", "b.txt", "--corpus", "few"], "too small for a background"),
    ],
)
def test_what_cannot_be_judged_is_refused(run, texts, arguments, message):
    Path("short.txt").write_text("Far too short.")
    Path("french.txt").write_text("Il est dans la maison et elle ne le sait pas, mais nous avons le temps. " * 9)
    for name in "ann", "bob":
        Path("few", name).mkdir(parents=True)
        Path("few", name, "one.txt").write_text(write(name, 0))
    code, out, err = run("link", *arguments)
    assert (code, out) == (1, "")
    assert message in err


def test_a_file_name_given_as_a_string_gets_a_hint():
    with pytest.raises(whilst.WhilstError, match="give a file as a Path"):
        whilst.link("a.txt", "b.txt")


def test_copied_text_is_pointed_out(run, texts):
    shutil.copy("c.txt", "d.txt")
    _, out, err = run("link", "c.txt", "d.txt")
    assert "Same passages" in out
    assert "share 100% of the shorter word for word" in err


def test_a_name_cannot_drive_the_terminal(run, texts):
    shutil.copy("a.txt", "[red]\x1b[2J.txt")
    out = run("link", "[red]\x1b[2J.txt", "b.txt")[1]
    assert "[red]\\x1b[2J.txt" in out


def test_a_background_discounts_what_a_genre_shares(demo):
    documents = demo[1].documents
    suspects = ["Truman", "Kennedy", "Ford", "Reagan"]
    crowd = whilst.Corpus({name: own for name, own in documents.items() if name not in suspects})
    speeches = [documents[name][0] for name in suspects]
    alone, among = ([pair.score for pair in whilst.link(speeches, corpus=corpus)] for corpus in (None, crowd))
    assert sum(among) / 6 < min(0, sum(alone) / 6 - 1)


def test_a_language_without_a_table_says_so_and_learns_from_a_background():
    def text(author, number):
        return write(author, number, 600, CYRILLIC)

    given = text("ann", 0), text("ann", 1), text("bob", 0)
    assert "no table of word rates" in whilst.link(given)[0].warnings[0]
    crowd = whilst.Corpus.from_texts({name: [text(name, n) for n in range(3)] for name in "cdefgh"})
    own, *others = whilst.link(given, corpus=crowd)
    assert not own.warnings
    assert own.score > max(pair.score for pair in others) + 2
