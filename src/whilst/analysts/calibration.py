"""Turns analysts' raw scores into one probability per candidate, learnt from held-out text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Indices

_DOUBT = 0.05
"""The share of held-out labels treated as unknown, since real drafts are on newer subjects than held-out text."""
_EVENNESS = 0.3
"""How hard weights are pulled together. Left free, they follow whichever analyst best spots the subject."""


@dataclass(frozen=True)
class Fusion:
    """Weights for a group of analysts, and how the group did on the held-out text."""

    weights: Mapping[str, float]
    held_out: Scores
    truth: Indices

    def log_probabilities(self, standard: Mapping[str, Scores]) -> Scores:
        return _log_softmax(np.sum([weight * standard[name] for name, weight in self.weights.items()], 0))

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

    def __init__(self, held_out: Mapping[str, Scores], truth: Indices) -> None:
        self.raw, self.truth = held_out, truth
        self._weight = 1 / (np.bincount(truth)[truth] * len(set(truth))) if len(truth) else np.zeros(0)
        # Some candidates score well on everyone's text, for instance because there is more of theirs.
        self.offset = {name: self._weight @ _centred(scores) for name, scores in held_out.items()}
        self.scale = {
            name: float(np.sqrt(self._weight @ ((_centred(scores) - self.offset[name]) ** 2).mean(1))) or np.inf
            for name, scores in held_out.items()
        }
        self._fusions: dict[tuple[str, ...], Fusion] = {}

    def standardise(self, raw: Mapping[str, Scores]) -> dict[str, Scores]:
        """Scores in units of their spread on held-out text, where 0 is an average candidate's."""
        return {name: (_centred(scores) - self.offset[name]) / self.scale[name] for name, scores in raw.items()}

    def fusion(self, names: Sequence[str]) -> Fusion:
        key = tuple(names)
        if key not in self._fusions:
            scores = np.array(list(self.standardise({name: self.raw[name] for name in key}).values()))
            weights = _fit_weights(scores, self.truth, self._weight)
            held_out = _log_softmax(np.tensordot(weights, scores, 1))
            self._fusions[key] = Fusion(dict(zip(key, weights.tolist(), strict=True)), held_out, self.truth)
        return self._fusions[key]


def lead(scores: Scores) -> Scores:
    """How far the first candidate is ahead of the second."""
    ordered = np.sort(scores, axis=-1)
    return ordered[..., -1] - ordered[..., -2]


def _fit_weights(scores: Scores, truth: Indices, weight: Scores) -> Scores:
    from scipy.optimize import minimize

    analysts, _, authors = scores.shape
    target = np.full(scores.shape[1:], _DOUBT / authors)
    target[np.arange(len(truth)), truth] += 1 - _DOUBT
    # With few held-out texts, a perfect record is luck as much as skill.
    caution = 0.5 * analysts / max(len(truth), 1)

    def loss(weights: Scores) -> tuple[float, Scores]:
        logs, uneven = _log_softmax(np.tensordot(weights, scores, 1)), weights - weights.mean()
        value = -weight @ (target * logs).sum(1) + _EVENNESS * uneven @ uneven + caution * weights @ weights
        slope = np.tensordot(scores, (np.exp(logs) - target) * weight[:, None], 2)
        return value, slope + 2 * _EVENNESS * uneven + 2 * caution * weights

    floor = 0.01 / analysts
    return minimize(loss, np.full(analysts, 1 / analysts), jac=True, bounds=[(floor, None)] * analysts).x


def _centred(scores: Scores) -> Scores:
    return scores - scores.mean(-1, keepdims=True)


def _log_softmax(scores: Scores) -> Scores:
    shifted = scores - scores.max(-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
