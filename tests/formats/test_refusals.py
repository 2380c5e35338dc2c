"""Files that can't be used, limits, and how output is saved."""

import pytest
from file_samples import docx, epub, odt, package, paragraph, pdf

from whilst.corpus.loading import corpus_from_files
from whilst.errors import WhilstError
from whilst.formats import limits, parse, read
from whilst.formats.writing import render

LOCK = f"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'a' * 32})/U({'b' * 32})>>"
UNUSABLE = {
    "scan.pdf": (pdf([[]]), "scan"),
    "locked.pdf": (pdf([[(72, 700, "Text")]], LOCK), "encrypted"),
    "cut.pdf": (pdf([[(72, 700, "Text")]])[:40], "damaged"),
    "cut.docx": (docx(paragraph("Text"))[:-30], "damaged"),
    "broken.docx": (docx("<w:p>"), "damaged"),
    "locked.docx": (bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600), "encrypted"),
    "entities.docx": (package({"word/document.xml": '<!DOCTYPE d [<!ENTITY e "x">]><d>&e;</d>'}), "entities"),
    "locked.odt": (odt("", **{"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "encrypted"),
    "locked.epub": (epub({"a": ""}, {"META-INF/encryption.xml": '<CipherReference URI="b/a.xhtml"/>'}), "DRM"),
    "cut.rtf": (rb"{\rtf1 Text {\b", "damaged"),
    "broken.msg": (b"not a message", "not a mail"),
    "old.doc": (bytes.fromhex("d0cf11e0a1b11ae1"), "save or export it as docx"),
    "picture.txt": (b"\x89PNG\r\n", "picture"),
    "zeros.txt": (bytes(500), "binary|not text"),
    "columns.csv": (b"who,what\nAnn,Text\n", "`author`"),
    "unquoted.csv": (b"author,text\nAnn,One, two\n", "line 2"),
    "broken.jsonl": (b'{"author": "Ann", "text": "One"}\n{', "line 2"),
    "deep.docx": (docx("<w:sdt>" * 400 + "</w:sdt>" * 400), "nested"),
    "deep.html": (b"<div>" * 400, "nested"),
    "deep.md": (b"> " * 400 + b"a", "nested"),
    "deep.tex": (b"{" * 400, "nested"),
    "deep.rtf": (rb"{\rtf1" + b"{" * 400, "nested"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_it_is_an_error_for_a_draft_and_a_warning_in_a_corpus(name):
    data, cause = UNUSABLE[name]
    with pytest.raises(WhilstError, match=f"^{name}: .*({cause})"):
        parse(name, data)
    corpus = corpus_from_files([(f"ann/{name}", data), ("ann/a.txt", b"Words."), ("bob/a.txt", b"More.")])
    assert [warning.partition(":")[0] for warning in corpus.warnings] == [f"skipped ann/{name}"]


@pytest.mark.parametrize(
    ("name", "cause"), [("grayscale-image.pdf", "scan"), ("libreoffice-writer-password.pdf", "encrypted")]
)
def test_unusable_files_from_other_projects(shared, name, cause):
    with pytest.raises(WhilstError, match=cause):
        read(shared / "formats" / name)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(WhilstError, match="limit of 200 MB"):
        read(tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("name", "data"), [("a.docx", docx(" " * 2_000_000)), ("a.pdf", pdf([[]], padding=2_000_000))], ids=["docx", "pdf"]
)
def test_what_unpacks_to_too_much_is_refused(monkeypatch, name, data):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", limits.MEGABYTE)
    with pytest.raises(WhilstError, match="unpacked"):
        parse(name, data)


def test_contents_outweigh_the_name():
    assert parse("a.txt", docx(paragraph("Text"))).prose.text == parse("a.doc", rb"{\rtf1 Text}").prose.text == "Text"


@pytest.mark.parametrize(("name", "suffix"), [("a.txt", ".pdf"), ("a.txt", ".odt"), ("a.tex", ".docx")])
def test_formats_that_are_not_written(name, suffix):
    with pytest.raises(WhilstError, match="can't"):
        render(parse(name, b"Text"), [], suffix)
