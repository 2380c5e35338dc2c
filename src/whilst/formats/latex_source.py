"""The first pass over LaTeX: what TeX never reads as markup, how braces pair, and the traces."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from whilst.formats.builder import AUTHOR_FIELD, COMMENT, removal
from whilst.formats.limits import check_nesting
from whilst.formats.runs import with_its_line
from whilst.text.document import Trace
from whilst.text.spans import Span

SILENT = "\x01"
"""Masks comments, which leave nothing."""
VERBATIM = "\x02"
"""Masks code and addresses."""

_LEXEME = re.compile(
    r"""(?P<comment>%[^\r\n]*)
      | (?P<disabled>\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)
          | (?<![a-zA-Z])\\iffalse\b(?:(?!\\(?:if(?!f\b)[a-zA-Z@]*|else)\b).)*?\\fi\b)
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
_NOTES_TO_SELF = frozenset({"todo", "TODO", "fixme", "fxnote", "pdfcomment", "deleted"})
_SWALLOWING = re.compile(r"\\(?:re)?newcommand\*?\s?\{?\\([a-zA-Z]+)\}?\s?\[1\]\s?\{\s?\}")
_PDF_FIELD = re.compile(r"\bpdf(?:author|creator|producer)\s*=\s*|(?<=/Author)\s*(?=\()")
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
        return AUTHOR_FIELD if personal else None

    def traces(self) -> list[Trace]:
        """Comments and author fields. One that lies inside another goes with it."""
        kept, end = [], 0
        spans = [(trace.span, trace) for trace in [*self._comments, *self._fields()] if trace.span]
        for span, trace in sorted(spans, key=lambda pair: (pair[0].start, -pair[0].end)):
            if span.start >= end:
                kept.append(trace)
                end = span.end
        return kept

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
            else:
                yield removal(AUTHOR_FIELD, f"{name}: {detail}", Span(macro.end(), end), "{}" * len(braced))
        for field in _PDF_FIELD.finditer(self.masked):
            at = field.end()
            bare = _BARE_VALUE.match(self.masked, at + self.masked.startswith("(", at))
            span = Span(at + 1, self.closers[at]) if at in self.closers else Span(*bare.span()) if bare else None
            if span and span.start < span.end:
                yield removal(AUTHOR_FIELD, f"PDF field: {self.text[span.start : span.end]}", span)
