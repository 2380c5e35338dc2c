"""What changed between two texts, in whole words."""

import re
from itertools import accumulate

from whilst.text.edits import Replacement

_PIECE = re.compile(r"\w+(?:['’]\w+)*|\n+|.")
_USUAL_CHANGES = 64
"""A hint that lets the alignment start narrow, which makes a long text with few changes quick."""


def differences(old: str, new: str) -> list[Replacement]:
    """Replacements, in order, that turn `old` into `new`. Changes with only a space between them are one."""
    from rapidfuzz.distance import Levenshtein

    if old == new:
        return []
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    here, there = (list(accumulate(map(len, pieces), initial=0)) for pieces in (before, after))
    found: list[Replacement] = []
    for step in Levenshtein.opcodes(before, after, score_hint=_USUAL_CHANGES):
        if step.tag == "equal":
            continue
        start, end, text = here[step.src_start], here[step.src_end], new[there[step.dest_start] : there[step.dest_end]]
        if found and (gap := old[found[-1].end : start]) in ("", " "):
            last = found.pop()
            start, text = last.start, last.new + gap + text
        found.append(Replacement(start, end, text))
    return found
