"""An analyst that compares texts by a neural network's picture of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from typing import Any

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.models.network import Network, mean_state

_WINDOW = 126
_MOST_WINDOWS = 4
"""A long text is read at this many places, evenly spaced."""
_RIDGE = 0.3


class _Encoder:
    """Remembers each text's vector, because every fold of a panel asks for the same texts."""

    def __init__(self, name: str) -> None:
        self._network = Network(name, "AutoModel")
        self._known: dict[bytes, Scores] = {}

    def vectors(self, texts: Sequence[str]) -> Scores:
        keys = [blake2b(text.encode(errors="replace")).digest() for text in texts]
        for key, text in zip(keys, texts, strict=True):
            if key not in self._known:
                mean: Scores = np.array(self._network.run(self._windows(text), self._pooled), np.float64).mean(0)
                self._known[key] = mean / np.linalg.norm(mean)
        return np.array([self._known[key] for key in keys])

    def _windows(self, text: str) -> list[list[int]]:
        tokenizer = self._network.tokenizer
        encoding = tokenizer.encode(text or ".", add_special_tokens=False)
        encoding.truncate(_WINDOW)
        windows = [encoding, *encoding.overflowing]
        chosen = np.unique(np.linspace(0, len(windows) - 1, _MOST_WINDOWS).round().astype(int))
        return [tokenizer.post_process(windows[index]).ids for index in chosen]

    def _pooled(self, ids: Any, mask: Any, _: list[int]) -> Any:
        return mean_state(self._network.model(input_ids=ids, attention_mask=mask)[0], mask)


@cache
def _encoder(name: str) -> _Encoder:
    return _Encoder(name)


@dataclass(frozen=True)
class EmbeddingAnalyst:
    """Ridge regression on mean-pooled embeddings, with every author weighted alike."""

    model: str

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "_Fitted":
        authors, index, counts = np.unique(labels, return_inverse=True, return_counts=True)
        vectors = _encoder(self.model).vectors(texts)
        weight = (len(texts) / len(authors) / counts)[index]
        centre = np.average(vectors, axis=0, weights=weight)
        spread = vectors - centre
        weighted = spread.T * weight
        targets = np.eye(len(authors))[index] - 1 / len(authors)
        weights = np.linalg.solve(weighted @ spread + _RIDGE * np.eye(len(centre)), weighted @ targets)
        return _Fitted(tuple(authors.tolist()), self.model, centre, weights.astype(np.float64))


@dataclass(frozen=True)
class _Fitted:
    authors: tuple[str, ...]
    model: str
    centre: Scores
    weights: Scores

    def scores(self, texts: Sequence[str]) -> Scores:
        vectors = _encoder(self.model).vectors(texts).reshape(len(texts), len(self.centre))
        return (vectors - self.centre) @ self.weights
