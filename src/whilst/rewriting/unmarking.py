"""The aim of a rewrite when there are no other candidates: fewer of the writer's own marks."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.exposure.tells import Marker
from whilst.rewriting.options import Option
from whilst.text.tokens import normalise, tokens


class Unmarking:
    """Takes each marker down to its threshold, and never brings one in."""

    least_worth = 0.01

    def __init__(self, text: str, options: Sequence[Option], markers: Sequence[Marker]) -> None:
        counts, columns = _counts(text), {marker.feature: column for column, marker in enumerate(markers)}
        self._over = np.array([counts[m.feature] - m.threshold * counts.total() / 1000 for m in markers])
        self._strength = np.array([marker.strength for marker in markers])
        changes = sparse.dok_array((len(options), len(markers)))
        for row, option in enumerate(options):
            change = _counts(option.after)
            change.subtract(_counts(option.before))
            for token, count in change.items():
                if count and token in columns:
                    changes[row, columns[token]] = count
        self._changes = changes.tocoo()

    def gains(self) -> Scores:
        rows, columns = self._changes.coords
        over = self._over[columns]
        falls = np.maximum(over, 0) - np.maximum(over + self._changes.data, 0)
        return np.bincount(rows, self._strength[columns] * falls, self._changes.shape[0]).astype(float)

    def make(self, made: Sequence[int]) -> None:
        rows, columns = self._changes.coords
        chosen = np.isin(rows, made)
        np.add.at(self._over, columns[chosen], self._changes.data[chosen])


def _counts(text: str) -> Counter[str]:
    return Counter(tokens(normalise(text).lower()))
