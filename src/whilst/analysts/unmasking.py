"""Unmasking: tell two texts apart, take away the words that helped most, and try again.

One author's texts differ in a few words, so accuracy falls fast. Two authors' texts differ in many.
"""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from whilst.analysts.protocol import Scores
from whilst.text.tokens import tokens

Ids = NDArray[np.intp]
Curves = NDArray[np.float64]

_FOLDS = 10
_FEWEST_CHUNKS = 5
_MOST_CHUNKS = 30
_PENALTY = 1.0
_PAIRS_AT_ONCE = 32


@dataclass(frozen=True, eq=False)
class _Pool:
    """A text as numbers. Words are numbered by falling frequency."""

    numbers: dict[str, int]
    rates: NDArray[np.float64]
    stream: Ids
    """What chunks are cut from."""
    length: int


@dataclass(frozen=True, kw_only=True)
class _Unmasker(ABC):
    features: int = 250
    rounds: int = 10
    dropped: int
    """How many words each round takes away from each side."""
    seed: int = 0

    def __post_init__(self) -> None:
        if min(self.rounds, self.dropped) < 1 or self.features < 2 * self.dropped * self.rounds:
            raise ValueError("unmasking needs at least one round, and enough features to drop some in each")

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "UnmaskingModel":
        known: dict[str, list[str]] = defaultdict(list)
        for text, label in zip(texts, labels, strict=True):
            known[label].append(text)
        authors = tuple(sorted(known))
        return UnmaskingModel(self, authors, tuple(self._pool(" ".join(known[author])) for author in authors))

    def _pool(self, text: str) -> _Pool:
        items = tokens(text.lower())
        numbers = {word: n for n, (word, _) in enumerate(Counter(items).most_common())}
        ids = np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))
        return _Pool(numbers, np.bincount(ids) / max(len(ids), 1), self._stream(ids), len(ids))

    @abstractmethod
    def _stream(self, ids: Ids) -> Ids:
        """The sequence to cut a text's chunks from."""

    @abstractmethod
    def _chunks(self, first: _Pool, second: _Pool) -> Iterable[tuple[Ids, Ids]]:
        """For each repeat, equally many equally long chunks of both texts, a row each."""


@dataclass(frozen=True, kw_only=True)
class Unmasking(_Unmasker):
    """Koppel & Schler's method, on runs of adjacent words. A text too short for five chunks gets shorter ones."""

    dropped: int = 3
    chunk_words: int = 500
    repeats: int = 5
    """The longer text has chunks to spare, so the curve is the mean of this many draws."""

    def _stream(self, ids: Ids) -> Ids:
        return ids

    def _chunks(self, first: _Pool, second: _Pool) -> Iterable[tuple[Ids, Ids]]:
        shorter = min(first.length, second.length)
        size = min(self.chunk_words, shorter // _FEWEST_CHUNKS)
        count = min(shorter // size, _MOST_CHUNKS)
        count -= count % _FOLDS if count > _FOLDS else 0
        random = np.random.default_rng(self.seed)
        one, other = (pool.stream[: pool.length // size * size].reshape(-1, size) for pool in (first, second))
        for _ in range(self.repeats):
            yield one[random.permutation(len(one))[:count]], other[random.permutation(len(other))[:count]]


@dataclass(frozen=True, kw_only=True)
class ResampledUnmasking(_Unmasker):
    """Bevendorff and others' variant for short texts: chunks are drawn from a bag of words, refilled when empty."""

    dropped: int = 5
    chunk_words: int = 700
    """At most. Chunks over an eighth of a text are so alike that any two texts can be told apart to the end."""

    def _stream(self, ids: Ids) -> Ids:
        needed = _MOST_CHUNKS * min(self.chunk_words, len(ids))
        random = np.random.default_rng(self.seed)
        return np.concatenate([random.permutation(ids) for _ in range(needed // max(len(ids), 1) + 1)])[:needed]

    def _chunks(self, first: _Pool, second: _Pool) -> Iterable[tuple[Ids, Ids]]:
        size = max(1, min(self.chunk_words, first.length // 8, second.length // 8))
        one, other = (pool.stream[: _MOST_CHUNKS * size].reshape(-1, size) for pool in (first, second))
        yield one, other


@dataclass(frozen=True, eq=False)
class UnmaskingModel:
    _method: _Unmasker
    authors: tuple[str, ...]
    _pools: tuple[_Pool, ...]

    def scores(self, texts: Sequence[str]) -> Scores:
        """The mean error along each curve: the sooner two texts can't be told apart, the higher."""
        return 1 - self.curves(texts).mean(axis=2)

    def curves(self, texts: Sequence[str]) -> Curves:
        """Cross-validated accuracy by text, author and round. It stays at 1 where either has too few words to cut."""
        curves = np.ones((len(texts), len(self.authors), self._method.rounds))
        for row, text in zip(curves, texts, strict=True):
            pool = self._method._pool(text)
            usable = [n for n, own in enumerate(self._pools) if min(own.length, pool.length) >= _FEWEST_CHUNKS]
            for start in range(0, len(usable), _PAIRS_AT_ONCE):
                by_shape = defaultdict(list)
                for author in usable[start : start + _PAIRS_AT_ONCE]:
                    tables = self._tables(pool, self._pools[author])
                    by_shape[tables.shape].append((author, tables))
                for pairs in by_shape.values():
                    stack = np.concatenate([tables for _, tables in pairs])
                    found = degrade(stack, self._method.rounds, self._method.dropped)
                    row[[author for author, _ in pairs]] = found.reshape(len(pairs), -1, found.shape[1]).mean(axis=1)
        return curves

    def _tables(self, text: _Pool, known: _Pool) -> NDArray[np.float64]:
        """Counts of the pair's most frequent words by repeat, chunk and word. The two texts' chunks alternate."""
        width = self._method.features
        shared = np.fromiter(map(known.numbers.get, text.numbers, repeat(-1)), np.intp, len(text.numbers))
        new = shared < 0
        shared[new] = len(known.rates) + np.arange(new.sum())
        rates = np.concatenate([known.rates, np.zeros(new.sum())])
        rates[shared] += text.rates
        frequent = np.argsort(-rates, kind="stable")[:width]
        columns = np.full(len(rates), width)
        columns[frequent] = np.arange(len(frequent))
        own_columns = columns[shared]
        chunks = np.array(
            [np.stack([own_columns[one], columns[other]], axis=1) for one, other in self._method._chunks(text, known)]
        )
        rows = chunks.reshape(-1, chunks.shape[-1])
        cells = rows + np.arange(len(rows))[:, None] * (width + 1)
        counts = np.bincount(cells.ravel(), minlength=len(rows) * (width + 1))
        return counts.reshape(len(chunks), -1, width + 1)[..., :width].astype(np.float64)


def degrade(counts: NDArray[np.float64], rounds: int, dropped: int) -> Curves:
    """An accuracy curve for each table in a stack. A table has a row per chunk, the two texts' rows alternating.

    The classifier is a least-squares SVM. One inverse gives every fold's held-out errors without refitting, and
    dropping a word is a subtraction from the kernel. The words to drop are chosen on all chunks, held-out ones
    too, so late rounds can fall below 0.5.
    """
    tables, rows, _ = counts.shape
    points = counts - counts.mean(axis=1, keepdims=True)
    # Halfway to z-scores: raw counts hear only the commonest words, and z-scores too much of the rarest.
    points /= np.maximum(np.mean(points**2, axis=1, keepdims=True), 1e-12) ** 0.25
    points /= np.sqrt(np.maximum(np.sum(points**2, axis=(1, 2), keepdims=True) / rows, 1e-12))
    sides = np.tile([1.0, -1.0], rows // 2)
    kernel = points @ points.mT + 1 + _PENALTY * np.eye(rows)
    folds = np.arange(rows).reshape(min(_FOLDS, rows // 2), -1)
    curves = np.empty((tables, rounds))
    for step in range(rounds):
        inverse = np.linalg.inv(kernel)
        duals = inverse @ sides
        errors = np.linalg.solve(inverse[:, folds[:, :, None], folds[:, None, :]], duals[:, folds, None])
        margins = 1 - errors.reshape(tables, rows) * sides
        # Once no word is left the margin is zero but for rounding, which counts as a coin toss.
        curves[:, step] = (np.sign(margins.round(9)).mean(axis=1) + 1) / 2
        order = (duals[:, None] @ points).round(9).argsort(axis=2, kind="stable")
        strongest = np.concatenate([order[..., :dropped], order[..., -dropped:]], axis=2)
        gone = np.take_along_axis(points, strongest, axis=2)
        kernel -= gone @ gone.mT
        np.put_along_axis(points, strongest, 0, axis=2)
    return curves
