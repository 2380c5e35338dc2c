"""The one way to the disk for every output. It never replaces an input."""

import os
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whilst.errors import WhilstError
from whilst.formats.reading import read
from whilst.text.document import Document

Input = str | os.PathLike[str] | Document
"""A file, a folder with all that it holds or links to, or a document with the files that it includes."""

_STANDARD_INPUT, _STANDARD_OUTPUT = 0, 1


def save(path: str | os.PathLike[str], data: bytes, *, inputs: Iterable[Input] = (), streams: bool = False) -> None:
    """Write a file whole or not at all, for its owner's eyes only. With `streams`, a pipe or a device will do too."""
    target = Path(path)
    try:
        check_target(target, inputs=inputs, streams=streams)
        if _is_stream(target):
            with target.open("ab") as stream:
                stream.write(data)
            return
        handle, partial = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".part")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            Path(partial).replace(target)
        finally:
            Path(partial).unlink(missing_ok=True)
    except OSError as error:
        raise WhilstError(f"{target}: it can't be written: {error.strerror}") from None


def check_target(target: Path, *, inputs: Iterable[Input], streams: bool = False) -> None:
    """Refuse what `save` would refuse, before any long work. The file behind standard input is always an input."""
    # With `new/../draft.txt`, the draft comes into reach only once the folder is made.
    place = target if target.exists() else Path(os.path.realpath(target))
    if not place.exists():
        return
    if place.is_dir() or (_is_stream(place) and not streams):
        raise WhilstError(f"{target}: it is a folder or a device; name a file to write")
    if place.is_file() and _is_input(place, list(inputs)):
        raise WhilstError(f"{target}: it is one of the inputs, which are never overwritten; choose another name")


def _is_stream(target: Path) -> bool:
    return target.exists() and (not target.is_file() or _is_open_as(target, _STANDARD_OUTPUT))


def _is_open_as(target: Path, descriptor: int) -> bool:
    with suppress(OSError):
        return os.path.samestat(target.stat(), os.fstat(descriptor))
    return False


def _is_input(target: Path, inputs: list[Input]) -> bool:
    documents = [source for source in inputs if isinstance(source, Document)]
    paths = [source for source in inputs if not isinstance(source, Document)]
    paths += [path for document in documents for path in (document.name, *document.includes)]
    own = target.stat()
    return (
        _is_open_as(target, _STANDARD_INPUT)
        or any(os.path.samestat(own, found) for found in _reachable(paths))
        or _was_piped_in(target, documents)
    )


def _reachable(paths: Iterable[str | os.PathLike[str]]) -> Iterator[os.stat_result]:
    """Every file that the paths lead to, through folders and links."""
    waiting, walked = [Path(path) for path in paths if os.fspath(path)], set()
    while waiting:
        path = waiting.pop()
        with suppress(OSError, ValueError):
            found = path.stat()
            if not stat.S_ISDIR(found.st_mode):
                yield found
            elif (folder := path.resolve()) not in walked:
                walked.add(folder)
                waiting += folder.iterdir()


def _was_piped_in(target: Path, documents: list[Document]) -> bool:
    """A pipe doesn't say which file filled it, so a file that reads the same is taken for that one."""
    with suppress(OSError, WhilstError):
        piped = {document.text for document in documents if document.name == "standard input"}
        if piped and not stat.S_ISREG(os.fstat(_STANDARD_INPUT).st_mode):
            return read(target).text in piped or target.read_text("utf-8", "replace") in piped
    return False
