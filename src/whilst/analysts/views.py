"""What an n-gram analyst sees of a text: all of it, or all but its subject, its names or its common words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from scipy import sparse

from whilst.corpus.counts import Codes, Texts, count_ngrams

View = Literal["chars", "tokens", "masked-chars", "masked-tokens", "nameless-chars", "nameless-tokens", "content"]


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
        match self.view:
            case "chars" | "tokens":
                return texts.counts(self.view, self.orders)
            case "masked-chars":
                stream = texts.masked_chars(self.kept)
            case "masked-tokens":
                stream = texts.masked_tokens(self.kept)
            case "nameless-chars":
                stream = texts.nameless("chars", self.kept)
            case "nameless-tokens":
                stream = texts.nameless("tokens", self.kept)
            case "content":
                stream = texts.content(self.kept)
        return count_ngrams(stream, self.orders)
