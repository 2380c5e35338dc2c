"""Says whose each file is, by its folder, its name or a table beside it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from whilst.corpus.duplicates import plain_text
from whilst.corpus.files import File, listing
from whilst.formats.source import Collection
from whilst.text.document import Document

_LETTER = re.compile(r"[^\W\d_]")
_ABOUT = re.compile(r"(?:readme|licen[cs]e|copying)\b", re.IGNORECASE)


def shelved(
    found: Sequence[tuple[File, Document | Collection]], warnings: list[str]
) -> tuple[tuple[tuple[str, Document], ...], bool]:
    """The documents found under one path, each with its author, and whether any was only taken from a file's name."""
    documents = []
    for file, content in found:
        if isinstance(content, Document) and has_prose(content):
            documents.append((file, content))
        elif isinstance(content, Document):
            warnings.append(f"skipped {file.name}: it holds no prose")
    owned = tuple((unicodedata.normalize("NFC", author), one) for author, one in _by_place(documents, warnings))
    return owned, bool(documents) and all(len(file.parts) == 1 for file, _ in documents)


def has_prose(document: Document) -> bool:
    return _LETTER.search(plain_text(document)) is not None


def _by_place(documents: Sequence[tuple[File, Document]], warnings: list[str]) -> Iterator[tuple[str, Document]]:
    folders = {file.parts[0] for file, _ in documents if len(file.parts) > 1}
    yield from ((file.parts[0], document) for file, document in documents if len(file.parts) > 1)
    loose = [(file, document) for file, document in documents if len(file.parts) == 1]
    prefixes = Counter(_prefix(file) for file, _ in loose)
    unowned = []
    for file, document in loose:
        # Beside authors' folders, one loose file is more likely a note than a candidate.
        stray = folders and prefixes[_prefix(file)] == 1 and _prefix(file) not in folders
        if stray or _ABOUT.match(file.parts[0]):
            unowned.append(file.name)
        else:
            yield _prefix(file), document
    if unowned:
        warnings.append(f"skipped what lies in no author's folder: {listing(unowned)}")


def _prefix(file: File) -> str:
    """The author in a name such as Austen_Emma.txt."""
    stem = PurePath(file.parts[0]).stem
    return stem.partition("_")[0] or stem
