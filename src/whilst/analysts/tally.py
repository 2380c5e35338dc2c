"""Prices many small changes to one text from their neighbourhoods, without recounting the text."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from whilst.analysts.linear import LinearModel
from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Indices, Texts


class Tally:
    """One linear model's view of a text, and of changes that could be made to it."""

    def __init__(self, model: LinearModel, texts: Texts, changes: sparse.csr_array) -> None:
        """`texts` is the text, then excerpts. A row of `changes` has -1 for the excerpt lost and 1 for that gained."""
        self._features = model.features
        counts = model.features.counts(texts)
        # Only the features that the text has or could gain are kept, which makes every later step small.
        present = np.zeros(counts.shape[1], bool)
        present[counts.indices] = True
        self._used, compact = np.flatnonzero(present), (np.cumsum(present, dtype=np.int32) - 1)[counts.indices]
        own = slice(counts.indptr[1])
        self._original = np.bincount(compact[own], counts.data[own], len(self._used)).astype(np.float32)
        self._changes = changes @ sparse.csr_array((counts.data, compact, counts.indptr), (len(texts), len(self._used)))
        self._rows = np.repeat(np.arange(changes.shape[0]), np.diff(self._changes.indptr))
        self._total: Scores
        self._weights, self._bias = model.weights[self._used], model.bias
        self.reset()

    def focus(self, authors: Indices) -> None:
        """From now on, score only these authors, in this order."""
        self._weights, self._bias = np.ascontiguousarray(self._weights[:, authors]), self._bias[authors]
        self.reset()

    def scores(self) -> Scores:
        """Each author's score as the text stands."""
        return self._total / self._features.norm(self._mass.sum()) + self._bias

    def outcomes(self, rows: range | None = None) -> Scores:
        """A row per change: the scores if it alone were made next."""
        changes, features = self._changes, self._features
        rows = range(changes.shape[0]) if rows is None else rows
        edges = changes.indptr[rows.start : rows.stop + 1]
        cells = slice(edges[0], edges[-1])
        columns = changes.indices[cells]
        counts = np.maximum(self._counts[columns] + changes.data[cells], 0)
        values = features.value(counts, self._used[columns])
        gained = features.mass(counts, values) - self._mass[columns]
        mass = self._mass.sum() + np.bincount(self._rows[cells] - rows.start, gained, len(rows))
        shape = len(rows), changes.shape[1]
        moved = sparse.csr_array((values - self._values[columns], columns, edges - edges[0]), shape)
        return (self._total + moved @ self._weights) / features.norm(mass)[:, None] + self._bias

    def make(self, rows: Sequence[int], sign: int = 1) -> None:
        changes, touched = self._changes, np.zeros(len(self._used), bool)
        for row in rows:
            cells = slice(changes.indptr[row], changes.indptr[row + 1])
            self._counts[changes.indices[cells]] += sign * changes.data[cells]
            touched[changes.indices[cells]] = True
        columns = np.flatnonzero(touched)
        counts = np.maximum(self._counts[columns], 0)
        values = self._features.value(counts, self._used[columns])
        self._total += (values - self._values[columns]) @ self._weights[columns]
        self._values[columns], self._mass[columns] = values, self._features.mass(counts, values)

    def reset(self) -> None:
        """Back to the text with no change made."""
        self._counts = self._original.copy()
        self._values = self._features.value(self._counts, self._used)
        self._mass = self._features.mass(self._counts, self._values).copy()
        self._total = (self._values @ self._weights).astype(np.float64)
