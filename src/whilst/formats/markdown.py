"""Markdown: the source is the text, and the runs point at its prose."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markdown_it.token import Token

from whilst.formats.bibliography import without_bibliography
from whilst.formats.builder import COMMENT, removal
from whilst.formats.front_matter import read_front_matter
from whilst.formats.limits import check_nesting
from whilst.formats.markdown_inline import Cut, cuts_in, parser
from whilst.formats.plain import decode
from whilst.formats.runs import outermost, tidied, with_its_line
from whilst.formats.source import Source
from whilst.text.document import Block, BlockKind, Document
from whilst.text.edits import Replacement
from whilst.text.prose import OPAQUE, Run
from whilst.text.spans import Span, SpanSet

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT_START = re.compile(r"<!--|(?<!\S)%%")
_MAY_CONCEAL = re.compile(r"<[a-zA-Z]|\]\{|:::|\{[>/%-]")
_LITERAL = ("fence", "code_block", "math_block", "amsmath")
_KINDS: dict[str, BlockKind] = {"heading": "heading", "td": "cell", "th": "cell", "list_item": "item"}


def read(source: Source) -> Document:
    text, encoding = decode(source.data, source.encoding)
    reader = _Reader(text)
    blocks = without_bibliography(text, [block for block in reader.blocks() if block.runs])
    return Document(text, blocks, traces=tuple(outermost(reader.traces)), encoding=encoding)


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self.traces, self._body = read_front_matter(text)
        self._lines = [self._body, *(end.end() for end in _LINE_END.finditer(text, self._body)), len(text)]
        self._cursor = self._body
        self._comment_end = 0
        self._last = {closer: text.rfind(closer) for closer in ("-->", "%%")}
        self._env: dict[str, Any] = {}

    def blocks(self) -> Iterator[Block]:
        around: list[str] = []
        tokens = parser().parse(self._text[self._body :], self._env)
        concealed = self._concealed(tokens)
        for token in tokens:
            if token.nesting > 0:
                around.append(token.type.removesuffix("_open"))
                check_nesting(len(around))
            elif token.nesting < 0:
                around.pop()
            elif token.type in ("inline", "html_block") and token.map:
                kind: BlockKind = next((_KINDS[name] for name in reversed(around) if name in _KINDS), "paragraph")
                quoted = "blockquote" in around
                runs = (part for run in self._runs(token, token.map[0], quoted) for part in _shown(run, concealed))
                yield Block(tidied(self._text, runs), "quote" if quoted else kind)
        going = SpanSet(trace.span for trace in self.traces if trace.span)
        # A link definition that points nowhere is the usual way to write a comment.
        for link in [*self._env.get("references", {}).values(), *self._env.get("duplicate_refs", ())]:
            start, end = (self._lines[line] for line in link["map"])
            remark = link["title"] or " " in self._text[start:end].partition("]")[0]
            if link["href"] in ("#", "") and remark and not going.overlaps(Span(start, end)):
                self.traces.append(removal(COMMENT, self._text[start:end].strip(), Span(start, end)))

    def _concealed(self, tokens: list[Token]) -> list[Replacement]:
        if not _MAY_CONCEAL.search(self._text):
            return []
        from whilst.formats.markdown_hidden import find_concealed

        code = [token.map for token in tokens if token.type in _LITERAL and token.map]
        literal = [Span(0, self._body), *(Span(self._lines[first], self._lines[last]) for first, last in code)]
        found = outermost(find_concealed(self._text, literal))
        self.traces += found
        return sorted(piece for trace in found if trace.fix for piece in trace.fix.replacements)

    def _runs(self, token: Token, first_line: int, locked: bool) -> Iterator[Run]:
        content = token.content
        starts, places, joints = self._locate(content, first_line)

        def place(offset: int) -> int:
            line = max(bisect_right(starts, offset) - 1, 0)
            return places[line] + max(offset - starts[line], 0)

        cuts = cuts_in(content, self._env)
        position = starts[0] if starts else len(content)
        for cut in sorted([*cuts, *joints, Cut(len(content.rstrip()), len(content))]) if starts else ():
            if position < cut.start:
                yield from self._outside_comments(place(position), place(cut.start - 1) + 1, locked)
            span = Span(place(cut.start), place(cut.end - 1) + 1)
            if span.start < self._comment_end:
                cut = Cut(cut.start, cut.end)
            if cut.trace:
                detail = content[cut.start : cut.end].removeprefix("<!--").removesuffix("-->").strip()
                self.traces.append(removal(cut.trace, detail, with_its_line(self._text, span)))
            elif cut.reads and position <= cut.start:
                yield Run(span.start, max(span), cut.reads)
            position = max(position, cut.end)

    def _outside_comments(self, start: int, end: int, locked: bool) -> Iterator[Run]:
        """A comment that runs over paragraphs, or one in Obsidian's form, is text to the parser."""
        text = self._text
        start = max(start, self._comment_end)
        for opening in _COMMENT_START.finditer(text, start, end):
            closer = "-->" if opening[0] == "<!--" else "%%"
            if start <= opening.start() and opening.end() <= self._last[closer]:
                stop = text.index(closer, opening.end())
                yield Run(start, opening.start(), locked=locked)
                start = self._comment_end = stop + len(closer)
                whole = with_its_line(text, Span(opening.start(), start))
                self.traces.append(removal(COMMENT, text[opening.end() : stop].strip(), whole))
        yield Run(start, end, locked=locked)

    def _locate(self, content: str, first_line: int) -> tuple[list[int], list[int], list[Cut]]:
        """Where each stretch of a token's content starts, in it and in the source, and the cuts between them.

        The parser has taken away indents, list marks and the backslash of a table's `\\|`, and nothing else.
        """
        starts: list[int] = []
        places: list[int] = []
        joints: list[Cut] = []
        line, end = first_line, 0
        for stretch in re.finditer(r"[^\s|](?:[^\n|]*[^\s|])?|\|", content):
            gap = content[end : stretch.start()]
            line += gap.count("\n")
            lower, upper = max(self._lines[line], self._cursor), self._lines[line + 1]
            last = stretch.end() == len(content) or content[stretch.end()] == "\n"
            alone = last and "|" not in self._text[self._lines[line] : upper]
            found = (self._text.rfind if alone else self._text.find)(stretch[0], lower, upper)
            if (starts and gap and _LINE_END.sub("\n", self._text[self._cursor : found]) != gap) or "\n " in gap:
                joints.append(Cut(end, stretch.start(), "\n" if "\n" in gap else gap))
            elif starts and not gap and found != self._cursor:
                joints.append(Cut(stretch.start(), stretch.end(), stretch[0]))
            starts.append(stretch.start())
            places.append(found)
            end, self._cursor = stretch.end(), found + len(stretch[0])
        return starts, places, joints


def _shown(run: Run, concealed: list[Replacement]) -> Iterator[Run]:
    """The parts of a run that lie outside what is concealed, with a stand-in for each bar."""
    start = run.start
    for index in range(bisect_right(concealed, run.start, key=lambda piece: piece.end), len(concealed)):
        gone = concealed[index]
        if gone.start >= run.end:
            break
        if start < gone.start and run.reads is None:
            yield replace(run, start=start, end=gone.start)
        if gone.new:
            yield Run(gone.start, gone.end, OPAQUE)
            concealed[index] = gone._replace(new="")
        start = gone.end
    if start == run.start or (start < run.end and run.reads is None):
        yield replace(run, start=start)
