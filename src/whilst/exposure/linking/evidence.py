"""What two bodies of writing share that a reader can check. It illustrates the score, and is not added to it."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from whilst.exposure.habits.choice import Scan
from whilst.exposure.habits.misspellings import MISSING_APOSTROPHES, MISSPELLINGS, TYPOS
from whilst.exposure.linking.bodies import Body
from whilst.exposure.linking.choices import choices
from whilst.exposure.linking.profiles import Profile, excerpt, token_codes
from whilst.exposure.linking.reference import Reference
from whilst.text.language import common_words, everyday_rates
from whilst.text.tokens import count_words, located_tokens

Kind = Literal["passage", "phrase", "word", "slip", "habit", "tell", "difference"]

_SEARCHED_WORDS = 50_000
_MOST = 6
_PHRASE, _PASSAGE = 3, 12
_UNLISTED_RATE = 3e-7
_SURPRISE = 3.0
"""How unlikely it must be that both texts hold a phrase, were its words independent, as a power of ten."""
_LEAST_AGREEMENT = 0.4
_STYLE_WORDS = 200


@dataclass(frozen=True)
class Evidence:
    kind: Kind
    text: str
    counts: tuple[int, int]
    """How often each of the two has it."""


class Reading:
    """One body, made ready for comparison with any number of others."""

    def __init__(self, body: Body, profile: Profile, reference: Reference, crowd: str) -> None:
        """`crowd` is the background's tokens, joined by spaces. What it holds is not rare."""
        self._body, self._profile, self._reference, self._crowd = body, profile, reference, crowd

    def shared_with(self, other: "Reading") -> tuple[Evidence, ...]:
        """By kind, and the most telling of each kind first."""
        slips = [Evidence("slip", word, (n, other._slips[word])) for word, n in self._slips.most_common()]
        slips = [slip for slip in slips if slip.counts[1]]
        runs = self._runs(other)
        quoted = {token for found in runs + slips for token in located_tokens(found.text)[0]}
        everything = [*runs, *self._words(other, quoted), *slips, *self._habits(other), *self._tells(other)]
        kinds = ("passage", "phrase", "word", "slip", "habit", "tell", "difference")
        return tuple(found for kind in kinds for found in [one for one in everything if one.kind == kind][:_MOST])

    def _runs(self, other: "Reading") -> list[Evidence]:
        """Each longest stretch that both hold, if it is long or its words are rare."""
        tokens, at, ranked = self._tokens, 0, {}
        least = _SURPRISE + math.log10(len(tokens) * len(other._tokens))
        while at < len(tokens):
            theirs = other._places.get(tokens[at : at + _PHRASE], ())
            end = at + max((_match(tokens, at, other._tokens, start) for start in theirs[:20]), default=0)
            for start, stop in [(at, end)] if end - at >= _PASSAGE else _wordy(tokens, at, end):
                run = tokens[start:stop]
                if (rarity := self._rarity(run)) >= least and f" {' '.join(run)} " not in self._crowd:
                    counts = self._count(run), other._count(run)
                    kind: Kind = "passage" if len(run) >= _PASSAGE else "phrase"
                    ranked[run] = rarity, Evidence(kind, self._quote(start, stop), counts)
            at = max(end, at + 1)
        return [found for _, found in sorted(ranked.values(), key=lambda pair: -pair[0])]

    def _words(self, other: "Reading", quoted: set[str]) -> Iterator[Evidence]:
        rates = everyday_rates(self._reference.language)
        shared = [word for word in self._counts if word in other._counts and word.isalpha() and len(word) > 3]
        rare = [word for word in shared if rates and word not in rates and word not in quoted]
        for word in sorted(rare, key=lambda word: -min(self._counts[word], other._counts[word])):
            if f" {word} " not in self._crowd:
                at = self._tokens.index(word)
                yield Evidence("word", self._quote(at, at + 1), (self._counts[word], other._counts[word]))

    def _habits(self, other: "Reading") -> Iterator[Evidence]:
        reference, pair = self._reference, [self._profile, other._profile]
        agreements = reference.agreements(pair, np.array([[0, 1]]))[0]
        for index in np.argsort(-abs(agreements))[: np.sum(abs(agreements) >= _LEAST_AGREEMENT)]:
            labels = choices(reference.language)[index].labels
            counts = np.array([text.choices[index] for text in pair], int)
            shares = counts[:, 0] / np.maximum(counts.sum(1), 1)
            side = int(shares.mean() < reference.usual_shares[index])
            if agreements[index] < 0:
                if counts[shares.argmax(), 0] > 2:
                    text = f"{labels[0]} (more in the {('first', 'second')[shares.argmax()]})"
                    yield Evidence("difference", text, (int(counts[0, 0]), int(counts[1, 0])))
            elif labels[side] and counts[:, side].all():
                yield Evidence("habit", labels[side], (int(counts[0, side]), int(counts[1, side])))

    def _tells(self, other: "Reading") -> Iterator[Evidence]:
        both = {word: min(excess, other._excess.get(word, 0)) for word, excess in self._excess.items()}
        for word in sorted(both, key=lambda word: -both[word]):
            counts = self._counts[word], other._counts[word]
            if both[word] and min(counts) > 2 and word.isalpha():
                yield Evidence("tell", "I" if word == "i" and self._reference.language == "en" else word, counts)

    @cached_property
    def _excess(self) -> dict[str, float]:
        """The everyday words that it uses clearly more than its genre does, and by how many spreads."""
        if not (norms := self._reference.norms.get("words")):
            return {}
        departures = dict(zip(norms.codes, norms.departures([self._profile.views["words"]])[0][0], strict=True))
        everyday = common_words(self._reference.language, _STYLE_WORDS)
        found = zip(everyday, (float(departures.get(code, 0)) for code in token_codes(everyday)), strict=True)
        # Chance alone moves the rates of a short text further.
        return {word: excess for word, excess in found if excess >= 0.4 + 12 / math.sqrt(self._profile.words)}

    @cached_property
    def _slips(self) -> Counter[str]:
        if self._reference.language != "en":
            return Counter()
        scan = Scan(self._prose)
        sites = {site[1:3] for choice in (MISSPELLINGS, TYPOS, MISSING_APOSTROPHES) for site in choice.find(scan)}
        return Counter(self._prose[start:end].lower() for start, end in sorted(sites))

    @cached_property
    def _prose(self) -> str:
        return excerpt(self._body.texts, _SEARCHED_WORDS)

    @cached_property
    def _located(self) -> tuple[tuple[str, ...], Sequence[tuple[int, int]]]:
        return located_tokens(self._prose)

    @property
    def _tokens(self) -> tuple[str, ...]:
        return self._located[0]

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(self._tokens)

    @cached_property
    def _places(self) -> dict[tuple[str, ...], list[int]]:
        places: dict[tuple[str, ...], list[int]] = {}
        for at in range(len(self._tokens) - _PHRASE + 1):
            places.setdefault(self._tokens[at : at + _PHRASE], []).append(at)
        return places

    def _count(self, run: tuple[str, ...]) -> int:
        return sum(self._tokens[at : at + len(run)] == run for at in self._places[run[:_PHRASE]])

    def _rarity(self, run: Iterable[str]) -> float:
        rates = everyday_rates(self._reference.language)
        # A word of one letter may be a Chinese character, which is no rarity for not being listed.
        chances = (rates.get(word, _UNLISTED_RATE if len(word) > 1 else 1e-2) for word in run if count_words(word))
        return -sum(map(math.log10, chances))

    def _quote(self, start: int, end: int) -> str:
        spans = self._located[1]
        return " ".join(self._prose[spans[start][0] : spans[end - 1][1]].split())


def _match(one: Sequence[str], at: int, other: Sequence[str], start: int) -> int:
    """For how many tokens the two agree from these places on."""
    length, most = 0, min(len(one) - at, len(other) - start)
    while length < most and one[at + length] == other[start + length]:
        length += 1
    return length


def _wordy(tokens: Sequence[str], start: int, end: int) -> Iterator[tuple[int, int]]:
    """The stretches in a range that are words alone, and long enough for a phrase."""
    for at in range(start, end + 1):
        if at == end or not tokens[at][:1].isalpha():
            if at - start >= _PHRASE:
                yield start, at
            start = at + 1
