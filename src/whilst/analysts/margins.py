"""Fits linear classifiers in the dual, where one factorisation serves every author."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.corpus.threads import each

Floats = NDArray[np.float32]

_DENSE_SHARE = 0.04
_DENSE_BLOCK = 4_096
_DENSE_AUTHORS = 64
_THREADED_CELLS = 2_000_000
_ROUNDS = 12
_ROUNDS_BY_AUTHORS = 1_200


def fit_margins(rows: sparse.csr_array, classes: NDArray[np.intp], ridge: float) -> tuple[Floats, Scores]:
    """Weights and biases of one-against-the-rest SVMs with squared hinge loss, each author weighing the same.

    The first round is ridge regression. Later ones excuse the texts that are already beyond the margin, by moving
    their targets to where they stand, and solve again.
    """
    from scipy.linalg import cho_factor, cho_solve

    sizes = np.bincount(classes)
    share = (1 / (len(sizes) * sizes[classes])).astype(np.float32)
    columns = _Columns(rows)
    products = columns.gram()
    towards_mean = products @ share
    products -= towards_mean
    products -= (towards_mean - towards_mean @ share)[:, None]
    slack = ridge / (share * len(classes))
    products[np.diag_indices_from(products)] += slack
    factor = cho_factor(products.T, overwrite_a=True, check_finite=False)

    signs = 2 * np.eye(len(sizes), dtype=np.float32)[classes] - 1
    targets = previous = signs
    for done in range(max(1, min(_ROUNDS, _ROUNDS_BY_AUTHORS // len(sizes)))):
        ahead = targets + done / (done + 3) * (targets - previous)
        centre = share @ ahead
        dual = cho_solve(factor, ahead - centre, check_finite=False)
        fitted = ahead - slack[:, None] * dual
        previous, targets = targets, np.where(fitted * signs > 1, fitted, signs)
    dual -= np.outer(share, dual.sum(0))
    return columns.weights(np.ascontiguousarray(dual)), (centre - towards_mean @ dual).astype(np.float64)


def gram(rows: sparse.csr_array) -> Floats:
    """`rows @ rows.T`."""
    return _Columns(rows).gram()


class _Columns:
    """Common features go through dense BLAS, which beats a sparse product on them many times over."""

    def __init__(self, rows: sparse.csr_array) -> None:
        self._columns = rows.tocsc()
        self._is_rare = np.diff(self._columns.indptr) <= max(_DENSE_SHARE * rows.shape[0], 8)
        self._rare = self._columns[:, np.flatnonzero(self._is_rare)]

    def gram(self) -> Floats:
        halves = self._rare_gram, self._common_gram
        rare, common = each(lambda half: half(), halves, threaded=self._columns.nnz > _THREADED_CELLS)
        return np.add(rare, common, out=rare)

    def _rare_gram(self) -> Floats:
        return (self._rare.tocsr() @ self._rare.T).toarray()

    def _common_gram(self) -> Floats:
        products = np.zeros((self._columns.shape[0],) * 2, np.float32)
        for _, block in self._blocks():
            products += block @ block.T
        return products

    def weights(self, dual: Floats) -> Floats:
        if dual.shape[1] < _DENSE_AUTHORS:
            return self._columns.T @ dual
        weights = np.empty((len(self._is_rare), dual.shape[1]), np.float32)
        weights[self._is_rare] = self._rare.T @ dual
        for chosen, block in self._blocks():
            weights[chosen] = block.T @ dual
        return weights

    def _blocks(self) -> Iterator[tuple[NDArray[np.intp], Floats]]:
        common = np.flatnonzero(~self._is_rare)
        for first in range(0, len(common), _DENSE_BLOCK):
            chosen = common[first : first + _DENSE_BLOCK]
            yield chosen, self._columns[:, chosen].toarray()
