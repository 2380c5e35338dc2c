"""The structure of a text that comes without anchors, from a program that sends nothing but the edited text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from whilst.text.document import Document
from whilst.text.edits import Replacement
from whilst.text.spans import Span
from whilst.workspace.diffing import differences
from whilst.workspace.structure import Part, parts_of

_PARAGRAPH = re.compile(r"[^\n]+(?:\n[^\n]+)*")
_ALIKE = 60
_NEARBY = 20


def aligned(opened: Document, text: str) -> Iterator[Part]:
    """Untouched paragraphs pin the rest in place. Between them, the same number of paragraphs are the same ones."""
    parts = list(parts_of(opened))
    blocks = [part for part in parts if part.kind == "block"]
    starts = [part.span.start for part in blocks]
    old, new = ([Span(*match.span()) for match in _PARAGRAPH.finditer(own)] for own in (opened.text, text))
    before, after = [opened.text[a:b] for a, b in old], [text[a:b] for a, b in new]
    changes: list[Replacement] = []
    ref = None
    for here, there in _stretches(before, after):
        for index, same in _paired(before, here, after, there):
            if same is not None:
                ref = blocks[max(bisect_right(starts, old[same].start) - 1, 0)].ref if blocks else None
            elif ref is not None and opened.blocks[ref].kind not in ("cell", "note", "item"):
                ref = None
            yield Part("block", Span(new[index].start, new[index].start), ref)
        was, now = _reach(old, here, len(opened.text)), _reach(new, there, len(text))
        found = differences(opened.text[slice(*was)], text[slice(*now)])
        changes += (Replacement(was.start + start, was.start + end, words) for start, end, words in found)
    for kind, (start, end), ref in parts:
        span = Span(_moved(start, changes, is_end=False), _moved(end, changes, is_end=True))
        if kind != "block" and (span.start < span.end or start == end):
            yield Part(kind, span, ref)


def _stretches(before: list[str], after: list[str]) -> Iterator[tuple[range, range]]:
    """Paragraphs that correspond: one to one where that can be told, and otherwise a few to a few."""
    pinned = [(0, 0, 0), *((one.a, one.b, one.size) for one in Levenshtein.opcodes(before, after).as_matching_blocks())]
    for (start, other, size), (end, other_end, _) in pairwise(pinned):
        even = end - start if end - start == other_end - other else size
        yield from ((range(start + n, start + n + 1), range(other + n, other + n + 1)) for n in range(even))
        yield range(start + even, end), range(other + even, other_end)


def _paired(before: list[str], here: range, after: list[str], there: range) -> Iterator[tuple[int, int | None]]:
    """Each new paragraph with the old one that it is like, or else the next that no later paragraph is like."""

    def alike(old: int, new: int) -> bool:
        return fuzz.partial_ratio(before[old], after[new]) >= _ALIKE

    for index in there:
        same = next((old for old in here[:_NEARBY] if alike(old, index)), None)
        later = range(index + 1, there.stop)[:_NEARBY]
        if same is None and here and not any(alike(here[0], new) for new in later):
            same = here[0]
        here = here if same is None else range(same + 1, here.stop)
        yield index, same


def _reach(paragraphs: Sequence[Span], chosen: range, length: int) -> Span:
    """With the blank lines after them, so that the stretches cover the whole text."""
    edges = (chosen.start, chosen.stop)
    return Span(*(length if index == len(paragraphs) else index and paragraphs[index].start for index in edges))


def _moved(position: int, changes: Sequence[Replacement], *, is_end: bool) -> int:
    """What takes the place of a range's edge joins the range. What is added beside it does not."""
    shift = 0
    for start, end, new in changes:
        if start > position or (start == position and (is_end or start < end)):
            break
        if end > position:
            return start + shift + len(new) * is_end
        shift += len(new) - (end - start)
    return position + shift
