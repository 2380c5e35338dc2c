"""The prose of a document as one string, with the way back to the document's offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import merge
from typing import NamedTuple

from whilst.text.edits import Edit, Replacement
from whilst.text.hidden import find_hidden
from whilst.text.spans import Span

OPAQUE = "\ufffc"
"""Stands in prose for inline code, maths or a citation: rules see that something is there, analysts see nothing."""

_CARRIAGE_RETURN = re.compile(r"\r\n?")


@dataclass(frozen=True, slots=True)
class Run:
    """A range of a document's text that is prose."""

    start: int
    end: int
    reads: str | None = None
    """What the range stands for when that is not itself: `&` for `&amp;`, or OPAQUE. It is never edited."""
    marks: frozenset[str] = frozenset()
    """How it looks: bold, italic, underline, strike, superscript, subscript or code."""
    locked: bool = False
    """Read but never edited, as in a block quotation."""
    note: int = 0
    """The number of the note that is called here. Such a run is empty."""


class _Piece(NamedTuple):
    start: int
    end: int
    verbatim: bool
    run: int
    """Pieces with the same number have no markup between them. Negative for what can't be edited."""


class Prose:
    """Blocks joined by blank lines, without markup, carriage returns or hidden characters."""

    def __init__(self, source: str, blocks: Iterable[Sequence[Run]]) -> None:
        self._source = source
        self._pieces: list[_Piece] = []
        self._starts: list[int] = []
        parts, length = [], 0
        for piece, text in _pieces(source, blocks):
            if text:
                self._pieces.append(piece)
                self._starts.append(length)
                parts.append(text)
                length += len(text)
        self.text = "".join(parts)

    def to_source(self, span: Span) -> Span:
        """The range of the document that a range of the prose came from."""
        if not self._pieces:
            return Span(0, 0)
        first, last = self._covering(span)
        head, tail = self._pieces[first], self._pieces[last]
        end = tail.start + span.end - self._starts[last] if tail.verbatim else tail.end
        if span.start == span.end:
            point = end if span.start else head.start
            return Span(point, point)
        return Span(head.start + span.start - self._starts[first] if head.verbatim else head.start, end)

    def lift(self, edit: Edit) -> Edit | None:
        """An edit of the prose as an edit of the document, or None if it would touch markup."""
        lifted = []
        for piece in edit.replacements:
            first, last = self._covering(piece.span)
            runs = {covered.run for covered in self._pieces[first : last + 1]}
            if OPAQUE in piece.new or len(runs) != 1 or (min(runs) < 0 and piece.start < piece.end):
                return None
            if piece.start == piece.end and self._before_markup(first, piece.start):
                return None
            start, end = self.to_source(piece.span)
            crlf = "\n" in piece.new and "\r\n" in self._source
            lifted.append(Replacement(start, end, piece.new.replace("\n", "\r\n") if crlf else piece.new))
        return replace(edit, replacements=tuple(lifted), context=edit.context and self.to_source(edit.context))

    def _covering(self, span: Span) -> tuple[int, int]:
        """The first and last piece under a span. An insertion point belongs to the piece before it."""
        last = max(bisect_left(self._starts, span.end) - 1, 0)
        return (last if span.start == span.end else bisect_right(self._starts, span.start) - 1), last

    def _before_markup(self, index: int, position: int) -> bool:
        """Whether text inserted here might land on the wrong side of markup, as inside a link."""
        if index + 1 == len(self._pieces) or self._starts[index + 1] != position:
            return False
        piece, following = self._pieces[index : index + 2]
        return piece.run != following.run and piece.end != following.start


def _pieces(source: str, blocks: Iterable[Sequence[Run]]) -> Iterator[tuple[_Piece, str]]:
    number, position = 0, None
    for runs in blocks:
        if runs and position is not None:
            yield _Piece(position, position, False, -1), "\n\n"
        for run in runs:
            number += 1
            if run.reads is not None:
                yield _Piece(run.start, run.end, False, -1), run.reads
            else:
                yield from _visible(source[run.start : run.end], run.start, -1 if run.locked else number)
            position = run.end


def _visible(text: str, offset: int, number: int) -> Iterator[tuple[_Piece, str]]:
    returns = ((Span(*match.span()), "\n") for match in _CARRIAGE_RETURN.finditer(text))
    position = 0
    for (start, end), reads in merge(find_hidden(text), returns):
        yield _Piece(offset + position, offset + start, True, number), text[position:start]
        yield _Piece(offset + start, offset + end, False, number), reads
        position = end
    yield _Piece(offset + position, offset + len(text), True, number), text[position:]
