"""The edits that proposers offer, in the form in which the search prices them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from whilst.rewriting.constraints import Register
from whilst.rewriting.cost import edit_cost
from whilst.rewriting.propose import habits, rules
from whilst.text.edits import Edit, apply_edits
from whilst.text.sentences import paragraphs
from whilst.text.tokens import normalise, tokens

_NEIGHBOURS = 2
"""Words on either side of an edit that can share an n-gram with it."""
_REACH = 30
_PARAGRAPHS_REMEMBERED = 2_000
_SECTIONS_REMEMBERED = 32


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    edit: Edit
    excerpts: tuple[str, str]
    """Its neighbourhood before and after, which is all that is needed to price it."""
    cost: int
    takes: frozenset[str]
    brings: frozenset[str]
    """The tokens that it adds, as `takes` are those that it removes."""

    def shifted(self, offset: int) -> "Offer":
        return Offer(self.edit.shifted(offset), self.excerpts, self.cost, self.takes, self.brings)


class Offers:
    """Remembers paragraphs, in memory only, so that an editor pays just for the one being typed in."""

    def __init__(self, language: str, register: Register, norms: Mapping[str, str], known: frozenset[str]) -> None:
        self.habits = _by_paragraph(lambda paragraph: habits.propose(paragraph, language, norms, known))
        self.rules = _by_paragraph(lambda paragraph: rules.propose(paragraph, language, register, norms))


def offered(text: str, edits: Iterable[Edit]) -> Iterator[Offer]:
    gaps = [match.start() for match in re.finditer(r"\s+", text)]
    for edit in edits:
        start, end = edit.span
        first, last = bisect_right(gaps, start) - _NEIGHBOURS - 1, bisect_left(gaps, end) + _NEIGHBOURS
        left = max(gaps[first] if first >= 0 else 0, start - _REACH)
        right = min(gaps[last] if last < len(gaps) else len(text), end + _REACH)
        before = text[left:right]
        after = apply_edits(before, [edit.shifted(-left)])
        if after != before:
            old, new = (frozenset(tokens(normalise(excerpt).lower())) for excerpt in (before, after))
            yield Offer(edit, (before, after), edit_cost(before, after), old - new, new - old)


def _by_paragraph(propose: Callable[[str], Iterable[Edit]]) -> Callable[[str], list[Offer]]:
    @lru_cache(_PARAGRAPHS_REMEMBERED)
    def in_paragraph(paragraph: str) -> list[Offer]:
        return list(offered(paragraph, propose(paragraph)))

    @lru_cache(_SECTIONS_REMEMBERED)
    def in_text(text: str) -> list[Offer]:
        return [offer.shifted(start) for start, end in paragraphs(text) for offer in in_paragraph(text[start:end])]

    return in_text
