"""The first pass over LaTeX: what TeX never reads as markup, how braces pair, and the traces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whilst.formats.builder import AUTHOR_FIELD, COMMENT, METADATA, RUNNING_HEAD, WATERMARK, removal
from whilst.formats.latex_hidden import Concealment
from whilst.formats.limits import check_nesting
from whilst.formats.runs import outermost, with_its_line
from whilst.text.document import Trace
from whilst.text.spans import Span

SILENT = "\x01"
"""Masks comments, which leave nothing."""
VERBATIM = "\x02"
"""Masks code and addresses."""

_LEXEME = re.compile(
    r"""(?P<comment>%[^\r\n]*)
      | (?P<disabled>\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)
          | (?<![a-zA-Z])\\if(?:false\b|0(?=\s))(?:(?!\\(?:if(?!f\b)[a-zA-Z@]*|else)\b).)*?\\fi\b)
      | (?P<verbatim>\\begin\{(?P<name>[BL]?[vV]erbatim\*?|lstlisting|minted|alltt|filecontents\*?|code)\}
            .*?(?:\\end\{(?P=name)\}|\Z)
          | \\(?:verb\*?|lstinline(?:\[[^\]\n]*\])?|mintinline\{\w+\})(?P<bar>[^a-zA-Z\s{])[^\n]*?(?P=bar)
          | \\(?:url|path|nolinkurl|lstinline)\{[^{}\n]*\})
      | \\href\{(?P<address>[^{}\n]*)\}
      | \\[a-zA-Z]+ | \\. | [{}]""",
    re.VERBOSE | re.DOTALL,
)
_FOR_THE_COMPILER = re.compile(r"%\s*!\s*(?:TeX|BIB) (?:TS-)?(?:program|encoding)\s*=\s*[\w -]+$", re.IGNORECASE)
_OPTION = re.compile(r"\s?\[(?:[^\[\]{}]|\{[^{}]*\}){0,500}\]")
_GAP = re.compile(rf"[ \t{SILENT}]*(?:\r?\n[ \t{SILENT}]*)?")
_PERSONAL = re.compile(
    r"(?:short|icml|icmlcorresponding|corr|running)?authors?(?:running|note|contributions)?|(?:alt|icml)?affil(?:iation)?"
    r"|e?mail|ead|(?:curr|url)?add?r(?:ess)?|institut(?:e|ion)|orcid(?:ID|link)?|thanks|signature|telephone|phone"
    r"|homepage|markboth"
)
_STAMPS = {
    **dict.fromkeys(("keywords", "subject"), METADATA),
    **dict.fromkeys(("SetWatermarkText", "newwatermark", "watermark"), WATERMARK),
    **dict.fromkeys(("lhead", "chead", "rhead", "lfoot", "cfoot", "rfoot", "fancyhead", "fancyfoot"), RUNNING_HEAD),
}
_NOTES_TO_SELF = frozenset({"todo", "TODO", "fixme", "fxnote", "pdfcomment", "deleted"})
_SWALLOWING = re.compile(r"\\(?:re)?newcommand\*?\s?\{?\\([a-zA-Z]+)\}?\s?\[1\]\s?\{\s?\}")
_PDF_FIELD = re.compile(r"\bpdf(author|creator|producer|subject|keywords)\s*=\s*|(?<=/Author)\s*(?=\()")
_BARE_VALUE = re.compile(r"(?<=\()[^()]*|[^,(){}\]\r\n]*")
_NEXT_LINE = re.compile(r"\r?\n[ \t]*(?=\S)")
_DEFINING = re.compile(r"(?:command\*?\s*\{?|def|let)\s*\Z")


class Argument(NamedTuple):
    start: int
    end: int
    """The contents, without the brackets."""
    optional: bool


class LatexSource:
    def __init__(self, text: str) -> None:
        self.text = text
        self.closers: dict[int, int] = {}
        """For each opening brace, its partner."""
        self._comments: list[Trace] = []
        self.masked = "".join(self._masking())
        """The text with the same offsets, and with nothing left that only looks like markup."""
        self._concealed = [*self._excluded(), *Concealment(self.masked, self.closers, self.arguments).traces()]
        self._concealed = outermost(self._concealed)
        self.masked = "".join(self._without(self._concealed))
        self._notes = _NOTES_TO_SELF | set(_SWALLOWING.findall(self.masked))
        self._title_page = max(self.masked.find("\\begin{document}"), self.masked.find("\\maketitle"))
        last = re.search(r"\\end\{document\}", self.masked)
        self.end = last.start() if last else len(text)
        if last and text[last.end() :].strip():
            rest = Span(len(text) - len(text[last.end() :].lstrip()), len(text))
            self._comments.append(removal(COMMENT, text[rest.start :].strip(), rest))

    def arguments(self, position: int, most: int = 9) -> tuple[list[Argument], int]:
        """The arguments that follow a macro, up to `most` in braces, and where they end."""
        found: list[Argument] = []
        while most:
            gap = _GAP.match(self.masked, position)
            # Once a macro has had an argument, a group after a space is more likely the text's own.
            at = gap.end() if gap and (most < 5 or not found) else position
            if at in self.closers:
                found.append(Argument(at + 1, self.closers[at], False))
                position, most = self.closers[at] + 1, most - 1
            elif self.masked.startswith("[", position) and (option := _OPTION.match(self.masked, position)):
                found.append(Argument(position + 1, option.end() - 1, True))
                position = option.end()
            else:
                break
        return found, position

    def trace_kind(self, macro: str, position: int) -> str | None:
        """What sort of trace the macro's arguments are, if any. One that is defined to print nothing is a comment."""
        if macro in self._notes:
            return COMMENT
        personal = _PERSONAL.fullmatch(macro) or (macro in ("name", "reviewer") and position < self._title_page)
        return AUTHOR_FIELD if personal else _STAMPS.get(macro)

    def traces(self) -> list[Trace]:
        return outermost([*self._comments, *self._fields(), *self._concealed])

    def _excluded(self) -> Iterator[Trace]:
        """Environments that the comment package is told to skip."""
        for name in set(re.findall(r"\\exclude(?:comment|version)\{(\w+)\}", self.masked)):
            for found in re.finditer(rf"(?s)\\begin\{{{name}\}}(.*?)(?:\\end\{{{name}\}}|\Z)", self.masked):
                yield removal(COMMENT, self.text[slice(*found.span(1))].strip(), Span(*found.span()))

    def _without(self, traces: list[Trace]) -> Iterator[str]:
        position = 0
        for start, end, new in (piece for trace in traces if trace.fix for piece in trace.fix.replacements):
            yield self.masked[position:start] + (VERBATIM if new else SILENT) * (end - start)
            position = end
        yield self.masked[position:]

    def _masking(self) -> Iterator[str]:
        text, position = self.text, 0
        opened: list[int] = []
        for lexeme in _LEXEME.finditer(text):
            if lexeme[0] == "{":
                opened.append(lexeme.start())
                check_nesting(len(opened))
            elif lexeme[0] == "}" and opened:
                self.closers[opened.pop()] = lexeme.start()
            elif lexeme.lastgroup:
                span = Span(*lexeme.span(lexeme.lastgroup))
                if lexeme.lastgroup == "address":
                    self.closers[span.start - 1] = span.end
                elif lexeme.lastgroup != "verbatim":
                    span = self._comment(span)
                yield text[position : span.start]
                yield (VERBATIM if lexeme.lastgroup in ("address", "verbatim") else SILENT) * (
                    span.end - max(span.start, position)
                )
                position = span.end
        yield text[position:]

    def _comment(self, span: Span) -> Span:
        """Notes a comment, and returns all that TeX skips with it."""
        text = self.text
        content, line = text[span.start : span.end], with_its_line(text, span)
        # Right after a word, the sign itself matters: it keeps the line's end from becoming a space.
        glued = content[0] == "%" and line == span and text[span.start - 1] not in " \t"
        if content.strip("% \t") and not _FOR_THE_COMPILER.match(content):
            going = Span(span.start + 1, span.end) if glued else line
            self._comments.append(removal(COMMENT, content.strip("% \t"), going))
        joined = _NEXT_LINE.match(text, span.end) if glued else None
        return Span(span.start, joined.end()) if joined else line

    def _fields(self) -> Iterator[Trace]:
        for macro in re.finditer(r"\\(?:([a-zA-Z]+)\*?|.)", self.masked):
            name = macro[1] or ""
            if not (kind := self.trace_kind(name, macro.start())):
                continue
            if _DEFINING.search(self.masked, max(macro.start() - 20, 0), macro.start()):
                continue
            arguments, end = self.arguments(macro.end(), 1 if kind == COMMENT else 9)
            braced = [argument for argument in arguments if not argument.optional]
            detail = " ".join(self.text[start:stop] for start, stop, _ in braced).strip()
            if not detail or re.search(r"(?<!\\)#\d", detail):
                continue
            if kind == COMMENT:
                yield removal(COMMENT, detail, with_its_line(self.text, Span(macro.start(), end)))
            elif name == "thanks":
                yield removal(AUTHOR_FIELD, f"thanks: {detail}", Span(macro.start(), end))
            elif kind == AUTHOR_FIELD:
                yield removal(kind, f"{name}: {detail}", Span(macro.end(), end), "{}" * len(braced))
            elif re.search(r"\w", re.sub(r"\\[a-zA-Z]+|\b(?:[Pp]age|of|LastPage)\b", "", detail)):
                yield removal(kind, detail, Span(braced[-1].start, braced[-1].end))
        for field in _PDF_FIELD.finditer(self.masked):
            at = field.end()
            bare = _BARE_VALUE.match(self.masked, at + self.masked.startswith("(", at))
            span = Span(at + 1, self.closers[at]) if at in self.closers else Span(*bare.span()) if bare else None
            if span and span.start < span.end:
                kind = METADATA if field[1] in ("subject", "keywords") else AUTHOR_FIELD
                yield removal(kind, f"PDF field: {self.text[span.start : span.end]}", span)
