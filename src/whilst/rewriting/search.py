"""Picks the edits, and the whole wordings, that do most for their cost."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice

import numpy as np

from whilst.progress import Progress, silent
from whilst.rewriting.cost import budget_words
from whilst.rewriting.goals import Goal, Prices
from whilst.rewriting.offers import Offer
from whilst.text.edits import Edit, apply_edits
from whilst.text.spans import Span
from whilst.text.tokens import tokens

Gains = dict[Offer, float]
"""What was picked, in order, and how much each lowered the loss."""

_STRAIN = 4.0
"""A fully strained edit counts as this many more changed words."""
_TOO_STRAINED = 0.65
_SPARE_RATE = 0.002
_CHARACTERS_PER_STRIDE = 2_500
_HASTY_ROUNDS = 3
_PASSES = 3


class Section:
    """One section of a text, with its offers, as edits are picked. Offers are in the section's own offsets."""

    def __init__(self, text: str, span: Span, offers: Sequence[Offer], goals: Sequence[Goal]) -> None:
        self.text, self.start, self.offers = text[slice(*span)], span.start, offers
        self.prices = Prices(goals, self.text, tuple(offer.excerpts for offer in offers))
        self.costs = np.array([offer.cost for offer in offers])
        self.burdens = np.array([_burden(offer) for offer in offers])
        self.free = np.array([offer.edit.strain < _TOO_STRAINED for offer in offers], bool)
        self._starts, self._ends = np.array([offer.edit.reach for offer in offers]).reshape(-1, 2).T

    def take(self, row: int) -> Offer:
        """Rules out whatever conflicts with an offer, and returns it in the whole text's offsets."""
        near = self.free & (self._starts <= self._ends[row]) & (self._ends >= self._starts[row])
        for other in np.flatnonzero(near).tolist():
            self.free[other] = not self.offers[row].edit.conflicts(self.offers[other].edit)
        return self.offers[row].shifted(self.start)


def pick_edits(
    sections: Sequence[Section],
    budget: float,
    allowed: Callable[[Edit], bool],
    usual: Callable[[str], float],
    owed: Container[str] = (),
    most: int | None = None,
    progress: Progress = silent,
) -> Gains:
    """First the choices that are made once for a draft, then single edits. With `most`, only so many, and in haste.

    A side that is `owed` is taken even at a loss, unless another side of its choice gains.
    """
    picked = _pick_sides(sections, budget, allowed, owed)
    words = [budget_words(section.text) for section in sections]
    left = (budget - sum(offer.cost for offer in picked)) / max(sum(words), 1)
    limit = most and math.ceil(most / max(len(sections), 1))
    for done, section in enumerate(sections):
        progress("Choosing edits", done, len(sections))
        stride = math.ceil(limit / _HASTY_ROUNDS) if limit else max(1, len(section.text) // _CHARACTERS_PER_STRIDE)
        picked |= islice(_greedy(section, left * words[done], allowed, _Repeats(section.text, usual), stride), limit)
    return picked


def _pick_sides(
    sections: Sequence[Section], budget: float, allowed: Callable[[Edit], bool], owed: Container[str]
) -> Gains:
    """For each choice, such as whether to contract: every site of the side that gains most, or none."""
    sides: dict[str, dict[Section, list[int]]] = defaultdict(lambda: defaultdict(list))
    for section in sections:
        for row, offer in enumerate(section.offers):
            if offer.edit.choice:
                sides[offer.edit.choice][section].append(row)

    gains = {side: sum(_together(s.prices, rows) for s, rows in own.items()) for side, own in sides.items()}
    picked: Gains = {}
    decided = set()
    for side in sorted(sides, key=gains.__getitem__, reverse=True):
        name, sites = side.partition("=")[0], [(section, row) for section, rows in sides[side].items() for row in rows]
        cost, gained = sum(section.costs[row] for section, row in sites), gains[side]
        least = sum(section.prices.least_worth * section.burdens[row] for section, row in sites)
        possible = (s.free[row] and allowed(s.offers[row].edit.shifted(s.start)) for s, row in sites)
        if name not in decided and (gained > least or side in owed) and cost <= budget and all(possible):
            decided.add(name)
            budget -= cost
            for section, rows in sides[side].items():
                made = {row: section.take(row) for row in rows if section.free[row]}
                picked |= dict.fromkeys(made.values(), gained / len(sites))
                section.prices.make(list(made))
    for own in sides.values():
        for section, rows in own.items():
            section.free[rows] = False
    return picked


def _greedy(
    section: Section, budget: float, allowed: Callable[[Edit], bool], repeats: "_Repeats", stride: int
) -> Iterator[tuple[Offer, float]]:
    """Best first. Gains are worked out again after every `stride` picks."""
    while (affordable := section.free & (section.costs <= budget)).any():
        gains = section.prices.gains()
        worth = np.where(affordable, gains / section.burdens - section.prices.least_worth, 0)
        made: list[int] = []
        for row in map(int, np.argsort(-worth, kind="stable")):
            if worth[row] <= 0 or len(made) == stride:
                break
            offer = section.offers[row]
            usable, section.free[row] = section.free[row] and offer.cost <= budget, False
            if usable and repeats.allows(offer) and allowed(offer.edit.shifted(section.start)):
                repeats.added.update(offer.brings)
                budget -= offer.cost
                made.append(row)
                yield section.take(row), float(gains[row])
        if not made:
            break
        section.prices.make(made)


class _Repeats:
    """Stops edits from bringing in one word so often that it becomes a tic."""

    def __init__(self, text: str, usual: Callable[[str], float]) -> None:
        """`usual` gives a token's share of other people's text."""
        self._text, self._usual = text, usual
        self.added: Counter[str] = Counter()

    def allows(self, offer: Offer) -> bool:
        return all(not self.added[token] or self.added[token] < self._room(token) for token in offer.brings)

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(tokens(self._text.lower()))

    def _room(self, token: str) -> int:
        usual, length = self._usual(token), self._counts.total()
        # What the draft already has beyond the everyday rate uses up the room.
        return 1 + round(length * (_SPARE_RATE + usual)) - max(0, self._counts[token] - round(length * usual))


def with_best_edits(
    goals: Sequence[Goal], text: str, wordings: Sequence[tuple[str, str, Sequence[Offer]]]
) -> list[str]:
    """For each passage of a text, a wording of it and that wording's offers: the wording after those that gain."""
    groups = [[(passage, wording), *(offer.excerpts for offer in offers)] for passage, wording, offers in wordings]
    prices = Prices(goals, text, tuple(change for group in groups for change in group))
    edited = []
    for rows, (_, wording, offers) in zip(ranges(map(len, groups)), wordings, strict=True):
        chosen: list[Edit] = []
        if offers:
            prices.make(rows[:1])
            worth = prices.gains(rows[1:]) / [_burden(offer) for offer in offers] - prices.least_worth
            prices.make(rows[:1], -1)
            for edit in (offers[row].edit for row in np.argsort(-worth, kind="stable") if worth[row] > 0):
                if edit.strain < _TOO_STRAINED and not any(map(edit.conflicts, chosen)):
                    chosen.append(edit)
        edited.append(apply_edits(wording, chosen))
    return edited


def pick_wordings(prices: Prices, passages: Sequence[range], costs: Sequence[int], budget: float) -> list[int]:
    """Coordinate descent: each passage in turn gets the best of its rows, given what the others have.

    A passage's first row is what it has unless another is better. The search leaves its picks made.
    """
    picks = [rows[0] for rows in passages]
    gains = prices.gains(range(len(costs))) - prices.least_worth * np.array(costs)
    prices.make(picks)

    def promise(index: int) -> float:
        """Within a budget, what gains most for its cost goes first."""
        own = picks[index]
        return max((gains[row] - gains[own]) / max(costs[row] - costs[own], 1) for row in passages[index])

    order = sorted((index for index, rows in enumerate(passages) if len(rows) > 1), key=promise, reverse=True)
    for _ in range(_PASSES):
        before = list(picks)
        for index in order:
            rows, spare = passages[index], budget - sum(costs[row] for row in picks) + costs[picks[index]]
            prices.make([picks[index]], -1)
            own = np.array(costs[rows.start : rows.stop])
            worth = np.where(own <= max(spare, own[0]), prices.gains(rows) - prices.least_worth * own, -np.inf)
            picks[index] = rows[int(worth.argmax())]
            prices.make([picks[index]])
        if picks == before:
            break
    return picks


def ranges(sizes: Iterator[int]) -> list[range]:
    """The rows of each of several groups that are laid end to end."""
    edges = list(accumulate(sizes, initial=0))
    return list(map(range, edges, edges[1:]))


def _together(prices: Prices, rows: Sequence[int]) -> float:
    before = prices.loss()
    prices.make(rows)
    after = prices.loss()
    prices.make(rows, -1)
    return before - after


def _burden(offer: Offer) -> float:
    return max(offer.cost, 0.5) + _STRAIN * offer.edit.strain
