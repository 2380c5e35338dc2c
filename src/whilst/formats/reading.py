"""Hands a file to its reader, and turns every failure into a message that names the file."""

import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from whilst.errors import WhilstError
from whilst.formats import exports, gutenberg, limits, tables
from whilst.formats.chats import telegram, whatsapp
from whilst.formats.kinds import COLLECTIONS, HEAD, MAIL, kind_of, suffix_of
from whilst.formats.limits import Unreadable, check_size
from whilst.formats.plain import decode
from whilst.formats.source import Buffer, Collection, Source
from whilst.progress import Progress, silent
from whilst.text.document import Document

_MODULES = {"txt": "plain", "eml": "mail", "msg": "mail"}
_MANY = COLLECTIONS - {"eml", "msg"}
_EXPORTS = frozenset({"json", "whatsapp", "telegram-page", "zip"})
_MARKUP = frozenset({"markdown", "latex"})
_START = 20_000
"""How much of a text it takes to tell a chat."""
_DISCORD_LOG = re.compile(r"\A\s*={20,}\s+Guild: |class=\"?chatlog__|\.chatlog__")


def read(path: str | os.PathLike[str], *, encoding: str | None = None) -> Document:
    """One author's file as a document."""
    with contents(Path(path)) as data:
        return _document(str(path), data, encoding, Path(path))


def parse(name: str, data: bytes, *, encoding: str | None = None) -> Document:
    """The same for bytes in memory. It never touches the disk, so LaTeX includes are not followed."""
    return _document(name, data, encoding, None)


def holds_many(path: Path, encoding: str | None = None) -> bool:
    """Whether it is a folder, an archive, a mailbox, a chat or a table, and so has texts by any number of authors."""
    if not path.is_file():
        return path.is_dir()
    with contents(path) as data, naming(str(path)):
        return _kind_in_corpus(str(path), data, encoding)[0] in _MANY | _EXPORTS


def load(
    name: str, data: Buffer, encoding: str | None, path: Path | None, progress: Progress = silent
) -> Document | Collection:
    """Known writing: a document, or a collection for the formats that say who wrote each text."""
    with naming(name):
        kind, document = _kind_in_corpus(name, data, encoding)
        if kind in COLLECTIONS | _EXPORTS:
            return _collection(name, kind, data, encoding, progress)
        if kind == "txt" and suffix_of(name) == ".xml":
            raise Unreadable("it is XML, but not TEI")
        document = document or _single(name, kind, data, encoding, path)
    if kind == "txt" and gutenberg.is_book(document):
        return replace(Document.from_text(document.prose.text, name), traces=document.traces)
    return document


@contextmanager
def contents(path: Path) -> Iterator[Buffer]:
    """A file's bytes. A large file is mapped, so that refusing it costs nothing."""
    try:
        with path.open("rb", buffering=HEAD) as file:
            size = os.fstat(file.fileno()).st_size
            if size > limits.MARKUP_BYTES:
                with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                    yield mapped
            else:
                yield file.read(size or limits.FILE_BYTES + 1)  # A pipe has no size.
    except OSError as error:
        raise WhilstError(f"{path}: {'it is a folder, not a file' if path.is_dir() else error.strerror}") from None


def _kind_in_corpus(name: str, data: Buffer, encoding: str | None) -> tuple[str, Document | None]:
    """With the document, if telling took reading it. A draft is never taken for a chat: a timeline looks like one."""
    kind = kind_of(name, data[:HEAD])
    if kind not in ("txt", "html"):
        return kind, None
    check_size(len(data), limits.FILE_BYTES)
    if suffix_of(name) == ".json":
        return "json", None
    plain = _single(name, "txt", data, encoding, None)
    start = plain.text[:_START]
    if _DISCORD_LOG.search(start if kind == "html" else start[:100]):
        raise Unreadable("it is a Discord channel laid out for reading; export it as JSON")
    if kind == "html":
        return "telegram-page" if 'class="history"' in start and 'class="message ' in start else kind, None
    return "whatsapp" if whatsapp.recognises(name, start) else "csv" if tables.lists_files(start) else kind, plain


def _collection(name: str, kind: str, data: Buffer, encoding: str | None, progress: Progress) -> Collection:
    if kind == "zip":
        raise Unreadable("it is an archive within an archive, or its name doesn't end in .zip; unpack it first")
    check_size(len(data), limits.MAILBOX_BYTES if kind == "mbox" else limits.FILE_BYTES)
    if kind in MAIL:
        return import_module("whilst.formats.mail").collect(kind, name, data, progress)
    if kind == "tei-corpus":
        return import_module("whilst.formats.tei").collect(data[:], encoding)
    text = decode(data[:], encoding)[0]
    match kind:
        case "csv":
            return tables.delimited(name, text)
        case "whatsapp":
            return whatsapp.collect(text)
        case "telegram-page":
            return telegram.page(text)
        case "jsonl":
            return tables.json_lines(text)
        case _:
            return exports.collect(name, text)


def _document(name: str, data: Buffer, encoding: str | None, path: Path | None) -> Document:
    with naming(name):
        kind = kind_of(name, data[:HEAD])
        if kind == "zip":
            raise Unreadable("it is a zip archive, so it can be a corpus but not a draft; unpack it first")
        if kind not in _MANY:
            return _single(name, kind, data, encoding, path)
        collection = _collection(name, kind, data, encoding, silent)
    if len(authors := {record.author for record in collection.records} | {*collection.file_authors.values()}) > 1:
        raise WhilstError(f"{name}: it holds texts by {len(authors)} authors, so it can be a corpus but not a draft")
    return replace(Document.from_text("\n\n".join(record.text for record in collection.records), name), format=kind)


def _single(name: str, kind: str, data: Buffer, encoding: str | None, path: Path | None) -> Document:
    check_size(len(data), limits.MARKUP_BYTES if kind in _MARKUP else limits.FILE_BYTES)
    if not data:
        return Document.from_text("", name)
    reader = import_module(f"whilst.formats.{_MODULES.get(kind, kind)}")
    document = replace(reader.read(Source(data[:], encoding, path)), name=name, format=kind)
    return gutenberg.without_licence(document) if gutenberg.is_book(document) else document


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Whatever goes wrong inside becomes an error that names the file."""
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
