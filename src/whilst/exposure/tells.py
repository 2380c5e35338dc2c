"""Words and marks whose rate in a draft is the writer's rather than the crowd's."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.corpus.counts import count_chosen, token_code
from whilst.corpus.samples import Samples
from whilst.exposure.dtr import rank_stumps
from whilst.text.language import common_words, everyday_rates
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens, tokens, words

_LEAST_RATE = 0.001
"""The p of DTR(p): a word takes part if some candidate uses it this often."""
_LEAST_GAIN = 0.05
_MOST_WORDS = 2_000
_MOST_TELLS = 40
_EVERYDAY_WORDS = 1_500
_SHORT_WORDS = 100
_UNUSUAL = 2.0
_SCRAPS = frozenset("bcfghjkmnpqrtvwxz$€£%@")


@dataclass(frozen=True)
class Tell:
    """Rates and the threshold are per 1,000 words and marks."""

    feature: str
    change: int
    """How many to add, or if negative to remove, for the draft to cross the threshold."""
    writer_rate: float
    crowd_rate: float
    draft_rate: float
    threshold: float
    spans: tuple[Span, ...] = ()
    advice: str = ""
    """How to make the change without changing what is said."""


@dataclass(frozen=True)
class Marker:
    """A word that parts the writer from the crowd, whatever the draft."""

    code: int
    feature: str
    writer_rate: float
    crowd_rate: float
    threshold: float
    above: bool
    strength: float

    def excess(self, count: int, length: int) -> int:
        """The signed change that takes a text of `length` tokens to the crowd's side of the threshold."""
        boundary = self.threshold * length / 1000
        return min(0, math.floor(boundary) - count) if self.above else max(0, math.floor(boundary) + 1 - count)


def crowd_markers(samples: Samples, me: str) -> tuple[Marker, ...]:
    """The DTR ranking of the writer against all the other candidates."""
    stream, labels = samples.texts.stream("tokens"), np.array(samples.labels, object)
    chosen = samples.texts.commonest("tokens", _MOST_WORDS)
    rates = count_chosen(stream, chosen).toarray() * (1000 / np.maximum(stream.lengths, 1)[:, None]).astype(np.float32)
    means = {author: rates[labels == author].mean(0) for author in set(samples.labels)}
    frequent = np.flatnonzero(np.max(list(means.values()), 0) > 1000 * _LEAST_RATE)
    writer, crowd = means.pop(me), np.mean([means[author] for author in sorted(means)], 0)
    stumps = rank_stumps(rates[:, frequent], labels == me, balanced=True)
    spellings = _spellings(samples, set(chosen[frequent].tolist()))
    markers = []
    for column, threshold, above, gain in zip(
        frequent[stumps.feature], stumps.threshold, stumps.above, stumps.gain, strict=True
    ):
        code, own, rest = int(chosen[column]), float(writer[column]), float(crowd[column])
        # With few texts, a split can go against the means by luck, and a word that is merely rare looks avoided.
        if gain >= _LEAST_GAIN and above == (own > rest) and max(own, rest) > 1000 * _LEAST_RATE:
            markers.append(Marker(code, spellings[code], own, rest, float(threshold), bool(above), float(gain)))
    return tuple(marker for marker in markers if not is_scrap(marker.feature))


def everyday_markers(own: Sequence[str], language: str) -> tuple[Marker, ...]:
    """Common words that the writer uses far more than the language at large does, across their texts."""
    counts = [Counter(tokens(text.lower())) for text in own]
    total: Counter[str] = sum(counts, Counter())
    length, everyday = total.total(), everyday_rates(language)
    # Rarer words tell of the subject, unless the writer returns to them in most of their texts.
    common, markers = common_words(language, _EVERYDAY_WORDS), []
    for word, count in total.items():
        if (
            count < 3
            or word not in everyday
            or not words(word)
            or (len(word) == 1 and word.isascii() and word not in common[:_SHORT_WORDS])
        ):
            continue
        spread = sum(word in one for one in counts) / len(counts)
        ratio = count / length / everyday[word]
        if ratio >= _UNUSUAL and spread >= (0.25 if word in common else 0.6):
            rate, usual = 1000 * count / length, 1000 * everyday[word]
            strength = spread * math.log(ratio) * (1 - 2 / count) * (1 if word in common else 0.3)
            markers.append(Marker(token_code(word), word, rate, usual, math.sqrt(rate * usual), True, strength))
    return tuple(sorted(markers, key=lambda marker: (-marker.strength, marker.feature)))


def find_tells(prose: str, markers: Sequence[Marker]) -> tuple[Tell, ...]:
    """The markers on whose writer's side the draft falls, in rank order."""
    places = token_places(prose)
    length, found = max(sum(map(len, places.values())), 1), []
    for marker in markers:
        spans = places.get(marker.feature, [])
        if change := marker.excess(len(spans), length):
            rates = marker.writer_rate, marker.crowd_rate, 1000 * len(spans) / length, marker.threshold
            found.append(Tell(marker.feature, change, *rates, tuple(spans)))
    return tuple(found[:_MOST_TELLS])


def is_scrap(token: str) -> bool:
    """A number, a currency sign, or an initial. No writer can add or remove those."""
    return token.isdigit() or token in _SCRAPS


def token_places(prose: str) -> dict[str, list[Span]]:
    """Where each token stands, by its normalised lower-case form."""
    places = defaultdict(list)
    for token, span in zip(*located_tokens(prose), strict=True):
        places[token].append(span)
    return dict(places)


def _spellings(samples: Samples, codes: set[int]) -> dict[int, str]:
    """The token behind each code, from the first text that has it."""
    stream = samples.texts.stream("tokens")
    found: dict[int, str] = {}
    for row, text in enumerate(samples.texts):
        own = stream.codes[stream.bounds[row] : stream.bounds[row + 1]].tolist()
        if not codes.isdisjoint(own):
            found |= {code: token.lower() for code, token in zip(own, tokens(text), strict=True) if code in codes}
            codes = codes - found.keys()
    return found
