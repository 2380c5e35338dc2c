"""Sentences and long runs of words that a draft shares with the writer's known texts."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePath

import numpy as np

from whilst.corpus.counts import Codes, Indices, Stream, Texts, is_word, token_code
from whilst.exposure.giveaways.kinds import Giveaway
from whilst.text.document import Document
from whilst.text.language import everyday_rates
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens, normalise

_SHINGLE = 5
_GAP = 3
"""Matches are one run across so many words, since a copy may have been touched up."""
_SENTENCE_WORDS = 7
_RUN_WORDS = 12
_LONG_RUN_WORDS = 30
"""Nobody writes so many of another's words by chance, so one colleague who has them too was quoting."""
_STOCK_TEXTS = 3
_UNSPACED = 2
"""In a script without spaces, about so many characters make a word."""
_LEAST_SURPRISE = 23.0
"""Minus the log10 of the chance that the words meet, were they independent. A stock courtesy has under 3 a word."""
_RAREST = 1e-5
"""A name counts as no rarer than this, so that a title such as a firm's is not enough by itself."""
_EVERYDAY = 1e-4
"""A short sentence with no rarer word than this is one that anybody might write."""
_STOPS = frozenset(".!?。！？")


class Copies:
    def __init__(self, own: Sequence[Document], others: Sequence[str]) -> None:
        """`others` are the other candidates' normalised texts."""
        self._own, self._others = own, others
        self._keys, self._rows = _index([normalise(document.prose.text) for document in own])

    def find(self, draft: Document, language: str) -> Iterator[Giveaway]:
        prose = draft.prose.text
        found, places = located_tokens(prose)
        known = {token: token_code(token) for token in set(found)}
        codes = np.array([known[token] for token in found], np.uint64)
        at = np.flatnonzero(is_word(codes)).tolist()
        keys = _shingles(Stream(codes[at], np.array([0, len(at)])))
        first, last = (np.searchsorted(self._keys, keys, side) for side in ("left", "right"))
        for hits in _runs(np.flatnonzero((last > first) & (keys != 0))):
            start, end = at[hits[0] - _SHINGLE + 1], at[hits[-1]]
            shared = [found[at[word]] for word in sorted({hit - back for hit in hits for back in range(_SHINGLE)})]
            span = Span(places[start].start, places[end].end)
            size = len(shared) / (_UNSPACED if language in ("zh", "ja") else 1)
            if size < (_SENTENCE_WORDS if _holds_sentence(prose, span) else _RUN_WORDS):
                continue
            rows = np.concatenate([np.unique(self._rows[first[hit] : last[hit]]) for hit in hits])
            source = self._source(rows, len(hits), draft) if _is_surprising(shared, language) else None
            if source and not self._is_stock(keys[hits], size):
                span = draft.prose.to_source(span)
                yield Giveaway("copied", draft.text[slice(*span)], span, _reason(source, len(shared), len(at)))

    def _source(self, rows: Indices, hits: int, draft: Document) -> Document | None:
        """The text that has most of a run. A run that is patched together from many is only the writer's phrasing."""
        texts, counts = np.unique(rows, return_counts=True)
        for index in np.argsort(-counts, kind="stable"):
            document = self._own[texts[index]]
            if counts[index] >= min(0.8 * hits, _RUN_WORDS) and not _same_file(document, draft):
                return document
        return None

    def _is_stock(self, keys: Codes, size: float) -> bool:
        """Whether the others write it too, as with a disclaimer or a set phrase."""
        theirs = self._theirs
        texts = np.searchsorted(theirs, keys, "right") - np.searchsorted(theirs, keys, "left")
        own = int((texts < (_STOCK_TEXTS if size >= _LONG_RUN_WORDS else 1)).sum())
        return own < min(len(keys) / 2, _RUN_WORDS)

    @cached_property
    def _theirs(self) -> Codes:
        return np.sort(_shingles(Texts.of(self._others).stream("words")))


def _index(texts: Sequence[str]) -> tuple[Codes, Indices]:
    """Every shingle in order, and the text that it is in."""
    stream = Texts(texts).stream("words")
    keys = _shingles(stream)
    order = np.argsort(keys)
    return keys[order], stream.rows[order]


def _shingles(stream: Stream) -> Codes:
    """For each word, a hash of the run that ends there, or 0 at the start of a text."""
    parts = [np.zeros(0, np.uint64)]
    for batch in stream.batches():
        *_, (hashed, whole) = batch.hashes(_SHINGLE)
        parts.append(np.where(whole, hashed, np.uint64(0)))
    return np.concatenate(parts)


def _runs(hits: Indices) -> list[list[int]]:
    runs = np.split(hits, np.flatnonzero(np.diff(hits) > _SHINGLE + _GAP) + 1)
    return [run.tolist() for run in runs if len(run) > _SENTENCE_WORDS - _SHINGLE]


def _holds_sentence(prose: str, span: Span) -> bool:
    """Whether a run starts and ends where sentences do."""
    before = prose[max(0, span.start - 8) : span.start].rstrip(" \"“'‘()”’")
    after = prose[span.end : span.end + 12].lstrip(" \"”'’)%0123456789")
    return (not before or before[-1] in _STOPS or before[-1] == "\n") and (not after or after[0] in {*_STOPS, "\n"})


def _is_surprising(words: Sequence[str], language: str) -> bool:
    rates = everyday_rates(language)
    plain = len(words) < _RUN_WORDS and all(rates.get(word, 0) > _EVERYDAY for word in words)
    return not plain and -sum(math.log10(max(rates.get(word, 0), _RAREST)) for word in words) >= _LEAST_SURPRISE


def _same_file(known: Document, draft: Document) -> bool:
    """A draft that is saved among the known writing is no copy of itself."""
    try:
        return Path(known.name).samefile(draft.name)
    except (OSError, ValueError):
        return False


def _reason(source: Document, shared: int, words: int) -> str:
    name = PurePath(source.name).name
    if shared > max(words / 2, _LONG_RUN_WORDS):
        return (
            f"Most of the draft is in your known writing, in {name}. If that is only an earlier version that nobody "
            "else has seen, move it out of the known writing."
        )
    return f"These {shared} words are also in your known writing, in {name}. One search would find them."
