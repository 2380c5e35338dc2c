"""What common LaTeX macros and environments do with their contents."""

from functools import cache

from pylatexenc.latex2text import LatexNodes2Text


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


HEADINGS = _names("title part chapter section subsection subsubsection paragraph subparagraph frametitle")
ASIDES = _names("footnote footnotetext endnote marginpar caption abstract")
"""Their argument is prose that stands apart from the sentence around it."""
TRANSPARENT = {
    **dict.fromkeys(_names("emph textit textbf textsl textsc textsf textrm textup textmd textnormal text"), 1),
    **dict.fromkeys(_names("underline uline mbox hbox fbox hl added textsuperscript textsubscript centerline"), 1),
    **dict.fromkeys(
        _names("href textcolor colorbox foreignlanguage parbox raisebox scalebox hypertarget hyperlink"), 2
    ),
    **dict.fromkeys(_names("multicolumn multirow resizebox"), 3),
    "hyperref": 1,
}
"""How many arguments they take, of which the last is prose."""
FIRST_IS_PROSE = _names("texorpdfstring replaced")
QUOTING = _names("enquote textquote blockquote")
SWITCHES = _names(
    "bf it em rm sc sf sl bfseries itshape rmfamily scshape sffamily slshape upshape mdseries normalfont tiny "
    "scriptsize footnotesize small normalsize large Large LARGE huge Huge centering raggedright raggedleft noindent "
    "indent protect relax xspace sloppy hfill vfill smallskip medskip bigskip hline toprule midrule bottomrule "
    "maketitle tableofcontents listoffigures listoftables appendix printbibliography newpage clearpage pagebreak "
    "linebreak nolinebreak nopagebreak footnotemark frenchspacing makeatletter makeatother fi else - / @ ! "
    "tightlist endhead endfirsthead endfoot endlastfoot arraybackslash strut leavevmode selectfont phantomsection"
)
"""They take no argument and leave no text."""
SETTINGS = _names(
    "label index nocite vspace hspace includegraphics bibliography bibliographystyle addbibresource usepackage "
    "documentclass setlength addtolength setcounter addtocounter pagestyle thispagestyle pagenumbering color "
    "addcontentsline cline cmidrule date keywords hypersetup lstinputlisting graphicspath fontsize phantom "
    "newtheorem definecolor selectlanguage lhead chead rhead lfoot cfoot rfoot fancyhead fancyfoot markright "
    "noalign"
)
"""They leave no text, and neither do their arguments."""
DEFINITIONS = {
    **dict.fromkeys(_names("newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator"), 1),
    **dict.fromkeys(_names("def gdef edef"), 1),
    **dict.fromkeys(_names("newenvironment renewenvironment NewDocumentCommand"), 2),
}
"""How many arguments follow the name that they define."""
CODE = _names("texttt code ensuremath mintinline SI si num qty sout")
INCLUDES = _names("input include subfile")
BREAKS = _names("par tabularnewline")
ACCENTS = frozenset("'`^\"~=.cvuHrkdb")
SYMBOLS = {
    "\\": "\n", "newline": "\n", " ": " ", "\n": " ", "\r": " ", ",": " ", ";": " ", ":": " ", "quad": " ",
    "qquad": " ", "ldots": "...", "dots": "...", "textellipsis": "...", "LaTeX": "LaTeX", "TeX": "TeX",
    "slash": "/", "textless": "<", "textgreater": ">", "textbar": "|", "textquotesingle": "'",
    **{sign: sign for sign in "%&$#_{}"},
}  # fmt: skip
LIGATURES = {"``": "“", "''": "”", "`": "‘", "---": "—", "--": "–", "~": " "}

DISPLAYS = _names(
    "equation align alignat flalign gather multline eqnarray displaymath math IEEEeqnarray subequations dmath"
)
NOT_PROSE = _names(
    "thebibliography tikzpicture picture pspicture tikzcd algorithmic algorithm algorithm2e CCSXML keywords keyword "
    "IEEEkeywords"
)
QUOTATIONS = _names("quote quotation verse displayquote quoting")
TABLES = _names("tabular tabularx tabulary longtable tabu")


_CONVERTER = LatexNodes2Text()


@cache
def accented(markup: str) -> str:
    r"""The letter that markup such as `\'e` stands for."""
    return _CONVERTER.latex_to_text(markup).strip()


def symbol(macro: str) -> str:
    """The character that a macro such as `ss` stands for, or nothing if it is not a symbol."""
    character = getattr(_CONVERTER.latex_context.get_macro_spec(macro), "simplify_repl", None)
    return character if isinstance(character, str) and len(character) == 1 else ""
