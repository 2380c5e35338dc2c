"""SVMs with character or word sequence kernels, as Sanderson & Guenter 2006 compare with their chains.

The kernel of two chunks sums, over the runs of adjacent items that they share, the product of the run's counts
and a weight for its length. It is cosine-normalised. This definition is recalled, not checked against the paper.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from whilst.analysts.margins import gram
from whilst.analysts.protocol import Scores
from whilst.corpus.counts import Texts
from whilst.corpus.samples import cut

Weighting = Literal["growing", "flat", "decaying", "longest"]

# Chunks of one language are nearly parallel, so a soft margin would accept none of them.
_HARD_MARGIN = 1e4
_TEXTS_AT_ONCE = 200


@dataclass(frozen=True)
class SequenceKernel:
    items: Literal["chars", "words"] = "chars"
    length: int = 4
    """Of the longest run that counts."""
    weighting: Weighting = "growing"
    """A run's weight grows with its length, is flat, or decays; or only the longest runs count."""
    chunk_chars: int = 4_000
    background: str | None = None
    """The label that every author's SVM is trained against. Without one, it is all the other authors."""

    def __post_init__(self) -> None:
        if self.length < 1 or self.chunk_chars < 1:
            raise ValueError("a sequence kernel's length and chunk size must be at least 1")

    def fit(self, texts: Sequence[str], labels: Sequence[str]) -> "SequenceKernelModel":
        from sklearn.svm import SVC

        authors = tuple(sorted(set(labels)))
        if len(authors) < 2 or self.background not in (None, *authors):
            raise ValueError("an SVM needs two labels, and the background must be one of them")
        joined = [" ".join(text for text, label in zip(texts, labels, strict=True) if label == a) for a in authors]
        chunks, owners = self._chunks(joined)
        vectors = self.vectors(chunks)
        used, columns = np.unique(vectors.indices, return_inverse=True)
        kernel = gram(sparse.csr_array((vectors.data, columns, vectors.indptr), (len(chunks), max(len(used), 1))))
        duals, bias = np.zeros((len(chunks), len(authors))), np.zeros(len(authors))
        for n, author in enumerate(authors):
            rows = np.arange(len(chunks))
            if self.background is not None and self.background != author:
                rows = rows[(owners == n) | (owners == authors.index(self.background))]
            svm = SVC(C=_HARD_MARGIN, kernel="precomputed").fit(kernel[np.ix_(rows, rows)], owners[rows] == n)
            duals[rows[svm.support_], n], bias[n] = svm.dual_coef_[0], svm.intercept_[0]
        return SequenceKernelModel(authors, self, sparse.csr_array(vectors.T), duals, bias)

    def vectors(self, chunks: Sequence[str]) -> sparse.csr_array:
        """A unit row for each chunk, such that the dot product of two rows is their kernel."""
        texts, lengths = Texts(chunks), np.arange(1, self.length + 1)
        weights = {
            "growing": lengths,
            "flat": lengths > 0,
            "decaying": lengths[::-1],
            "longest": lengths == self.length,
        }
        first, *rest = (
            texts.counts(self.items, [int(length)]).astype(np.float64) * float(weight) ** 0.5
            for length, weight in zip(lengths, weights[self.weighting], strict=True)
            if weight
        )
        rows = sum(rest, first)
        rows.data /= np.repeat(np.sqrt((rows * rows).sum(axis=1)), np.diff(rows.indptr))
        return rows

    def _chunks(self, texts: Sequence[str]) -> tuple[list[str], NDArray[np.intp]]:
        """Each text in near-equal chunks, and the text that each chunk came from."""
        parts = [cut(text, max(1, round(len(text) / self.chunk_chars))) for text in texts]
        return [chunk for own in parts for chunk in own], np.repeat(np.arange(len(parts)), [len(own) for own in parts])


@dataclass(frozen=True, eq=False)
class SequenceKernelModel:
    authors: tuple[str, ...]
    _settings: SequenceKernel
    _known: sparse.csr_array
    """A column per training chunk."""
    _duals: Scores
    _bias: Scores

    def scores(self, texts: Sequence[str]) -> Scores:
        """Each author's SVM output, averaged over a text's chunks."""
        scores = np.zeros((len(texts), len(self.authors)))
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            chunks, owners = self._settings._chunks(texts[start : start + _TEXTS_AT_ONCE])
            vectors = self._settings.vectors(chunks)
            # Only the runs that these chunks have need a weight.
            used, columns = np.unique(vectors.indices, return_inverse=True)
            narrow = sparse.csr_array((vectors.data, columns, vectors.indptr), (len(chunks), len(used)))
            outputs = narrow @ (self._known[used] @ self._duals) + self._bias
            np.add.at(scores, start + owners, outputs / np.bincount(owners)[owners, None])
        return scores
