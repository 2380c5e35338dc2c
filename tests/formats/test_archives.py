import io
import zipfile

import pytest
from file_samples import docx, mail, package, paragraph

from whilst.corpus.loading import corpus_from_files, load_corpus
from whilst.errors import WhilstError
from whilst.formats import limits, parse

TWO = {"c/ann/1.txt": "One.", "c/bob/1.docx": docx(paragraph("Two.")), "__MACOSX/c/._ann": "x"}


@pytest.mark.parametrize("name", ["a.zip", "A.ZIP", "export"])
def test_an_archive_is_read_as_a_folder_and_nothing_is_written(tmp_path, name):
    (tmp_path / name).write_bytes(package(TWO))
    assert load_corpus(tmp_path / name).authors == ("ann", "bob")
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_archive_among_authors_is_one_of_them():
    files = [("ann.zip", package({"a.txt": "One."})), ("bob/old.zip", package({"a.txt": "Two."})), ("cy.zip", b"PK")]
    corpus = corpus_from_files(files)
    assert corpus.authors == ("ann", "bob")
    assert corpus.warnings[0].startswith("skipped cy.zip: it is damaged")


def test_a_zipped_maildir_keeps_its_hidden_folders():
    assert corpus_from_files([("a.zip", package({"Mail/.Sent/cur/1.host": mail("One.").as_bytes()}))]).authors


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("ZIP_FILES", 1, "2 files, over the limit"),
        ("ZIP_BYTES", limits.MEGABYTE, "unpacked text.*over the limit"),
        ("FILE_BYTES", limits.MEGABYTE, "a file in it.*over the limit"),
        ("MARKUP_BYTES", limits.MEGABYTE, "200 times its size"),
    ],
)
def test_past_a_limit_nothing_is_unpacked(monkeypatch, limit, value, cause):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("ann/1.txt", "a " * 1_000_000)
        archive.writestr("bob/1.txt", "b")
    monkeypatch.setattr(limits, limit, value)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(WhilstError, match=rf"^a\.zip: .*{cause}"):
        corpus_from_files([("a.zip", data.getvalue())])


def test_a_damaged_or_nested_member_costs_only_itself():
    inner = package({"x.txt": "Inner."})
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in {"ann/1.txt": "One.", "bob/1.txt": "Spoilt", "bob/more.zip": inner}.items():
            archive.writestr(name, content)
    corpus = corpus_from_files([("a.zip", data.getvalue().replace(b"Spoilt", b"spoilt"))])
    assert corpus.authors == ("ann",)
    assert [line.split(":")[0] for line in corpus.warnings] == ["skipped a.zip/bob/1.txt", "skipped a.zip/bob/more.zip"]


@pytest.mark.parametrize(("name", "data"), [("a.zip", package(TWO)), ("a.tgz", b"\x1f\x8b\x08\0")], ids=["zip", "tgz"])
def test_an_archive_is_no_draft(name, data):
    with pytest.raises(WhilstError, match="unpack it first"):
        parse(name, data)
