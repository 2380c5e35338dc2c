"""Principal components of the z-scores, that is, of the correlation matrix."""

from dataclasses import dataclass

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.errors import WhilstError
from whilst.research.exploring.frequencies import Table

_MOST = 10


@dataclass(frozen=True, eq=False)
class Components:
    table: Table
    coordinates: Scores
    """A row per text and a column per component, of which there are ten at most."""
    loadings: Scores
    """A row per feature. Each column has length 1, and its largest entry is positive."""
    explained: tuple[float, ...]
    """Each component's share of the variance."""


def principal_components(table: Table) -> Components:
    points = table.z_scores()
    count = min(_MOST, len(points) - 1, len(table.features))
    if count < 2 or not points.any():
        raise WhilstError(f"a map needs at least three texts, which must differ, and two {table.unit}")
    _, spreads, axes = np.linalg.svd(points, full_matrices=False)
    loadings = axes[:count].T
    loadings = loadings * np.sign(loadings[np.abs(loadings).argmax(0), np.arange(count)])
    return Components(table, points @ loadings, loadings, tuple((spreads[:count] ** 2 / (spreads**2).sum()).tolist()))
