"""The formats whose text is extracted, and the docx that is built from them."""

import io
import shutil
import subprocess
import zipfile

import pytest
from file_samples import docx, epub, odt, paragraph, pdf, run

from whilst.exposure.traces import find_traces
from whilst.formats import parse, read
from whilst.formats.writing import render
from whilst.text.edits import Edit, Replacement

NUMBERED = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="7"/></w:numPr>'
BOX = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"


def field(instruction, result):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    code = f"<w:r><w:instrText>{instruction}</w:instrText></w:r>"
    return mark("begin") + code + mark("separate") + run(result) + mark("end")


DIRTY = docx(
    paragraph("Findings", '<w:pStyle w:val="berschrift1"/>')
    + paragraph(
        run("We re") + run("lied up") + run("on ") + run("it", "<w:i/>") + run(" SECRET", "<w:vanish/>")
        + '<w:del w:author="SECRET"><w:r><w:delText>SECRET</w:delText></w:r></w:del>'
        + '<w:ins w:author="SECRET">' + run(" f\u0430lsely") + "</w:ins>"
        + '<w:r><w:footnoteReference w:id="5"/></w:r>' + run(" ") + field("ADDIN ZOTERO SECRET", "(Lee 2020)")
        + field("AUTHOR", "SECRET")
        + f"<w:r><mc:Either><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></mc:Either></w:r>"
    )
    + paragraph("First", NUMBERED)
    + f"<w:tbl><w:tr><w:tc>{paragraph('Left')}</w:tc><w:tc>{paragraph('Right')}</w:tc></w:tr></w:tbl>"
    + paragraph("Their words.", '<w:pStyle w:val="Quote"/>'),
    {"docProps/core.xml": "<p><creator>SECRET</creator></p>", "docProps/thumbnail.jpeg": "SECRET"},
    styles='<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>',
    numbering='<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:numFmt w:val="lowerLetter"/></w:lvl>'
    '</w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="1"/></w:num>',
    footnotes=f'<w:footnote w:id="5">{paragraph(" The note.")}</w:footnote>',
    comments=f'<w:comment w:author="SECRET">{paragraph("SECRET")}</w:comment>',
    header1=paragraph("SECRET"),
    settings='<w:rsid w:val="00AB12CD"/>',
)  # fmt: skip
PROSE = "Findings|We relied upon it falsely §|Boxed.|First|Left|Right|Their words.|The note."


def prose(document):
    return document.prose.text.replace("\n\n", "|").replace("\ufffc", "§")


def kinds(document):
    return {trace.kind for trace in find_traces(document)}


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(name.encode() + archive.read(name) for name in archive.namelist())


def clean(document, suffix=".docx", edits=()):
    return render(document, [*edits, *(trace.fix for trace in find_traces(document) if trace.fix)], suffix)


def test_a_docx_gives_its_prose_once_and_its_traces():
    document = parse("a.docx", DIRTY)
    assert prose(document) == PROSE
    assert kinds(document) == {
        "author field", "metadata", "comment", "tracked change", "hidden text", "header or footer", "look-alike letter",
    }  # fmt: skip


def test_a_rebuilt_docx_is_clean_and_keeps_its_structure():
    signs = b"SECRET", b"rsid", b"thumbnail", b"docProps", "\u0430".encode()
    assert all(sign in unpacked(DIRTY) for sign in signs)
    before = parse("a.docx", DIRTY)
    output = clean(before)
    assert not any(sign in unpacked(output.data) for sign in (*signs, b"whilst", b"python"))
    assert {member.date_time[0] for member in zipfile.ZipFile(io.BytesIO(output.data)).infolist()} == {1980}
    assert "headers and footers" in output.dropped
    after = parse("b.docx", output.data)
    assert (prose(after), kinds(after)) == (PROSE, set())
    shapes = [
        [(b.kind, b.level, b.numerals, b.cell, [(r.marks, bool(r.note)) for r in b.runs]) for b in document.blocks]
        for document in (before, after)
    ]
    assert shapes[0] == shapes[1]
    assert [shape[0] for shape in shapes[1]] == [
        "heading",
        "paragraph",
        "paragraph",
        "item",
        "cell",
        "cell",
        "quote",
        "note",
    ]


def test_edits_reach_across_words_split_runs_and_read_back():
    document = parse("a.docx", DIRTY)
    text = document.prose.text
    changes = [("relied upon", "trusted"), ("Findings", "The findings"), ("The note", "A note")]
    pieces = [Replacement(text.index(old), text.index(old) + len(old), new) for old, new in changes]
    pieces += [Replacement(text.index("Left") + 4, text.index("Left") + 4, " side")]
    edits = [document.prose.lift(Edit((piece,), "function", "swap", "swap")) for piece in pieces]
    expected = "The findings|We trusted it falsely §|Boxed.|First|Left side|Right|Their words.|A note."
    assert prose(parse("b.docx", clean(document, edits=edits).data)) == expected


def test_a_deleted_paragraph_mark_joins_two_paragraphs():
    body = paragraph("One ", "<w:rPr><w:del/></w:rPr>") + paragraph("sentence.")
    assert prose(parse("a.docx", docx(body))) == "One sentence."


def test_plain_text_keeps_what_structure_it_can():
    text = clean(parse("a.docx", DIRTY), ".txt").data.decode()
    assert text.endswith(
        "falsely[1] (Lee 2020)\n\nBoxed.\n\na. First\n\nLeft\tRight\n\n> Their words.\n\n[1] The note.\n"
    )
    assert clean(parse("a.html", b"<p>10<sup>6</sup> <s>not</s></p>"), ".txt").data == b"10^6 ~~not~~\n"


def test_plain_text_becomes_paragraphs_in_a_docx():
    assert (
        prose(parse("b.docx", clean(parse("a.txt", b"One <&>\r\ntwo.\r\n\r\nThree\x07.")).data))
        == "One <&> two.|Three."
    )


def test_libreoffice_opens_the_docx(need, tmp_path):
    need(shutil.which("soffice"), "LibreOffice")
    (tmp_path / "a.docx").write_bytes(clean(parse("a.docx", DIRTY)).data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "odt", "a.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    document = read(tmp_path / "a.odt")
    assert prose(document) == PROSE.replace("§", "(Lee 2020)")
    assert {block.kind for block in document.blocks} >= {"heading", "item", "cell", "note"}


def test_odt():
    document = parse("a.odt", odt(
        "<text:tracked-changes><text:changed-region><text:deletion><text:p>gone</text:p></text:deletion>"
        "</text:changed-region></text:tracked-changes><text:h>Head</text:h>"
        '<text:p>One<text:s text:c="2"/>two<text:span text:style-name="H"> unseen</text:span>'
        "<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Note.</text:p></text:note-body>"
        "</text:note><office:annotation><dc:creator>Ann</dc:creator><text:p>remark</text:p></office:annotation>."
        "<draw:frame><draw:text-box><text:p>Boxed.</text:p></draw:text-box></draw:frame></text:p>"
        "<table:table><table:table-row><table:table-cell><text:p>Cell</text:p></table:table-cell></table:table-row>"
        "</table:table><text:bibliography><text:p>Lee 2020</text:p></text:bibliography>",
        '<style:style style:name="H"><style:text-properties text:display="none"/></style:style>',
    ))  # fmt: skip
    assert prose(document) == "Head|One  two.|Boxed.|Cell|Note."
    assert kinds(document) == {"comment", "tracked change", "hidden text"}


def test_html():
    page = """<head><meta name=author content=Ann><meta charset=koi8-r><style>.x{display:none}
    @media print{.y{display:none}}</style></head><nav>Home</nav><h1>Да</h1><p class=y>One <b>two</b>
       three<!-- remark --> <code>ls</code><del>old</del><ins>new</ins><span class=x>unseen</span><br>four
    <script>x()</script><pre>code</pre><ul><li><a href="http://a.example?fbclid=1">Item</a></ul><footer>Site</footer>"""
    document = parse("a.html", page.encode("koi8-r"))
    assert prose(document) == "Да|One two three §new\nfour|Item"
    assert kinds(document) == {
        "author field", "comment", "tracked change", "hidden text", "tracking parameter", "header or footer",
    }  # fmt: skip
    assert clean(document, ".txt").data.decode() == "Да\n\nOne two three lsnew\nfour\n\ncode\n\n- Item\n"


def test_epub_follows_its_spine():
    document = parse("a.epub", epub({"z": "<p>First<a id='x'/>.</p>", "a": "<p>Second.</p>"}))
    assert (prose(document), kinds(document)) == ("First.|Second.", {"author field"})


def test_rtf():
    source = rb"""{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\info{\author Ann}}{\header Draft\par}Caf\'e9 \u8220?x\u8221?
{\v unseen}{\deleted old} one\chftn{\*\footnote Note.} {\field{\*\fldinst HYPERLINK "http://a.example?gclid=1"}
{\fldrslt link}}{\*\annotation remark}.\par Left\cell Right\cell\row
{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Boxed.}}{\shprslt Boxed.}}}"""
    document = parse("a.rtf", source)
    assert prose(document) == "Café “x” one link.|Left|Right|Boxed.|Note."
    assert len(kinds(document)) == 6


def test_pdf_columns_hyphens_ligatures_and_running_heads():
    left = [
        "The committee said that it had \\256nally",
        "read all of the reports on the govern-",
        "ment and that it was a very well-",
    ]
    right = ["known fault of the way in which they", "had been doing all of that work for"]
    first = [(72, 700 - 12 * n, text) for n, text in enumerate(left)]
    first = [*((320, 700 - 12 * n, text) for n, text in enumerate(right)), *first, (72, 400, "unseen", "1 g")]
    second = [(72, 700, "years [12]."), (72, 670, "A new paragraph starts here and is longer.")]
    pages = [[(72, 760, "Annual report"), *lines, (300, 40, f"Page {n}")] for n, lines in enumerate([first, second], 1)]
    document = parse("a.pdf", pdf(pages))
    assert prose(document) == (
        "The committee said that it had finally read all of the reports on the government and that it was a very "
        "well-known fault of the way in which they had been doing all of that work for years §."
        "|A new paragraph starts here and is longer."
    )
    assert kinds(document) == {"author field", "header or footer", "hidden text"}


SHARED = {
    "apple_mail.eml": ("Hello", "wrote"),
    "comments.docx": ("a comment on it", "I left a comment"),
    "doc-coreprops.docx": ("", "Canny"),
    "footnote.odt": ("Footnote text", "1"),
    "footnote.rtf": ("Sahlins", "chftn"),
    "getting-started.md": ("command line", "https://"),
    "gmail.eml": ("Hello", "Hi"),
    "hdr-header-footer.docx": ("section", "Footer"),
    "hiddenTextByStyle.odt": ("", "Hidden"),
    "html-reader.html": ("regular paragraph", "print"),
    "latex-reader.latex": ("regular paragraph", "\\emph"),
    "metadata.docx": ("normal text", "Evans"),
    "multicolumn.pdf": ("consectetuer adipiscing", "- "),
    "multicolumn.tex": ("two columns", "Adjust"),
    "notes.docx": ("endnote at the end", "1"),
    "outlook.eml": ("Hello", "Loop"),
    "pdflatex-4-pages.pdf": ("difference", "2"),
    "tables.docx": ("Basketball", "\t"),
    "text-box.docx": ("Datum", "plane\n"),
    "track_changes_deletion.docx": ("a deletion", "excessively"),
    "track_changes_insertion.docx": ("two exciting", "eng-dept"),
    "utf8-bom.docx": ("order mark", "\ufeff"),
    "wasteland.epub": ("April", "Hofgarten,10"),
}


@pytest.mark.parametrize("name", SHARED)
def test_files_from_other_projects(shared, name):
    kept, left_out = SHARED[name]
    text = read(shared / "formats" / name).prose.text
    assert kept in text
    assert left_out not in text
