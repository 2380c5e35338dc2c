"""What an n-gram analyst sees of a text: all of it, or all but its subject, its names or its common words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from scipy import sparse

from whilst.corpus.counts import Codes, Stream, Texts, count_ngrams

View = Literal["chars", "tokens", "masked-chars", "masked-tokens", "nameless-chars", "nameless-tokens", "content"]

_AT_ONCE = 250
"""Hiding words takes several integers per character, so a large corpus is done in parts."""


@dataclass(frozen=True)
class Ngrams:
    view: View
    orders: tuple[int, ...]
    kept: Codes
    """The words that the masked and nameless views never hide, and that `content` leaves out."""

    @classmethod
    def fit(cls, view: View, orders: tuple[int, ...], common: int, known: Texts, labels: Sequence[str]) -> "Ngrams":
        nameless = view in ("nameless-chars", "nameless-tokens")
        return cls(view, orders, known.widest(labels, common) if nameless else known.commonest("words", common))

    def counts(self, texts: Texts) -> sparse.csr_array:
        """A row per text, with a column per hashed n-gram."""
        if self.view in ("chars", "tokens"):
            return texts.counts(self.view, self.orders)
        if len(texts) <= _AT_ONCE:
            return count_ngrams(self._stream(texts), self.orders)
        parts = (texts.take(range(len(texts))[first : first + _AT_ONCE]) for first in range(0, len(texts), _AT_ONCE))
        return sparse.vstack([self.counts(part) for part in parts], "csr")

    def _stream(self, texts: Texts) -> Stream:
        match self.view:
            case "masked-chars":
                return texts.masked_chars(self.kept)
            case "masked-tokens":
                return texts.masked_tokens(self.kept)
            case "nameless-chars":
                return texts.nameless("chars", self.kept)
            case "nameless-tokens":
                return texts.nameless("tokens", self.kept)
            case _:
                return texts.content(self.kept)
