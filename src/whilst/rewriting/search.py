"""Picks the edits that do most for their cost."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.rewriting.options import Option
from whilst.text.tokens import tokens

_STRAIN = 4.0
"""A fully strained edit counts as this many more changed words."""
_TOO_STRAINED = 0.65
_SPARE_RATE = 0.002


class Objective(Protocol):
    @property
    def least_worth(self) -> float:
        """Every edit risks a little of the writer's meaning, so one that gains less per changed word is not made."""

    def gains(self) -> Scores:
        """For each option, how much nearer the goal it would bring the text next."""

    def make(self, made: Sequence[int]) -> None: ...


@dataclass(frozen=True, slots=True)
class Pick:
    option: Option
    gain: float


class Repeats:
    """Stops edits from bringing in one word so often that it becomes a tic."""

    def __init__(self, text: str, usual: Callable[[str], float]) -> None:
        """`usual` gives a token's share of other people's text."""
        self._usual = usual
        self._counts = Counter(tokens(text.lower()))
        self._length = self._counts.total()
        self._added: Counter[str] = Counter()

    def allows(self, option: Option) -> bool:
        return all(self._added[token] < self._room(token) for token in option.brings)

    def add(self, option: Option) -> None:
        self._added.update(option.brings)

    def _room(self, token: str) -> int:
        usual = self._usual(token)
        spare = 1 + round(self._length * (_SPARE_RATE + usual))
        # What the draft already has beyond the everyday rate uses up the room, but never the first place.
        return max(1, spare - max(0, self._counts[token] - round(self._length * usual)))


def search(
    options: Sequence[Option],
    objective: Objective,
    budget: float,
    repeats: Repeats,
    allowed: Callable[[Option], bool],
    stride: int,
) -> Iterator[Pick]:
    """Greedily, best first. Gains are worked out again after every `stride` picks."""
    costs = np.array([option.cost for option in options])
    strains = np.array([option.edit.strain for option in options])
    burden = np.maximum(costs, 0.5) + _STRAIN * strains
    starts, ends = np.array([_reach(option) for option in options]).T
    available = strains < _TOO_STRAINED
    while (available := available & (costs <= budget)).any():
        gains = objective.gains()
        worth = np.where(available, gains / burden - objective.least_worth, 0)
        made: list[int] = []
        for index in map(int, np.argsort(-worth, kind="stable")):
            if worth[index] <= 0 or len(made) == stride:
                break
            option = options[index]
            usable, available[index] = available[index] and option.cost <= budget, False
            if usable and repeats.allows(option) and allowed(option):
                for near in np.flatnonzero(available & (starts <= ends[index]) & (ends >= starts[index])).tolist():
                    available[near] = not option.edit.conflicts(options[near].edit)
                repeats.add(option)
                budget -= option.cost
                made.append(index)
                yield Pick(option, float(gains[index]))
        if not made:
            break
        objective.make(made)


def _reach(option: Option) -> tuple[int, int]:
    span, context = option.edit.span, option.edit.context or option.edit.span
    return min(span.start, context.start), max(span.end, context.end)
