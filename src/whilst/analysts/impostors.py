"""General Impostors (Koppel & Winter 2014): how often a candidate beats others on random halves of the features."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Texts

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Impostors:
    """Min-max similarity of character n-gram rates, each divided by its standard deviation (Kestemont et al. 2016)."""

    length: int = 4
    features: int = 5_000
    rounds: int = 100
    seed: int = 0

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "ImpostorsModel":
        authors, owners = np.unique(np.array(labels, object), return_inverse=True)
        counts = Texts.of(texts).counts("chars", (self.length,))
        totals = np.bincount(counts.indices, counts.data)
        seen = np.flatnonzero(totals)
        columns = seen[np.argsort(-totals[seen], kind="stable")[: self.features]]
        rates = counts[:, columns].toarray()
        rates /= np.maximum(rates.sum(1, keepdims=True), 1)
        spread = rates.std(0)
        scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9)
        profiles = np.column_stack([rates[owners == author].mean(0) * scale for author in range(len(authors))])
        profiles /= np.maximum(profiles.sum(0), 1e-9)
        halves = np.random.default_rng(self.seed).random((len(columns), self.rounds)) < 0.5
        return ImpostorsModel(tuple(authors), self.length, columns, scale, profiles, halves.astype(np.float32))


@dataclass(frozen=True)
class ImpostorsModel:
    authors: tuple[str, ...]
    length: int
    columns: NDArray[np.intp]
    scale: Floats
    profiles: Floats
    """A row per feature and a column per author."""
    halves: Floats
    """A row per feature and a column per round: 1 where the round uses it."""

    def scores(self, texts: Sequence[str]) -> Scores:
        """The share of rounds that each candidate wins against a random half of the others."""
        counts: sparse.csr_array = Texts.of(texts).counts("chars", (self.length,))[:, self.columns]
        theirs, chances = self.halves.T @ self.profiles, _chances(len(self.authors))
        scores = np.empty((len(texts), len(self.authors)))
        for row, (start, end) in enumerate(pairwise(counts.indptr)):
            used = counts.indices[start:end]
            own, halves = counts.data[start:end] * self.scale[used], self.halves[used].T
            own /= max(own.sum(), 1e-9)
            least = halves @ np.minimum(self.profiles[used], own[:, None])
            similarity = least / np.maximum(theirs + (halves @ own)[:, None] - least, 1e-9)
            rivals = (similarity[:, None, :] >= similarity[:, :, None]).sum(2) - 1
            scores[row] = chances[rivals].mean(0)
        return scores


def _chances(authors: int) -> Scores:
    """By how many impostors are at least as close, the chance that none is drawn. This replaces drawing them."""
    left = np.arange(authors - 1, 0, -1)
    return np.cumprod([1, *np.maximum(left - authors // 2, 0) / left])
