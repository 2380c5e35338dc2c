"""Decision Tree Root ranking (Kacmarcik & Gamon 2006): which features give an author away, and at what rate.

The paper fits a tree, notes its root, removes that feature and fits again. A feature's best split doesn't depend on
the other features, so the same ranking comes from scoring every feature once and sorting.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_CELLS_AT_ONCE = 100_000
# Sums of logarithms that differ only by rounding must tie, or the order would vary from machine to machine.
_DECIMALS = 12


@dataclass(frozen=True, eq=False)
class Stumps:
    """One-feature rules, best first. Equal gains are in column order."""

    feature: NDArray[np.intp]
    """The column that each rule tests."""
    threshold: NDArray[np.float64]
    """Midway between the two values that the best split falls between."""
    above: NDArray[np.bool_]
    """Whether the author's share of the documents is greater above the threshold than below it."""
    gain: NDArray[np.float64]
    """Information gain, in bits."""

    def __len__(self) -> int:
        return len(self.feature)


def rank_stumps(rates: NDArray[np.number], is_author: NDArray[np.bool_], *, balanced: bool = False) -> Stumps:
    """Each column's entropy stump for one author against the rest, if it beats always naming the larger class.

    `rates` has a row per document. With `balanced` the two classes weigh the same, however few the author's rows.
    """
    rates, is_author = np.asarray(rates), np.asarray(is_author, dtype=bool)
    if rates.ndim != 2 or is_author.shape != rates.shape[:1]:
        raise ValueError("rates needs a row for each entry of is_author")
    if is_author.all() or not is_author.any() or not rates.size:
        return Stumps(np.empty(0, np.intp), np.empty(0), np.empty(0, bool), np.empty(0))
    width = max(1, _CELLS_AT_ONCE // len(rates))
    parts = [_best_splits(rates, start, width, is_author, balanced) for start in range(0, rates.shape[1], width)]
    feature, threshold, above, gain = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(-gain, kind="stable")
    return Stumps(feature[order], threshold[order], above[order], gain[order])


def _best_splits(
    rates: NDArray[np.number], start: int, width: int, is_author: NDArray[np.bool_], balanced: bool
) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.bool_], NDArray[np.float64]]:
    """The fields of `Stumps` for a block of columns, in column order."""
    block = rates[:, start : start + width]
    if not np.isfinite(block).all():
        raise ValueError("rates must be finite")
    own, rest = int(is_author.sum()), int((~is_author).sum())
    # Whole-number weights keep the comparison with the baseline exact.
    own_weight, rest_weight = (rest, own) if balanced else (1, 1)
    whole = np.array([[own * own_weight], [rest * rest_weight]])

    hopeful = np.arange(block.shape[1]) if balanced else _hopeful(block, is_author if own < rest else ~is_author)
    columns = np.ascontiguousarray(block.T[hopeful], dtype=np.float64)
    values = np.sort(columns)
    # A split can only fall between two different values, and most words have few.
    column, last = np.nonzero(values[:, 1:] > values[:, :-1])
    own_below = is_author[columns.argsort()].cumsum(axis=1)[column, last]
    below = np.array([own_below * own_weight, (last + 1 - own_below) * rest_weight])
    over = whole - below
    gain = ((_bits(whole) - _bits(below) - _bits(over)) / whole.sum()).round(_DECIMALS)

    best = _first_maxima(gain, column)
    best = best[below[:, best].max(axis=0) + over[:, best].max(axis=0) > whole.max()]
    column, last = column[best], last[best]
    threshold = (values[column, last] + values[column, last + 1]) / 2
    above = over[0, best] * below[1, best] > below[0, best] * over[1, best]
    return hopeful[column] + start, threshold, above, gain[best]


def _hopeful(block: NDArray[np.number], is_fewer: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Columns where the smaller class could lead on one side of a split, which rules out most words unsorted."""
    fewer, more = block[is_fewer], block[~is_fewer]
    top, bottom = fewer.max(axis=0), fewer.min(axis=0)
    # A side that it leads holds one of its extremes, and so every document of the other class beyond that extreme.
    leads_above = (more >= top).sum(axis=0) < (fewer > block.min(axis=0)).sum(axis=0)
    leads_below = (more <= bottom).sum(axis=0) < len(fewer)
    return np.flatnonzero(leads_above | leads_below)


def _bits(classes: NDArray[np.int64]) -> NDArray[np.float64]:
    """Entropy times weight, for nodes with the two classes' weights in two rows."""
    return -(classes * np.log2(np.maximum(classes, 1) / classes.sum(axis=0))).sum(axis=0)


def _first_maxima(values: NDArray[np.float64], groups: NDArray[np.intp]) -> NDArray[np.intp]:
    """Where each run of equal `groups` first reaches its greatest value."""
    starts = np.flatnonzero(np.diff(groups, prepend=-1))
    greatest = np.repeat(np.maximum.reduceat(values, starts), np.diff(starts, append=len(values)))
    found = np.flatnonzero(values == greatest)
    return found[np.diff(groups[found], prepend=-1) > 0]
