import random
import subprocess
import sys

import pytest

from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import without_draft
from whilst.corpus.loading import corpus_from_files, load_corpus, load_documents
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.text.document import Document


def essay(seed, length=300):
    chance = random.Random(seed)
    return " ".join("".join(chance.choices("abcdefgh", k=3)) for _ in range(length))


def write(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(essay(name))


def stems(corpus):
    return {author: [d.name.replace("\\", "/").split("/")[-1] for d in own] for author, own in corpus.documents.items()}


def test_folders_nested_folders_hidden_files_and_strays(tmp_path):
    write(tmp_path, "ann/10.txt", "ann/2.txt", "ann/old/1.md", "ann/.draft.txt", "ann/~$x.docx", ".git/a.txt")
    write(tmp_path, "bob/1.txt", "bob/photo.jpg", "notes.txt")
    (tmp_path / "bob/empty.txt").touch()
    (tmp_path / "bob/loop").symlink_to(tmp_path)
    corpus = load_corpus(tmp_path)
    assert stems(corpus) == {"ann": ["2.txt", "10.txt", "1.md"], "bob": ["1.txt"]}
    for name in "photo.jpg", "notes.txt", "empty.txt", "loop":
        assert sum(name in warning for warning in corpus.warnings) == 1


def test_flat_files_and_several_paths_merge(tmp_path):
    write(tmp_path, "flat/Ann_One_Two.txt", "flat/Bob.txt", "flat/README.md", "more/ann/a.txt")
    corpus = load_corpus([tmp_path / "flat", tmp_path / "more"])
    assert stems(corpus) == {"Ann": ["Ann_One_Two.txt", "a.txt"], "Bob": ["Bob.txt"]}


@pytest.mark.parametrize(
    "names", [["ann/1.txt", "bob/1.txt"], ["c/ann/1.txt", "c/bob/1.txt"], ["c/ann_1.txt", "c/bob_1.txt"]]
)
def test_files_in_memory(names):
    assert corpus_from_files((name, essay(name).encode()) for name in names).authors == ("ann", "bob")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'author,text\nAnn,"One,\ntwo"\nBob,Three\nann,Four\n'),
        ("a.csv", '\ufeffExport\r\n\r\nID;Text;Author\r\n1;"One,\r\ntwo";Ann\r\n;;\r\n2;Three;Bob\r\n3;Four;Ann '),
        ("a.tsv", 'author\ttext\nAnn\t"One,\ntwo"\nBob\tThree\nAnn\tFour\nAnn\t\n'),
        (
            "a.jsonl",
            '{"author":"Ann","text":"One,\\ntwo"}\n\n{"text":"Three","author":"Bob"}\n{"author":"Ann","text":"Four"}',
        ),
    ],
)
def test_tables_have_their_short_rows_pooled(name, content):
    corpus = corpus_from_files([(name, content.encode())])
    assert {author: [d.text for d in own] for author, own in corpus.documents.items()} == {
        "Ann": ["One,\ntwo\n\nFour"],
        "Bob": ["Three"],
    }


def test_one_text_under_two_authors_is_left_out_of_both():
    texts = {"ann/1.txt": essay(1), "ann/2.txt": essay(2), "bob/3.md": essay(2) + "\r\n", "bob/4.txt": essay(4)}
    corpus = corpus_from_files((name, text.encode()) for name, text in texts.items())
    assert stems(corpus) == {"ann": ["1.txt"], "bob": ["4.txt"]}
    assert corpus.warnings == ("left out ann/2.txt, bob/3.md: the same text stands under ann and bob",)


def test_a_missing_or_empty_path_is_named(tmp_path):
    with pytest.raises(WhilstError, match="nowhere: there is no such"):
        load_corpus(tmp_path / "nowhere")
    with pytest.raises(WhilstError, match="no usable text"):
        load_corpus(tmp_path)


def test_a_named_file_fails_where_a_found_one_warns(tmp_path):
    write(tmp_path, "a.txt", "b.docx", "part.tex")
    (tmp_path / "main.tex").write_text("Start \\input{part}")
    documents, warnings = load_documents(tmp_path)
    assert [document.name for document in documents] == [str(tmp_path / "a.txt"), str(tmp_path / "main.tex")]
    assert "b.docx" in warnings[0]
    with pytest.raises(WhilstError, match=r"b\.docx"):
        load_documents([tmp_path / "b.docx"])


def test_plain_text_needs_no_format_library(tmp_path):
    write(tmp_path, "ann/1.txt")
    code = "import sys; from whilst.corpus.loading import load_corpus; load_corpus(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, text=True, check=True).stdout
    assert not {"pdfminer", "markdown_it", "pylatexenc", "oxmsg"} & set(loaded.split())


def test_names():
    corpus = Corpus({"madison": (), "a@x.example": (), "b@x.example": ()}, names={"a@x.example": ("Ann Lee",)})
    assert resolve_author(corpus, "Madison") == "madison"
    for name in "Lee, Ann", "ann", "Ann Lee <A@x.example>":
        assert resolve_author(corpus, name) == "a@x.example"
    with pytest.raises(WhilstError, match="did you mean 'madison'"):
        resolve_author(corpus, "madsion")


def reworded(text, share):
    chance = random.Random(0)
    return " ".join("other" if chance.random() < share else word for word in text.split())


@pytest.mark.parametrize("draft", [essay(1), reworded(essay(1), 0.25), f"{essay(8)} {essay(1)} {essay(9)}"], ids=len)
def test_the_draft_and_its_versions_are_left_out(draft):
    corpus = without_draft(
        Corpus.from_texts({"ann": [essay(1), essay(2)], "bob": [essay(3)]}), Document.from_text(draft)
    )
    assert stems(corpus) == {"ann": ["2"], "bob": ["1"]}
    assert corpus.warnings == ("left out ann/1: it is the draft, or a version of it",)


def test_the_draft_is_cut_out_of_a_longer_text():
    corpus = Corpus.from_texts({"ann": [f"{essay(2)}\n\n{essay(1)}\n\n{essay(3)}"]})
    assert without_draft(corpus, Document.from_text(essay(1))).documents["ann"][0].text == f"{essay(2)}\n\n{essay(3)}"


def test_a_draft_without_spaces_is_found():
    text = "".join(map(chr, random.Random(0).choices(range(0x4E00, 0x5000), k=400)))
    corpus = Corpus.from_texts({"ann": [text, text[::-1]]})
    assert stems(without_draft(corpus, Document.from_text(text[:200] + "的" + text[201:]))) == {"ann": ["2"]}


def test_shared_boilerplate_is_not_the_draft():
    notice = essay("notice", 120)
    corpus = Corpus.from_texts({"ann": [f"{essay(1)} {notice}"], "bob": [f"{essay(2)} {notice}"]})
    assert without_draft(corpus, Document.from_text(f"{essay(3)} {notice}")) is corpus
