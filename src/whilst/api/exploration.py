"""Looking at a set of texts, which are read and counted once for any number of views."""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from whilst.analysts.methods import Method
from whilst.corpus.corpus import Corpus
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.formats import read
from whilst.formats.saving import Input, save
from whilst.progress import Progress, silent
from whilst.report.exploring import Result, plots, tables
from whilst.report.figures import save_figure
from whilst.report.safe import csv_text, printable
from whilst.research.exploring import WINDOW
from whilst.research.exploring.components import Components, principal_components
from whilst.research.exploring.distances import Distances, distances
from whilst.research.exploring.frequencies import MOST_FEATURES, UNKNOWN, Frequencies, Table, frequencies
from whilst.research.exploring.rolling import Rolling, rolling
from whilst.research.exploring.table_files import read_table
from whilst.research.exploring.trees import Tree, cluster_tree, consensus_tree
from whilst.research.exploring.zeta import Zeta, zeta
from whilst.text.document import Document

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Text = Document | Path | str

_USUAL_MFW = 500


def explore(
    source: Corpus | str | os.PathLike[str] | None,
    *,
    unknown: Text | Iterable[Text] = (),
    chars: int | None = None,
    culling: float = 0,
    encoding: str | None = None,
    progress: Progress = silent,
) -> "Exploration":
    """`source` is a corpus, or the path of a table of frequencies. `unknown` adds texts that have no author.

    The features are words, or n-grams of `chars` characters, that occur in at least `culling` per cent of the texts.
    """
    given = [unknown] if isinstance(unknown, Text) else unknown
    documents = [_document(text, f"text {number}", encoding) for number, text in enumerate(given, 1)]
    if source is None or isinstance(source, Corpus):
        return Exploration(source or Corpus({}), documents, chars, culling, encoding, progress)
    if documents or chars is not None:
        raise WhilstError(f"{source}: a table is counted already, so it takes no further texts and no n-gram length")
    if Path(source).is_dir():
        raise WhilstError(f"{source}: it is a folder, not a table of frequencies; load it as a corpus")
    return Exploration(Path(source), documents, chars, culling, encoding, progress)


@dataclass(eq=False, repr=False)
class Exploration:
    """Made by `explore`. `mfw` is the number of most frequent features: unless given, 500 or all of a table's."""

    _source: Corpus | Path
    _unknown: list[Document]
    _chars: int | None
    _culling: float
    _encoding: str | None
    _progress: Progress
    _rolled: list[Document] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    """It grows with each view and each saved plot."""

    def table(self, mfw: int | None = None) -> Table:
        usual = _USUAL_MFW if isinstance(self._source, Corpus) else MOST_FEATURES
        table = self._frequencies.table(usual if mfw is None else mfw, self._culling)
        if mfw and len(table.features) < mfw:
            self.warnings.append(f"there are only {len(table.features):,} {table.unit} to use, not {mfw:,}")
        return table

    def distances(self, mfw: int | None = None, *, distance: str = "delta") -> Distances:
        return distances(self.table(mfw), distance)

    def tree(self, mfw: int | None = None, *, distance: str = "delta", linkage: str = "ward") -> Tree:
        return cluster_tree(self.distances(mfw, distance=distance), linkage)

    def consensus(
        self,
        mfw: Iterable[int] = range(100, 1001, 100),
        *,
        distance: str = "delta",
        linkage: str = "ward",
        strength: float = 50,
    ) -> Tree:
        """The clusters that are in over half of the trees, one for each `mfw`, and in `strength` per cent or more."""
        wanted = sorted(set(mfw)) if isinstance(mfw, Iterable) else [mfw]
        if len(wanted) < 2 or wanted[0] < 1:
            raise WhilstError("a consensus needs at least two values of mfw, from 1 up, such as 100:1000:100")
        table = self.table(wanted[-1])
        # The same tree must not vote several times.
        sizes = sorted({min(size, len(table.features)) for size in wanted})
        if len(sizes) < 2:
            raise WhilstError(f"there are only {sizes[0]:,} {table.unit}, so a consensus needs mfw to start lower")
        return consensus_tree(table, sizes, distance, linkage, strength, self._progress)

    def pca(self, mfw: int | None = None) -> Components:
        return principal_components(self.table(mfw))

    def rolling(
        self, text: Text, *, method: "Method | None" = None, window: int = WINDOW, step: int | None = None
    ) -> Rolling:
        """Who each window of words is most like, and where that changes. The step is a quarter window unless given."""
        self._rolled.append(document := _document(text, "text", self._encoding))
        result = rolling(document, self._corpus("rolling attribution"), method, window, step, self._progress)
        self.warnings += result.warnings
        return result

    def zeta(
        self, authors: str | Iterable[str], against: str | Iterable[str] = (), *, segment: int | None = None
    ) -> Zeta:
        """The words that some authors prefer and avoid, against others or else against everyone."""
        corpus = self._corpus("Zeta")
        ours, theirs = (
            sorted({resolve_author(corpus, name) for name in ([group] if isinstance(group, str) else group)})
            for group in (authors, against)
        )
        result = zeta(corpus, ours, theirs or [name for name in corpus.authors if name not in ours], segment)
        self.warnings += result.warnings
        return result

    def figure(self, result: Result) -> "Figure":
        """The result's plot, as a matplotlib figure."""
        return plots.figure(result)

    def save(self, result: Result, path: str | os.PathLike[str]) -> None:
        """As .csv, .json, .png, .svg or .pdf, or a tree as Newick in .nwk. No input is ever replaced."""
        match Path(path).suffix.lower():
            case ".png" | ".svg" | ".pdf":
                self.warnings += save_figure(self.figure(result), Path(path), self._inputs())
                return
            case ".csv":
                text = csv_text(tables.rows(result))
            case ".json":
                text = json.dumps(tables.record(result))
            case ".nwk" if isinstance(result, Tree):
                text = f"{printable(result.newick)}\n"
            case _:
                raise WhilstError(f"{path}: its name must end in .csv, .json, .png, .svg or .pdf, or .nwk for a tree")
        save(path, text.encode(), inputs=self._inputs())

    @cached_property
    def _frequencies(self) -> Frequencies:
        if isinstance(self._source, Path):
            return read_table(self._source, self._encoding, self.warnings)
        known = [(author, own) for author in self._source.authors for own in self._source.documents[author]]
        documents = [*known, *((UNKNOWN, document) for document in self._unknown)]
        return frequencies(documents, self._chars, self._progress)

    def _corpus(self, view: str) -> Corpus:
        if isinstance(self._source, Path):
            raise WhilstError(f"{self._source}: {view} needs the texts themselves, not a table")
        return self._source

    def _inputs(self) -> Sequence[Input]:
        if isinstance(self._source, Path):
            return [self._source]
        return [*(one for own in self._source.documents.values() for one in own), *self._unknown, *self._rolled]


def _document(text: Text, name: str, encoding: str | None) -> Document:
    if isinstance(text, str):
        return Document.from_text(text, name)
    return text if isinstance(text, Document) else read(text, encoding=encoding)
