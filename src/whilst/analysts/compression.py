"""A compression model (Teahan & Harper 2003): the author is the one whose PPM model packs the text smallest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from whilst.analysts.backoff import Alphabet, Sample, Trie, Values, partial_matching
from whilst.analysts.protocol import Scores


@dataclass(frozen=True)
class Compression:
    order: int = 5
    """The most characters of history that predict the next one."""

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "CompressionModel":
        authors, owners = np.unique(np.array(labels, object), return_inverse=True)
        alphabet = Alphabet.of(texts)
        streams = [alphabet.stream(text) for text in texts]
        trie, grams = Trie.build(np.concatenate(streams), len(alphabet), self.order + 1)
        owners = np.repeat(owners.astype(np.int32), [len(stream) for stream in streams])
        numbers, weights, floors = [], [], []
        for author in range(len(authors)):
            sample = Sample(trie, grams[:, owners == author])
            own = partial_matching(sample, len(alphabet))
            numbers.append(sample.numbers[1:])
            weights.append(own[1:])
            floors.append(own[0])
        bounds = np.cumsum([0, *map(len, numbers)])
        table = csr_array((np.concatenate(weights), np.concatenate(numbers), bounds), shape=(len(authors), len(trie)))
        return CompressionModel(tuple(authors), alphabet, trie, table.T.tocsr(), np.array(floors))


@dataclass(frozen=True)
class CompressionModel:
    authors: tuple[str, ...]
    alphabet: Alphabet
    trie: Trie
    weights: csr_array
    floors: Values

    def scores(self, texts: Sequence[str]) -> Scores:
        """Bits per character, negated. The end of the text counts as a character."""
        if not len(texts):
            return np.zeros((0, len(self.authors)))
        counts = self.trie.counts([self.alphabet.stream(text) for text in texts])
        return ((counts @ self.weights).toarray() / [[len(text) + 1] for text in texts] + self.floors) / np.log(2)
