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
        self._counts = np.bincount(compact[own], counts.data[own], len(self._used)).astype(np.float32)
        self._changes = changes @ sparse.csr_array((counts.data, compact, counts.indptr), (len(texts), len(self._used)))
        self._rows = np.repeat(np.arange(changes.shape[0]), np.diff(self._changes.indptr))
        # Scores are relative to the average author's, as the calibration's are.
        weights = model.weights[self._used]
        self._weights, self._bias = weights - weights.mean(1, keepdims=True), model.bias - model.bias.mean()
        self._refresh()

    def focus(self, authors: Indices) -> None:
        """From now on, score only these authors, in this order."""
        self._weights, self._bias = np.ascontiguousarray(self._weights[:, authors]), self._bias[authors]
        self._refresh()

    def scores(self) -> Scores:
        """Each author's score as the text stands."""
        return self._total / self._features.norm(self._mass.sum()) + self._bias

    def outcomes(self) -> Scores:
        """A row per change: the scores if it alone were made next."""
        changes, features = self._changes, self._features
        counts = np.maximum(self._counts[changes.indices] + changes.data, 0)
        values = features.value(counts, self._used[changes.indices])
        gained = features.mass(counts, values) - self._mass[changes.indices]
        mass = self._mass.sum() + np.bincount(self._rows, gained, changes.shape[0])
        moved = sparse.csr_array(
            (values - self._values[changes.indices], changes.indices, changes.indptr), changes.shape
        )
        return (self._total + moved @ self._weights) / features.norm(mass)[:, None] + self._bias

    def make(self, made: Sequence[int]) -> None:
        changes = self._changes
        for index in made:
            cells = slice(changes.indptr[index], changes.indptr[index + 1])
            self._counts[changes.indices[cells]] += changes.data[cells]
        self._refresh()

    def _refresh(self) -> None:
        counts = np.maximum(self._counts, 0)
        self._values = self._features.value(counts, self._used)
        self._mass = self._features.mass(counts, self._values)
        self._total = self._values @ self._weights
