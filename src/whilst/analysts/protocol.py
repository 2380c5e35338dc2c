"""What every analyst looks like."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]


class Model(Protocol):
    """An analyst that has learnt the candidates."""

    @property
    def authors(self) -> tuple[str, ...]:
        """The labels that it was fitted on, sorted."""

    def scores(self, texts: Sequence[str]) -> Scores:
        """A row per text and a column per author. Higher is more like the author; rows don't affect each other."""


class Analyst(Protocol):
    """Settings for a method. `fit` leaves them as they are, so one analyst can serve many folds."""

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> Model:
        """Learn everything, features included, from normalised texts and their authors."""
