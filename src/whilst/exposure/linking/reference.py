"""What writers at large do: the rates and spreads against which two texts are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whilst.exposure.linking.choices import KINDS, LEANINGS, Floats, choices, fit_leanings, log_ratios
from whilst.exposure.linking.profiles import VIEWS, Codes, Profile, Rates

Crowd = Mapping[str, Sequence[Profile]]
"""Each author's texts, of about one window each."""
Pairs = NDArray[np.intp]
"""Two indexes in each row."""

_LEAST_SHARE = 0.02
_LEAST_USERS = 3
_RARE_VARIANCE = 0.03
_SOFTNESS = 0.35
"""Dividing by the full standard deviation, a power of 0.5, gives the noise in scarce features too much weight."""
_OWN_GENRE = 0.7
_FEW_RARE = 20
"""Added to the squared length, so that two texts with one rare feature each can't match perfectly."""
_BATCH = 2_000


@dataclass(frozen=True)
class Norms:
    """The common features of one view. Any other feature is rare."""

    codes: Codes
    variances: Floats
    means: Floats
    """A row for each genre. Whatever a text shares with a mixture of these is no evidence."""

    @classmethod
    def fit(cls, genres: Sequence[Crowd], view: str, short: Sequence[Profile] = ()) -> "Norms":
        codes = _common(genres, view)
        tables = [_table(codes, _texts(crowd), view) for crowd in genres]
        means = [table.mean(0) for table in tables] + ([_table(codes, short, view).mean(0)] if short else [])
        return cls(codes, np.mean([table.var(0) for table in tables], 0), np.array(means))

    def among(self, crowd: Crowd, view: str) -> "Norms":
        """With a crowd as one more genre, whose jargon is no longer rare."""
        codes = np.union1d(self.codes, _common([crowd], view))
        table, old = _table(codes, _texts(crowd), view), np.searchsorted(codes, self.codes)
        means, variances = np.zeros((len(self.means), len(codes)), np.float32), table.var(0)
        means[:, old] = self.means
        variances[old] = (variances[old] + self.variances) / 2
        return Norms(codes, variances, np.vstack([means, table.mean(0)]))

    def departures(self, texts: Sequence[Rates]) -> tuple[Floats, list[Rates]]:
        """How far each text lies from its genre in each common feature, in spreads, and its rare features."""
        parts = [_split(self.codes, rates) for rates in texts]
        common = np.array([common for common, _ in parts]) / self._spreads
        return common - common @ self._genres @ self._genres.T, [rare for _, rare in parts]

    def cosines(self, texts: Sequence[Rates]) -> tuple[Floats, Floats]:
        """Between every two texts, in the common features and in the rare ones."""
        from scipy.sparse import csr_array

        common, rare = self.departures(texts)
        codes, columns = np.unique(np.concatenate([rates.codes for rates in rare]), return_inverse=True)
        starts = np.cumsum([0, *(len(rates.codes) for rates in rare)])
        table = csr_array((np.concatenate([rates.values for rates in rare]), columns, starts), (len(rare), len(codes)))
        return _cosines(common @ common.T, 1e-9), _cosines((table @ table.T).toarray(), _FEW_RARE)

    @cached_property
    def _spreads(self) -> Floats:
        return (self.variances + _RARE_VARIANCE) ** _SOFTNESS

    @cached_property
    def _genres(self) -> Floats:
        return np.linalg.qr((self.means / self._spreads).T)[0]


@dataclass(frozen=True)
class Reference:
    language: str
    norms: Mapping[str, Norms]
    """By view. It is empty for a language whose rates are unknown, where only choices are measured."""
    leanings: Floats
    """For each genre and choice, how common each leaning is."""

    @classmethod
    def fit(cls, genres: Sequence[Crowd], language: str, short: Sequence[Profile] = ()) -> "Reference":
        """`short` texts show how rates differ in less than a window, so that being short is no likeness."""
        leanings = np.array([_leanings(crowd) for crowd in genres])
        norms = {view: Norms.fit(genres, view, short) for view in VIEWS}
        return cls(language, norms, _OWN_GENRE * leanings + (1 - _OWN_GENRE) * leanings.mean(0))

    def among(self, crowd: Crowd) -> "Reference":
        """With a crowd as one more genre."""
        norms = {
            view: self.norms[view].among(crowd, view) if self.norms else Norms.fit([crowd], view) for view in VIEWS
        }
        leanings = 0.9 * _leanings(crowd) + 0.1 * self.leanings.mean(0)
        return Reference(self.language, norms, np.vstack([self.leanings, leanings[None]]))

    @cached_property
    def usual_shares(self) -> Floats:
        """How often writers at large take the first side of each choice."""
        return self.leanings.mean(0) @ LEANINGS

    def for_language(self, language: str) -> "Reference":
        """What carries over to another language: how common each habit of typing and punctuation is."""
        shared = [choice.kind != "wording" for choice in choices(self.language)]
        return Reference(language, {}, self.leanings[:, shared])

    def measures(self, texts: Sequence[Profile], pairs: Pairs) -> Floats:
        """For each pair, each view's two cosines and then each kind of choice. Higher is more alike."""
        columns = [
            table[pairs[:, 0], pairs[:, 1]]
            for view, norms in self.norms.items()
            for table in norms.cosines([text.views[view] for text in texts])
        ]
        kinds = np.array([[choice.kind == kind for kind in KINDS] for choice in choices(self.language)], float)
        return np.column_stack([*columns, self.agreements(texts, pairs) @ kinds])

    def agreements(self, texts: Sequence[Profile], pairs: Pairs) -> Floats:
        """For each pair and choice, the log of how much better one author explains it than two."""
        table = np.array([text.likelihoods for text in texts])
        batches = np.split(pairs, range(_BATCH, len(pairs), _BATCH))
        return np.vstack([log_ratios(table[batch[:, 0]], table[batch[:, 1]], self.leanings) for batch in batches])


def _texts(crowd: Crowd) -> list[Profile]:
    return [text for own in crowd.values() for text in own]


def _leanings(crowd: Crowd) -> Floats:
    return fit_leanings(np.array([text.likelihoods for text in _texts(crowd)]))


def _cosines(products: Floats, damping: float) -> Floats:
    lengths = np.sqrt(products.diagonal() + damping)
    return products / np.outer(lengths, lengths)


def _split(codes: Codes, rates: Rates) -> tuple[Floats, Rates]:
    """A value for each of the codes, and the features that remain."""
    places = np.searchsorted(codes, rates.codes)
    known = (np.append(codes, 0)[places] == rates.codes) & (places < len(codes))
    values = np.zeros(len(codes), np.float32)
    values[places[known]] = rates.values[known]
    return values, Rates(rates.codes[~known], rates.values[~known])


def _table(codes: Codes, texts: Sequence[Profile], view: str) -> Floats:
    return np.array([_split(codes, text.views[view])[0] for text in texts])


def _common(genres: Sequence[Crowd], view: str) -> Codes:
    """What is in a fair share of texts, and belongs to no one person: several authors use it."""
    held: list[Codes] = []
    weights: list[Floats] = []
    for crowd in genres:
        weight = 1 / len(_texts(crowd)) / len(genres)
        for own in crowd.values():
            codes, counts = np.unique(np.concatenate([text.views[view].codes for text in own]), return_counts=True)
            held.append(codes)
            weights.append(counts * weight)
    codes, places, users = np.unique(np.concatenate(held), return_inverse=True, return_counts=True)
    return codes[
        (np.bincount(places, np.concatenate(weights)) >= _LEAST_SHARE) & (users >= min(_LEAST_USERS, len(held)))
    ]
