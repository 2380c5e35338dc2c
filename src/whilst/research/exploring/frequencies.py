"""The table of frequencies: a row for each whole text, with no sampling and no balance."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

import numpy as np
from scipy import sparse

from whilst.analysts.protocol import Scores
from whilst.errors import WhilstError
from whilst.formats.kinds import SUFFIXES, suffix_of
from whilst.progress import Progress, silent
from whilst.text.document import Document
from whilst.text.tokens import normalise, words

MOST_FEATURES = 20_000
MOST_TEXTS = 5_000
UNKNOWN = ""
"""The author of a text that is in question."""

_LONGEST_NGRAM = 8
_SPACE = "␣"
"""Stands for a space in an n-gram, where a plot would not show one and a spreadsheet would trim it."""


@dataclass(frozen=True, eq=False)
class Table:
    texts: tuple[str, ...]
    authors: tuple[str, ...]
    """Each text's. It is empty where the author is unknown."""
    features: tuple[str, ...]
    """The most frequent first."""
    values: Scores
    """A row per text and a column per feature, in per cent of the text."""
    unit: str = "words"

    def first(self, count: int) -> "Table":
        return replace(self, features=self.features[:count], values=self.values[:, :count])

    def z_scores(self) -> Scores:
        """By the sample standard deviation. A feature that is the same in every text gets zeros."""
        varies = np.ptp(self.values, axis=0) > 0
        return (self.values - self.values.mean(0)) / np.where(varies, self.values.std(0, ddof=1), np.inf)


@dataclass(frozen=True, eq=False)
class Frequencies:
    """Every feature of every text, from which tables are cut."""

    texts: tuple[str, ...]
    authors: tuple[str, ...]
    features: Sequence[str]
    values: sparse.csr_array
    unit: str

    def table(self, mfw: int, culling: float) -> Table:
        """The `mfw` most frequent features, among those in at least `culling` per cent of the texts."""
        if not 1 <= mfw <= MOST_FEATURES:
            raise WhilstError(f"mfw must be from 1 to {MOST_FEATURES:,}, and is {mfw}")
        if not 0 <= culling <= 100:
            raise WhilstError(f"culling must be from 0 to 100, and is {culling:g}")
        presence = np.bincount(self.values.indices, minlength=len(self.features))
        chosen = np.flatnonzero(100 * presence >= culling * len(self.texts))[:mfw]
        if not len(chosen):
            raise WhilstError(f"none of the {self.unit} is in {culling:g}% of the texts; lower the culling")
        features = tuple(self.features[column] for column in chosen)
        return Table(self.texts, self.authors, features, self.values[:, chosen].toarray(), self.unit)


def frequencies(
    documents: Sequence[tuple[str, Document]], chars: int | None = None, progress: Progress = silent
) -> Frequencies:
    """Of words, or of n-grams of `chars` characters, in each author's document."""
    if chars is not None and not 1 <= chars <= _LONGEST_NGRAM:
        raise WhilstError(f"character n-grams must be from 1 to {_LONGEST_NGRAM} long, not {chars}")
    check_size(len(documents))
    unit = f"character {chars}-grams" if chars else "words"

    def items() -> Iterable[Iterable[str]]:
        for done, (_, document) in enumerate(documents):
            progress("Counting", done, len(documents))
            yield _ngrams(document, chars) if chars else words_of(document)

    features, counts = counted(items())
    lengths = counts.sum(1)
    if not lengths.all():
        raise WhilstError(f"{documents[lengths.argmin()][1].name}: it holds no {unit}")
    counts.data = 100 * counts.data / np.repeat(lengths, np.diff(counts.indptr))
    return Frequencies(_labels(documents), tuple(author for author, _ in documents), features, counts, unit)


def check_size(texts: int) -> None:
    if texts < 2:
        raise WhilstError("there must be at least two texts to compare")
    if texts > MOST_TEXTS:
        raise WhilstError(f"there are {texts:,} texts, over the limit of {MOST_TEXTS:,}; choose some with --only")


def words_of(document: Document) -> list[str]:
    return words(normalise(document.prose.text).lower())


def counted(texts: Iterable[Iterable[str]]) -> tuple[list[str], sparse.csr_array]:
    """The distinct items, by falling count and then by alphabet, and how often each text has each."""
    places: dict[str, int] = {}
    columns, times = [], []
    for counts in map(Counter, texts):
        columns.append(np.array([places.setdefault(item, len(places)) for item in counts], np.int32))
        times.append(np.fromiter(counts.values(), float))
    matrix = sparse.csr_array(
        (np.concatenate(times), np.concatenate(columns), np.cumsum([0, *map(len, columns)])), (len(times), len(places))
    )
    items = sorted(places)
    order = np.array([places[item] for item in items], np.intp)
    ranking = np.argsort(-matrix.sum(0)[order], kind="stable")
    return [items[rank] for rank in ranking], matrix[:, order[ranking]]


def _ngrams(document: Document, size: int) -> Iterable[str]:
    text = normalise(document.prose.text).lower().replace(" ", _SPACE)
    return map("".join, zip(*(text[offset:] for offset in range(size)), strict=False))


def _labels(documents: Sequence[tuple[str, Document]]) -> tuple[str, ...]:
    """Author_Title, as stylo has it, with a number after a label that is taken."""
    labels: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for author, document in documents:
        title = PurePath(document.name).name
        title = PurePath(title).stem if suffix_of(title) in SUFFIXES else title
        named = author == UNKNOWN or f"{title}_".casefold().startswith(f"{author}_".casefold())
        label = wanted = title if named else f"{author}_{title}"
        while label in labels:
            repeats[wanted] += 1
            label = f"{wanted} ({repeats[wanted] + 1})"
        labels[label] = None
    return tuple(labels)
