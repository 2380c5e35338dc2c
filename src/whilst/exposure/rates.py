"""How often the writer and the crowd use any one word or mark."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from whilst.corpus.counts import Texts, token_code
from whilst.text.language import everyday_rates

_NOISE = 0.3


@dataclass(frozen=True)
class Rate:
    """Per 1,000 words and marks."""

    feature: str
    writer_rate: float
    crowd_rate: float


class Rates:
    def __init__(self, own: Sequence[str], others: Sequence[str], language: str) -> None:
        """Texts are normalised. With no others, the crowd is the language at large."""
        self._own, self._others, self._language = _rates(own), _rates(others), language

    def of(self, token: str) -> Rate:
        code = token_code(token)
        crowd = self._others.get(code, 0.0) if self._others else 1000 * everyday_rates(self._language).get(token, 0)
        return Rate(token, self._own.get(code, 0.0), crowd)

    def usual(self, token: str) -> float:
        """The token's share of the crowd's text or of the language at large, whichever is greater."""
        return max(self.of(token).crowd_rate / 1000, everyday_rates(self._language).get(token, 0))

    def most_telling(self, removed: Iterable[str], added: Iterable[str]) -> Rate | None:
        """The token that best explains an edit: one that the writer overuses and it removes, or the reverse."""
        rates = [(sign, self.of(token)) for sign, found in ((1, removed), (-1, added)) for token in sorted(found)]
        gaps = [s * (r.writer_rate - r.crowd_rate) / (r.writer_rate + r.crowd_rate + _NOISE) ** 0.5 for s, r in rates]
        return rates[int(np.argmax(gaps))][1] if gaps and max(gaps) > 0 else None


def _rates(texts: Sequence[str]) -> dict[int, float]:
    codes, counts = np.unique(Texts.of(texts).stream("tokens").codes, return_counts=True)
    return dict(zip(codes.tolist(), (1000 * counts / max(counts.sum(), 1)).tolist(), strict=True))
