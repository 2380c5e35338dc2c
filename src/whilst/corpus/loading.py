"""Builds a corpus from folders, mailboxes and tables."""

import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from whilst.corpus.boilerplate import own_texts
from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import distinct, plain_text, without_copies
from whilst.corpus.files import File, files_in_memory, files_under, listing, read_files
from whilst.corpus.names import labels_for, name_key, namesakes
from whilst.corpus.pooling import POOL, SCRAP, pooled
from whilst.errors import WhilstError
from whilst.formats.source import Collection, Record
from whilst.progress import Progress, silent
from whilst.text.document import Document

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_LETTER = re.compile(r"[^\W\d_]")
_ABOUT = re.compile(r"(?:readme|licen[cs]e|copying)\b", re.IGNORECASE)


def load_corpus(
    paths: Paths, *, aliases: Mapping[str, str] | None = None, encoding: str | None = None, progress: Progress = silent
) -> Corpus:
    """Each path is a folder per author, a folder of Author_Title files, a mailbox or a table. They are merged."""
    shelves = _Shelves(encoding, progress)
    given = _listed(paths)
    for path in given:
        shelves.add(files_under(path, shelves.warnings))
    return shelves.corpus(aliases or {}, ", ".join(map(str, given)))


def corpus_from_files(
    files: Iterable[tuple[str, bytes]],
    *,
    aliases: Mapping[str, str] | None = None,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Corpus:
    """The same from relative names and contents in memory. One folder around all the authors' is ignored."""
    shelves = _Shelves(encoding, progress)
    found = files_in_memory(files, shelves.warnings)
    while len({file.parts[0] for file in found}) == 1 and all(len(file.parts) > 1 for file in found):
        if all(len(file.parts) == 2 for file in found) and not all("_" in file.parts[1] for file in found):
            break
        found = [replace(file, parts=file.parts[1:]) for file in found]
    shelves.add(found)
    return shelves.corpus(aliases or {}, "the chosen files")


def load_documents(
    paths: Paths, *, encoding: str | None = None, progress: Progress = silent
) -> tuple[tuple[Document, ...], tuple[str, ...]]:
    """A document for each file, and warnings. A failure is an error only for a file that was named itself."""
    documents: list[Document] = []
    warnings: list[str] = []
    for path in _listed(paths):
        found = list(read_files(files_under(path, warnings), encoding, progress, warnings))
        sender = _main_author(path, [content for _, content in found if isinstance(content, Collection)], warnings)
        kept = []
        for file, content in found:
            if isinstance(content, Collection):
                own = [record.text for record in content.records if record.author == sender]
                if own and content.records[0].time is not None:
                    own = own_texts([record for record in content.records if record.author == sender])
                if not own and not file.named:
                    continue
                content = Document.from_text("\n\n".join(own), file.name)
            if _has_prose(content):
                kept.append(content)
            elif file.named:
                raise WhilstError(f"{file.name}: it holds no prose")
            else:
                warnings.append(f"skipped {file.name}: it holds no prose")
        if not kept:
            raise _nothing_in(str(path), warnings)
        documents += without_copies(kept, warnings)
    return tuple(documents), tuple(warnings)


class _Shelves:
    """Texts by author, as they are found."""

    def __init__(self, encoding: str | None, progress: Progress) -> None:
        self._encoding, self._progress = encoding, progress
        self.warnings: list[str] = []
        self._documents: dict[str, list[Document]] = defaultdict(list)
        self._records: dict[str, list[tuple[Record, str]]] = defaultdict(list)
        self._senders: dict[str, set[str]] = defaultdict(set)

    def add(self, files: list[File]) -> None:
        loose: list[tuple[File, Document]] = []
        in_folders = False
        for file, content in read_files(files, self._encoding, self._progress, self.warnings):
            if isinstance(content, Collection):
                for number, record in enumerate(content.records, 1):
                    name = f"{file.name} no. {number}" if len(content.records) > 1 else file.name
                    self._records[record.author].append((record, name))
                    if len(file.parts) > 1:
                        self._senders[file.parts[0]].add(record.author)
            elif not _has_prose(content):
                self.warnings.append(f"skipped {file.name}: it holds no prose")
            elif len(file.parts) > 1:
                self._shelve(file.parts[0], content)
                in_folders = True
            else:
                loose.append((file, content))
        unowned = []
        prefixes = Counter(_prefix(file) for file, _ in loose)
        for file, document in loose:
            # Beside authors' folders, one loose file is more likely a note than a candidate.
            stray = in_folders and prefixes[_prefix(file)] == 1 and _prefix(file) not in self._documents
            if stray or _ABOUT.match(file.parts[0]):
                unowned.append(file.name)
            else:
                self._shelve(_prefix(file), document)
        if unowned:
            self.warnings.append(f"skipped what lies in no author's folder: {listing(unowned)}")

    def corpus(self, aliases: Mapping[str, str], where: str) -> Corpus:
        names = {author: self._display_names(author) for author in [*self._documents, *self._records]}
        labels = labels_for(names, aliases, self._owners(names))
        files: dict[str, list[Document]] = defaultdict(list)
        mails: dict[str, list[tuple[float, Document]]] = defaultdict(list)
        known_as: dict[str, dict[str, None]] = defaultdict(dict)
        self._strip_mail()
        for author, label in labels.items():
            known_as[label] |= dict.fromkeys(name for name in (author, *names[author]) if name != label)
            files[label] += without_copies(self._documents.get(author, []), self.warnings)
            for record, name in self._records.get(author, []):
                if record.time is None:
                    files[label].append(Document.from_text(record.text, name))
                else:
                    mails[label].append((record.time, Document.from_text(record.text, name)))
        dated = {label: [mail for _, mail in sorted(own, key=lambda pair: pair[0])] for label, own in mails.items()}
        texts = distinct({label: [*own, *dated.get(label, [])] for label, own in files.items()}, self.warnings)
        is_mail = {id(mail) for own in dated.values() for mail in own}
        documents = {
            label: (
                *pooled((text for text in own if id(text) not in is_mail), SCRAP),
                *pooled((text for text in own if id(text) in is_mail), POOL),
            )
            for label, own in texts.items()
            if own
        }
        if not documents:
            raise _nothing_in(where, self.warnings)
        kept = {label: tuple(known_as[label]) for label in documents if known_as[label]}
        return Corpus(documents, (*self.warnings, *namesakes(documents, kept)), kept)

    def _strip_mail(self) -> None:
        mails = [entry for own in self._records.values() for entry in own if entry[0].time is not None]
        for own in self._records.values():
            own[:] = [entry for entry in own if entry[0].time is None]
        texts = own_texts([record for record, _ in mails])
        for (record, name), text in zip(mails, texts, strict=True):
            if text:
                self._records[record.author].append((replace(record, text=text), name))
        if copied := texts.count(""):
            self.warnings.append(f"skipped {copied:,} of the mails: it only repeats what someone else sent earlier")

    def _shelve(self, author: str, document: Document) -> None:
        self._documents[unicodedata.normalize("NFC", author)].append(document)

    def _display_names(self, author: str) -> tuple[str, ...]:
        counts = Counter(record.display_name for record, _ in self._records.get(author, []) if record.display_name)
        return tuple(name for name, _ in counts.most_common())

    def _owners(self, names: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
        """The senders whose mail lies in a folder of their own, who must not become a second candidate."""
        owners = {}
        for folder, senders in self._senders.items():
            for sender in senders:
                alone = len(senders) == 1 and folder in self._documents
                if alone or name_key(folder) in map(name_key, (sender.partition("@")[0], *names[sender])):
                    owners[sender] = folder
        return owners


def _main_author(path: object, collections: list[Collection], warnings: list[str]) -> str | None:
    """Whose texts these are, where one person's were asked for."""
    counts = Counter(record.author for collection in collections for record in collection.records)
    if not counts:
        return None
    author, count = counts.most_common(1)[0]
    if count * 3 < counts.total() * 2:
        raise WhilstError(f"{path}: it holds texts by {len(counts)} authors; give it as --corpus, or only one person's")
    if len(counts) > 1:
        warnings.append(f"{path}: took the {count:,} texts by {author} and left out {counts.total() - count:,} others")
    return author


def _prefix(file: File) -> str:
    """The author in a name such as Austen_Emma.txt."""
    stem = Path(file.parts[0]).stem
    return stem.partition("_")[0] or stem


def _has_prose(document: Document) -> bool:
    return _LETTER.search(plain_text(document)) is not None


def _listed(paths: Paths) -> list[str | os.PathLike[str]]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _nothing_in(where: str, warnings: list[str]) -> WhilstError:
    return WhilstError("; ".join([f"{where}: no usable text was found", *warnings[:3]]))
