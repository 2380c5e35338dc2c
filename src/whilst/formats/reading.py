"""Hands a file to its reader, and turns every failure into a message that names the file."""

import mmap
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from whilst.errors import WhilstError
from whilst.formats import limits
from whilst.formats.kinds import COLLECTIONS, HEAD, MAIL, kind_of
from whilst.formats.limits import Unreadable, check_size
from whilst.formats.source import Buffer, Collection, Source
from whilst.progress import Progress, silent
from whilst.text.document import Document

_MODULES = {"txt": "plain", "eml": "mail", "msg": "mail", "mbox": "mail", "csv": "tables", "jsonl": "tables"}
_MANY = COLLECTIONS - {"eml", "msg"}
_MARKUP = frozenset({"markdown", "latex"})


def read(path: str | os.PathLike[str], *, encoding: str | None = None) -> Document:
    """One author's file as a document."""
    with contents(Path(path)) as data:
        return _document(str(path), data, encoding, Path(path))


def parse(name: str, data: bytes, *, encoding: str | None = None) -> Document:
    """The same for bytes in memory. It never touches the disk, so LaTeX includes are not followed."""
    return _document(name, data, encoding, None)


def holds_many(path: Path) -> bool:
    """Whether it is a folder, a mailbox or a table, and so has texts by any number of authors."""
    if not path.is_file():
        return path.is_dir()
    with contents(path) as data, _naming(str(path)):
        return kind_of(str(path), data[:HEAD]) in _MANY


def load(
    name: str, data: Buffer, encoding: str | None, path: Path | None, progress: Progress = silent
) -> Document | Collection:
    """A document, or a collection for the formats that say who wrote each text."""
    with _naming(name):
        kind = kind_of(name, data[:HEAD])
        if kind not in COLLECTIONS:
            return _single(name, kind, data, encoding, path)
        check_size(len(data), limits.MAILBOX_BYTES if kind == "mbox" else limits.FILE_BYTES)
        module = import_module(f"whilst.formats.{_MODULES[kind]}")
        if kind in MAIL:
            return module.collect(kind, data, progress)
        return module.collect(kind, data[:], encoding)


@contextmanager
def contents(path: Path) -> Iterator[Buffer]:
    """A file's bytes. A large file is mapped, so that refusing it costs nothing."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limits.MARKUP_BYTES:
                with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                    yield mapped
            else:
                yield file.read(size or limits.FILE_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        raise WhilstError(f"{path}: {'it is a folder, not a file' if path.is_dir() else error.strerror}") from None


def _document(name: str, data: Buffer, encoding: str | None, path: Path | None) -> Document:
    with _naming(name):
        kind = kind_of(name, data[:HEAD])
        if kind not in _MANY:
            return _single(name, kind, data, encoding, path)
    collection = load(name, data, encoding, path)
    assert isinstance(collection, Collection)
    if len(authors := {record.author for record in collection.records}) > 1:
        raise WhilstError(f"{name}: it holds texts by {len(authors)} authors, so it can be a corpus but not a draft")
    return replace(Document.from_text("\n\n".join(record.text for record in collection.records), name), format=kind)


def _single(name: str, kind: str, data: Buffer, encoding: str | None, path: Path | None) -> Document:
    check_size(len(data), limits.MARKUP_BYTES if kind in _MARKUP else limits.FILE_BYTES)
    if not data:
        return Document.from_text("", name)
    reader = import_module(f"whilst.formats.{_MODULES.get(kind, kind)}")
    return replace(reader.read(Source(data[:], encoding, path)), name=name, format=kind)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as cause:
        raise WhilstError(f"{name}: {cause}") from None
    except RecursionError:
        raise WhilstError(f"{name}: it is nested more deeply than the limit of {limits.NESTING} levels") from None
    except (WhilstError, ImportError):
        raise
    except Exception as error:
        # Parsers meet damage with errors of every type, whose messages may quote the text.
        raise WhilstError(f"{name}: it is damaged, or not what its name says ({type(error).__name__})") from error
