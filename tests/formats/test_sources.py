"""Plain text, Markdown and LaTeX: the formats whose source is the text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.errors import WhilstError
from whilst.exposure.traces import find_traces
from whilst.formats import parse, read
from whilst.formats.writing import output_suffix, render
from whilst.text.edits import Edit, Replacement, apply_edits

TEXT = "The café’s owner said “no” — twice. We didn't go back, and nobody there asked us why.\n"


def prose(name, source):
    return parse(name, source.encode()).prose.text.replace("\ufffc", "§")


def cleaned(name, source):
    document = parse(name, source.encode())
    fixes = [trace.fix for trace in find_traces(document) if trace.fix]
    return render(document, fixes, output_suffix(document)).data.decode()


def swaps(document, old, new):
    found = re.finditer(old, document.prose.text)
    edits = [Edit((Replacement(*match.span(), new),), "function", "swap", "swap") for match in found]
    return {edit: lifted for edit in edits if (lifted := document.prose.lift(edit))}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_prose(encoding, ending):
    assert parse("a.txt", TEXT.replace("\n", ending).encode(encoding)).prose.text == TEXT


def test_other_encodings_can_be_named():
    data = "Мы не вернулись туда, и никто не спросил почему.".encode("cp1251")
    assert parse("a.txt", data, encoding="cp1251").text.startswith("Мы не")
    with pytest.raises(WhilstError, match=r"a\.txt.*--encoding"):
        parse("a.txt", data, encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("# Head #\n\nSome *soft* and **hard** words.", "Head\n\nSome soft and hard words."),
        ("Run `ls` on $x^2$ for $5 or $10.", "Run § on § for $5 or $10."),
        ("See [the *page*](http://a.example 'T') and ![alt](a.png).", "See the page and §."),
        ("Before\n\n```\ncode\n```\n\n    more\n\n$$\nx\n$$\n\nafter", "Before\n\nafter"),
        ("- one\n  two\n- [x] three", "one\ntwo\n\nthree"),
        ("| a | b |\n|---|---|\n| a \\| c | a |", "a\n\nb\n\na | c\n\na"),
        ("Claim[^1] [see @lee2020, p. 3].\n\n[^1]: The note.", "Claim §.\n\nThe note."),
        ("A \\* and &amp; and snake_case_name.", "A * and & and snake_case_name."),
        ("---\ntitle: T\n---\nBody <!-- aside --><b>bold</b>", "Body bold"),
        ("One <!-- a\n\nlong aside --> two %%more%%", "One\n\ntwo"),
        ('Shown<span style="display:none">unseen</span>.', "Shown."),
        ("# References\n\nLee, A. (2020). A book.\n\nThey are thin.", "References\n\nThey are thin."),
        ("---\n\nA rule, not a header.\n\n---\n", "A rule, not a header."),
    ],
)
def test_markdown_prose(source, expected):
    assert prose("a.md", source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("\\usepackage{x}\n\\begin{document}\\section*{Head}\\label{s}Body.\\end{document}old", "Head\n\nBody."),
        ("We \\emph{do} get $x$ and \\(y\\) from~\\citep[p.~3]{lee}.", "We do get § and § from §."),
        ("So\n\\begin{align*}a\\\\b\\end{align*}\nholds.", "So\n§\nholds."),
        ("Caf\\'e Stra\\ss e ``x''---5\\%", "Café Straße “x”—5%"),
        ("One\\footnote{A note.} two.", "One two.\n\nA note."),
        ("A \\verb|%$| b \\url{a%20b} c % gone\n% gone\nd", "A § b § c \nd"),
        ("\\begin{lstlisting}\n$ x % {\n\\end{lstlisting}\n\nText", "Text"),
        ("\\newcommand{\\b}[1]{\\begin{quote} some more words here}Text", "Text"),
        ("\\ours{} beats \\mine{a phrase of my own} \\sym{x}.", "§ beats a phrase of my own §."),
        ("\\begin{tabular}{ll}a & b \\\\ \\hline c & d\\end{tabular}", "a\n\nb\n\nc\n\nd"),
        ("Text\\begin{thebibliography}{9}\\bibitem{a} Lee, A book.\\end{thebibliography}", "Text§"),
        ("\\href{http://a.example/#x%20}{the page} \\textcolor{red}{is} up", "the page is up"),
        ("Kept \\iffalse old words \\fi\\todo{ask Bob about it}here", "Kept here"),
        ("Half {written $text", "Half written §text"),
    ],
)
def test_latex_prose(source, expected):
    assert prose("a.tex", source) == expected


@pytest.mark.parametrize(
    ("name", "dirty", "clean"),
    [
        ("a.md", "---\ntitle: T\nauthor:\n- Ann\n- Bob\n---\nText\n", "---\ntitle: T\n---\nText\n"),
        ("a.md", "---\r\nauthor: Ann\r\n---\r\nText\r\n", "Text\r\n"),
        ("a.md", "% Title\n% Ann Lee\n\nText", "% Title\n%\n\nText"),
        ("a.md", "One\n<!-- Ann -->\n\n`<!-- code -->`\n\n[//]: # (Ann)\n", "One\n\n`<!-- code -->`\n\n"),
        ("a.md", "[p\u0430ge](http://a.example/?utm_source=ann&p=2)\u200b", "[page](http://a.example/?p=2)"),
        ("a.tex", "One\n% Ann\ntwo% Ann\n5\\% % Ann\n", "One\ntwo%\n5\\% \n"),
        ("a.tex", "\\author[1]{Ann\\thanks{Uni}}\\title{T\\thanks{Grant}}", "\\author{}\\title{T}"),
        ("a.tex", "\\hypersetup{pdfauthor={Ann},pdftitle=T}", "\\hypersetup{pdfauthor={},pdftitle=T}"),
        ("a.tex", "\\newcommand{\\x}[1]{}A\\x{Ann}.\\end{document}\nAnn", "\\newcommand{\\x}[1]{}A.\\end{document}\n"),
        ("a.tex", "% !TeX program = xelatex\n\\reviewer{Why?}", "% !TeX program = xelatex\n\\reviewer{Why?}"),
    ],
)
def test_cleaning_changes_nothing_but_the_traces(name, dirty, clean):
    assert cleaned(name, dirty) == clean
    assert not find_traces(parse(name, clean.encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["a.md", "a.tex"])
def test_markup_keeps_its_bytes_outside_an_edit(name, encoding):
    source = f"{TEXT}\n  upon  it\t\n".replace("\n", "\r\n")
    document = parse(name, source.encode(encoding))
    output = render(document, swaps(document, "upon", "on").values(), name[1:])
    assert output.data == source.replace("upon", "on").encode(encoding)


def test_plain_text_comes_out_as_utf8_and_says_so():
    output = render(parse("a.txt", TEXT.encode("utf-16")), [], ".txt")
    assert output.data == TEXT.encode()
    assert "utf-16" in output.dropped[0]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.md", "> upon it"),
        ("a.md", "[upon it]\n\n[upon it]: http://a.example"),
        ("a.tex", "\\begin{quote}upon it\\end{quote}"),
        ("a.tex", "\\enquote{upon it}"),
    ],
)
def test_quotations_and_link_keys_are_read_but_never_edited(name, source):
    document = parse(name, source.encode())
    assert "upon it" in document.prose.text
    assert not swaps(document, "upon", "on")


PARTS = {
    "a.md": ["*", "**", "`", "[", "](u)", "> ", "- ", "# ", "\t", " | ", "\n|-|-|\n", "\\|", "&amp;", "<b>", "\u200b"],
    "a.tex": ["\\emph{", "}", "$x$", "\\cite{a}", "\\footnote{n ", " % c\n", "\\\\", "\\%", "~", "\\item ", "&"],
}


@pytest.mark.parametrize("name", PARTS)
@given(data=st.data())
def test_an_edited_source_reads_back_as_the_edited_prose(name, data):
    parts = data.draw(st.lists(st.sampled_from([*PARTS[name], *["upon ", "word ", "\n", "\r\n\r\n"] * 3]), max_size=14))
    document = parse(name, "".join(parts).encode())
    edits = swaps(document, "upon", "o%n_to")
    written = parse(name, render(document, edits.values(), name[1:]).data)
    assert written.prose.text == apply_edits(document.prose.text, edits)


def test_includes_are_read_inside_the_folder_only(tmp_path):
    (tmp_path / "paper/parts").mkdir(parents=True)
    (tmp_path / "outside.tex").write_text("Outside words.")
    (tmp_path / "paper/link.tex").symlink_to(tmp_path / "outside.tex")
    (tmp_path / "paper/parts/one.tex").write_text("Inside words. % Ann\n\\input{main}")
    source = "Start.\n\n\\input{parts/one}\\input{../outside}\\input{link}\\include{missing}"
    (tmp_path / "paper/main.tex").write_text(source)
    document = read(tmp_path / "paper/main.tex")
    assert document.prose.text == "Start.\n\nInside words."
    assert sum("outside the document's folder" in warning for warning in document.warnings) == 2
    assert any("missing was not found" in warning for warning in document.warnings)
    assert [(trace.detail, trace.removed) for trace in find_traces(document)] == [("in one.tex: Ann", False)]
    assert parse(str(tmp_path / "paper/main.tex"), source.encode()).prose.text == "Start."


@pytest.mark.parametrize("memo", ["From the desk of Ann\nDate: Monday\n\nText", "From: Audit\nDate: Monday\n\nText"])
def test_a_memo_is_not_taken_for_mail(memo):
    assert prose("memo", memo) == memo
