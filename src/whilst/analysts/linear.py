"""Linear SVMs on counts. They can price a small change, so they can guide edits."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.margins import Floats, fit_margins
from whilst.analysts.protocol import Scores
from whilst.analysts.views import Ngrams, View
from whilst.corpus.counts import BITS, Texts, count_chosen

_MOST_WEIGHTS = 15_000_000
_LEAST_SPREAD = 0.5


@dataclass(frozen=True)
class Linear:
    """N-grams of the lengths in `orders`, weighted by TF-IDF; or for the `frequent` view, standardised rates."""

    view: View | Literal["frequent"] = "chars"
    orders: tuple[int, ...] = (2, 3, 4)
    common: int = 300
    """How many of the commonest words the masked views keep, `content` leaves out and `frequent` counts."""
    ridge: float = 0.3

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "LinearModel":
        known = Texts.of(texts)
        authors, classes = np.unique(np.array(labels, object), return_inverse=True)
        if self.view == "frequent":
            features: Features = _Rates(self, known)
        else:
            features = _TfIdf(Ngrams.fit(self.view, self.orders, self.common, known, labels), known, len(authors))
        rows = features.training_rows()
        weights, bias = fit_margins(rows, classes, self.ridge)
        # With scores that sum to zero, a few authors' can be standardised without computing the rest.
        weights -= weights.mean(1, keepdims=True)
        return LinearModel(tuple(authors), features, weights, bias - bias.mean())


class Features(ABC):
    """Turns counts into a vector: `value(counts) / norm(sum of mass(counts))`, column by column."""

    _known: sparse.csr_array | None

    @abstractmethod
    def counts(self, texts: Texts) -> sparse.csr_array: ...

    @abstractmethod
    def value(self, counts: Floats, columns: NDArray[np.integer]) -> Floats: ...

    @abstractmethod
    def mass(self, counts: Floats, values: Floats) -> Floats: ...

    @abstractmethod
    def norm(self, mass: NDArray[np.floating]) -> NDArray[np.floating]: ...

    def rows(self, counts: sparse.csr_array) -> sparse.csr_array:
        values = self.value(counts.data, counts.indices)
        mass = sparse.csr_array((self.mass(counts.data, values), counts.indices, counts.indptr), counts.shape)
        values /= np.repeat(self.norm(mass @ np.ones(counts.shape[1], np.float32)), np.diff(counts.indptr))
        return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)

    def training_rows(self) -> sparse.csr_array:
        """The vectors of the texts that the features were learnt from, whose counts are then let go."""
        counts, self._known = self._known, None
        return self.rows(counts)


class _TfIdf(Features):
    def __init__(self, ngrams: Ngrams, known: Texts, authors: int) -> None:
        self._ngrams = ngrams
        counts = ngrams.counts(known)
        presence = np.zeros(1 << BITS, np.int32)
        np.add.at(presence, counts.indices, np.int32(1))
        used = np.flatnonzero(presence >= min(2, len(known) // authors))
        used = used[np.argsort(-presence[used], kind="stable")[: _MOST_WEIGHTS // authors]]
        # Column 0 takes every n-gram that is left out, and weighs nothing.
        self._columns = np.zeros(1 << BITS, np.min_scalar_type(len(used)))
        self._columns[used] = np.arange(1, len(used) + 1)
        self._idf = np.append(0, np.log((1 + len(known)) / (1 + presence[used])) + 1).astype(np.float32)
        self._known = self._renumbered(counts)

    def counts(self, texts: Texts) -> sparse.csr_array:
        return self._renumbered(self._ngrams.counts(texts))

    def value(self, counts: Floats, columns: NDArray[np.integer]) -> Floats:
        return (np.log(np.maximum(counts, 1)) + (counts > 0)) * self._idf[columns]

    def mass(self, counts: Floats, values: Floats) -> Floats:
        return values * values

    def norm(self, mass: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.sqrt(np.maximum(mass, 1e-6))

    def _renumbered(self, counts: sparse.csr_array) -> sparse.csr_array:
        columns = self._columns[counts.indices].astype(np.int32)
        return sparse.csr_array((counts.data, columns, counts.indptr), (counts.shape[0], len(self._idf)))


class _Rates(Features):
    def __init__(self, settings: Linear, known: Texts) -> None:
        self._chosen = known.commonest("tokens", settings.common)
        self._scale = np.ones(len(self._chosen), np.float32)
        self._known = self.counts(known)
        rates = self.rows(self._known).toarray()
        # A few texts can agree on a rate by luck, so no spread is taken as far below that of chance alone.
        chance = np.sqrt(rates.mean(0) / max(self._known.sum() / len(known), 1))
        spread = np.maximum(rates.std(0), _LEAST_SPREAD * chance)
        self._scale = (1 / np.where(spread > 1e-9, spread, np.inf) / np.sqrt(len(spread))).astype(np.float32)

    def counts(self, texts: Texts) -> sparse.csr_array:
        return count_chosen(texts.stream("tokens"), self._chosen)

    def value(self, counts: Floats, columns: NDArray[np.integer]) -> Floats:
        return counts * self._scale[columns]

    def mass(self, counts: Floats, values: Floats) -> Floats:
        return counts

    def norm(self, mass: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.maximum(mass, 1)


@dataclass(frozen=True)
class LinearModel:
    authors: tuple[str, ...]
    features: Features
    weights: Floats
    """A row per feature and a column per author."""
    bias: Scores

    def scores(self, texts: Sequence[str]) -> Scores:
        return self.features.rows(self.features.counts(Texts.of(texts))) @ self.weights + self.bias
