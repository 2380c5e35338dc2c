"""From a pair's measures to log odds, and from log odds to words."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from whilst.exposure.linking.choices import KINDS, Floats
from whilst.exposure.linking.profiles import MOST_WORDS, WINDOW

FEWEST_WORDS = 100
SAME_AUTHOR = math.log(5)
"""The log odds from which a pair counts as linked."""

_STRENGTHS = (
    (math.log(200), "very strong"),
    (math.log(30), "strong"),
    (SAME_AUTHOR, "moderate"),
    (math.log(2), "weak"),
)
_CEILING = 9
"""A few hundred authors can't vouch for longer odds, so scores bend towards this."""
_RIDGE = 0.001


def strength(score: float) -> str:
    """Such as `strong evidence of one author`."""
    word = next((word for least, word in _STRENGTHS if abs(score) >= least), None)
    return f"{word} evidence of {'one author' if score > 0 else 'two authors'}" if word else "no evidence either way"


def odds(score: float) -> str:
    """Such as `about 20 to 1`, whichever way they point."""
    ratio = math.exp(abs(score))
    return "over 1,000 to 1" if ratio > 1000 else f"about {float(f'{ratio:.1g}'):,.0f} to 1"


@dataclass(frozen=True)
class Scale:
    """A logistic model in which the weight of the measures, and the bar that they must clear, follow the lengths."""

    weights: Floats
    lengths: Floats
    """How length changes the weight of rates and of choices, then the base, and three ways in which length moves it."""

    @classmethod
    def fit(cls, measures: Floats, words: Floats, same: NDArray[np.bool_], importance: Floats) -> "Scale":
        """Scores start from even odds if both kinds of pair have the same total `importance`."""
        from scipy.optimize import minimize

        spreads, count = measures.std(0) + 1e-9, measures.shape[1]
        signs, shares = np.where(same, -1, 1), importance / importance.sum()

        def loss(values: Floats) -> float:
            scores = cls(values[:count] / spreads, values[count:]).scores(measures, words)
            return float(shares @ np.logaddexp(0, signs * scores) + _RIDGE * values[:count] @ values[:count])

        # No likeness may count against one author.
        best = minimize(loss, np.zeros(count + 6), bounds=[(0, None)] * count + [(None, None)] * 6).x
        return cls(best[:count] / spreads, best[count:])

    def lowered(self, short: float, long: float, words: float) -> "Scale":
        """Lower by `short` for two windows, and by `long` or more for a window and a body of so many words."""
        slope = max(long - short, 0) / max(math.log(words / WINDOW) / 2, 0.5)
        return replace(self, lengths=self.lengths - np.array([0, 0, short, slope, 0, 0]))

    def scores(self, measures: Floats, words: Floats) -> Floats:
        """`words` holds the lengths of a pair's two texts in each row."""
        logs = np.log(np.clip(words, FEWEST_WORDS, MOST_WORDS) / WINDOW)
        size, gap = logs.mean(1), abs(logs[:, 0] - logs[:, 1])
        cut = len(self.weights) - len(KINDS)
        for_rates, for_choices, base, by_size, by_square, by_gap = self.lengths
        total = np.exp(for_rates * size) * (measures[:, :cut] @ self.weights[:cut])
        total += np.exp(for_choices * size) * (measures[:, cut:] @ self.weights[cut:])
        total += base + by_size * size + by_square * size**2 + by_gap * gap
        return _CEILING * np.tanh(total / _CEILING)
