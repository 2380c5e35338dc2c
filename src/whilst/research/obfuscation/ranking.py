"""Which words to change, and how many of each."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whilst.exposure.dtr import rank_stumps
from whilst.research.obfuscation.counts import Counts


@dataclass(frozen=True, slots=True)
class Term:
    token: str
    rank: int
    """Its place, from 1, in the ranking of all words."""
    threshold: float
    lower: bool
    """Whether a draft's rate should end below the threshold, on the side with fewer of the writer's documents."""
    crowd_median: float
    peak_rate: float
    """Its rate in the author who uses it most."""

    def target(self, push: float) -> float:
        """The rate `push` of the way from the threshold to the other authors' median, if that lies beyond it."""
        beyond = self.crowd_median - self.threshold
        return self.threshold + push * (min(beyond, 0) if self.lower else max(beyond, 0))


def rank_terms(known: Counts, labels: Sequence[str], writer: str) -> tuple[Term, ...]:
    """DTR: every word whose stump beats the majority baseline, best first."""
    names, rates = np.array(labels, object), known.rates()
    stumps = rank_stumps(rates, names == writer)
    medians = np.median(rates[:, stumps.feature][names != writer], axis=0)
    ranked = known.table[:, stumps.feature]
    peaks = np.max([ranked[names == a].sum(axis=0) / known.tokens[names == a].sum() for a in set(labels)], axis=0)
    fields = zip(stumps.feature, stumps.threshold, stumps.above, medians, peaks, strict=True)
    return tuple(
        Term(known.vocabulary[column], rank, float(threshold), bool(above), float(median), float(peak))
        for rank, (column, threshold, above, median, peak) in enumerate(fields, 1)
    )


def frequent_terms(terms: Sequence[Term], least_rate: float) -> tuple[Term, ...]:
    """DTR(p): the ranked words that some author uses at a rate above `least_rate`."""
    return tuple(term for term in terms if term.peak_rate > least_rate)


def changes_needed(drafts: Counts, terms: Sequence[Term], push: float) -> NDArray[np.int64]:
    """By draft and term, the fewest insertions (positive) or deletions (negative) that reach the term's target."""
    counts = drafts.table[:, drafts.columns([term.token for term in terms])]
    most_below = np.floor(np.outer(drafts.tokens, [term.target(push) for term in terms])).astype(np.int64)
    lower = np.array([term.lower for term in terms], bool)
    return np.where(lower, np.minimum(most_below - counts, 0), np.maximum(most_below + 1 - counts, 0))


def adjusted(drafts: Counts, terms: Sequence[Term], push: float) -> Counts:
    """The drafts' feature vectors with every term moved. No text is edited."""
    return drafts.changed([term.token for term in terms], changes_needed(drafts, terms, push))
