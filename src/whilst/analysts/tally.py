"""Prices many small changes to one text from their neighbourhoods, without recounting the text."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from whilst.analysts.linear import LinearModel
from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Indices, Texts


class Tally:
    """One linear model's view of a text. Change `i` turns the excerpt `before[i]` into `after[i]`."""

    def __init__(self, model: LinearModel, text: Texts, before: Texts, after: Texts, columns: Indices) -> None:
        """`columns` are the authors whose scores are wanted."""
        self._features = features = model.features
        whole, changes = features.counts(text), _difference(features.counts(after), features.counts(before))
        # Only the features that the text has or could gain are kept, which makes every later step small.
        self._used, compact = np.unique(np.concatenate([whole.indices, changes.indices]), return_inverse=True)
        self._counts = np.bincount(compact[: whole.nnz], whole.data, len(self._used)).astype(np.float32)
        self._changes = sparse.csr_array(
            (changes.data, compact[whole.nnz :], changes.indptr), (changes.shape[0], len(self._used))
        )
        self._rows = np.repeat(np.arange(changes.shape[0]), np.diff(changes.indptr))
        weights = model.weights[self._used]
        # Scores are relative to the average author's, as the calibration's are.
        self._weights = weights[:, columns] - weights.mean(1, keepdims=True)
        self._bias = model.bias[columns] - model.bias.mean()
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


def _difference(after: sparse.csr_array, before: sparse.csr_array) -> sparse.csr_array:
    # Subtraction of unsorted rows allocates by the number of columns; sorted ones are merged.
    for counts in after, before:
        counts.sum_duplicates()
    return after - before
