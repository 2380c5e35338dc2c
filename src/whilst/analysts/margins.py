"""Fits linear classifiers in the dual, where one factorisation serves every author."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.protocol import Scores

Floats = NDArray[np.float32]

_DENSE_SHARE = 0.04
_DENSE_BLOCK = 4_096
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
    products = gram(rows)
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
    return rows.T @ np.ascontiguousarray(dual), (centre - towards_mean @ dual).astype(np.float64)


def gram(rows: sparse.csr_array) -> Floats:
    """`rows @ rows.T`. Common features go through dense BLAS, which beats a sparse product on them many times over."""
    columns = rows.tocsc()
    common = np.diff(columns.indptr) > max(_DENSE_SHARE * rows.shape[0], 8)
    rare = columns[:, np.flatnonzero(~common)]
    products = (rare.tocsr() @ rare.T).toarray()
    dense = np.flatnonzero(common)
    for first in range(0, len(dense), _DENSE_BLOCK):
        block = columns[:, dense[first : first + _DENSE_BLOCK]].toarray()
        products += block @ block.T
    return products
