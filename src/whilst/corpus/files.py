"""Finds the files under a path and reads them, noting what had to be skipped."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from whilst.corpus.accounts import introduced
from whilst.corpus.clutter import LITTER, clutter
from whilst.errors import WhilstError
from whilst.formats import archives, limits
from whilst.formats.kinds import HEAD, could_be_read, is_archive, suffix_of
from whilst.formats.reading import contents, load, naming
from whilst.formats.source import Collection
from whilst.progress import Progress
from whilst.text.document import Document

_MAILDIR = {"cur", "new"}
_DIGITS = re.compile(r"(\d+)")


@dataclass(frozen=True, slots=True)
class File:
    name: str
    """For messages: the path as it was given or found."""
    parts: tuple[str, ...]
    """Its folders and its own name, below the path that was given."""
    data: bytes | archives.Member | None = None
    """The contents, if it is in memory or in an archive, and not on disk."""
    named: bool = False
    """Whether the user named this very file, which makes a failure an error."""

    def load(self, encoding: str | None, progress: Progress) -> Document | Collection:
        if self.data is None:
            with contents(path := Path(self.name)) as mapped:
                return load(self.name, mapped, encoding, path, progress)
        with naming(self.name):
            data = self.data if isinstance(self.data, bytes) else self.data.read()
        return load(self.name, data, encoding, None, progress)


Found = tuple[File, Document | Collection]


def files_under(path: str | os.PathLike[str], warnings: list[str]) -> list[File]:
    root = Path(path)
    if not root.exists():
        raise WhilstError(f"{path}: there is no such file or folder")
    if root.is_dir():
        return _opened(_worth_reading(_walk(str(root), (), set(), warnings), warnings), warnings)
    file = File(str(path), (root.name,), named=True)
    if root.is_file():
        with contents(root) as data:
            if is_archive(file.name, data[:HEAD]):
                return _in_archive(file, warnings)
    return [file]


def files_in_memory(files: Iterable[tuple[str, bytes]], warnings: list[str]) -> list[File]:
    found = _worth_reading(_tidy(File(name, _parts(name), data) for name, data in files), warnings)
    if len(found) == 1 and suffix_of(found[0].name) == ".zip" and len(found[0].parts) == 1:
        return _in_archive(found[0], warnings)
    return _opened(_unwrapped(found), warnings)


def read_files(files: Sequence[File], encoding: str | None, progress: Progress, warnings: list[str]) -> list[Found]:
    """In the order given. Text files are read first, since a chat among them says which others were sent in it."""
    read: dict[int, Document | Collection] = {}
    failed: dict[str, list[str]] = defaultdict(list)
    attached: set[tuple[str, ...]] = set()
    for done, (place, file) in enumerate(sorted(enumerate(files), key=lambda one: not one[1].name.endswith(".txt"))):
        progress("Reading files", done, len(files))
        if file.parts in attached:
            continue
        try:
            content = read[place] = file.load(encoding, progress)
        except WhilstError as error:
            if file.named:
                raise
            failed[str(error).removeprefix(f"{file.name}: ")].append(file.name)
            continue
        if isinstance(content, Collection):
            attached.update({(*file.parts[:-1], name) for name in content.attachments} - {file.parts})
    warnings += [f"skipped {listing(names)}: {cause}" for cause, names in failed.items()]
    documents = (content for content in read.values() if isinstance(content, Document))
    warnings += [f"{document.name}: {warning}" for document in documents for warning in document.warnings]
    collections = {place: content for place, content in read.items() if isinstance(content, Collection)}
    collections = dict(zip(collections, introduced(list(collections.values()), warnings), strict=True))
    skipped = Counter(reason for collection in collections.values() for reason in collection.skipped)
    skipped["files: it was sent in a chat, so its author is unknown"] = sum(file.parts in attached for file in files)
    warnings += [f"skipped {count:,} of the {reason}" for reason, count in skipped.items() if count]
    read |= collections
    return [(files[place], read[place]) for place in sorted(read) if files[place].parts not in attached]


def listing(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def nothing_in(where: str, warnings: Sequence[str]) -> WhilstError:
    return WhilstError("; ".join([f"{where}: no usable text was found", *warnings[:3]]))


def _opened(files: Iterable[File], warnings: list[str]) -> list[File]:
    """Each archive counts as a folder of its name."""
    opened = []
    for file in files:
        if suffix_of(file.name) != ".zip":
            opened.append(file)
            continue
        try:
            folder = (*file.parts[:-1], Path(file.parts[-1]).stem)
            opened += [replace(inner, parts=folder + inner.parts) for inner in _in_archive(file, warnings)]
        except WhilstError as error:
            warnings.append(f"skipped {error}")
    return opened


def _in_archive(file: File, warnings: list[str]) -> list[File]:
    with naming(file.name):
        members = archives.members(file.data if isinstance(file.data, bytes) else Path(file.name))
        found = (File(f"{file.name}/{member.name}", _parts(member.name), member) for member in members)
        wanted = _worth_reading(_tidy(found), warnings)
        archives.check_unpacking([inner.data for inner in wanted if isinstance(inner.data, archives.Member)])
    return _unwrapped(wanted)


def _parts(name: str) -> tuple[str, ...]:
    return tuple(part for part in re.split(r"[/\\]", name) if part not in ("", ".")) or (name,)


def _tidy(files: Iterable[File]) -> list[File]:
    """As a walk through folders would give them. A Maildir keeps its other folders under hidden names."""
    kept = [
        file
        for file in files
        if not any(
            LITTER.match(part) and not (part.startswith(".") and _MAILDIR & {*file.parts[depth + 1 : depth + 2]})
            for depth, part in enumerate(file.parts)
        )
    ]
    return sorted(kept, key=lambda file: [_natural(part) for part in file.parts])


def _unwrapped(files: list[File]) -> list[File]:
    """Without the folders around all of them, but for one that looks like an author's."""
    while len({file.parts[0] for file in files}) == 1 and all(len(file.parts) > 1 for file in files):
        if all(len(file.parts) == 2 for file in files) and not all("_" in file.parts[1] for file in files):
            break
        files = [replace(file, parts=file.parts[1:]) for file in files]
    return files


def _walk(folder: str, parts: tuple[str, ...], seen: set[str], warnings: list[str]) -> Iterator[File]:
    if (real := os.path.realpath(folder)) in seen or len(parts) > limits.NESTING:
        warnings.append(f"skipped {folder}: it is a link to a folder that was already read, or is nested too deeply")
        return
    seen.add(real)
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: _natural(entry.name))
    except OSError as error:
        warnings.append(f"skipped {folder}: {error.strerror}")
        return
    maildir = {entry.name for entry in entries} >= _MAILDIR
    for entry in entries:
        # A Maildir keeps its other folders, such as .Sent, under hidden names.
        mail_folder = maildir and Path(entry.path, "cur").is_dir()
        if (LITTER.match(entry.name) and not mail_folder) or (maildir and entry.name == "tmp"):
            continue
        if entry.is_dir():
            yield from _walk(entry.path, (*parts, entry.name), seen, warnings)
        elif entry.is_file():
            yield File(entry.path, (*parts, entry.name))
        else:
            warnings.append(f"skipped {entry.path}: it is a broken link, or not an ordinary file")


def _worth_reading(files: Iterable[File], warnings: list[str]) -> list[File]:
    files = list(files)
    paths = {file.parts for file in files}
    kept, strays = [], []
    useless = clutter(paths)
    for file in files:
        if file.parts in useless or file.name.endswith(".msf"):
            continue
        # Thunderbird keeps an index beside each mailbox, whose own name may have a dot in it.
        if could_be_read("/".join(file.parts)) or (*file.parts[:-1], f"{file.parts[-1]}.msf") in paths:
            kept.append(file)
        else:
            strays.append(file.name)
    if strays:
        warnings.append(f"skipped what is not in a format that whilst reads: {listing(strays)}")
    return kept


def _natural(name: str) -> list[str]:
    """Sorts 2.txt before 10.txt."""
    parts = _DIGITS.split(name.casefold())
    parts[1::2] = [digits.zfill(20) for digits in parts[1::2]]
    return [*parts, "", name]
