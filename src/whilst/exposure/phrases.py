"""Rare phrases that a draft shares with the writer's own texts and with nobody else's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.corpus.counts import Codes, Stream, Texts, is_word, token_code
from whilst.text.language import everyday_rates
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens

_WORDS = 3
_MOST_PHRASES = 20
_UNLISTED_RATE = 1e-6
_LEAST_RARITY = 8.5
"""Minus the log10 of the chance that these words meet, were they independent. `one of the` has about 5.5."""
_LEAST_RARITY_ALONE = 10.5
"""With no others to show that a phrase such as `don't know why` is everyone's."""


@dataclass(frozen=True)
class Phrase:
    text: str
    count: int
    """How often the writer's own texts have it."""
    spans: tuple[Span, ...]


class PhraseIndex:
    def __init__(self, own: Sequence[str], others: Sequence[str], language: str) -> None:
        """Both lists of texts are normalised."""
        self._language, self._least_rarity = language, _LEAST_RARITY if len(others) else _LEAST_RARITY_ALONE
        keys, counts = np.unique(_phrases(Texts.of(own).stream("tokens")), return_counts=True)
        alone = keys != 0
        for batch in Texts.of(others).stream("tokens").batches():
            theirs = np.sort(_phrases(batch))
            if len(theirs):
                alone &= theirs[np.minimum(np.searchsorted(theirs, keys), len(theirs) - 1)] != keys
        self._counts = dict(zip(keys[alone].tolist(), counts[alone].tolist(), strict=True))

    def find(self, prose: str) -> tuple[Phrase, ...]:
        """The rarest first. Overlapping matches are joined into one longer phrase."""
        found, places = located_tokens(prose)
        codes = {token: token_code(token) for token in set(found)}
        stream = Stream(np.array([codes[token] for token in found], np.uint64), np.array([0, len(found)]))
        runs: list[list[int]] = []
        for last, key in enumerate(_phrases(stream).tolist()):
            if count := self._counts.get(key):
                if runs and runs[-1][1] == last - 1:
                    runs[-1][1:] = last, min(count, runs[-1][2])
                else:
                    runs.append([last - _WORDS + 1, last, count])
        everyday = everyday_rates(self._language) if runs else {}
        phrases: dict[tuple[str, ...], tuple[float, int, list[Span]]] = {}
        for first, last, count in runs:
            wording = found[first : last + 1]
            rarity = -sum(math.log10(everyday.get(token, _UNLISTED_RATE)) for token in wording)
            if rarity >= self._least_rarity:
                span = Span(places[first].start, places[last].end)
                phrases.setdefault(wording, (rarity + 3 * math.log(count), count, []))[2].append(span)
        ranked = sorted(phrases.values(), key=lambda phrase: -phrase[0])[:_MOST_PHRASES]
        return tuple(Phrase(" ".join(prose[slice(*spans[0])].split()), n, tuple(spans)) for _, n, spans in ranked)


def _phrases(stream: Stream) -> Codes:
    """For each token, a hash of the run of words that ends there, or 0 where a mark interrupts the run."""
    *_, (hashed, whole) = stream.hashes(_WORDS)
    wordy = is_word(stream.codes)
    for back in range(_WORDS):
        whole &= np.roll(wordy, back)
    return np.where(whole, hashed, np.uint64(0))
