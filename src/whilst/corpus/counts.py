"""Texts as arrays of integers, and their n-gram counts, made once for every analyst and fold."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, groupby, pairwise
from struct import Struct
from typing import Literal, overload
from zlib import crc32

import numpy as np
import scipy  # It loads `sparse` on first use, and Delta needs none.
from numpy.typing import NDArray

from whilst.corpus.ascii_codes import ascii_codes
from whilst.corpus.threads import each
from whilst.text.tokens import WORD, tokens

Codes = NDArray[np.uint64]
Indices = NDArray[np.intp]
Items = Literal["chars", "words", "tokens"]

BITS = 21
"""N-grams are hashed into 2**BITS columns, so counts don't depend on which texts they were made with."""

_MIX = np.uint64(0x9E3779B97F4A7C15)
_BATCH = 60_000
_ASCII_BATCH = 100_000
_LEAST_ASCII = 5_000
_THREADED_ITEMS = 1_000_000
_PACK = Struct("Q").pack
_MOST_CHUNKS = 300_000
_LONGEST_CHUNK = 30
_SLOT_SHIFT = np.uint64(44)
_LENGTH_BITS = np.uint64(0xFFFFFFFF)


@dataclass(frozen=True)
class Stream:
    """The items of several texts, end to end. Text `i` is `codes[bounds[i]:bounds[i + 1]]`."""

    codes: NDArray[np.unsignedinteger]
    bounds: Indices

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @property
    def lengths(self) -> Indices:
        return np.diff(self.bounds)

    @property
    def rows(self) -> Indices:
        """The text that each item is in."""
        return np.repeat(np.arange(len(self)), self.lengths)

    def take(self, rows: Sequence[int] | Indices) -> Stream:
        parts = [self.codes[self.bounds[row] : self.bounds[row + 1]] for row in rows]
        return Stream(np.concatenate([self.codes[:0], *parts]), _bounds([len(part) for part in parts]))

    def keep(self, wanted: NDArray[np.bool_]) -> Stream:
        return Stream(self.codes[wanted], np.concatenate([[0], np.cumsum(wanted)])[self.bounds])

    def batches(self, size: int = _BATCH) -> Iterator[Stream]:
        """Runs of whole texts of about `size` items, which keeps working arrays in the processor's cache."""
        first = 0
        while first < len(self):
            last = max(first + 1, int(np.searchsorted(self.bounds, self.bounds[first] + size, "right")) - 1)
            bounds = self.bounds[first : last + 1]
            yield Stream(self.codes[bounds[0] : bounds[-1]], bounds - bounds[0])
            first = last

    def hashes(self, longest: int) -> Iterator[tuple[Codes, NDArray[np.bool_]]]:
        """For n from 1 up: the hash of the n-gram that ends at each item, and whether it lies within one text."""
        codes = self.codes.astype(np.uint64)
        position = np.arange(len(codes)) - np.repeat(self.bounds[:-1], self.lengths)
        hashed = np.ones_like(codes)
        for n in range(1, longest + 1):
            shorter, hashed = hashed ^ (hashed >> np.uint64(29)), codes.copy()
            hashed[1:] += shorter[:-1]
            hashed[:1] += np.uint64(1)
            hashed *= _MIX
            yield hashed, position >= n - 1


def count_ngrams(stream: Stream, orders: Sequence[int]) -> scipy.sparse.csr_array:
    """A row per text, with a column per hashed n-gram of the given lengths."""
    if not len(stream):
        return scipy.sparse.csr_array((0, 1 << BITS), dtype=np.float32)
    batches = each(partial(_count_batch, orders), stream.batches(), threaded=len(stream.codes) > _THREADED_ITEMS)
    counts, columns, sizes = map(np.concatenate, zip(*batches, strict=True))
    return scipy.sparse.csr_array((counts, columns, _bounds(sizes).astype(np.int32)), (len(stream), 1 << BITS))


def _count_batch(orders: Sequence[int], batch: Stream) -> tuple[NDArray[np.float32], NDArray[np.int32], Indices]:
    """One sort counts all the texts, with each n-gram's row in the high bits of its key."""
    kind = np.uint32 if len(batch) < 1 << (32 - BITS) else np.uint64
    edges = (np.arange(len(batch) + 1) << BITS).astype(kind)
    rows = np.repeat(edges[:-1], batch.lengths)
    keys = [
        (rows | (hashed >> np.uint64(64 - BITS)).astype(kind))[whole]
        for n, (hashed, whole) in enumerate(batch.hashes(max(orders)), 1)
        if n in orders
    ]
    distinct, times = np.unique(np.concatenate(keys), return_counts=True)
    columns = (distinct & kind((1 << BITS) - 1)).astype(np.int32)
    return times.astype(np.float32), columns, np.diff(np.searchsorted(distinct, edges))


class Texts(Sequence[str]):
    """Normalised texts that remember their streams and counts. A subset borrows those of the whole."""

    def __init__(self, texts: Sequence[str], origin: tuple[Texts, Indices] | None = None) -> None:
        self._texts = texts
        self._origin = origin
        self._counts: dict[Hashable, scipy.sparse.csr_array] = {}

    @classmethod
    def of(cls, texts: Sequence[str]) -> Texts:
        return texts if isinstance(texts, Texts) else cls(texts)

    def __len__(self) -> int:
        return len(self._texts)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[str]: ...
    def __getitem__(self, index: int | slice) -> str | Sequence[str]:
        return self._texts[index]

    def take(self, rows: Sequence[int] | Indices) -> Texts:
        return Texts([self._texts[row] for row in rows], (self, np.asarray(rows, np.intp)))

    def stream(self, items: Items) -> Stream:
        if items == "chars":
            joined = "".join(self._texts).encode("utf-32-le", "surrogatepass")
            return Stream(np.frombuffer(joined, "<u4"), _bounds([len(text) for text in self._texts]))
        return self._tokens if items == "tokens" else self._tokens.keep(is_word(self._tokens.codes))

    def counts(self, items: Items, orders: Sequence[int]) -> scipy.sparse.csr_array:
        return self._remember((items, *orders), lambda texts: count_ngrams(texts.stream(items), orders))

    def commonest(self, items: Literal["words", "tokens"], count: int) -> Codes:
        """The codes of the most frequent words or tokens, most frequent first."""
        return (self._ranking if items == "tokens" else self._ranking[is_word(self._ranking)])[:count]

    def widest(self, labels: Sequence[str], count: int) -> Codes:
        """The words that most authors use most steadily. One author's subject can make a word common, but not this."""
        _, owners, sizes = np.unique(np.array(labels, object), return_inverse=True, return_counts=True)
        common = self.commonest("words", 5 * count)
        shares = scipy.sparse.csr_array((1 / sizes[owners], (owners, np.arange(len(owners)))))
        steadiness = (shares @ count_chosen(self.stream("words"), common).sign()).sqrt().sum(0)
        return common[np.argsort(-steadiness, kind="stable")[:count]]

    def nameless(self, items: Literal["chars", "tokens"], kept: Codes) -> Stream:
        """The characters or tokens, with one mark in place of each capitalised word but those kept."""
        chars, codes = self.stream("chars"), self._tokens.codes
        places, lengths = np.flatnonzero(~_is_space(chars.codes)), token_lengths(codes)
        starts = places[np.cumsum(lengths) - lengths]
        names = _is_content(codes, kept) & _CAPITALS[np.minimum(chars.codes[starts], len(_CAPITALS) - 1)]
        if items == "tokens":
            return Stream(np.where(names, np.uint64(1), codes), self._tokens.bounds)
        shown, marked = np.ones(len(chars.codes), bool), chars.codes.copy()
        shown[places] = ~np.repeat(names, lengths)
        shown[starts[names]], marked[starts[names]] = True, ord("*")
        return Stream(marked, chars.bounds).keep(shown)

    def masked_chars(self, kept: Codes) -> Stream:
        """The characters, with an asterisk for each letter of every word but those kept."""
        chars, codes = self.stream("chars"), self._tokens.codes
        hidden = np.zeros(len(chars.codes), bool)
        hidden[~_is_space(chars.codes)] = np.repeat(_is_content(codes, kept), token_lengths(codes))
        return Stream(np.where(hidden, np.uint32(ord("*")), chars.codes), chars.bounds)

    def masked_tokens(self, kept: Codes) -> Stream:
        """The tokens, with one and the same code for every word but those kept."""
        codes = self._tokens.codes
        return Stream(np.where(_is_content(codes, kept), np.uint64(1), codes), self._tokens.bounds)

    def content(self, common: Codes) -> Stream:
        """The words that are not among the common ones."""
        return self._tokens.keep(_is_content(self._tokens.codes, common))

    @cached_property
    def _tokens(self) -> Stream:
        if self._origin:
            return self._origin[0]._tokens.take(self._origin[1])
        parts = list(_coded(self._texts))
        return Stream(np.concatenate([np.zeros(0, np.uint64), *parts]), _bounds([len(part) for part in parts]))

    @cached_property
    def _ranking(self) -> Codes:
        codes, times = np.unique(self._tokens.codes, return_counts=True)
        return codes[np.argsort(-times, kind="stable")].astype(np.uint64)

    def _remember(self, key: Hashable, count: Callable[[Texts], scipy.sparse.csr_array]) -> scipy.sparse.csr_array:
        if self._origin:
            return self._origin[0]._remember(key, count)[self._origin[1]]
        if key not in self._counts:
            self._counts[key] = count(self)
        return self._counts[key]


def token_code(token: str) -> int:
    """A hash of the token in lower case, then its length, then one bit for whether it is a word."""
    hashed = crc32(token.lower().encode("utf-8", "surrogatepass"))
    return hashed << 32 | len(token) << 1 | (token[:1].isalpha() or bool(WORD.match(token)))


def token_lengths(codes: NDArray[np.unsignedinteger]) -> Indices:
    return ((codes & _LENGTH_BITS) >> np.uint64(1)).astype(np.intp)


def is_word(codes: NDArray[np.unsignedinteger]) -> NDArray[np.bool_]:
    return (codes & np.uint64(1)).astype(bool)


def ranks_among(codes: NDArray[np.unsignedinteger], chosen: Codes) -> Indices:
    """Where each code stands in `chosen`, or -1."""
    if not len(chosen):
        return np.full(len(codes), -1, np.intp)
    if len(codes) < _BATCH:
        order = np.argsort(chosen)
        found = order[np.minimum(np.searchsorted(chosen[order], codes), len(chosen) - 1)]
        return np.where(chosen[found] == codes, found, -1)
    # Codes begin with a hash, so a table finds most at once. The few that share a slot take a pass each.
    table = np.zeros(1 << (64 - int(_SLOT_SHIFT)), np.int32)
    table[chosen >> _SLOT_SHIFT] = np.arange(len(chosen))
    found = table[codes >> _SLOT_SHIFT].astype(np.intp)
    found[chosen[found] != codes] = -1
    for displaced in np.flatnonzero(table[chosen >> _SLOT_SHIFT] != np.arange(len(chosen))):
        found[codes == chosen[displaced]] = displaced
    return found


def count_chosen(stream: Stream, chosen: Codes) -> scipy.sparse.csr_array:
    """A row per text, with a column for each chosen item."""
    columns = ranks_among(stream.codes, chosen)
    found = columns >= 0
    cells = np.ones(found.sum(), np.float32), (stream.rows[found], columns[found])
    return scipy.sparse.csr_array(cells, (len(stream), len(chosen)))


def _coded(texts: Sequence[str]) -> Iterator[Codes]:
    """Each text's token codes. Those in ASCII are coded together, in batches that stay in the processor's cache."""
    sizes = [len(text) + 1 for text in texts]
    for _, batch in groupby(zip(texts, accumulate(sizes), strict=True), lambda pair: pair[1] // _ASCII_BATCH):
        own = [text for text, _ in batch]
        plain = [text for text in own if text.isascii()]
        quick: dict[str, Codes] = {}
        if sum(map(len, plain)) > _LEAST_ASCII:
            codes, starts = ascii_codes(" ".join(plain))
            edges = np.searchsorted(starts, _bounds([len(text) + 1 for text in plain])).tolist()
            quick = {text: codes[start:end] for text, (start, end) in zip(plain, pairwise(edges), strict=True)}
        for text in own:
            yield quick[text] if text in quick else np.frombuffer(b"".join(map(_CHUNKS.__getitem__, text.split())), "Q")


class _ChunkCodes(dict[str, bytes]):
    """The packed codes of the tokens between two spaces. Most such chunks recur, so few need tokenising."""

    def __missing__(self, chunk: str) -> bytes:
        parts = [chunk] if chunk.isascii() and chunk.isalpha() else tokens(chunk)
        codes = _PACK(token_code(chunk)) if parts == [chunk] else b"".join(map(self.__getitem__, parts))
        if len(self) > _MOST_CHUNKS:
            self.clear()
        if len(chunk) <= _LONGEST_CHUNK:
            self[chunk] = codes
        return codes


def _is_content(codes: NDArray[np.unsignedinteger], kept: Codes) -> NDArray[np.bool_]:
    return is_word(codes) & (ranks_among(codes, kept) < 0)


def _is_space(chars: NDArray[np.unsignedinteger]) -> NDArray[np.bool_]:
    return _SPACES[np.minimum(chars, len(_SPACES) - 1)]


def _bounds(lengths: Sequence[int] | Indices) -> Indices:
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.intp)


_CHUNKS = _ChunkCodes()
_SPACES = np.array([chr(code).isspace() for code in range(0x3002)])
_CAPITALS = np.array([chr(code).isupper() for code in range(0x2001)])
