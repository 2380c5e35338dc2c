"""What changed between two texts, in whole words."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from rapidfuzz.distance import Indel, Levenshtein

from whilst.text.edits import Replacement

_LINE = re.compile(r"[^\n]+\n*|\n+")
_PIECE = re.compile(r"\w+(?:['’]\w+)*|\n+|.")
_USUAL_CHANGES = 64
"""A hint that lets the alignment start narrow, which makes a long text with few changes quick."""


def differences(old: str, new: str) -> list[Replacement]:
    """Replacements, in order, that turn `old` into `new`. Lines that are untouched pin the rest in place."""
    before, after = _LINE.findall(old), _LINE.findall(new)
    here, there = _starts(before), _starts(after)
    found: list[Replacement] = []
    start = other_start = 0
    for line, other_line, count in Indel.opcodes(before, after).as_matching_blocks():
        changed = _in_words(old[start : here[line]], new[other_start : there[other_line]])
        found += (Replacement(start + piece.start, start + piece.end, piece.new) for piece in changed)
        start, other_start = here[line + count], there[other_line + count]
    return found


def _in_words(old: str, new: str) -> Iterator[Replacement]:
    """Changes with only a space between them are one."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    here, there = _starts(before), _starts(after)
    found: list[Replacement] = []
    for step in Levenshtein.opcodes(before, after, score_hint=_USUAL_CHANGES):
        if step.tag == "equal":
            continue
        start, end, text = here[step.src_start], here[step.src_end], new[there[step.dest_start] : there[step.dest_end]]
        if found and (gap := old[found[-1].end : start]) in ("", " "):
            last = found.pop()
            start, text = last.start, last.new + gap + text
        found.append(Replacement(start, end, text))
    for change, following in pairwise([*found, Replacement(len(old), len(old), "")]):
        yield _past_marks(old, change, following.start)


def _past_marks(old: str, change: Replacement, limit: int) -> Replacement:
    """A sentence that is added or cut has its own full stop, and not that of the sentence before it."""
    start, end, new = change
    while end < limit and not old[end].isalnum():
        if start == end and new[0] == old[end]:
            new = new[1:] + new[0]
        elif new or old[start] != old[end]:
            break
        start, end = start + 1, end + 1
    return Replacement(start, end, new)


def _starts(pieces: list[str]) -> list[int]:
    return list(accumulate(map(len, pieces), initial=0))
