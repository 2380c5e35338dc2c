"""Burrows' Delta and Cosine Delta."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Codes, Texts, count_chosen, ranks_among

Distance = Literal["burrows", "cosine"]


@dataclass(frozen=True)
class Delta:
    """As in stylo: the `words` most frequent words, among those in at least `culling` per cent of the texts."""

    words: int = 500
    culling: float = 0
    distance: Distance = "cosine"

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "DeltaModel":
        known, names = Texts.of(texts), np.array(labels, object)
        chosen = known.commonest("words", max(self.words, 5000) if self.culling else self.words)
        if self.culling:
            presence = np.bincount(count_chosen(known.stream("words"), chosen).indices, minlength=len(chosen))
            chosen = chosen[100 * presence >= self.culling * len(known)][: self.words]
        rates = _rates(known, chosen)
        mean, spread = rates.mean(0), rates.std(0)
        spread[spread == 0] = np.inf
        authors = tuple(sorted(set(labels)))
        centres = np.array([(rates[names == author].mean(0) - mean) / spread for author in authors])
        return DeltaModel(authors, chosen, mean, spread, centres, self.distance)


@dataclass(frozen=True)
class DeltaModel:
    authors: tuple[str, ...]
    chosen: Codes
    mean: Scores
    spread: Scores
    centres: Scores
    distance: Distance

    def scores(self, texts: Sequence[str]) -> Scores:
        """Minus the Delta between each text and the centre of each author's texts."""
        points = (_rates(Texts.of(texts), self.chosen) - self.mean) / self.spread
        if self.distance == "cosine":
            return _unit(points) @ _unit(self.centres).T - 1
        gaps = np.empty_like(self.centres)
        distances = [np.abs(np.subtract(point, self.centres, out=gaps), out=gaps).sum(1) for point in points]
        return -np.reshape(distances, (len(points), len(self.authors))) / max(len(self.chosen), 1)


def _rates(texts: Texts, chosen: Codes) -> Scores:
    stream = texts.stream("words")
    # The first column takes the words that were not chosen.
    width = len(chosen) + 1
    cells = np.repeat(np.arange(len(stream)) * width + 1, stream.lengths) + ranks_among(stream.codes, chosen)
    counts = np.bincount(cells, minlength=len(stream) * width).reshape(-1, width)[:, 1:]
    return counts / np.maximum(stream.lengths, 1)[:, None]


def _unit(rows: Scores) -> Scores:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-12)
