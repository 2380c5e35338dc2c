"""Finds the files under a path and reads them, noting what had to be skipped."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from whilst.errors import WhilstError
from whilst.formats import limits
from whilst.formats.kinds import could_be_read
from whilst.formats.reading import contents, load
from whilst.formats.source import Collection
from whilst.progress import Progress
from whilst.text.document import Document

# What operating systems, word processors and mail servers leave in folders.
_LITTER = re.compile(r"\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$|dovecot|maildirfolder$|table_of_contents$")
_MAILDIR = {"cur", "new"}
_DIGITS = re.compile(r"(\d+)")


@dataclass(frozen=True, slots=True)
class File:
    name: str
    """For messages: the path as it was given or found."""
    parts: tuple[str, ...]
    """Its folders and its own name, below the path that was given."""
    data: bytes | None = None
    """The contents, if it is in memory and not on disk."""
    named: bool = False
    """Whether the user named this very file, which makes a failure an error."""

    def load(self, encoding: str | None, progress: Progress) -> Document | Collection:
        if self.data is not None:
            return load(self.name, self.data, encoding, None, progress)
        path = Path(self.name)
        with contents(path) as data:
            return load(self.name, data, encoding, path, progress)


def files_under(path: str | os.PathLike[str], warnings: list[str]) -> list[File]:
    root = Path(path)
    if not root.exists():
        raise WhilstError(f"{path}: there is no such file or folder")
    if not root.is_dir():
        return [File(str(path), (root.name,), named=True)]
    return _worth_reading(_walk(str(root), (), set(), warnings), warnings)


def files_in_memory(files: Iterable[tuple[str, bytes]], warnings: list[str]) -> list[File]:
    found = [File(name, tuple(filter(None, re.split(r"[/\\]", name))) or (name,), data) for name, data in files]
    found.sort(key=lambda file: [_natural(part) for part in file.parts])
    return _unwrapped(_worth_reading((file for file in found if not any(map(_LITTER.match, file.parts))), warnings))


def read_files(
    files: Sequence[File], encoding: str | None, progress: Progress, warnings: list[str]
) -> Iterator[tuple[File, Document | Collection]]:
    skipped: Counter[str] = Counter()
    for done, file in enumerate(files):
        progress("Reading files", done, len(files))
        try:
            content = file.load(encoding, progress)
        except WhilstError as error:
            if file.named:
                raise
            warnings.append(f"skipped {error}")
            continue
        if isinstance(content, Collection):
            skipped.update(content.skipped)
        else:
            warnings += [f"{file.name}: {warning}" for warning in content.warnings]
        yield file, content
    warnings += [f"skipped {count:,} of the {reason}" for reason, count in skipped.items()]


def listing(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def nothing_in(where: str, warnings: Sequence[str]) -> WhilstError:
    return WhilstError("; ".join([f"{where}: no usable text was found", *warnings[:3]]))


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
        if (_LITTER.match(entry.name) and not mail_folder) or (maildir and entry.name == "tmp"):
            continue
        if entry.is_dir():
            yield from _walk(entry.path, (*parts, entry.name), seen, warnings)
        elif entry.is_file():
            yield File(entry.path, (*parts, entry.name))
        else:
            warnings.append(f"skipped {entry.path}: it is a broken link, or not an ordinary file")


def _worth_reading(files: Iterable[File], warnings: list[str]) -> list[File]:
    kept, strays = [], []
    for file in files:
        if could_be_read("/".join(file.parts)):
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
