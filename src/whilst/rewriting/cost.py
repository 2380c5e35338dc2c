"""What edits cost: words and marks inserted, deleted or replaced, case aside. A moved word counts twice."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from whilst.text.edits import Edit, apply_edits
from whilst.text.tokens import count_words, normalise, tokens

_UNSPACED = 3
_STRETCH = 4_000


def edit_cost(before: str, after: str) -> int:
    old, new = (tokens(normalise(text).lower()) for text in (before, after))
    # The usual edit changes one stretch, which then needs no alignment.
    for _ in range(2):
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        old.reverse()
        new.reverse()
    if set(old).isdisjoint(new):
        return max(len(old), len(new))
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return sum(max(b - a, d - c) for step, a, b, c, d in steps if step != "equal")


def budget_words(text: str) -> int:
    """The words that a budget is per hundred of: those between spaces, in scripts that have them."""
    spaced, counted = len(normalise(text).split()), count_words(text)
    return counted if counted > _UNSPACED * spaced else spaced


def total_cost(text: str, edits: Iterable[Edit]) -> int:
    """The cost of edits together. Alignment takes quadratic time, so a long text is aligned a stretch at a time."""
    cost, start, end = 0, 0, 0
    stretch: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: edit.span):
        if end - start > _STRETCH and (gap := text.find(" ", end + 1, edit.span.start)) > 0:
            cost += edit_cost(text[start:gap], apply_edits(text[start:gap], stretch))
            start, stretch = gap, []
        stretch.append(edit.shifted(-start))
        end = max(end, edit.span.end)
    return cost + edit_cost(text[start:], apply_edits(text[start:], stretch)) if stretch else cost
