"""Chooses style edits for a text, a section at a time."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from whilst.analysts.board import Board
from whilst.analysts.panel import PanelModel
from whilst.analysts.protocol import Model, Scores
from whilst.exposure.tells import Marker
from whilst.progress import Progress, silent
from whilst.rewriting.cost import budget_words
from whilst.rewriting.fences import touches
from whilst.rewriting.options import Option
from whilst.rewriting.search import Objective, Pick, Repeats, search
from whilst.rewriting.strategies import Aim, Strategy
from whilst.rewriting.unmarking import Unmarking
from whilst.text.sentences import sentences
from whilst.text.spans import Span, SpanSet

_SECTION = 16_000
"""Characters. An analyst may test any part of a long draft, and one part's edits can't make up for another's."""
_CHARACTERS_PER_STRIDE = 2_500
_HASTY_ROUNDS = 3
_PET_PHRASE = 0.5


@dataclass(frozen=True)
class Crowd:
    """Edits are priced by the guides among `models`, which are the panel's own or those of one of its folds."""

    panel: PanelModel
    models: Mapping[str, Model]
    me: str
    strategy: Strategy
    luck: Scores
    """A random number for each candidate, which decides where in the crowd a blend goes."""

    def objective(self, text: str, options: Sequence[Option]) -> Objective:
        subject = self.panel.names(sees="subject")
        guides = {name: self.models[name] for name in self.panel.names("guide") if name not in subject}
        changes = [(option.before, option.after) for option in options]
        board = Board(guides, self.panel.calibration(len(text)), self.panel.authors.index(self.me), text, changes)
        return Aim(board, self.strategy, self.luck, len(text))


@dataclass(frozen=True)
class Alone:
    markers: Sequence[Marker]

    def objective(self, text: str, options: Sequence[Option]) -> Objective:
        return Unmarking(text, options, self.markers)


def choose(
    text: str,
    options: Sequence[Option],
    goal: Crowd | Alone,
    budget: float,
    *,
    allowed: Callable[[Option], bool],
    usual: Callable[[str], float],
    pet_phrases: SpanSet | None = None,
    most: int | None = None,
    progress: Progress = silent,
) -> list[Pick]:
    """The best edits that cost `budget` changed words in all. With `most`, only about so many, and in haste."""
    sections = list(_sections(text))
    ends = [section.end for section in sections]
    inside: list[list[Option]] = [[] for _ in sections]
    for option in options:
        start, end = option.edit.span
        home = min(bisect_right(ends, start), len(ends) - 1)
        if end < ends[home] or home == len(ends) - 1:
            inside[home].append(option)
    words, picks = max(budget_words(text), 1), list[Pick]()
    for done, ((start, end), own) in enumerate(zip(sections, inside, strict=True)):
        progress("Choosing edits", done, len(sections))
        if own:
            part = text[start:end]
            objective = goal.objective(part, own)
            if pet_phrases and pet_phrases.spans:
                objective = _PetPhrasesFirst(objective, own, pet_phrases, alone=isinstance(goal, Alone))
            limit = most and math.ceil(most / len(sections))
            stride = math.ceil(limit / _HASTY_ROUNDS) if limit else max(1, len(part) // _CHARACTERS_PER_STRIDE)
            share, repeats = budget * budget_words(part) / words, Repeats(part, usual)
            picks += islice(search(own, objective, share, repeats, allowed, stride), limit)
    return picks


class _PetPhrasesFirst:
    """Edits that break a phrase which only the writer uses are worth more, since one search could find it."""

    def __init__(self, objective: Objective, options: Sequence[Option], phrases: SpanSet, *, alone: bool) -> None:
        self._objective, self._alone, self.least_worth = objective, alone, objective.least_worth
        self._breaks = np.array([touches(option.edit, phrases) for option in options])

    def gains(self) -> Scores:
        gains = self._objective.gains()
        return gains + _PET_PHRASE * self._breaks * (1 if self._alone else np.maximum(gains, 0))

    def make(self, made: Sequence[int]) -> None:
        self._objective.make(made)


def _sections(text: str) -> Iterator[Span]:
    parts = max(1, round(len(text) / _SECTION))
    starts = [span.start for span in sentences(text)] if parts > 1 else []
    edges = {starts[max(bisect_right(starts, len(text) * part // parts) - 1, 0)] for part in range(1, parts)}
    ordered = sorted({0, len(text), *edges})
    return map(Span, ordered, ordered[1:])
