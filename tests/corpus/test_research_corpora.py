"""TEI, Project Gutenberg, and tables of texts or of file names."""

import pytest

from whilst.corpus.loading import corpus_from_files, load_corpus
from whilst.errors import WhilstError
from whilst.formats import parse


def texts(files):
    corpus = corpus_from_files((name, text.encode()) for name, text in files.items())
    return {author: "\n\n".join(document.prose.text for document in own) for author, own in corpus.documents.items()}


def tei(body, author="Lee, Ann (1801-1870)"):
    header = (
        f"<teiHeader><fileDesc><titleStmt><title>T</title><author>{author}</author></titleStmt></fileDesc></teiHeader>"
    )
    text = f"<text><front><p>A preface.</p></front><body>{body}</body><back><p>An index.</p></back></text>"
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{header}{text}</TEI>'


@pytest.mark.parametrize(
    ("body", "prose"),
    [
        ('<p>It\n   was<note resp="#ed">So in 1820.</note> <hi>cold</hi>.</p><p>Yes.</p>', "It was cold.\n\nYes."),
        ("<p>It <choice><corr>was</corr> <sic>waz</sic></choice> <del>hot </del><add>cold</add>.</p>", "It waz cold."),
        ("<p>It <app><rdg>is</rdg><lem>was</lem></app> win-\n<lb break='no'/>ter<fw>12</fw>.</p>", "It was winter."),
        ("<sp><speaker>ANN</speaker><l>One line,</l><l>and two.</l></sp>", "One line, and two."),
        ("<div type='editorial'><p>Ours.</p></div><p>Hers<!-- x -->.<figure><p>A cut.</p></figure></p>", "Hers."),
        ("<p>She read: <floatingText><body><p>Once.</p></body></floatingText></p>", "She read:\n\nOnce."),
    ],
)
def test_tei_gives_the_body_as_its_author_left_it(body, prose):
    assert parse("a.xml", f'<?xml version="1.0"?>\n<?xml-model href="x"?>{tei(body)}'.encode()).prose.text == prose


def test_old_tei_with_entities_reads_nothing_from_disk(tmp_path):
    (tmp_path / "secret").write_text("Secret")
    entities = f'<!ENTITY me "Ann"><!ENTITY file SYSTEM "{(tmp_path / "secret").as_uri()}">'
    data = f'<?xml version="1.0" encoding="ISO-8859-2"?><!DOCTYPE TEI.2 SYSTEM "tei2.dtd" [{entities}]>'
    data += "<TEI.2><text><body><p>&me;&mdash;Łódź&file;</p></body></text></TEI.2>"
    assert parse("a.xml", data.encode("iso-8859-2")).prose.text == "Ann—Łódź"


@pytest.mark.parametrize(
    ("names", "authors"),
    [
        (("ENG1801_Lee.xml", "second.xml"), ["Bob Ray", "Lee, Ann"]),
        (("Lee_Winter.xml", "Ray_Spring.xml"), ["Lee", "Ray"]),
        (("hers/a.xml", "his/a.xml"), ["hers", "his"]),
        (("12-0/a.xml", "13/a.xml"), ["Bob Ray", "Lee, Ann"]),
        (("level1/a.xml", "level1/b.xml"), ["Bob Ray", "Lee, Ann"]),
    ],
)
def test_whose_a_tei_file_is(names, authors):
    bob = "<persName><forename>Bob</forename><surname>Ray</surname></persName><idno>Q1</idno>"
    assert sorted(texts(dict(zip(names, [tei("<p>One.</p>"), tei("<p>Two.</p>", bob)], strict=True)))) == authors


def test_a_tei_corpus_holds_many():
    both = f"<teiCorpus>{tei('<p>One.</p>', 'Ann')}{tei('<p>Two.</p>', 'Bob')}</teiCorpus>"
    assert texts({"all.xml": both}) == {"Ann": "One.", "Bob": "Two."}


@pytest.mark.parametrize(("text", "cause"), [(tei("<p>\n"), "line 2"), ("<feed>Words.</feed>", "not TEI")])
def test_xml_that_cannot_be_used(text, cause):
    with pytest.raises(WhilstError, match=rf"a\.xml: .*{cause}"):
        texts({"a.xml": text})


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("*** START OF THE PROJECT GUTENBERG EBOOK WINTER ***", "*** END OF THE PROJECT GUTENBERG EBOOK WINTER ***"),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK A LONG\nWINTER***\n\n\nProduced by Cy and\nfriends.",
            "End of Project Gutenberg's Winter, by Ann Lee\n\n*** END OF THIS PROJECT GUTENBERG EBOOK ***",
        ),
        ("*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*", "End of the Project Gutenberg Etext"),
    ],
)
def test_gutenbergs_licence_and_credits_are_not_the_authors(start, end, ending):
    head = "The Project Gutenberg eBook of Winter\n\nTerms.\n\nAuthor: Ann Lee"
    book = f"{head}\n\n{start}\n\nIt snowed.[Illustration: Snow]\n\n{end}\n\nMore terms.".replace("\n", ending)
    assert texts({"pg12.txt": book}) == {"Ann Lee": "It snowed."}
    assert texts({"ALee_Winter.txt": book}) == {"ALee": "It snowed."}
    assert (draft := parse("a.txt", book.encode())).text == book
    assert draft.prose.text == "It snowed."


def test_gutenbergs_web_pages():
    marks = [f"<div>*** {word} OF THE PROJECT GUTENBERG EBOOK WINTER ***</div>" for word in ("START", "END")]
    page = f"<p>The Project Gutenberg eBook</p>{marks[0]}<p>It snowed.</p>{marks[1]}<p>Terms.</p>"
    assert texts({"ann/a.html": page}) == {"ann": "It snowed."}


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("metadata.csv", '"","filename","author","comment"\n"1","a_1.txt","Ann","x"\n"2","a_2.txt","Bob","y"\n'),
        ("meta.tsv", "Author\tFile Name\nAnn\tA_1\nBob\ta_2\n"),
        ("meta.csv", "document;author\ncorpus/a_1.txt;Ann\ncorpus/a_2.txt;Bob\n"),
        ("meta.csv", "id,author,year\na_1,Ann,1820\na_2,Bob,1821\n"),
        ("authors.txt", "path\tauthor\nC:\\texts\\a_1.txt\tAnn\nC:\\texts\\a_2.txt\tBob\n"),
        ("meta.json", '[{"file": "a_1.txt", "author": "Ann"}, {"file": "a_2.txt", "author": "Bob"}]'),
    ],
)
@pytest.mark.parametrize("folder", ["", "corpus/"])
def test_a_table_of_file_names(name, table, folder):
    files = {name: table, f"{folder}a_1.txt": "One.", f"{folder}a_2.txt": "Two."}
    assert texts(files) == {"Ann": "One.", "Bob": "Two."}


def test_a_table_given_apart_says_what_it_lacks(tmp_path):
    (tmp_path / "corpus").mkdir()
    for name in "a", "b":
        (tmp_path / f"corpus/{name}.txt").write_text(f"Text {name}.")
    (tmp_path / "meta.csv").write_text("filename,author\na.txt,Ann\nb.txt,\nc.txt,Cy\n")
    corpus = load_corpus([tmp_path / "corpus", tmp_path / "meta.csv"])
    assert corpus.authors == ("Ann",)
    assert [warning[-5:] for warning in corpus.warnings] == ["c.txt", "b.txt"]


def test_a_table_is_about_the_files_beside_it():
    files = {"x/meta.csv": "file,author\n1.txt,Ann", "x/1.txt": "One.", "bob/1.txt": "Two."}
    assert texts(files) == {"Ann": "One.", "bob": "Two."}


@pytest.mark.parametrize(
    ("ann", "bob"),
    [('"Open', "Plain"), ('"Open', 'Shut"'), ('"Open', '"Hi," he said'), ('"Hi," she said', 'A 6" pipe')],
)
def test_a_quotation_mark_in_a_tsv_is_only_a_character(ann, bob):
    assert texts({"a.tsv": f"author\ttext\nann\t{ann}\nbob\t{bob}\n"}) == {"ann": ann, "bob": bob}


@pytest.mark.parametrize("table", ['author\ttext\nann\t"One,\n\t""two"""', 'text\tauthor\n"One,\n\t""two"""\tann'])
def test_a_spreadsheets_quoted_cells_still_span_lines(table):
    assert texts({"a.tsv": table}) == {"ann": 'One,\n\t"two"'}


def test_an_open_quotation_mark_in_a_csv_is_named():
    with pytest.raises(WhilstError, match=r"a\.csv: line 2 has a quotation mark"):
        texts({"a.csv": 'author,text\nann,"Open\nbob,Plain\n'})


def test_rows_have_dates(tmp_path):
    (tmp_path / "a.csv").write_text("author,date,text\nann,2020-05-01,One.\nbob,2021-05-01 10:00,Two.\n")
    assert load_corpus(tmp_path / "a.csv", since="2021").authors == ("bob",)
