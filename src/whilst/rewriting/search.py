"""Picks the edits that do most for their cost."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.rewriting.options import Option
from whilst.text.tokens import tokens

_STRAIN = 2.0
"""A fully strained edit counts as this many more changed words."""
_SPARE_RATE = 0.002
_MARK_RATES = {",": 0.05, ".": 0.05, ";": 0.003}


class Objective(Protocol):
    def gains(self) -> Scores:
        """For each option, how much nearer the goal it would bring the text next. Worthless at 0 or below."""

    def make(self, made: Sequence[int]) -> None: ...


@dataclass(frozen=True, slots=True)
class Pick:
    option: Option
    gain: float


class Repeats:
    """Stops edits from bringing in one word so often that it becomes a tic."""

    def __init__(self, text: str, everyday: Mapping[str, float]) -> None:
        self._everyday = everyday
        self._counts = Counter(tokens(text.lower()))
        self._length = self._counts.total()
        self._added: Counter[str] = Counter()

    def allows(self, option: Option) -> bool:
        return all(self._added[token] < self._room(token) for token in option.brings)

    def add(self, option: Option) -> None:
        self._added.update(option.brings)

    def _room(self, token: str) -> int:
        usual = _MARK_RATES.get(token) or self._everyday.get(token, 0)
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
    burden = np.maximum(costs, 0.5) + _STRAIN * np.array([option.edit.strain for option in options])
    starts, ends = np.array([_reach(option) for option in options]).T
    available = np.ones(len(options), bool)
    while (available := available & (costs <= budget)).any():
        gains = objective.gains()
        worth = np.where(available, gains / burden, 0)
        made: list[int] = []
        for index in map(int, np.argsort(-worth, kind="stable")):
            if worth[index] <= 0 or len(made) == stride:
                break
            option = options[index]
            usable, available[index] = available[index] and option.cost <= budget, False
            if usable and repeats.allows(option) and allowed(option):
                for near in np.flatnonzero(available & (starts <= ends[index]) & (ends >= starts[index])):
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
