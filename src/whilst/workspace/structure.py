"""A word processor's blocks, looks and notes as anchors in its text, and the document that edited anchors make."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from whilst.text.document import Block, Document
from whilst.text.prose import Run
from whilst.text.sentences import sentences
from whilst.text.spans import Span

PLAIN = Block(())


class Part(NamedTuple):
    """An anchor of the structure, in code points."""

    kind: Literal["block", "look", "call"]
    span: Span
    ref: int | None


def runs_of(document: Document) -> list[Run]:
    return [run for block in document.blocks for run in block.runs]


def extent(block: Block) -> Span:
    return Span(block.runs[0].start, block.runs[-1].end)


def parts_of(opened: Document) -> Iterator[Part]:
    for index, block in enumerate(opened.blocks):
        if block.runs:
            start = extent(block).start
            yield Part("block", Span(start, start), index)
            yield from (Part("call", _claim(opened.text, start, run.end), run.note) for run in block.runs if run.note)
    for index, run in enumerate(runs_of(opened)):
        if run.start < run.end and replace(run, locked=False) != Run(run.start, run.end):
            yield Part("look", Span(run.start, run.end), index)


def restructured(opened: Document, text: str, parts: Sequence[Part]) -> Document:
    """All of `text` is in some block, and whatever the writer typed is prose."""
    placed = _without_blanks(text, list(_blocks(opened, text, parts)))
    notes = {shape.number for shape, _ in placed if shape.kind == "note"}
    starts = [span.start for _, span in placed]
    calls = {part.ref: part.span.end for part in parts if part.kind == "call" and part.ref and part.ref in notes}
    # A note that only a note calls would be shown nowhere.
    calls = {note: at for note, at in calls.items() if placed[max(bisect_right(starts, at) - 1, 0)][0].kind != "note"}
    own: list[list[Run]] = [[] for _ in placed]
    marks = (Run(at, at, "", note=note) for note, at in calls.items())
    for run in sorted([*_looks(opened, text, parts), *marks], key=lambda run: (run.start, run.end)):
        first, last = (max(bisect_right(starts, edge) - 1, 0) for edge in (run.start, run.end))
        for runs in own[first : last + 1]:
            runs.append(run)
    blocks = (
        replace(shape, runs=tuple(_runs(span, runs, locked=shape.kind == "quote")))
        for (shape, span), runs in zip(placed, own, strict=True)
    )
    return replace(opened, text=text, blocks=tuple(blocks))


def doubtful_notes(opened: Document, edited: Document, parts: Iterable[Part]) -> Iterator[tuple[Span, bool]]:
    """The claims of notes that now follow other words, with True, and the notes that have no mark, with False."""
    notes = {block.number: extent(block) for block in reversed(edited.blocks) if block.kind == "note" and block.runs}
    before = {part.ref: opened.text[slice(*part.span)] for part in parts_of(opened) if part.kind == "call"}
    called = {run.note for run in runs_of(edited)}
    claims = {part.ref: part.span for part in parts if part.kind == "call" and part.ref in called}
    for number, span in sorted(notes.items()):
        if number not in claims:
            yield span, False
        elif edited.text[slice(*claims[number])] != before.get(number):
            yield claims[number], True


def _claim(text: str, start: int, call: int) -> Span:
    """From the start of the sentence that the call stands in or after."""
    before = sentences(text[start:call])
    return Span(start + before[-1].start if before else call, call)


def _blocks(opened: Document, text: str, parts: Iterable[Part]) -> Iterator[tuple[Block, Span]]:
    refs = {0: None, **{part.span.start: part.ref for part in parts if part.kind == "block"}}
    for start, end in pairwise([*sorted(refs), len(text)]):
        ref, own = refs[start], text[start:end].rstrip("\n")
        shape = opened.blocks[ref] if ref is not None and ref < len(opened.blocks) else PLAIN
        # An aside is not analysed, so nothing that the writer typed may hide in one.
        if shape.kind == "aside" and own not in opened.text[slice(*extent(shape))]:
            shape = PLAIN
        yield shape, Span(start, start + len(own))


def _without_blanks(text: str, placed: list[tuple[Block, Span]]) -> list[tuple[Block, Span]]:
    """A cell that was emptied holds its place while its row has any text."""
    filled = [bool(text[start:end].strip()) for _, (start, end) in placed]
    cells = {(s.number, s.cell) for (s, _), full in zip(placed, filled, strict=True) if full and s.kind == "cell"}
    rows = {(table, cell[0]) for table, cell in cells}

    def holds_place(shape: Block) -> bool:
        return (
            shape.kind == "cell" and (shape.number, shape.cell[0]) in rows and (shape.number, shape.cell) not in cells
        )

    return [one for one, full in zip(placed, filled, strict=True) if full or holds_place(one[0])]


def _looks(opened: Document, text: str, parts: Iterable[Part]) -> Iterator[Run]:
    runs = runs_of(opened)
    for kind, (start, end), ref in parts:
        if kind == "look" and ref is not None and ref < len(runs) and start < end:
            run = runs[ref]
            untouched = text[start:end] in opened.text[run.start : run.end]
            yield replace(run, start=start, end=end, reads=run.reads if untouched else None, note=0)


def _runs(span: Span, special: Sequence[Run], *, locked: bool) -> Iterator[Run]:
    """The block cut wherever a look starts or ends, or a note is called."""

    def inside(position: int) -> int:
        return min(max(position, span.start), span.end)

    edges = sorted({*span, *(inside(edge) for run in special for edge in (run.start, run.end))})
    for start, end in pairwise([*edges, span.end]):
        yield from (replace(run, start=start, end=start) for run in special if run.note and inside(run.end) == start)
        if start < end:
            look = next((run for run in special if run.start <= start and end <= run.end), Run(start, end))
            yield replace(look, start=start, end=end, locked=locked)
