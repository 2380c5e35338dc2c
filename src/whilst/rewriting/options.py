"""Collects the edits that proposers offer and guards allow."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from whilst.rewriting import habits
from whilst.rewriting.cost import edit_cost
from whilst.rewriting.guards import veto
from whilst.rewriting.passage import Passage, Proposer, Setting
from whilst.text.edits import Edit, apply_edits
from whilst.text.sentences import paragraphs
from whilst.text.tokens import tokens

_NEIGHBOURS = 2
"""Words on either side of an edit that can share an n-gram with it."""
_REACH = 30
_PARAGRAPHS_REMEMBERED = 1_000


@dataclass(frozen=True, slots=True)
class Option:
    """An edit with its neighbourhood before and after, which is all that is needed to price it."""

    edit: Edit
    before: str
    after: str
    cost: int
    brings: frozenset[str]
    """The tokens that it adds."""

    def shifted(self, offset: int) -> "Option":
        return Option(self.edit.shifted(offset), self.before, self.after, self.cost, self.brings)


def english_proposers() -> tuple[Proposer, ...]:
    """Their tables take a moment to load, and a check needs none of them."""
    from whilst.rewriting import grammar, vocabulary

    return grammar.propose, vocabulary.propose


class Offers:
    """Remembers paragraphs, in memory only, so that an editor pays just for the one being typed in."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._habits = lru_cache(_PARAGRAPHS_REMEMBERED)(lambda text: self._allowed(text, [habits.propose]))
        self._choices = lru_cache(_PARAGRAPHS_REMEMBERED)(lambda text: self._allowed(text, english_proposers()))

    def habits(self, text: str) -> list[Option]:
        return [option.shifted(start) for start, end in paragraphs(text) for option in self._habits(text[start:end])]

    def choices(self, text: str) -> list[Option]:
        if self._setting.language != "en":
            return []
        return [option.shifted(start) for start, end in paragraphs(text) for option in self._choices(text[start:end])]

    def _allowed(self, text: str, proposers: Sequence[Proposer]) -> list[Option]:
        passage = Passage(text)
        edits = {edit.replacements: edit for propose in proposers for edit in propose(passage, self._setting)}
        return list(priced(text, (edit for edit in edits.values() if edit.in_order and not veto(passage, edit))))


def priced(text: str, edits: Iterable[Edit]) -> Iterator[Option]:
    gaps = [match.start() for match in re.finditer(r"\s+", text)]
    for edit in edits:
        start, end = edit.span
        first, last = bisect_right(gaps, start) - _NEIGHBOURS - 1, bisect_left(gaps, end) + _NEIGHBOURS
        left = max(gaps[first] if first >= 0 else 0, start - _REACH)
        right = min(gaps[last] if last < len(gaps) else len(text), end + _REACH)
        before = text[left:right]
        after = apply_edits(before, [edit.shifted(-left)])
        if after != before:
            gone = tokens(" ".join(text[piece.start : piece.end] for piece in edit.replacements).lower())
            brings = frozenset(tokens(" ".join(piece.new for piece in edit.replacements).lower())).difference(gone)
            yield Option(edit, before, after, edit_cost(before, after), brings)
