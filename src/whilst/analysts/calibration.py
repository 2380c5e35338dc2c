"""Turns analysts' raw scores into one probability per candidate, learnt from held-out text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Indices

_DOUBT = 0.05
"""The share of held-out labels treated as unknown, since real drafts are on newer subjects than held-out text."""
_POOLED_AUTHORS = 3
"""A candidate's spread is drawn towards everyone's, as if by the texts of so many more people."""
_NEWTON_STEPS = 20
_LEAST_SHARPNESS = 0.01


@dataclass(frozen=True)
class Fusion:
    """Weights for a group of analysts, and how the group did on the held-out text."""

    weights: Mapping[str, float]
    held_out: Scores
    truth: Indices

    def log_probabilities(self, standard: Mapping[str, Scores]) -> Scores:
        return _log_softmax(self.likeness(standard) * sum(self.weights.values()))

    def likeness(self, standard: Mapping[str, Scores]) -> Scores:
        """The weighted mean of the standardised scores. Unlike a probability, it hardly depends on the rivals."""
        return np.average([standard[name] for name in self.weights], 0, list(self.weights.values()))

    @cached_property
    def recall(self) -> Scores:
        """For each author, the share of their held-out texts that were given to them. NaN if none was held out."""
        authors = self.held_out.shape[1]
        seen = np.bincount(self.truth, minlength=authors)
        right = np.bincount(self.truth, self.held_out.argmax(1) == self.truth, authors)
        return np.divide(right, seen, out=np.full(authors, np.nan), where=seen > 0)

    @property
    def accuracy(self) -> float:
        return float(np.nanmean(self.recall)) if len(self.truth) else 0.0

    def usual_lead(self, quantile: float) -> float:
        """By how much true authors win, when they do."""
        won = self.held_out[self.held_out.argmax(1) == self.truth]
        return float(np.quantile(lead(won), quantile)) if len(won) else np.inf


class Calibration:
    """What the analysts' scores mean for texts of one length."""

    def __init__(self, held_out: Mapping[str, Scores], truth: Indices, weights: Mapping[str, float]) -> None:
        self.raw, self.truth, self._weights = held_out, truth, weights
        self._shares = 1 / (np.bincount(truth)[truth] * len(set(truth))) if len(truth) else np.zeros(0)
        self.offset: dict[str, Scores] = {}
        self.scale: dict[str, Scores] = {}
        for name, scores in held_out.items():
            self.offset[name], self.scale[name] = self._on_strangers(_centred(scores))
        self._fusions: dict[tuple[str, ...], Fusion] = {}

    def standardise(self, raw: Mapping[str, Scores]) -> dict[str, Scores]:
        """Scores in units of their spread on held-out text, where 0 is what a candidate gets on others' texts."""
        return {name: (_centred(scores) - self.offset[name]) / self.scale[name] for name, scores in raw.items()}

    def fusion(self, names: Sequence[str]) -> Fusion:
        key = tuple(names)
        if key not in self._fusions:
            say = np.array([self._weights[name] for name in key])
            say = say / say.sum()
            scores = np.tensordot(say, list(self.standardise({name: self.raw[name] for name in key}).values()), 1)
            sharpness = _fit_sharpness(scores, self.truth, self._shares)
            weights = dict(zip(key, (sharpness * say).tolist(), strict=True))
            self._fusions[key] = Fusion(weights, _log_softmax(sharpness * scores), self.truth)
        return self._fusions[key]

    def _on_strangers(self, scores: Scores) -> tuple[Scores, Scores]:
        """The mean and spread of each candidate's score on other people's texts.

        Someone with more known text scores higher, and more variably, on everything. This is what corrects for it.
        """
        others = np.arange(scores.shape[1]) != self.truth[:, None]
        shares = self._shares[:, None] * others
        shares /= np.maximum(shares.sum(0), 1e-12)
        offset = (shares * scores).sum(0)
        variance, seen = (shares * (scores - offset) ** 2).sum(0), len(set(self.truth)) - 1
        spread = np.sqrt((seen * variance + _POOLED_AUTHORS * variance.mean()) / (seen + _POOLED_AUTHORS))
        spread[spread < 1e-12] = 1
        overall = np.sqrt(self._shares @ (_centred((scores - offset) / spread) ** 2).mean(1))
        return offset, spread * (overall or np.inf)


def lead(scores: Scores) -> Scores:
    """How far the first candidate is ahead of the second."""
    ordered = np.sort(scores, axis=-1)
    return ordered[..., -1] - ordered[..., -2]


def _fit_sharpness(scores: Scores, truth: Indices, shares: Scores) -> float:
    """The factor that turns fused scores into log probabilities. The loss is convex, so Newton's method finds it."""
    target = np.full(scores.shape, _DOUBT / scores.shape[1])
    target[np.arange(len(truth)), truth] += 1 - _DOUBT
    wanted = shares @ (target * scores).sum(1)
    # With few held-out texts, a perfect record is luck as much as skill.
    caution, sharpness = 1 / max(len(truth), 1), 0.0
    for _ in range(_NEWTON_STEPS):
        chances = np.exp(_log_softmax(sharpness * scores))
        mean = (chances * scores).sum(1)
        curve = shares @ ((chances * scores**2).sum(1) - mean**2) + caution
        step = (shares @ mean - wanted + caution * sharpness) / curve
        sharpness = max(sharpness - float(np.clip(step, -0.5, 0.5)), _LEAST_SHARPNESS)
    return sharpness


def _centred(scores: Scores) -> Scores:
    return scores - scores.mean(-1, keepdims=True)


def _log_softmax(scores: Scores) -> Scores:
    shifted = scores - scores.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
