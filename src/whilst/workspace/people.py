"""Everyone whose writing has been added, and the same with some of them renamed, merged or removed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from whilst.corpus.corpus import Corpus
from whilst.corpus.sources import Sources
from whilst.corpus.survey import Survey, survey
from whilst.corpus.suspects import Filters

YOU = "you"
"""The label of texts that the writer added as their own. They count for whichever candidate the writer is."""


@dataclass(frozen=True, eq=False)
class People:
    sources: Sources = field(default_factory=Sources)
    since: str | None = None
    until: str | None = None

    @cached_property
    def corpus(self) -> Corpus:
        """A text that was added twice stays with whoever had it first, so adding never takes anything away."""
        if not self.sources.documents and not self.sources.entries:
            return Corpus({})
        return self.sources.corpus(filters=Filters(since=self.since, until=self.until), first_keeps=True)

    @cached_property
    def survey(self) -> Survey:
        return survey(self.corpus) if self.corpus.documents else Survey((), (), ())

    def label_of(self, name: str | None) -> str | None:
        """An address loses its own row when a folder turns out to be its owner's."""
        if name is None or name in self.corpus.documents:
            return name
        return next((label for label, others in self.corpus.names.items() if name in others), None)

    def renamed(self, label: str, name: str | None) -> "People":
        """Another's name merges the two, and None removes all of this person's texts."""
        authors = dict.fromkeys(_authors_under(label, self.corpus), name)
        return replace(self, sources=_relabelled(self.sources, authors))


def with_aliases(sources: Sources, aliases: Mapping[str, str]) -> Sources:
    """The merges of `--alias`, made for good, like those that are made in the page."""
    if not aliases:
        return sources
    corpus = sources.corpus(aliases, first_keeps=True)
    labels = {author: label for label in corpus.documents for author in _authors_under(label, corpus)}
    return _relabelled(sources, {author: label for author, label in labels.items() if author != label})


def _authors_under(label: str, corpus: Corpus) -> list[str]:
    """The folders, addresses and accounts that one row can stand for. A namesake with a row is someone else."""
    return [label, *(name for name in corpus.names.get(label, ()) if name not in corpus.documents)]


def _relabelled(sources: Sources, labels: Mapping[str, str | None]) -> Sources:
    """An old label is remembered as a name to look out for in the draft, and in mail that is added later."""
    names: dict[str, tuple[str, ...]] = {}
    for author, others in sources.names.items():
        if label := labels.get(author, author):
            old = () if author in (label, YOU) else (author,)
            names[label] = (*names.get(label, ()), *old, *others)
    documents = ((labels.get(author, author), document) for author, document in sources.documents)
    entries = []
    for entry in sources.entries:
        if entry.record.author not in labels:
            entries.append(entry)
        elif label := labels[entry.record.author]:
            entries.append(entry._replace(record=replace(entry.record, author=label), folder=""))
    kept = tuple((label, document) for label, document in documents if label)
    return replace(sources, documents=kept, entries=tuple(entries), names=names)
