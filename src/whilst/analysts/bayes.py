"""Naive Bayes on n-grams, with each author's rates drawn towards the crowd's.

An author with little text stays close to the crowd, and so is neither named nor cleared on thin evidence.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.analysts.views import Ngrams, View
from whilst.corpus.counts import BITS, Texts


@dataclass(frozen=True)
class Bayes:
    view: View = "tokens"
    orders: tuple[int, ...] = (1, 2)
    common: int = 600
    prior: float = 2.0
    """How much the crowd's rates weigh in each author's, in units of a typical author's text."""

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "BayesModel":
        known = Texts.of(texts)
        authors, owners = np.unique(np.array(labels, object), return_inverse=True)
        ngrams = Ngrams.fit(self.view, self.orders, self.common, known, labels)
        counts = ngrams.counts(known)
        seen = np.zeros(1 << BITS, bool)
        seen[counts.indices] = True
        # Column 0 takes every n-gram that nobody has used, and weighs nothing.
        columns = np.zeros(1 << BITS, np.int32)
        columns[seen] = np.arange(1, seen.sum() + 1)
        members = sparse.csr_array((np.ones(len(owners), np.float32), (owners, np.arange(len(owners)))))
        own = members @ _damped(counts, columns, seen.sum() + 1)
        sizes = np.maximum(own.sum(1), 1)
        # A prolific author counts for more in the crowd, but does not become it.
        say = np.sqrt(sizes) / np.sqrt(sizes).sum()
        crowd, prior = (say / sizes) @ own, self.prior * (say @ sizes)
        own.data = np.log1p(own.data / (prior * crowd[own.indices]))
        return BayesModel(tuple(authors), ngrams, columns, own.T.tocsr(), np.log1p(sizes / prior))


@dataclass(frozen=True)
class BayesModel:
    authors: tuple[str, ...]
    ngrams: Ngrams
    columns: NDArray[np.int32]
    gains: sparse.csr_array
    """For each n-gram, what it gains with the authors who have used it."""
    costs: Scores
    """What any known n-gram costs with each author."""

    def scores(self, texts: Sequence[str]) -> Scores:
        """The mean log likelihood ratio of author to crowd, over the n-grams that somebody has used."""
        counts = _damped(self.ngrams.counts(Texts.of(texts)), self.columns, self.gains.shape[0])
        known = counts @ (np.arange(counts.shape[1]) > 0).astype(np.float64)
        return ((counts @ self.gains).toarray() - np.outer(known, self.costs)) / np.maximum(known, 1)[:, None]


def _damped(counts: sparse.csr_array, columns: NDArray[np.int32], width: int) -> sparse.csr_array:
    """A word that comes back within one text says less each time."""
    return sparse.csr_array((1 + np.log(counts.data), columns[counts.indices], counts.indptr), (counts.shape[0], width))
