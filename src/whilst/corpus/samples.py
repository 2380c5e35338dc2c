"""Training samples, and folds that keep a document on one side."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whilst.corpus.corpus import Corpus
from whilst.corpus.counts import Indices, Texts
from whilst.errors import WhilstError
from whilst.text.tokens import count_words, normalise

SAMPLE_WORDS = 500
MOST_WORDS = 2_500_000
"""Analysts train on about this much text at most, spread evenly over the authors and over their documents."""

_MOST_SAMPLES = 2_600
_FEWEST_SAMPLES = 4
_SHORTEST_SAMPLE = 50
_SLACK = 1.25
_SLIGHT = 0.25


@dataclass(frozen=True)
class Samples:
    """Normalised texts of similar length, with each author's together and in order."""

    texts: Texts
    labels: tuple[str, ...]
    sources: tuple[int, ...]
    """For each text, which of its author's documents it starts in."""

    def take(self, rows: Indices) -> "Samples":
        return Samples(self.texts.take(rows), tuple(self.labels[r] for r in rows), tuple(self.sources[r] for r in rows))

    def thinned(self, rows: Indices, each: float = math.inf, share: float = 1) -> Indices:
        """That share of each author's rows, and at most so many, evenly spread."""
        labels = np.array(self.labels, object)[rows]
        groups = (rows[labels == author] for author in dict.fromkeys(labels))
        return np.concatenate([own[evenly(len(own), math.ceil(min(len(own) * share, each)))] for own in groups])

    def of(self, authors: Collection[str]) -> "Samples":
        return self.take(np.flatnonzero([label in authors for label in self.labels]))

    def by_author(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for text, label in zip(self.texts, self.labels, strict=True):
            grouped.setdefault(label, []).append(text)
        return grouped


def training_set(corpus: Corpus) -> Samples:
    """Everyone's text, for an analyst that corrects for unequal amounts, as the panel does."""
    return full_samples(prose_of(corpus))


def prose_of(corpus: Corpus) -> dict[str, list[str]]:
    return {author: [document.prose.text for document in corpus.documents[author]] for author in corpus.authors}


def full_samples(prose: Mapping[str, Sequence[str]]) -> Samples:
    """All the text, unless there is over `MOST_WORDS`, and then only the most prolific authors lose any."""
    return _samples(prose, _ceiling)


def balanced_samples(prose: Mapping[str, Sequence[str]]) -> Samples:
    """A similar amount from every author, since an n-gram analyst on its own would name whoever wrote most."""
    return _samples(prose, lambda totals: min(_level(totals), _ceiling(totals)))


def _samples(prose: Mapping[str, Sequence[str]], allow: Callable[[Sequence[int]], float]) -> Samples:
    lengths = {author: [estimate_words(text) for text in texts] for author, texts in prose.items()}
    totals = {author: sum(own) for author, own in lengths.items()}
    if len(totals) < 2:
        raise WhilstError(f"the corpus needs at least two authors, and has {', '.join(totals) or 'none'}")
    for author, total in totals.items():
        if not total:
            raise WhilstError(f"the corpus has no usable words by {author}")
    allowance = allow(list(totals.values()))
    taken = [min(total, allowance) for total in totals.values()]
    size = max(SAMPLE_WORDS, sum(taken) / _MOST_SAMPLES)
    size = max(_SHORTEST_SAMPLE, min(size, _typical(taken) / _FEWEST_SAMPLES))

    texts, labels, sources = [], [], []
    for author in sorted(prose):
        # Someone with little text still needs a sample for each fold.
        own_size = max(_SHORTEST_SAMPLE, min(size, totals[author] / 2))
        pieces = list(_pieces(prose[author], lengths[author], own_size))
        wanted = min(len(pieces), max(2, round(len(pieces) * allowance / totals[author])))
        for index in evenly(len(pieces), wanted):
            texts.append(normalise(pieces[index][1]))
            labels.append(author)
            sources.append(pieces[index][0])
    return Samples(Texts(texts), tuple(labels), tuple(sources))


def _ceiling(totals: Sequence[int]) -> float:
    """The most words that one author may give, for the sum to stay within `MOST_WORDS`."""
    room = float(MOST_WORDS)
    for passed, total in enumerate(sorted(totals)):
        if total > (share := room / (len(totals) - passed)):
            return share
        room -= total
    return max(totals)


def _level(totals: Sequence[int]) -> float:
    """The same, for the amounts to be similar. People with next to nothing must not drag the rest down to that."""
    typical = _typical(totals)
    least = min(total for total in totals if total >= _SLIGHT * typical)
    return max(_SLACK * least, min(typical, 2 * least))


def _typical(totals: Sequence[float]) -> float:
    """How much the author of the median word wrote, which a long tail hardly moves. One giant counts as the next."""
    ordered = np.sort(totals)
    ordered[-1] = ordered[-2]
    return float(ordered[np.searchsorted(np.cumsum(ordered), ordered.sum() / 2)])


def contiguous_folds(labels: Sequence[str], count: int, sources: Sequence[int] | None = None) -> Indices:
    """A fold number for each text. Each author's texts are cut into runs, between documents where that is near even.

    Neighbouring documents share subjects, so shuffled folds would flatter every analyst. An author's only text
    gets -1: it is always trained on and never held out.
    """
    folds = np.full(len(labels), -1, np.intp)
    names = np.array(labels, object)
    for author, size in Counter(labels).items():
        rows = np.flatnonzero(names == author)
        if size > 1:
            cuts = np.arange(1, count) * size / count
            if sources is not None and len(breaks := np.flatnonzero(np.diff(np.asarray(sources)[rows])) + 1):
                nearest = breaks[np.abs(breaks[:, None] - cuts).argmin(0)]
                cuts = np.where(np.abs(nearest - cuts) < 0.6 * size / count, nearest, cuts)
            folds[rows] = np.searchsorted(cuts, np.arange(size), "right")
    return folds


def spread(texts: Sequence[str], words: float) -> list[str]:
    """About so many words at most, taken evenly from all parts of the texts."""
    lengths = [estimate_words(text) for text in texts]
    if sum(lengths) <= words:
        return list(texts)
    pieces = [piece for _, piece in _pieces(texts, lengths, SAMPLE_WORDS)]
    return [pieces[index] for index in evenly(len(pieces), math.ceil(len(pieces) * words / sum(lengths)))]


def estimate_words(text: str) -> int:
    """About how many words a text has, much faster than counting them."""
    if len(text) < 400:
        return count_words(text)
    gaps = text.count(" ") + text.count("\n") - text.count("  ") - text.count("\n\n")
    if 3 < len(text) / (gaps + 1) < 10:
        return gaps + 1
    middle = text[max(0, len(text) // 2 - 10_000) :][:20_000]
    return round(count_words(middle) * len(text) / len(middle))


def cut(text: str, parts: int) -> list[str]:
    """A text in equal parts, cut at a space if there is one nearby."""
    edges = [0]
    for part in range(1, parts):
        target = len(text) * part // parts
        edges.append(max(text.find(" ", target, target + 30), target, edges[-1]))
    return [text[start:end] for start, end in zip(edges, [*edges[1:], len(text)], strict=True)]


def _pieces(texts: Sequence[str], lengths: Sequence[int], size: float) -> Iterator[tuple[int, str]]:
    """Long documents are cut and very short ones pooled. Each piece comes with the document that it starts in."""
    groups: list[list[int]] = []
    # Samples grow only when there would be too many, and then documents of ordinary length must be pooled too.
    enough = size * (0.75 if size > SAMPLE_WORDS else 0.25)
    pooled = size
    for index, length in enumerate(lengths):
        if pooled >= enough and (length >= size / 4 or pooled >= size or len(groups[-1]) == 1):
            groups.append([])
            pooled = 0
        groups[-1].append(index)
        pooled += length
    for group in groups:
        if total := sum(lengths[index] for index in group):
            parts = max(1, int(total / size + 0.25))
            yield from ((group[0], part) for part in cut(" ".join(texts[index] for index in group), parts))


def evenly(count: int, wanted: int) -> Indices:
    return np.linspace(0, count - 1, wanted).round().astype(np.intp)
