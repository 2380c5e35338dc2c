"""Markov chains of characters or words with interpolated Moffat smoothing (Sanderson & Guenter 2006)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Codes, Stream, Texts

# A key is a hash of the history followed by a hash of the item, so sorting groups keys by history.
_ITEM_BITS = np.uint64(30)
_NO_KEY = np.uint64(0)
_BATCH = 2_000_000
_CHAINS = 32


class Chain:
    """One author's chain. `floor` is the uniform probability under order 0, and must be the same for all authors."""

    def __init__(self, stream: Stream, order: int, floor: float) -> None:
        self.order, self.floor = order, floor
        self._levels = [_Level(keys[keys != _NO_KEY]) for keys in _keys(stream, order)]

    def probabilities(self, stream: Stream) -> Scores:
        """The probability of each item, given the items before it in its text."""
        return self.lookup([np.unique(keys, return_inverse=True) for keys in _keys(stream, self.order)])

    def lookup(self, levels: Sequence[tuple[Codes, NDArray[np.intp]]]) -> Scores:
        """The same, from each order's distinct keys and where each item stands among them."""
        probability = np.full(len(levels[0][1]), self.floor)
        for level, (keys, where) in zip(self._levels, levels, strict=True):
            own, handed_down = level.shares(keys)
            probability = own[where] + handed_down[where] * probability
        return probability


class _Level:
    """The counts of one order."""

    def __init__(self, keys: Codes) -> None:
        self._keys, self._counts = np.unique(keys, return_counts=True)
        self._histories, first, self._kinds = np.unique(self._keys >> _ITEM_BITS, return_index=True, return_counts=True)
        self._totals = np.add.reduceat(self._counts, first) + self._kinds if len(first) else self._kinds

    def shares(self, keys: Codes) -> tuple[Scores, Scores]:
        """L(h) * C(h i) / C(h), and 1 - L(h). An unseen history hands everything down to the order below."""
        if not len(self._keys):
            return np.zeros(len(keys)), np.ones(len(keys))
        gram = np.minimum(np.searchsorted(self._keys, keys), len(self._keys) - 1)
        history = np.minimum(np.searchsorted(self._histories, keys >> _ITEM_BITS), len(self._histories) - 1)
        seen, total = self._histories[history] == keys >> _ITEM_BITS, self._totals[history]
        own = np.where(self._keys[gram] == keys, self._counts[gram] / total, 0.0)
        return own, np.where(seen, self._kinds[history] / total, 1.0)


@dataclass(frozen=True)
class Markov:
    """`order` is the length of the history. With `mask`, all but that many of the commonest words read alike."""

    order: int = 3
    items: Literal["chars", "words"] = "chars"
    mask: int | None = None

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "MarkovModel":
        known, names = Texts.of(texts), np.array(labels, object)
        kept = None if self.mask is None else known.commonest("words", self.mask)
        stream = _stream(known, self.items, kept)
        # One more than the vocabulary, so that there is room for an item that nobody has used.
        floor = 1 / (len(np.unique(stream.codes, return_counts=True)[0]) + 1)
        authors = tuple(sorted(set(labels)))
        chains = tuple(Chain(stream.take(np.flatnonzero(names == author)), self.order, floor) for author in authors)
        return MarkovModel(authors, chains, self, kept)


@dataclass(frozen=True)
class MarkovModel:
    authors: tuple[str, ...]
    chains: tuple[Chain, ...]
    settings: Markov
    kept: Codes | None

    def scores(self, texts: Sequence[str]) -> Scores:
        """The mean log probability per item. Less a generic author's, that is the paper's opinion O(X)."""
        stream = _stream(Texts.of(texts), self.settings.items, self.kept)
        return np.vstack([np.zeros((0, len(self.authors))), *map(self._batch_scores, stream.batches(_BATCH))])

    def _batch_scores(self, stream: Stream) -> Scores:
        keys = _keys(stream, self.settings.order)
        # Each distinct n-gram is looked up once, however many texts have it.
        longest = keys[0]
        for level in keys[1:]:
            longest = np.where(level == _NO_KEY, longest, level)
        distinct, column = np.unique(longest, return_inverse=True)
        example = np.empty(len(distinct), np.intp)
        example[column] = np.arange(len(column))
        levels = [np.unique(level[example], return_inverse=True) for level in keys]
        times = sparse.csr_array((np.ones(len(column)), column, stream.bounds), (len(stream), len(distinct)))
        groups = (self.chains[first : first + _CHAINS] for first in range(0, len(self.chains), _CHAINS))
        sums = [times @ np.column_stack([np.log(chain.lookup(levels)) for chain in group]) for group in groups]
        return np.hstack(sums) / np.maximum(stream.lengths, 1)[:, None]


def _stream(texts: Texts, items: Literal["chars", "words"], kept: Codes | None) -> Stream:
    if kept is None:
        return texts.stream(items)
    return texts.masked_chars(kept) if items == "chars" else texts.masked_tokens(kept)


def _keys(stream: Stream, order: int) -> list[Codes]:
    """For each order from 0, every item's key. It is _NO_KEY where the text is too short for such a history."""
    grams = list(stream.hashes(order + 1))
    item = grams[0][0] >> (np.uint64(64) - _ITEM_BITS)
    keys = [item | np.uint64(1) << _ITEM_BITS]
    for (history, _), (_, whole) in pairwise(grams):
        keys.append(np.where(whole, np.roll(history, 1) >> _ITEM_BITS << _ITEM_BITS | item, _NO_KEY))
    return keys
