"""Fits a new wording of a passage among the passage's markup, so that notes, links and emphasis keep their words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from whilst.text.edits import Replacement
from whilst.text.prose import Prose
from whilst.text.spans import Span, SpanSet

_PLAIN = str.maketrans("‘’“”–—\xa0\n\t", "''\"\"--   ")
_WORD = re.compile(r"\s*\S+\s*\Z|\s*\S+|\s+")
_OPENING = " \n([“‘\"'"
_LONGEST_ALIGNED = 2_000


def anchors(prose: Prose, passage: Span, fixed: Iterable[Span] = ()) -> list[Span]:
    """What every wording must repeat, in order: what can't be edited, and the words that markup is attached to."""
    text, stretches = prose.text, prose.stretches(passage)
    found = [*fixed, *(span for span, editable in stretches if not editable and text[slice(*span)].strip())]
    opened = None
    for (before, editable), (after, also) in pairwise(stretches):
        if editable and also:
            if text[before.end - 1] in _OPENING:
                found.append(Span(after.start, after.start + len(text[slice(*after)].partition(" ")[0])))
                opened = after.start
            else:
                word = before.end - len(text[slice(*before)].rpartition(" ")[2])
                found.append(Span(word if opened is None else opened, before.end))
                opened = None
    return [span for span in SpanSet(found).spans if span.start < span.end]


def place(prose: Prose, passage: Span, wording: str, anchored: Sequence[Span]) -> list[Replacement] | None:
    """Replacements of the prose that turn a passage into a wording, or None if the wording loses an anchor."""
    plain, pieces = wording.translate(_PLAIN), []
    old, new = passage.start, 0
    for anchor in [*anchored, None]:
        start = end = len(wording)
        if anchor:
            if not (found := _pattern(prose.text, anchor).search(plain, new)):
                return None
            start, end = found.span()
        between = _between(prose, Span(old, anchor.start if anchor else passage.end), wording[new:start])
        if between is None:
            return None
        pieces += between
        old, new = anchor.end if anchor else passage.end, end
    return pieces


def _pattern(text: str, anchor: Span) -> re.Pattern[str]:
    """Whole words stay whole, so that "art" is not found in "start"."""
    around = f"{text[anchor.start - 1 : anchor.start] or ' '}{text[anchor.start : anchor.end + 1]} "
    opens = r"(?<!\w)" if around[1].isalnum() and not around[0].isalnum() else ""
    closes = r"(?!\w)" if text[anchor.end - 1].isalnum() and not around[anchor.end - anchor.start + 1].isalnum() else ""
    words = re.split(" +", text[slice(*anchor)].translate(_PLAIN))
    return re.compile(opens + " +".join(map(re.escape, words)) + closes)


def _between(prose: Prose, gap: Span, new: str) -> list[Replacement] | None:
    """Line breaks, and spaces that are markup, go to the new text's spaces in proportion, so lines keep their width."""
    if gap.start == gap.end:
        return None if new else []
    text, stretches = prose.text, prose.stretches(gap)
    held = [span for span, editable in stretches if not editable]
    lines = [Span(*found.span()) for found in re.compile(r"\s+").finditer(text, *gap) if "\n" in found[0]]
    spaces = [found.start() for found in re.finditer(" ", new)]
    breaks = SpanSet(held + lines).spans
    if len(breaks) > len(spaces):
        breaks = held
    if len(breaks) > len(spaces):
        return None
    pieces: list[Replacement] = []
    old, at, used = gap.start, 0, 0
    for index, kept in enumerate(breaks):
        ideal = len(new) * (kept.start - gap.start) / (gap.end - gap.start)
        ideal = len(new) if kept.end == gap.end else ideal
        free = range(used, len(spaces) - len(breaks) + index + 1)
        used = min(free, key=lambda space: abs(spaces[space] - ideal)) + 1
        pieces += _differences(text, Span(old, kept.start), new[at : spaces[used - 1]])
        old, at = kept.end, spaces[used - 1] + 1
    pieces += _differences(text, Span(old, gap.end), new[at:])
    return None if any(piece.start == piece.end for piece in pieces) else pieces


def _differences(text: str, span: Span, new: str) -> Iterator[Replacement]:
    """In whole words. An insertion takes in a neighbour, so that it stays on its own side of any markup."""
    before, after = _WORD.findall(text[slice(*span)]), _WORD.findall(new)
    if not before or len(before) > _LONGEST_ALIGNED:
        yield from [Replacement(*span, new)] if new != text[slice(*span)] else []
        return
    starts = list(accumulate(map(len, before), initial=span.start))
    steps: list[tuple[int, int, int, int]] = []
    for step, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if step != "equal":
            if a == b:
                a, b, c, d = (a - 1, b, c - 1, d) if a else (a, b + 1, c, d + 1)
            if steps and a <= steps[-1][1]:
                a, _, c, _ = steps.pop()
            steps.append((a, b, c, d))
    for a, b, c, d in steps:
        words = "".join(after[c:d])
        shared = words[:1] == " " and before[a][:1] == " " and len(before[a]) > 1
        yield Replacement(starts[a] + shared, starts[b], words[shared:])
