"""The distances between texts, each by its published definition."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.errors import WhilstError
from whilst.research.exploring.frequencies import UNKNOWN, Table


@dataclass(frozen=True, eq=False)
class Distances:
    table: Table
    measure: str
    """Its full name, such as Burrows' Delta."""
    values: Scores
    """A row and a column per text of the table."""

    @property
    def nearest(self) -> tuple[int, ...]:
        """For each text, the row of the closest other one."""
        return tuple(np.where(np.eye(len(self.values)), np.inf, self.values).argmin(1).tolist())

    @property
    def agreement(self) -> tuple[int, int]:
        """How many texts are nearest to one by their own author, and how many could be, among the known texts."""
        authors = np.array(self.table.authors, object)
        known = np.flatnonzero(authors != UNKNOWN)
        same = (authors[known, None] == authors[known]) & ~np.eye(len(known), dtype=bool)
        if not same.any():
            return 0, 0
        nearest = np.where(np.eye(len(known)), np.inf, self.values[np.ix_(known, known)]).argmin(1)
        return int(same[np.arange(len(known)), nearest].sum()), int(same.any(1).sum())


def distances(table: Table, distance: str) -> Distances:
    if distance not in MEASURES:
        raise WhilstError(f"no distance is called {distance!r}; choose from {', '.join(MEASURES)}")
    name, measure = MEASURES[distance]
    return Distances(table, name, measure(table))


def _burrows(table: Table) -> Scores:
    return _city_block(table.z_scores()) / len(table.features)


def _cosine(table: Table) -> Scores:
    points = table.z_scores()
    points /= np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-300)
    upper = np.triu(np.clip(1 - points @ points.T, 0, 2), 1)
    return upper + upper.T


def _eder(table: Table) -> Scores:
    count = len(table.features)
    return _city_block(table.z_scores() * np.arange(count, 0, -1) / count) / count


def _minmax(table: Table) -> Scores:
    """1 - Σmin / Σmax, since max - min is the difference and max + min the sum."""
    apart, totals = _city_block(table.values), table.values.sum(1)
    return 2 * apart / np.maximum(totals[:, None] + totals + apart, 1e-300)


def _city_block(points: Scores) -> Scores:
    from scipy.spatial.distance import pdist, squareform

    return squareform(pdist(np.ascontiguousarray(points), "cityblock"))


MEASURES: dict[str, tuple[str, Callable[[Table], Scores]]] = {
    "delta": ("Burrows' Delta", _burrows),
    "cosine-delta": ("Cosine Delta", _cosine),
    "eder-delta": ("Eder's Delta", _eder),
    "manhattan": ("Manhattan distance", lambda table: _city_block(table.values)),
    "minmax": ("Min-max distance", _minmax),
}
