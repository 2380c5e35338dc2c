"""LaTeX: the source is the text, and the runs point at its prose.

Only a little of TeX's grammar matters here, and unknown macros and half-written files are the rule. So the source is
scanned, not parsed, and pylatexenc is asked only what accents and symbols stand for.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from whilst.formats import latex_macros as macros
from whilst.formats import limits
from whilst.formats.latex_source import SILENT, VERBATIM, Argument, LatexSource
from whilst.formats.plain import decode
from whilst.formats.runs import tidied
from whilst.formats.source import Source
from whilst.text.document import Block, BlockKind, Document, Trace
from whilst.text.prose import OPAQUE, Run
from whilst.text.spans import Span

_TOKEN = re.compile(
    rf"""\\(?P<macro>[a-zA-Z@]+|.)(?:(?<=[a-zA-Z\\])\*)?
      | (?P<gap>\r?\n(?:[ \t{SILENT}]*\r?\n)+|&) | (?P<indent>\r?\n[ \t]+) | (?P<ligature>``?|''|---?|~)
      | (?P<maths>\$\$?) | (?P<code>{VERBATIM}+) | (?P<typewriter>\{{\s*\\tt(?:family)?\b) | {SILENT}+ | [{{}}]""",
    re.VERBOSE | re.DOTALL,
)
_MATHS_ENDS = {
    "$": re.compile(r"(?:[^$\\\n]|\\.|\n(?![ \t]*\r?\n))*+\$", re.DOTALL),
    "$$": re.compile(r"(?:[^\n]|\n(?![ \t]*\r?\n))*?\$\$"),
    "(": re.compile(r"(?:[^\\\n]|\\[^()]|\n(?![ \t]*\r?\n))*+\\\)"),
    "[": re.compile(r"(?:[^\\\n]|\\[^\[\]]|\n(?![ \t]*\r?\n))*+\\\]"),
}
_ACCENTED = re.compile(r"\s?(?:\{\\?[a-zA-Z]?\}|\\[ij]\b|[a-zA-Z])")
_DEFINED = re.compile(r"\s*(?:\{[^{}]*\}|\\[a-zA-Z@]+|\\.)[^{\[\n]{0,30}")
_REFERRING = re.compile(r"cite|ref(?:range)?$|^(?:gls|acr?[slfp]?$)", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:\b[^\W\d_]+[,.;:]?\s+){3}[^\W\d_]")


@dataclass
class _Project:
    """What the files of one document share."""

    folder: Path | None
    encoding: str | None
    seen: list[Path]
    size: int = 0
    warnings: list[str] = field(default_factory=list)


def read(source: Source) -> Document:
    text, encoding = decode(source.data, source.encoding)
    own = [source.path.resolve()] if source.path else []
    project = _Project(own[0].parent if own else None, source.encoding, own)
    document = _Reader(text, project).read()
    includes = tuple(map(str, project.seen[1:]))
    if includes:
        names = ", ".join(path.name for path in project.seen[1:])
        project.warnings.append(f"it includes {names}: these are analysed with it, but rewrite or clean each by itself")
    return replace(document, encoding=encoding, warnings=tuple(project.warnings), includes=includes)


class _Reader:
    def __init__(self, text: str, project: _Project) -> None:
        self._source, self._project = LatexSource(text), project
        self._masked = self._source.masked
        self._traces = self._source.traces()
        self._blocks: list[Block] = []
        self._notes: list[Block] = []
        self._runs: list[Run] = []
        self._quoting = 0
        self._in_table = False

    def read(self) -> Document:
        start = max(self._masked.find("\\begin{document}"), 0)
        for macro in re.finditer(r"(?<![{a-z])\\(title|input|include)\b", self._masked[:start]):
            if macro[1] == "title":
                self._macro(macro[1], *macro.span())
            elif arguments := self._source.arguments(macro.end(), 1)[0]:
                self._include(arguments[-1], Span(*macro.span()))
        self._walk(start, self._source.end)
        self._flush()
        return Document(self._source.text, (*self._blocks, *self._notes), traces=tuple(self._traces))

    def _walk(self, position: int, end: int) -> None:
        while token := _TOKEN.search(self._masked, position, end):
            start = token.start()
            self._runs.append(Run(position, start, locked=self._quoting > 0))
            position = token.end()
            if token["macro"]:
                position = self._macro(token["macro"], start, position)
            elif token["maths"]:
                position = self._maths(token[0], start, position)
            elif token["gap"]:
                self._flush()
            elif token["typewriter"]:
                position = self._reads(start, self._source.closers.get(start, position - 1) + 1, OPAQUE)
            elif token.lastgroup:
                self._reads(start, position, macros.LIGATURES.get(token[0], OPAQUE if token["code"] else "\n"))
        if position < end:
            self._runs.append(Run(position, end, locked=self._quoting > 0))

    def _macro(self, name: str, start: int, end: int) -> int:
        """Deals with the macro at start:end, and returns where the text goes on."""
        arguments = self._source.arguments
        if name in ("(", "["):
            return self._maths(name, start, end)
        if name in ("begin", "end"):
            return self._environment(name == "begin", start, end)
        if name in macros.ACCENTS and (letter := _ACCENTED.match(self._masked, end)):
            return self._reads(start, letter.end(), macros.accented(self._masked[start : letter.end()]))
        if name in macros.BREAKS or name in macros.SYMBOLS:
            if name == "\\" and (option := self._option(end)):
                end = option.end + 1
            if name in macros.BREAKS or (name == "\\" and self._in_table):
                self._flush()
            return self._reads(start, end, macros.SYMBOLS.get(name, ""))
        if name == "item":
            self._flush()
            if label := self._option(end):
                self._walk(label.start, label.end)
                self._flush("item")
            return label.end + 1 if label else end
        if name in macros.SWITCHES:
            return end + (name.isalpha() and self._masked.startswith(" ", end))
        if name in macros.DEFINITIONS and (defined := _DEFINED.match(self._masked, end)):
            return arguments(defined.end(), macros.DEFINITIONS[name])[1]
        single = name in macros.HEADINGS or name in macros.ASIDES or name in macros.QUOTING or name in macros.INCLUDES
        found, after = arguments(end, 1 if single else macros.TRANSPARENT.get(name, 9))
        if found:
            self._arguments(name, found, Span(start, after))
        elif name not in macros.SETTINGS:
            character = macros.symbol(name)
            # TeX swallows the space after a macro, which is how Stra\ss e is one word.
            return self._reads(
                start, end + (character.isalpha() and self._masked.startswith(" ", end)), character or OPAQUE
            )
        return after

    def _arguments(self, name: str, found: list[Argument], whole: Span) -> None:
        start, end, _ = found[0] if name in macros.FIRST_IS_PROSE else found[-1]
        if name in macros.HEADINGS:
            self._flush()
            self._walk(start, end)
            self._flush("heading")
        elif name in macros.ASIDES:
            outer = self._runs, self._blocks
            self._runs, self._blocks = [], self._notes
            self._walk(start, end)
            self._flush("note")
            self._runs, self._blocks = outer
        elif name in macros.QUOTING:
            self._reads(whole.start, start, "“")
            self._quoting += 1
            self._walk(start, end)
            self._quoting -= 1
            self._reads(end, whole.end, "”")
        elif name in macros.INCLUDES:
            self._flush()
            if prose := self._include(found[-1], whole):
                self._blocks.append(Block((Run(*whole, prose),)))
        elif name in macros.TRANSPARENT or name in macros.FIRST_IS_PROSE:
            self._walk(start, end)
        elif name in macros.SETTINGS or self._source.trace_kind(name, whole.start):
            return
        elif name not in macros.CODE and not _REFERRING.search(name) and _SENTENCE.search(self._masked, start, end):
            self._walk(start, end)  # The writer's own macro, around running text.
        else:
            self._reads(*whole, (macros.symbol(name) if start == end else "") or OPAQUE)

    def _environment(self, opening: bool, start: int, end: int) -> int:
        found, end = self._source.arguments(end, 1)
        full = self._masked[found[-1].start : found[-1].end] if found else ""
        name = full.rstrip("*")
        if opening and (name in macros.DISPLAYS or name in macros.NOT_PROSE):
            closing = f"\\end{{{full}}}"
            stop = self._masked.find(closing, end)
            return self._reads(start, stop + len(closing) if stop >= 0 else len(self._masked), OPAQUE)
        self._flush()
        if name in macros.QUOTATIONS:
            self._quoting = max(self._quoting + (1 if opening else -1), 0)
        if name in macros.TABLES:
            self._in_table = opening
        takes = name in macros.TABLES or self._masked.startswith(("{", "["), end)
        return self._source.arguments(end)[1] if opening and takes else end

    def _maths(self, opener: str, start: int, end: int) -> int:
        closer = _MATHS_ENDS[opener].match(self._masked, end)
        return self._reads(start, closer.end() if closer else end, OPAQUE)

    def _include(self, argument: Argument, whole: Span) -> str:
        """The prose of another file. Its traces are reported here, where they can't be removed."""
        name, project = self._masked[argument.start : argument.end].strip(), self._project
        if project.folder is None:
            project.warnings.append(f"its include {name} was not read, since the file came without its folder")
            return ""
        path = (project.folder / (name if name.endswith(".tex") else f"{name}.tex")).resolve()
        if not path.is_relative_to(project.folder):
            project.warnings.append(f"its include {name} was not read, since it lies outside the document's folder")
        elif not path.is_file():
            project.warnings.append(f"its include {name} was not found")
        elif path not in project.seen:
            project.seen.append(path)
            project.size += path.stat().st_size
            limits.check_size(project.size, limits.MARKUP_BYTES, "what it includes")
            if len(project.seen) > limits.INCLUDES:
                raise limits.Unreadable(f"it includes more than the limit of {limits.INCLUDES} files")
            part = _Reader(decode(path.read_bytes(), project.encoding)[0], project).read()
            self._traces += [Trace(trace.kind, f"in {path.name}: {trace.detail}", whole) for trace in part.traces]
            return part.prose.text
        return ""

    def _option(self, position: int) -> Argument | None:
        found = self._source.arguments(position, 1)[0]
        return found[0] if found and found[0].optional else None

    def _reads(self, start: int, end: int, text: str) -> int:
        if text:
            self._runs.append(Run(start, end, text))
        return end

    def _flush(self, kind: BlockKind = "paragraph") -> None:
        if runs := tidied(self._source.text, self._runs):
            self._blocks.append(Block(runs, "quote" if self._quoting else kind))
        self._runs = []
