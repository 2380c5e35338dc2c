"""The paper's clean-up and tokens, and a case as tables of counts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whilst.text.tokens import normalise

_SEPARATORS = re.escape(".,()-:;`'?![]")
_TOKEN = re.compile(rf"[^\s{_SEPARATORS}]+|[{_SEPARATORS}]")
_FOOTNOTE = re.compile(r"(?<=\S)\(([a-z]?\d{1,2})\)")


def clean(prose: str) -> str:
    """One paragraph format, no capitals, and footnote references in square brackets."""
    return _FOOTNOTE.sub(r"[\1]", normalise(prose).lower())


def tokenise(cleaned: str) -> list[str]:
    """What lies between the paper's separators. Its ranking holds a semicolon, so the separators count too."""
    return _TOKEN.findall(cleaned)


@dataclass(frozen=True, eq=False)
class Counts:
    """A row per document and a column per token."""

    vocabulary: tuple[str, ...]
    table: NDArray[np.int32]
    tokens: NDArray[np.int64]
    """Each document's length. As in the paper, edits leave it alone."""
    words: NDArray[np.int64]
    """The same without marks and numbers."""

    @classmethod
    def of(cls, documents: Sequence[Counter[str]], vocabulary: Sequence[str]) -> "Counts":
        columns = {token: n for n, token in enumerate(vocabulary)}
        table = np.zeros((len(documents), len(columns)), np.int32)
        for row, counts in zip(table, documents, strict=True):
            known = [token for token in counts if token in columns]
            row[[columns[token] for token in known]] = [counts[token] for token in known]
        words = [sum(n for token, n in counts.items() if any(map(str.isalpha, token))) for counts in documents]
        return cls(tuple(vocabulary), table, np.array([counts.total() for counts in documents]), np.array(words))

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {token: n for n, token in enumerate(self.vocabulary)}

    def columns(self, tokens: Sequence[str]) -> list[int]:
        """Where those of the tokens are that the vocabulary has."""
        return [self._columns[token] for token in tokens if token in self._columns]

    def rates(self, tokens: Sequence[str] | None = None) -> NDArray[np.float64]:
        return (self.table if tokens is None else self.table[:, self.columns(tokens)]) / self.tokens[:, None]

    def take(self, rows: NDArray[np.bool_]) -> "Counts":
        return Counts(self.vocabulary, self.table[rows], self.tokens[rows], self.words[rows])

    def changed(self, tokens: Sequence[str], changes: NDArray[np.int64]) -> "Counts":
        """The counts after insertions and deletions, which have a column per token."""
        table = self.table.copy()
        table[:, self.columns(tokens)] += changes
        return replace(self, table=table)
