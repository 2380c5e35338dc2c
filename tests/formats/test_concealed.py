"""What a reader can't see is reported and left out. What a reader can see stays."""

import json
import re
import shutil
import subprocess

import pytest
from concealed_samples import FOR_LIBREOFFICE, PICTURE, WHOLE_PAGE, painted, stream, words
from file_samples import docx, epub, odt, paragraph, run

from whilst.errors import WhilstError
from whilst.exposure.traces import find_traces
from whilst.formats import parse, read
from whilst.formats.writing import output_suffix, render


def cleaned(document):
    suffix = output_suffix(document).replace("docx", "txt")
    return render(document, [trace.fix for trace in find_traces(document) if trace.fix], suffix).data.decode()


def listed(document, kind=None):
    return " ".join(trace.detail for trace in find_traces(document) if trace.removed and kind in (None, trace.kind))


def word_run(properties, around="", **parts):
    return "a.docx", docx(paragraph("Plain.") + paragraph(run("Marked", properties), around), **parts)


def word_cell(cell="", table="", look='<w:color w:val="FFFFFF"/>', **parts):
    row = f"<w:tr><w:tc><w:tcPr>{cell}</w:tcPr>{paragraph(run('Marked', look))}</w:tc></w:tr>"
    return "a.docx", docx(f"{paragraph('Plain.')}<w:tbl><w:tblPr>{table}</w:tblPr>{row}</w:tbl>", **parts)


def word_body(body, extra=None, **parts):
    return "a.docx", docx(paragraph("Plain.") + body, extra, **parts)


def odf(body, look=""):
    style = f'<style:style style:name="S"><style:text-properties {look}/></style:style>'
    return "a.odt", odt(f"<text:p>Plain.</text:p>{body}", style)


def odf_span(look):
    return odf('<text:p><text:span text:style-name="S">Marked</text:span></text:p>', look)


def rtf(body):
    colours = r"{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}{\stylesheet{\*\cs7\cf2 Ghost;}}"
    return "a.rtf", rf"{{\rtf1{colours}Plain.\par {body}\par}}".encode()


def pdf(content, **more):
    return "a.pdf", painted(words("Plain. A line of ordinary words.", y=614) + content, **more)


def noted(entries, **more):
    return pdf(words("Marked"), page=f"/Annots[<<{entries}/Rect[70 596 140 610]>>]", **more)


def html(body, sheet=""):
    return "a.html", f"<style>{sheet}</style><p>Plain.</p>{body}".encode()


def styled(style):
    return html(f'<p><span style="{style}">Marked</span></p>')


def markdown(body):
    return "a.md", f"Plain.\n\n{body}\n".encode()


def latex(body, preamble=""):
    return "a.tex", f"{preamble}\n\\begin{{document}}\nPlain.\n\n{body}\n\\end{{document}}\n".encode()


BOX = "70 596 70 13 re f "
WHITE = '<w:color w:val="FFFFFF"/>'
THEME = {
    "word/theme/theme1.xml": '<a><themeElements><clrScheme><lt1><c val="FFFFFF"/></lt1></clrScheme></themeElements></a>'
}
HEADER_ROW = (
    '<w:style w:type="table" w:styleId="T"><w:tblStylePr w:type="firstRow">'
    f'<w:rPr>{WHITE}</w:rPr><w:tcPr><w:shd w:fill="1F3864"/></w:tcPr></w:tblStylePr></w:style>'
)

CONCEALED = {
    "docx white": word_run(WHITE),
    "docx theme": word_run('<w:color w:val="000000" w:themeColor="background1"/>', extra=THEME),
    "docx highlight": word_run('<w:highlight w:val="black"/>'),
    "docx shading": word_run('<w:shd w:val="solid" w:color="000000"/>'),
    "docx on its paragraph": word_run('<w:color w:val="C00000"/>', '<w:shd w:fill="C00000"/>'),
    "docx tiny": word_run('<w:sz w:val="2"/>'),
    "docx no fill": word_run("<m:textFill><m:noFill/></m:textFill>"),
    "docx style": word_run('<w:rStyle w:val="G"/>', styles=f'<w:style w:styleId="G"><w:rPr>{WHITE}</w:rPr></w:style>'),
    "docx plain cell": word_cell(),
    "docx black cell": word_cell('<w:shd w:fill="000000"/>', look='<w:color w:val="000000"/>'),
    "odt white": odf_span('fo:color="#ffffff"'),
    "odt bar": odf_span('fo:background-color="#000000"'),
    "odt clear": odf_span('fo:color="#000000" fo:opacity="0%"'),
    "odt paragraph": odf('<text:p><text:hidden-paragraph text:condition="ooow:1"/>Marked</text:p>'),
    "odt section": odf(
        '<text:section text:display="condition" text:condition="1 == 1"><text:p>Marked</text:p></text:section>'
    ),
    "odt field": odf('<text:p><text:hidden-text text:condition="1" text:string-value="Marked"/></text:p>'),
    "odt branch": odf(
        '<text:p><text:conditional-text text:string-value-if-true="Marked">no</text:conditional-text></text:p>'
    ),
    "rtf white": rtf(r"{\cf2 Marked}"),
    "rtf highlight": rtf(r"\highlight1 Marked\highlight0 ."),
    "rtf style": rtf(r"{\cs7 Marked}"),
    "rtf tiny": rtf(r"{\fs2 Marked}"),
    "pdf white": pdf(words("Marked", first="0 0 0 0 k")),
    "pdf unpainted": pdf(words("Marked", first="3 Tr")),
    "pdf clear": pdf(words("Marked", first="/Clear gs")),
    "pdf tiny": pdf(words("Marked", size=1)),
    "pdf off the page": pdf(words("Marked", x=700)),
    "pdf cropped": pdf(words("Marked", y=300), page="/CropBox[0 400 612 792]"),
    "pdf clipped": pdf(words("Marked", first="0 0 5 5 re W n")),
    "pdf layer": pdf(f"/OC /Off BDC {words('Marked')} EMC"),
    "pdf on black": pdf(BOX + words("Marked")),
    "pdf under black": pdf(words("Marked") + BOX),
    "pdf under white": pdf(words("Marked") + "1 g " + BOX),
    "pdf under a form": pdf(words("Marked") + "/Form Do", form=BOX),
    "pdf in a form": pdf("1 g /Form Do", form=words("Marked")),
    "pdf under a pen": pdf(words("Marked") + "12 w 70 603 m 140 603 l S"),
    "pdf under a picture": pdf(words("Marked") + PICTURE.format("70 0 0 13 70 596")),
    "pdf square": noted("/Subtype/Square/IC[0]"),
    "pdf highlight": noted("/Subtype/Highlight/C[0 0 0]"),
    "pdf unapplied": noted("/Subtype/Redact"),
    "pdf stamp": noted("/Subtype/Stamp/AP<</N 8 0 R>>", extra=stream("0 0 1 1 re f", "/BBox[0 0 1 1]")),
    "pdf box on a scan": (
        "a.pdf",
        painted(WHOLE_PAGE + BOX + words("Plain.", y=614, first="3 Tr") + words("Marked", first="3 Tr")),
    ),
    **{
        f"html {style}": styled(style)
        for style in [
            "color:#fff",
            "color:rgba(0,0,0,0)",
            "color:hsl(0 0% 99%)",
            "background:black",
            "font-size:1px",
            "font:0/0 a",
            "opacity:.01",
            "visibility:hidden",
            "position:absolute;left:-9999px",
            "transform:scale(0)",
            "DISPLAY: None",
            "height:0;overflow:hidden",
            "clip:rect(0 0 0 0)",
            "color:red;background-color:currentColor",
            "text-indent:-999em",
        ]
    },
    "html font": html("<font color=FFFFFF>Marked</font>"),
    "html cell": html("<table><tr><td bgcolor=black>Marked</table>"),
    "html selector": html(
        "<div><i data-x>Marked</i></div>", ":root{--c:white} @media screen{div>[data-x]{color:var(--c)}}"
    ),
    "html important": html('<b style="color:red">Marked</b>', "b{color:white!important}"),
    "html unread sheet": html('<link rel=stylesheet href="a.css"><b class=d-none>Marked</b>'),
    "epub": (
        "a.epub",
        epub(
            {"a": '<link rel="stylesheet" href="../s/a.css"/><p>Plain.</p><p class="x">Marked</p>'},
            {"s/a.css": '@import "b.css";', "s/b.css": "p.x{color:white}"},
        ),
    ),
    "md span": markdown('A <span style="color:white">Marked <span>too</span></span> b.'),
    "md font": markdown("<font color=white>Marked</font>"),
    "md div": markdown("<div hidden>\n\nOne.\n\n- Marked\n\n</div>"),
    "md sheet": markdown('<style>.r{background:#000}</style>\n\nBy <span class="r">Marked</span>.'),
    "md pandoc span": markdown('A [Marked [1]]{style="color: white"}.'),
    "md pandoc div": markdown("::: {.hidden}\nMarked\n:::"),
    "md old line ends": ("a.md", b"Plain.\r\r::: hidden\rMarked\r:::\r"),
    "tex textcolor": latex(r"\textcolor{white}{Marked \emph{too}}"),
    "tex group": latex(r"{\color[RGB]{255,255,255} Marked}"),
    "tex switch": latex(r"\color{black!1} Marked \color{black} on"),
    "tex defined": latex(r"\textcolor{paper}{Marked}", r"\definecolor{paper}{HTML}{FFFFFF}"),
    "tex box": latex(r"\colorbox{black}{Marked}"),
    "tex soul": latex(r"\hl{Marked}", r"\sethlcolor{black}"),
    "tex own": latex(r"\redact{Marked}", r"\newcommand{\redact}[1]{\colorbox{black}{#1}}"),
    "tex censor": latex(r"\censor{Marked}"),
    "tex phantom": latex(r"\phantom{Marked}"),
    "tex tiny": latex(r"{\fontsize{0.1pt}{1pt}\selectfont Marked}"),
    "tex cell": latex(r"\begin{tabular}{ll}\cellcolor{black}Marked & b\end{tabular}"),
}

VISIBLE = {
    "docx dark cell": word_cell('<w:shd w:fill="1F3864"/>'),
    "docx automatic ink": word_cell('<w:shd w:fill="000000"/>', look=""),
    "docx table style": word_cell(table='<w:tblStyle w:val="T"/>', look="", styles=HEADER_ROW),
    "docx reversed": word_run(WHITE + '<w:highlight w:val="black"/>'),
    "docx yellow": word_run('<w:highlight w:val="yellow"/>'),
    "docx grey": word_run('<w:color w:val="BFBFBF"/>'),
    "odt automatic ink": odf_span('style:use-window-font-color="true" fo:opacity="0%"'),
    "odt false condition": odf('<text:p><text:hidden-paragraph text:condition="ooow:0"/>Marked</text:p>'),
    "rtf dark cell": rtf(r"\trowd\clcbpat1\cellx900\intbl{\cf2 Marked}\cell\row\pard"),
    "pdf reversed": pdf(BOX + words("Marked", first="1 g")),
    "pdf on a picture": pdf(WHOLE_PAGE.replace("792", "610") + words("Marked", first="1 g")),
    "pdf struck": pdf(words("Marked") + "70 602 70 1 re f"),
    "pdf framed": pdf(words("Marked") + "60 590 90 21 re 62 592 86 17 re f*"),
    "pdf tinted": pdf(words("Marked") + "/Half gs " + BOX),
    "pdf marker": pdf(words("Marked") + "/Marker gs 1 1 0 rg " + BOX),
    "pdf clipped box": pdf(words("Marked") + "0 0 5 5 re W n " + BOX),
    "pdf outlined": pdf(words("Marked", first="1 g 2 Tr")),
    "pdf painted again": pdf(words("Marked") + "0.9 g " + BOX + words("Marked", first="0 g")),
    "pdf yellow highlight": noted("/Subtype/Highlight/C[1 1 0]"),
    "pdf hollow square": noted("/Subtype/Square/C[0]"),
    "html reversed": styled("color:white;background:#123 none"),
    "html picture": styled("color:white;background:url(a.png)"),
    "html gradient letters": styled(
        "color:transparent;background:linear-gradient(red,blue);-webkit-background-clip:text"
    ),
    "html fading in": styled("opacity:0;animation:appear 1s forwards"),
    "html shown again": html(
        '<p style="font-size:0;visibility:hidden"><b style="font-size:1rem;visibility:visible">Marked'
    ),
    "html dark page": html("<p>Marked</p>", "body{background:#111;color:#eee}"),
    "html for phones": html("<b>Marked</b>", "@media (max-width:600px){b{display:none}} b:hover{display:none}"),
    "html over a picture": html('<div><img src=a><b style="position:absolute;color:#fff">Marked</b></div>'),
    "md reversed": markdown('<div style="background:navy">\n\n<span style="color:white">Marked</span>\n\n</div>'),
    "md code": markdown("`<b hidden>`Marked`</b>`\n\n```\n<div hidden>\n```\n\nMarked"),
    "md details": markdown("<details><summary>More</summary>\n\nMarked\n\n</details>"),
    "tex reversed": latex(r"\colorbox{black}{\textcolor{white}{Marked words}}"),
    "tex row": latex(r"\begin{tabular}{ll}\rowcolor{black}\color{white}a & \textcolor{white}{Marked}\end{tabular}"),
    "tex next cell": latex(r"\begin{tabular}{ll}\cellcolor{black} & Marked\end{tabular}"),
    "tex dark page": latex(r"Marked", r"\pagecolor{black}\color{white}"),
    "tex unknown box": latex(r"\begin{tcolorbox}\color{white}Marked\end{tcolorbox}"),
    "tex room": latex(r"\phantom{0}Marked"),
}


@pytest.mark.parametrize("case", CONCEALED)
def test_concealed_words_are_reported_and_left_out(case):
    document = parse(*CONCEALED[case])
    assert "Marked" in listed(document, "hidden text")
    assert "Marked" not in cleaned(document) + document.prose.text
    assert "Plain." in cleaned(document)


@pytest.mark.parametrize("case", VISIBLE)
def test_visible_words_stay(case):
    document = parse(*VISIBLE[case])
    assert "Marked" in document.prose.text and "Marked" in cleaned(document)
    assert not listed(document, "hidden text")


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("a.docx", docx(paragraph(run("By ") + run("Dana", '<w:highlight w:val="black"/>') + run("."))), "By █████.\n"),
        ("a.docx", docx(paragraph(run("One ") + run("two", WHITE) + run(" three"))), "One three\n"),
        ("a.docx", docx(paragraph(run("One") + run(" ", WHITE) + run("(two)"))), "One (two)\n"),
        ("a.odt", odt("<text:p>By <text:author-name>Dana</text:author-name> too</text:p>"), "By too\n"),
        ("a.pdf", painted("BT /F 10 Tf 72 600 Td (One ) Tj 1 g (i) Tj 0 g ( two) Tj ET"), "One two\n"),
        ("a.md", b'By <b style="background:#000">Dana</b>, <i hidden>x</i> too.', "By █████, too."),
        ("a.md", b'A [new]{.insertion author="Dana"} word[ gone]{.deletion}.', "A new word."),
        ("a.md", b'[Why?]{.comment-start id="0" author="Dana"}Words[]{.comment-end id="0"}.', "Words."),
        ("a.md", b"---\r\nsubject: Pumps\r\nkeywords: [a, b]\r\n---\r\nText", "Text"),
        ("a.tex", rb"One {\color{white}x} \textcolor{white}{y} two", "One {} two"),
        ("a.tex", rb"By \colorbox{black}{Dana}\textbf{\color{white}x}.", r"By \rule{3em}{1.5ex}."),
    ],
)
def test_what_takes_their_place(name, data, expected):
    assert cleaned(parse(name, data)) == expected


def simple_field(instruction):
    return word_body(paragraph(f'<w:fldSimple w:instr="{instruction}">{run("Marked")}</w:fldSimple>'))


def xmp(properties):
    packet = f'<x xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:d="urn:d"><r:Description {properties}</x>'
    return pdf("", catalog="/Metadata 8 0 R", extra=stream(packet))


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("author field", simple_field("USERNAME")),
        ("user field", simple_field("DOCPROPERTY Recipient")),
        ("custom XML", word_body("", {"customXml/item1.xml": "<a><b>Marked</b></a>"})),
        ("document variable", word_body("", settings='<w:docVars><w:docVar w:name="a" w:val="Marked"/></w:docVars>')),
        ("alt text", word_body('<w:p><w:r><w:drawing><w:docPr descr="Marked"/></w:drawing></w:r></w:p>')),
        ("watermark", word_body("", header1='<w:textpath string="Marked"/>')),
        ("author field", odf("<text:p><text:sender-lastname>Marked</text:sender-lastname></text:p>")),
        ("user field", odf("<text:p><text:user-field-get>Marked</text:user-field-get></text:p>")),
        ("author field", rtf(r"{\field{\*\fldinst AUTHOR}{\fldrslt Marked}}")),
        ("document variable", rtf(r"{\*\docvar {a}{Marked}}")),
        ("XMP metadata", xmp('d:DocumentID="Marked"/>')),
        ("author field", xmp("><d:creator><r:Seq><r:li>Marked</r:li></r:Seq></d:creator></r:Description>")),
        ("watermark", pdf(words("Marked", 300, 0, "0.7 0.7 -0.7 0.7 0 0 cm"))),
        ("watermark", pdf(words("Marked", y=400, first="0.8 g", size=60))),
        ("watermark", pdf(words("Marked", y=400, first="/Half gs"))),
        ("watermark", pdf(f"/Artifact <</Subtype/Watermark>> BDC {words('Marked')} EMC")),
        ("header or footer", pdf(words("Marked copy 17", y=750))),
        ("header or footer", pdf(words("Marked copy.", y=60, size=8))),
        ("header or footer", pdf(words("Acme", y=750) + words("Marked", 400, 750))),
        ("author field", html("<p><sdfield type=AUTHOR>Marked</sdfield></p>")),
        ("comment", html("<div class=msocomtxt>Marked</div>")),
        ("user field", pdf("", catalog="/AcroForm<</Fields[<</T(Name)/V(Marked)>>]>>")),
        ("alt text", pdf("", catalog="/StructTreeRoot<</K[<</Alt(Marked)>>]>>")),
        ("alt text", html('<img alt="Marked">')),
        ("metadata", ("a.md", b"---\ntitle: T\nsubject: Marked\n---\nPlain.")),
        ("metadata", ("a.md", b"+++\nkeywords = [\n 'Marked',\n]\n+++\nPlain.")),
        ("comment", markdown('[Marked]{.comment-start id="1" author="Ann"}Words[]{.comment-end id="1"}')),
        ("comment", markdown("Words{>>Marked<<}")),
        ("watermark", latex("", r"\SetWatermarkText{Marked}")),
        ("header or footer", latex("", r"\fancyhead[L]{Marked}\cfoot{\thepage}")),
        ("metadata", latex("", r"\hypersetup{pdfkeywords={Marked}}")),
        ("comment", latex(r"\begin{private}Marked\end{private}", r"\excludecomment{private}")),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_other_traces(kind, file):
    document = parse(*file)
    assert "Marked" in listed(document, kind)
    assert "Marked" not in cleaned(document) and "Plain." in cleaned(document)


@pytest.mark.parametrize(
    ("kind", "file"),
    [
        ("front matter", ("a.md", b"---\nsent-to: Marked\n---\nPlain.")),
        ("possible hidden text", latex(r"\begin{tcolorbox}\color{white}Marked\end{tcolorbox}")),
        ("possible header or footer", ("a.pdf", painted(words("Marked", y=715) + words("Plain.", y=692)))),
    ],
)
def test_what_may_be_needed_is_reported_and_stays(kind, file):
    document = parse(*file)
    assert [(trace.kind, trace.removed) for trace in find_traces(document)] == [(kind, False)]
    assert "Marked" in cleaned(document)


def test_a_title_and_a_footnote_are_no_header_and_footer():
    body = words("A claim that needs a source.", y=660) + words("1", 197, 664, size=6)
    document = parse("a.pdf", painted(words("Title", y=715, size=16) + body + words("1 The note", y=70, size=8)))
    assert not find_traces(document)
    assert document.text.startswith("Title") and document.text.endswith("The note")


@pytest.mark.parametrize(
    "content",
    [
        WHOLE_PAGE + words("Scanned words.", first="3 Tr"),
        words("Scanned words.", first="3 Tr") + WHOLE_PAGE,
        words("Scanned words.") + WHOLE_PAGE,
        WHOLE_PAGE + words("Scanned words.", first="1 0.02 -0.02 1 0 0 cm 3 Tr"),
    ],
)
def test_a_scan_is_read_from_its_ocr_layer(content):
    document = parse("a.pdf", painted(content))
    assert (document.text, find_traces(document)) == ("Scanned words.", ())
    assert "OCR" in document.warnings[0]


def test_a_pdf_with_nothing_to_see_says_so():
    with pytest.raises(WhilstError, match=r"a\.pdf: all of its text is invisible"):
        parse("a.pdf", painted(words("Unseen", first="3 Tr")))


def test_a_saved_page_reads_only_the_sheets_in_its_folder(tmp_path):
    (tmp_path / "site/page_files").mkdir(parents=True)
    (tmp_path / "site/page_files/a b.css").write_text(".a{color:white}")
    (tmp_path / "outside.css").write_text(".b{color:white}")
    links = "".join(f'<link rel=stylesheet href="{path}">' for path in ("page_files/a%20b.css?v=1", "../outside.css"))
    (tmp_path / "site/page.html").write_text(f"{links}<p class=a>One<p class=b>Two")
    assert read(tmp_path / "site/page.html").text == "Two"


def test_files_that_libreoffice_saves(need, tmp_path):
    need(shutil.which("soffice"), "LibreOffice")
    (tmp_path / "a.fodt").write_text(FOR_LIBREOFFICE)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for kind in "odt", "docx", "rtf", "pdf":
        command = ["soffice", profile, "--headless", "--convert-to", kind, "a.fodt"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        document = read(tmp_path / f"a.{kind}")
        assert sorted(re.findall(r"S[a-z]+\d", cleaned(document))) == [f"Shown{n}" for n in range(1, 10)], kind
        unprinted = {"6"} if kind == "pdf" else set()
        assert set(re.findall(r"Secret(\d)", listed(document))) | unprinted == set("0123456789"), kind


def test_a_box_drawn_over_a_paragraph_blacks_it_out():
    def boxed(style):
        box = f'<w:r><w:pict><w:rect fillcolor="black" style="position:absolute;width:60pt;{style}"/></w:pict></w:r>'
        return parse("a.docx", docx(paragraph(box + run("One.")) + paragraph("Two.") + paragraph("Three.")))

    assert boxed("height:13pt;margin-top:15pt").text == "One.\n\n█████\n\nThree."
    unplaced = boxed("height:13pt;mso-position-vertical-relative:page")
    assert [(trace.kind, trace.removed) for trace in unplaced.traces] == [("shape over text", False)]
    assert "Two." in unplaced.text and unplaced.warnings


def test_clean_spells_out_what_was_hidden(run, tmp_path):
    spans = "".join(f'<p>Plain <span style="color:white">word{n}</span></p>' for n in range(40))
    (tmp_path / "a.html").write_text(spans)
    _, out, _ = run("clean", tmp_path / "a.html", "-o", tmp_path / "b.txt")
    assert "- hidden text: word29\n- hidden text: 10 more" in out
    _, out, _ = run("clean", tmp_path / "a.html", "-o", tmp_path / "b.txt", "--json")
    assert json.loads(out)["traces"][0]["details"] == [f"word{n}" for n in range(40)]


def test_the_author_fields_name_is_found_in_other_forms():
    source = b"---\nauthor: Ann Lee\n---\n[Mine](https://a.example/annlee), `ann_lee` [@lee2019]. Lee, Ann. Ann Leeds."
    found = [trace.detail for trace in find_traces(parse("a.md", source)) if not trace.removed]
    assert found == ["annlee", "ann_lee", "lee", "Lee, Ann"]


def test_rules_that_count_siblings_give_way_on_a_long_page():
    assert parse(*html("<b>x</b>" * 5000, "p ~ b {color:white}")).warnings
    assert parse(*html("<b>x</b>" * 50, "p ~ b {color:white}")).text == "Plain."
