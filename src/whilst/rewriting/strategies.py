"""What a rewrite aims at, as a loss over the guides' scores."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from whilst.analysts.board import Board
from whilst.analysts.protocol import Scores

Strategy = Literal["blend", "evade"]

P = dict(
    w=dict(frequent=1, masked=1, phrasing=0.3, chars=0.7, words=0.7),
    tau=0.25,
    soft=1.5,
    frame=0.1,
    cap=0.3,
    floor=0.0003,
    bsoft=0.3,
    margin=0.5,
    noise=0.5,
    btau=0.25,
    decoy=1.0,
)


class Aim:
    def __init__(self, board: Board, strategy: Strategy, luck: Scores) -> None:
        self._board, self._strategy = board, strategy
        weights = np.array([P["w"][name] for name in board.names], np.float32)
        self._weights = weights / weights.sum()
        self._luck = luck[board.candidates[1:]].astype(np.float32)

    def gains(self) -> Scores:
        return self._loss(self._board.scores()[None]) - self._loss(self._board.outcomes()) - P["floor"]

    def make(self, made: Sequence[int]) -> None:
        self._board.make(made)

    def _loss(self, scores: Scores) -> Scores:
        me, rivals = scores[:, :, 0], scores[:, :, 1:]
        if self._strategy == "evade":
            ahead = me - _soft_maximum(rivals, P["tau"])
            loss = P["soft"] * np.logaddexp(0, ahead / P["soft"]) @ self._weights
        else:
            ahead = (
                me
                - _soft_maximum(rivals + P["decoy"] * self._luck, P["btau"])
                + _soft_maximum(P["decoy"] * self._luck, P["btau"])
                - P["btau"] * np.log(len(self._luck))
                + P["margin"]
            )
            loss = P["bsoft"] * np.logaddexp(0, ahead / P["bsoft"]) @ self._weights
        return loss + P["frame"] * self._standing_out(scores)

    def _standing_out(self, scores: Scores) -> Scores:
        if scores.shape[2] < 3:
            return np.zeros(len(scores))
        fused = np.einsum("ogc,g->oc", scores, self._weights)
        second, first = np.partition(fused[:, 1:], -2)[:, -2:].T
        return np.maximum(first - second - P["cap"], 0) ** 2


def _soft_maximum(scores: Scores, softness: float) -> Scores:
    return softness * np.log(np.exp(scores / softness).sum(-1))
