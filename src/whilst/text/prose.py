"""The prose of a document as one string, with the way back to the document's offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import merge
from itertools import accumulate, groupby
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
        self._source, self._blocks = source, [runs for runs in blocks if runs]
        self.text = "\n\n".join("".join(_reading(source, run) for run in runs) for runs in self._blocks)

    @cached_property
    def _map(self) -> tuple[list[_Piece], list[int]]:
        """The pieces, and where each starts in the prose. Only a draft ever needs them."""
        filled = [(piece, len(text)) for piece, text in _pieces(self._source, self._blocks) if text]
        return [piece for piece, _ in filled], [0, *accumulate(length for _, length in filled)][:-1]

    @property
    def _pieces(self) -> list[_Piece]:
        return self._map[0]

    @property
    def _starts(self) -> list[int]:
        return self._map[1]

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

    def stretches(self, span: Span) -> list[tuple[Span, bool]]:
        """A range of the prose, cut wherever markup stands, with whether each part can be edited."""
        first, last = self._covering(span)
        ends = [*self._starts[first + 1 : last + 1], span.end]
        found: list[tuple[Span, bool]] = []
        for run, group in groupby(zip(self._pieces[first : last + 1], ends, strict=True), lambda pair: pair[0].run):
            found.append((Span(found[-1][0].end if found else span.start, list(group)[-1][1]), run >= 0))
        return found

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


def _reading(source: str, run: Run) -> str:
    if run.reads is not None:
        return run.reads
    text = source[run.start : run.end]
    if next(find_hidden(text), None):
        return "".join(reads for _, reads in _visible(text, 0, 0))
    return _CARRIAGE_RETURN.sub("\n", text) if "\r" in text else text


def _pieces(source: str, blocks: Iterable[Sequence[Run]]) -> Iterator[tuple[_Piece, str]]:
    number, position = 0, None
    for runs in blocks:
        if position is not None:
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
