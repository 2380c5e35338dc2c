"""Everything that was read, with its dates, from which corpora are made without reading again."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from whilst.corpus.boilerplate import own_records
from whilst.corpus.catalogues import catalogued
from whilst.corpus.corpus import Absent, Corpus
from whilst.corpus.duplicates import distinct, without_copies
from whilst.corpus.files import Found, files_in_memory, files_under, nothing_in, read_files
from whilst.corpus.names import Names, labels_for, name_key, namesakes
from whilst.corpus.pooling import POOL, SCRAP, pooled, pooled_chat
from whilst.corpus.shelving import shelved
from whilst.corpus.suspects import AUTOMATED, Filters, choose
from whilst.errors import WhilstError
from whilst.formats.source import Collection, Record
from whilst.progress import Progress, silent
from whilst.text.document import Document

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_MOSTLY = 0.9
"""A sender is automated if this share of their mail looks so."""


class Entry(NamedTuple):
    record: Record
    name: str
    """Where it was found, for messages."""
    folder: str
    """The first folder below the given path, which may be its sender's own."""


@dataclass(frozen=True)
class Sources:
    """They add up with `+`, and what two of them share counts once."""

    documents: tuple[tuple[str, Document], ...] = ()
    entries: tuple[Entry, ...] = ()
    names: Names = field(default_factory=dict)
    """Every author in the order added, with what an export's list of members calls them."""
    programs: frozenset[str] = frozenset()
    """Senders of whom something was skipped for being automatic."""
    warnings: tuple[str, ...] = ()
    guessed: bool = False
    """Whether some file's author was only taken from its name."""
    date_doubts: tuple[str, ...] = ()
    """Warnings that matter only if texts are chosen by date."""

    @classmethod
    def from_paths(cls, paths: Paths, *, encoding: str | None = None, progress: Progress = silent) -> "Sources":
        given, warnings = listed(paths), list[str]()
        groups = [read_files(files_under(path, warnings), encoding, progress, warnings) for path in given]
        return cls._gathered(groups, warnings)._not_empty(", ".join(map(str, given))) if given else cls()

    @classmethod
    def from_files(
        cls, files: Iterable[tuple[str, bytes]], *, encoding: str | None = None, progress: Progress = silent
    ) -> "Sources":
        """From relative names and contents in memory. One folder around all the authors' is ignored."""
        warnings: list[str] = []
        found = read_files(files_in_memory(files, warnings), encoding, progress, warnings)
        return cls._gathered([found], warnings)._not_empty("the chosen files")

    @classmethod
    def from_corpus(cls, corpus: Corpus) -> "Sources":
        documents = tuple((author, document) for author, own in corpus.documents.items() for document in own)
        names = {author: corpus.names.get(author, ()) for author in corpus.documents}
        return cls(documents, names=names, warnings=corpus.warnings)

    def __add__(self, other: "Sources") -> "Sources":
        names = {**self.names, **{author: (*self.names.get(author, ()), *own) for author, own in other.names.items()}}
        warnings = tuple(dict.fromkeys(self.warnings + other.warnings))
        documents, entries = self.documents + other.documents, self.entries + other.entries
        programs, guessed = self.programs | other.programs, self.guessed or other.guessed
        return Sources(documents, entries, names, programs, warnings, guessed, self.date_doubts + other.date_doubts)

    def as_author(self, author: str) -> "Sources":
        """With every file that author's, whatever it is named. Mail, chat and rows stay their senders'."""
        documents = tuple((author, document) for _, document in self.documents)
        return replace(self, documents=documents, names=_roll(documents, self.entries, self.names), guessed=False)

    def corpus(
        self, aliases: Mapping[str, str] | None = None, filters: Filters | None = None, *, first_keeps: bool = False
    ) -> Corpus:
        """With `first_keeps`, a text under two authors stays with the one added first, so adding takes nothing away."""
        filters = filters or Filters()
        warnings = [*self.warnings, *(self.date_doubts if filters.period_options else ())]
        names = self._names()
        labels = labels_for(names, aliases or {}, self._owners(names))
        known_as: dict[str, dict[str, None]] = defaultdict(dict)
        for author, label in labels.items():
            known_as[label] |= dict.fromkeys(name for name in (author, *names[author]) if name != label)
        if copied := sum(not entry.record.text for entry in self._own_entries):
            warnings.append(f"skipped {copied:,} of the messages: it only repeats what someone else sent earlier")
        entries = [entry for entry in self._own_entries if entry.record.text]
        timely = _within(entries, filters, bool(self.documents), warnings)
        documents = self._documents(timely, labels, warnings, first_keeps)
        absent = {label: Absent(AUTOMATED) for label in self.programs.difference(labels)}
        for label in {labels[e.record.author] for e in entries} - {labels[e.record.author] for e in timely}:
            absent[label] = Absent(filters.period_options, tuple(known_as[label]))
        if not documents and (self.documents or self.entries):
            raise nothing_in("the corpus", warnings[::-1])
        kept = {label: tuple(known_as[label]) for label in documents if known_as[label]}
        left_out = {label: one for label, one in absent.items() if label not in documents}
        automated = self._automated(labels).intersection(documents)
        warnings += namesakes(documents, kept)
        whole = Corpus(documents, tuple(warnings), kept, left_out, automated, signatures=self._signatures(labels))
        return choose(whole, filters)

    @classmethod
    def _gathered(cls, groups: Sequence[Sequence[Found]], warnings: list[str]) -> "Sources":
        """From what was found under each path. A table of file names under one may be about the files of another."""
        catalogue = catalogued([one for found in groups for one in found], warnings)
        whole = sum((cls._under_one_path(found, catalogue, warnings) for found in groups), cls())
        return replace(whole, warnings=tuple(dict.fromkeys(warnings)))

    @classmethod
    def _under_one_path(cls, found: Sequence[Found], catalogue: Mapping[str, str], warnings: list[str]) -> "Sources":
        collections = [(file, content) for file, content in found if isinstance(content, Collection)]
        entries = tuple(
            Entry(
                record,
                f"{file.name} no. {number}" if len(content.records) > 1 and record.medium != "chat" else file.name,
                file.parts[0] if len(file.parts) > 1 and record.medium != "chat" else "",
            )
            for file, content in collections
            for number, record in enumerate(content.records, 1)
        )
        people = {author: own for _, content in collections for author, own in content.people.items()}
        programs = frozenset(sender for _, content in collections for sender in content.programs)
        documents, guessed = shelved(found, catalogue, warnings)
        doubts = tuple(
            f"{file.name}: its dates could be read two ways, and were taken as {content.guessed_dates}"
            for file, content in collections
            if content.guessed_dates
        )
        return cls(documents, entries, _roll(documents, entries, people), programs, (), guessed, doubts)

    def _not_empty(self, where: str) -> "Sources":
        if not self.documents and not self.entries:
            raise nothing_in(where, self.warnings)
        return self

    @cached_property
    def _own_entries(self) -> list[Entry]:
        """With their senders' own words alone, which may be none."""
        records = own_records([entry.record for entry in self.entries])
        return [Entry(record, *entry[1:]) for entry, record in zip(self.entries, records, strict=True)]

    def _names(self) -> Names:
        shown: dict[str, Counter[str]] = {author: Counter() for author in self.names}
        for (author, name), count in Counter((e.record.author, e.record.display_name) for e in self.entries).items():
            shown[author][name] = count
        return {
            author: (*(name for name, _ in counts.most_common() if name), *self.names[author])
            for author, counts in shown.items()
        }

    def _owners(self, names: Names) -> dict[str, str]:
        """Senders who must not become a second candidate, as a folder or a chat account is already theirs."""
        owners = {name.lower(): author for author, own in self.names.items() for name in own if "@" in name[1:]}
        senders: dict[str, set[str]] = defaultdict(set)
        for entry in self.entries:
            if entry.folder:
                senders[entry.folder].add(entry.record.author)
        folders = {author for author, _ in self.documents}
        for folder, own in senders.items():
            for sender in own:
                alone = len(own) == 1 and folder in folders
                if alone or name_key(folder) in map(name_key, (sender.partition("@")[0], *names[sender])):
                    owners[sender] = folder
        for name, address in self._addresses(names).items():
            owners.setdefault(name, owners.get(address, address))
        return {sender: owner for sender, owner in owners.items() if sender in names}

    def _addresses(self, names: Names) -> dict[str, str]:
        """For senders whom Exchange or a list left with only a full name, the one address that goes by it."""
        senders = {entry.record.author for entry in self.entries if entry.record.medium == "mail"}
        bearers: dict[str, set[str]] = defaultdict(set)
        for address in (sender for sender in senders if "@" in sender):
            for name in names[address]:
                bearers[name_key(name)].add(address)
        nameless = {
            sender: bearers[key] for sender in senders if "@" not in sender and " " in (key := name_key(sender))
        }
        return {sender: min(own) for sender, own in nameless.items() if len(own) == 1}

    def _automated(self, labels: Mapping[str, str]) -> frozenset[str]:
        sent = Counter(labels[entry.record.author] for entry in self.entries)
        marked = Counter(labels[entry.record.author] for entry in self.entries if entry.record.automated)
        people = {labels[author] for author, _ in self.documents}
        return frozenset(label for label, count in marked.items() if count >= _MOSTLY * sent[label]) - people

    def _signatures(self, labels: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
        counts = Counter((labels[record.author], record.signature) for record, _, _ in self._own_entries)
        found: dict[str, list[str]] = defaultdict(list)
        for (label, signature), _ in counts.most_common():
            found[label] += [signature] * bool(signature)
        return {label: tuple(own) for label, own in found.items() if own}

    def _documents(
        self, entries: Sequence[Entry], labels: Mapping[str, str], warnings: list[str], first_keeps: bool
    ) -> dict[str, tuple[Document, ...]]:
        """Each author's files and rows in the order found, then mail and chat by date, with the short ones pooled."""
        texts: dict[str, list[Document]] = {label: [] for label in labels.values()}
        for author, document in self.documents:
            texts[labels[author]].append(document)
        texts = {label: without_copies(own, warnings) for label, own in texts.items()}
        mails: set[int] = set()
        chats: dict[str, dict[tuple[str, float | None], str]] = defaultdict(dict)
        for record, name, _ in sorted(entries, key=_sent):
            if record.medium == "chat":
                # Two exports of one chat can differ in whether they give the seconds.
                chats[labels[record.author]].setdefault((record.text, record.time and record.time // 60), name)
                continue
            texts[labels[record.author]].append(document := Document.from_text(record.text, name))
            if record.medium == "mail":
                mails.add(id(document))
        documents = {
            label: (
                *pooled((text for text in own if id(text) not in mails), SCRAP),
                *pooled((text for text in own if id(text) in mails), POOL),
                *pooled_chat((text, name) for (text, _), name in chats[label].items()),
            )
            for label, own in distinct(texts, warnings, first_keeps=first_keeps).items()
        }
        return {label: own for label, own in documents.items() if own}


def listed(paths: Paths) -> list[str | os.PathLike[str]]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _roll(documents: Iterable[tuple[str, Document]], entries: Iterable[Entry], people: Names) -> Names:
    authors = [*(author for author, _ in documents), *(entry.record.author for entry in entries)]
    return {author: people.get(author, ()) for author in authors}


def _sent(entry: Entry) -> float:
    return 0 if entry.record.medium == "row" else entry.record.time or 0


def _within(entries: list[Entry], filters: Filters, has_files: bool, warnings: list[str]) -> list[Entry]:
    """Those dated in the filters' period, and those with no date."""
    if not filters.period_options:
        return entries
    start, end = filters.period
    times = [entry.record.time for entry in entries if entry.record.time is not None]
    if times and not any(start <= time < end for time in times):
        raise WhilstError(f"{filters.period_options} matches nobody: no text is dated in that period")
    if has_files or len(times) < len(entries):
        warnings.append(f"kept the texts that have no date, such as files, despite {filters.period_options}")
    return [entry for entry in entries if entry.record.time is None or start <= entry.record.time < end]
