"""What a rewrite aims at, as a loss over the guides' scores. Scores are in units of the spread between candidates."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from whilst.analysts.board import Board
from whilst.analysts.protocol import Scores

Strategy = Literal["blend", "evade"]

_WEIGHTS = {"frequent": 1.0, "masked": 1.0, "phrasing": 0.3, "chars": 0.7, "words": 0.7}
_LEAST_WORTH = 0.5
"""Divided by the text's length in characters, as one edit moves a long text less."""
_ALLOWED_LEAD = 0.3
_LEAD_PENALTY = 0.15

_EVADE_FOCUS = 0.15
_EVADE_EASING = 1.5

_BLEND_FOCUS = 0.3
_BLEND_EASING = 0.3
_BLEND_DEPTH = 0.8
_LUCK = 0.7


class Aim:
    """Both strategies pay for letting one rival lead the others.

    Evading puts the writer as far behind the nearest rivals as it can. Blending heads for a secret mix of the rivals,
    and eases off at a secret depth behind it, so that neither the direction nor the distance is the writer's own.
    """

    def __init__(self, board: Board, strategy: Strategy, luck: Scores, length: int) -> None:
        """`luck` has a normal random number for each candidate."""
        self.least_worth = _LEAST_WORTH / length
        self._board, self._strategy = board, strategy
        weights = np.array([_WEIGHTS[name] for name in board.names], np.float32)
        self._weights = weights / weights.sum()
        own_luck, rivals_luck = luck[board.candidates[0]], luck[board.candidates[1:]]
        nearness = self._weights @ board.scores()[:, 1:] / _BLEND_FOCUS + _LUCK * rivals_luck
        self._mix = np.exp(nearness - _soft_maximum(nearness, 1)).astype(np.float32)
        # With one rival there is no crowd to sink into, and going past level would only accuse them.
        self._depth = float(_BLEND_DEPTH * (1 + np.tanh(own_luck) / 2) * (1 - 1 / len(rivals_luck)))

    def gains(self) -> Scores:
        return self._loss(self._board.scores()[None]) - self._loss(self._board.outcomes())

    def make(self, made: Sequence[int]) -> None:
        self._board.make(made)

    def _loss(self, scores: Scores) -> Scores:
        me, rivals = scores[:, :, 0], scores[:, :, 1:]
        if self._strategy == "evade":
            ahead, easing = me - _soft_maximum(rivals, _EVADE_FOCUS), _EVADE_EASING
        else:
            ahead, easing = me - rivals @ self._mix + self._depth, _BLEND_EASING
        return easing * np.logaddexp(0, ahead / easing) @ self._weights + _LEAD_PENALTY * self._standing_out(rivals)

    def _standing_out(self, rivals: Scores) -> Scores:
        if rivals.shape[2] < 2:
            return np.zeros(len(rivals))
        second, first = np.partition(self._weights @ rivals, -2)[:, -2:].T
        return np.maximum(first - second - _ALLOWED_LEAD, 0) ** 2


def _soft_maximum(scores: Scores, softness: float) -> Scores:
    top = scores.max(-1, keepdims=True)
    return top[..., 0] + softness * np.log(np.exp((scores - top) / softness).sum(-1))
