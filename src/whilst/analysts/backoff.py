"""Back-off language models as weights on n-grams, so that scoring a text is one sparse product.

The log probability of a symbol is the floor, plus a weight for each known n-gram that ends with it (what that
n-gram adds to the next shorter one), plus a weight for each known history before it (the cost of backing off).
Histories are n-grams too, so a text's log likelihood is linear in its n-gram counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Ids = NDArray[np.int32]
Values = NDArray[np.float64]

START, END, UNSEEN, FIRST_SYMBOL = range(4)
"""Each sequence runs from START to END, and no n-gram reaches into the next. Real symbols count from FIRST_SYMBOL."""


@dataclass(frozen=True)
class Alphabet:
    """Characters as symbols."""

    table: Ids
    """A symbol for each code point. The last entry stands for all that lie beyond."""

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Alphabet":
        seen = np.append(np.bincount(_code_points("".join(texts))) > 0, False)
        return cls(np.where(seen, FIRST_SYMBOL - 1 + seen.cumsum(), UNSEEN).astype(np.int32))

    def __len__(self) -> int:
        return int(self.table.max()) + 1

    def stream(self, text: str) -> Ids:
        return np.concatenate([[START], self.table.take(_code_points(text), mode="clip"), [END]], dtype=np.int32)


def _code_points(text: str) -> Ids:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<i4")


@dataclass(frozen=True)
class Trie:
    """Every n-gram of a stream, numbered from 1, shortest first. Number 0 is the empty n-gram, and any unknown one."""

    children: tuple[csr_array, ...]
    """For each length, an n-gram's number by its history, counted within the length before, and its last symbol."""
    firsts: Ids
    """The first number of each length from 0, and then the count of all."""
    history: Ids
    """Each n-gram less its last symbol."""
    shorter: Ids
    """Each n-gram less its first symbol."""

    @classmethod
    def build(cls, stream: Ids, symbols: int, longest: int) -> tuple["Trie", Ids]:
        """The trie, and the number of the n-gram of each length (row) that ends at each place (column)."""
        grams = np.zeros((longest + 1, len(stream)), np.int32)
        children, firsts, history, shorter = [], [0, 1], [np.zeros(1, np.int32)], [np.zeros(1, np.int32)]
        for length in range(1, longest + 1):
            places = _extendable(stream, grams, length)
            before = grams[length - 1, places - 1] - firsts[-2]
            keys, ranks = np.unique(before * np.int64(symbols) + stream[places], return_inverse=True)
            grams[length, places] = ranks + firsts[-1]
            numbers = np.arange(firsts[-1], firsts[-1] + len(keys), dtype=np.int32)
            children.append(csr_array((numbers, np.divmod(keys, symbols)), shape=(firsts[-1] - firsts[-2], symbols)))
            example = np.empty(len(keys), np.intp)
            example[ranks] = places
            history.append(grams[length - 1, example - 1])
            shorter.append(grams[length - 1, example])
            firsts.append(firsts[-1] + len(keys))
        trie = cls(tuple(children), np.array(firsts, np.int32), np.concatenate(history), np.concatenate(shorter))
        return trie, grams[1:]

    def __len__(self) -> int:
        return int(self.firsts[-1])

    def counts(self, streams: Sequence[Ids]) -> csr_array:
        """How often each known n-gram occurs in each stream. Column 0 has no meaning."""
        stream, longest = np.concatenate(streams), len(self.children)
        grams = np.zeros((longest + 1, len(stream)), np.int32)
        for length, table in enumerate(self.children, 1):
            places = _extendable(stream, grams, length)
            if len(places):
                grams[length, places] = table[grams[length - 1, places - 1] - self.firsts[length - 1], stream[places]]
        bounds = longest * np.cumsum([0, *map(len, streams)])
        found = grams[1:].T.ravel()
        return csr_array((np.ones(len(found), np.float32), found, bounds), shape=(len(streams), len(self)))


def _extendable(stream: Ids, grams: Ids, length: int) -> NDArray[np.intp]:
    """The places whose symbol follows a known n-gram that is one shorter."""
    if length == 1:
        return np.arange(len(stream))
    return np.flatnonzero((grams[length - 1, :-1] > 0) & (stream[1:] != START)) + 1


class Sample:
    """The part of a trie that some of its sequences use, with their counts. Arrays are indexed like `numbers`."""

    def __init__(self, trie: Trie, grams: Ids) -> None:
        self.numbers, counts = np.unique(np.append(grams, np.int32(0)), return_counts=True)
        place = np.empty(len(trie), np.int32)
        place[self.numbers] = np.arange(len(self.numbers))
        self.history, self.shorter = place[trie.history[self.numbers]], place[trie.shorter[self.numbers]]
        self.counts = counts.astype(float)
        # Numbers 0 and 1, the empty n-gram and START alone, are histories and never predicted.
        bounds = np.maximum(np.searchsorted(self.numbers, trie.firsts[1:]), 2)
        self.lengths = [slice(start, end) for start, end in pairwise(bounds)]

    def per_history(self, values: Values | NDArray[np.bool_]) -> Values:
        """For each n-gram, the sum of the values of those that continue it."""
        return np.bincount(self.history[2:], values[2:], len(self.numbers)).astype(float)

    def weights(self, probability: Values, backoff: Values) -> Values:
        """The weights of a model that gives these probabilities to what it has seen. Place 0 holds the floor."""
        log_probability, log_backoff = np.log(probability), np.log(backoff)
        weights = log_probability - log_probability[self.shorter] - log_backoff[self.history]
        weights[:2] = 0
        weights[1:] += log_backoff[1:]
        weights[0] = log_probability[0] + log_backoff[0]
        return weights


def kneser_ney(sample: Sample, symbols: int, discount: float) -> Values:
    """Weights for interpolated Kneser-Ney smoothing. The first is paid by every symbol."""
    counts = np.bincount(sample.shorter[2:], minlength=len(sample.numbers)).astype(float)
    # What nothing can stand before keeps its own count. The rest count the symbols that have stood before them.
    counts = np.where(counts > 0, counts, sample.counts)
    totals, kinds = sample.per_history(counts), sample.per_history(counts > 0)
    backoff = np.divide(discount * kinds, totals, out=np.ones_like(totals), where=totals > 0)
    probability = np.full(len(counts), 1 / (symbols - 1))
    for grams in sample.lengths:
        history = sample.history[grams]
        own = (counts[grams] - discount) / totals[history]
        probability[grams] = own + backoff[history] * probability[sample.shorter[grams]]
    return sample.weights(probability, backoff)


def partial_matching(sample: Sample, symbols: int) -> Values:
    """Weights for PPM with escape method D and exclusion. The first is paid by every symbol."""
    totals, kinds = sample.per_history(sample.counts), sample.per_history(sample.counts > 0)
    probability = np.full(len(totals), 1 / (symbols - 1))
    probability[2:] = (sample.counts[2:] - 0.5) / totals[sample.history[2:]]
    # After an escape, the symbols that the longer history would have predicted are ruled out.
    left = 1 - sample.per_history(probability[sample.shorter])
    return sample.weights(
        probability, np.divide(0.5 * kinds, totals * left, out=np.ones_like(totals), where=totals > 0)
    )
