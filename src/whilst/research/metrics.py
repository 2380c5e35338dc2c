"""How good a set of decisions is: error rates, intervals and calibration."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whilst.errors import WhilstError


class Roc(NamedTuple):
    """Both error rates when scores at or above each threshold are accepted, strictest threshold first."""

    false_accepts: NDArray[np.float64]
    false_rejects: NDArray[np.float64]
    thresholds: NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class CalibrationBin:
    """Decisions made with about the same confidence, and how many of them were right."""

    confidence: float
    accuracy: float
    count: int


def roc(scores: ArrayLike, truth: ArrayLike) -> Roc:
    """The ROC curve of one threshold for all trials. `truth`, of the same shape, marks those to accept."""
    from sklearn.metrics import roc_curve

    genuine = np.asarray(truth, dtype=bool).ravel()
    if genuine.all() or not genuine.any():
        raise WhilstError("error rates need both trials that should be accepted and trials that should not")
    false_accepts, true_accepts, thresholds = roc_curve(genuine, np.ravel(scores))
    return Roc(false_accepts, 1 - true_accepts, thresholds)


def equal_error_rate(scores: ArrayLike, truth: ArrayLike) -> float:
    """The rate at which false accepts and false rejects meet, interpolated between thresholds."""
    false_accepts, false_rejects, _ = roc(scores, truth)
    return float(np.interp(0, false_accepts - false_rejects, false_accepts))


def accuracy_interval(right: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for `right` successes in `total` independent trials."""
    from scipy.stats import binomtest

    low, high = binomtest(right, total).proportion_ci(method="wilson")
    return float(low), float(high)


def calibration(confidence: ArrayLike, right: ArrayLike, bins: int = 10) -> tuple[CalibrationBin, ...]:
    """Stated confidence against accuracy, in equally wide bins. Empty bins are left out."""
    stated, hits = np.asarray(confidence, dtype=float), np.asarray(right, dtype=bool)
    places = np.minimum((stated * bins).astype(int), bins - 1)
    members = (places == place for place in np.unique(places))
    return tuple(CalibrationBin(float(stated[own].mean()), float(hits[own].mean()), int(own.sum())) for own in members)
