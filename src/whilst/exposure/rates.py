"""How often the writer and the crowd use any one word or mark."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from whilst.corpus.counts import Stream, Texts, is_word, token_code
from whilst.text.language import everyday_rates

_NOISE = 0.3
_ENOUGH_TOKENS = 1_000_000
_LONGEST_RUN = 3


@dataclass(frozen=True)
class Rate:
    """Per 1,000 words and marks."""

    feature: str
    writer_rate: float
    crowd_rate: float


class Rates:
    def __init__(self, own: Sequence[str], others: Sequence[str], language: str) -> None:
        """Texts are normalised. With no others, the crowd is the language at large."""
        self._streams = Texts.of(own).stream("tokens"), Texts.of(others).stream("tokens")
        self._own, self._others = map(_rates, self._streams)
        self._language = language
        self.has_crowd = bool(self._others)
        self.own_length = len(self._streams[0].codes)

    def of(self, token: str) -> Rate:
        code = token_code(token)
        crowd = self._others.get(code, 0.0) if self._others else 1000 * everyday_rates(self._language).get(token, 0)
        return Rate(token, self._own.get(code, 0.0), crowd)

    def of_wordings(self, wordings: Sequence[tuple[str, ...]]) -> dict[tuple[str, ...], tuple[float, float]]:
        """The writer's and the crowd's rate of each run of tokens. The language at large has rates for words alone."""
        single = {wording: self.of(wording[0]) for wording in wordings if len(wording) == 1}
        found: dict[tuple[str, ...], tuple[float, float]]
        found = {w: (r.writer_rate, r.crowd_rate) for w, r in single.items() if self.has_crowd or r.crowd_rate}
        if self.has_crowd and (longer := sorted(set(wordings) - single.keys())):
            own, theirs = (runs.rates(longer) for runs in self._runs)
            found.update(zip(longer, zip(own, theirs, strict=True), strict=True))
        return found

    @cached_property
    def _runs(self) -> "list[_Runs]":
        return [_Runs(stream) for stream in self._streams]

    def words_between(self, marks: Iterable[str]) -> tuple[float, float]:
        """How many words the writer and the crowd have for each of these marks, or 0 with none to count."""
        chosen = np.array([token_code(mark) for mark in marks], np.uint64)
        counts = [(is_word(stream.codes).sum(), np.isin(stream.codes, chosen).sum()) for stream in self._streams]
        own, theirs = (float(words / stops) if stops else 0.0 for words, stops in counts)
        return (own, theirs) if own else (0.0, 0.0)

    def usual(self, token: str) -> float:
        """The token's share of the crowd's text or of the language at large, whichever is greater."""
        return max(self.of(token).crowd_rate / 1000, everyday_rates(self._language).get(token, 0))

    def most_telling(self, removed: Iterable[str], added: Iterable[str]) -> Rate | None:
        """The token that best explains an edit: one that the writer overuses and it removes, or the reverse."""
        rates = [(sign, self.of(token)) for sign, found in ((1, removed), (-1, added)) for token in sorted(found)]
        gaps = [s * (r.writer_rate - r.crowd_rate) / (r.writer_rate + r.crowd_rate + _NOISE) ** 0.5 for s, r in rates]
        return rates[int(np.argmax(gaps))][1] if gaps and max(gaps) > 0 else None


class _Runs:
    """Every run of two or three tokens in a stream or, in a long one, in parts from end to end."""

    def __init__(self, stream: Stream) -> None:
        self._length, found = 0, [np.zeros(0, np.uint64)]
        for batch in islice(stream.batches(), 0, None, len(stream.codes) // _ENOUGH_TOKENS + 1):
            self._length += len(batch.codes)
            found += (hashed[whole] for hashed, whole in islice(batch.hashes(_LONGEST_RUN), 1, None))
        self._sorted = np.sort(np.concatenate(found))

    def rates(self, wordings: Sequence[tuple[str, ...]]) -> list[float]:
        lengths = [len(wording) for wording in wordings]
        codes = np.array([token_code(token) for wording in wordings for token in wording], np.uint64)
        ends = np.cumsum(lengths)
        hashes = [hashed for hashed, _ in Stream(codes, np.append(0, ends)).hashes(max(lengths))]
        keys = np.array([hashes[length - 1][end - 1] for length, end in zip(lengths, ends, strict=True)], np.uint64)
        counts = np.searchsorted(self._sorted, keys, "right") - np.searchsorted(self._sorted, keys, "left")
        return [1000 * count / max(self._length, 1) for count in counts.tolist()]


def _rates(stream: Stream) -> dict[int, float]:
    codes, counts = np.unique(stream.codes, return_counts=True)
    return dict(zip(codes.tolist(), (1000 * counts / max(counts.sum(), 1)).tolist(), strict=True))
