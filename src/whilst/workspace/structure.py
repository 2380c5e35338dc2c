"""Carries the headings, lists, tables, notes and looks of a word processor's file over to its edited text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from whilst.text.document import Block, Document
from whilst.text.edits import Replacement
from whilst.text.prose import Run
from whilst.workspace.diffing import differences

_PARAGRAPH = re.compile(r"[^\n]+(?:\n[^\n]+)*")
_GROWTH, _SLACK = 3, 60
"""New text that is longer than this many times the old, and this many characters, is no longer the same block."""


class _Source(NamedTuple):
    """Where a character of the edited text comes from."""

    block: int | None = None
    marks: frozenset[str] = frozenset()
    reads: str | None = None
    kept: bool = False


def restructured(original: Document, text: str) -> Document:
    """`text` as a document like `original`. All of it is in some block, and whatever the writer typed is prose."""
    if text == original.text:
        return original
    changes = differences(original.text, text)
    sources = _sources(original, changes)
    spans = [match.span() for match in _PARAGRAPH.finditer(text)]
    shapes = [_shape(original, sources[start:end]) for start, end in spans]
    notes = {shape.number for shape in shapes if shape.kind == "note"}
    calls = [
        (_moved(run.start, changes), run)
        for block in original.blocks
        for run in block.runs
        if run.note and run.note in notes
    ]
    blocks = []
    for index, ((start, end), shape) in enumerate(zip(spans, shapes, strict=True)):
        reach = spans[index + 1][0] if index + 1 < len(spans) else len(text) + 1
        own = [(min(max(at, start), end), run) for at, run in calls if (not index or at >= start) and at < reach]
        blocks.append(replace(shape, runs=tuple(_runs(sources, start, end, own, locked=shape.kind == "quote"))))
    return replace(original, text=text, blocks=tuple(blocks))


def _sources(original: Document, changes: list[Replacement]) -> list[_Source]:
    old = [_Source()] * len(original.text)
    for index, block in enumerate(original.blocks):
        for run in block.runs:
            old[run.start : run.end] = [_Source(index, run.marks, run.reads, kept=True)] * (run.end - run.start)
    sources, position = [], 0
    for start, end, new in changes:
        # New words take the look that all of the words they replace had, or that both of their neighbours have.
        around = old[start:end] or old[max(start - 1, 0) : start + 1]
        inside = [source for source in around if source.kept]
        fresh = _Source()
        if inside and (start < end or "\n\n" not in new):
            fresh = _Source(inside[0].block, frozenset.intersection(*(source.marks for source in around)))
        sources += old[position:start] + [fresh] * len(new)
        position = end
    return sources + old[position:]


def _shape(original: Document, sources: list[_Source]) -> Block:
    """The block that a paragraph has grown from, or a plain one."""
    for index, _ in Counter(source.block for source in sources if source.block is not None).most_common(1):
        block = original.blocks[index]
        length = sum(run.end - run.start for run in block.runs)
        # An aside is not analysed, so nothing that the writer typed may hide in one.
        hides = block.kind == "aside" and not all(source.kept for source in sources)
        if not hides and len(sources) <= _GROWTH * length + _SLACK:
            return block
    return Block(())


def _moved(position: int, changes: list[Replacement]) -> int:
    shift = 0
    for start, end, new in changes:
        if start >= position:
            break
        shift += len(new) - (min(end, position) - start)
    return position + shift


def _runs(sources: list[_Source], start: int, end: int, calls: list[tuple[int, Run]], *, locked: bool) -> Iterator[Run]:
    for stop, call in [*calls, (end, None)]:
        for (marks, reads), group in groupby(sources[start:stop], lambda source: (source.marks, source.reads)):
            length = len(list(group))
            yield Run(start, start + length, reads, marks, locked)
            start += length
        if call:
            yield replace(call, start=stop, end=stop)
