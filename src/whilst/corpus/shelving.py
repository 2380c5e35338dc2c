"""Says whose each file is, by its folder, its name or a table beside it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath

from whilst.corpus.duplicates import plain_text
from whilst.corpus.files import File, Found, listing
from whilst.formats.builder import AUTHOR_FIELD
from whilst.text.document import Document

_LETTER = re.compile(r"[^\W\d_]")
_ABOUT = re.compile(r"(?:readme|licen[cs]e|copying)\b", re.IGNORECASE)


def shelved(
    found: Sequence[Found], catalogue: Mapping[str, str], warnings: list[str]
) -> tuple[tuple[tuple[str, Document], ...], bool]:
    """The documents found under one path, each with its author, and whether any was only taken from a file's name."""
    documents = []
    for file, content in found:
        if isinstance(content, Document) and has_prose(content):
            documents.append((file, content))
        elif isinstance(content, Document):
            warnings.append(f"skipped {file.name}: it holds no prose")
    listed = [(catalogue.get(file.name), file, document) for file, document in documents]
    covered = {file.parts[:-1] for author, file, _ in listed if author}
    owned = [(author, document) for author, _, document in listed if author]
    known = set(catalogue.values())
    rest, unlisted = [], []
    for file, document in ((file, document) for author, file, document in listed if not author):
        if file.parts[:-1] in covered and _place(file) not in known:
            unlisted.append(file.name)
        else:
            rest.append((file, document))
    if unlisted:
        warnings.append(f"skipped what the table of file names gives no author for: {listing(unlisted)}")
    owned += _by_place(rest, warnings)
    guessed = bool(rest) and not covered and all(len(file.parts) == 1 for file, _ in rest)
    return tuple((unicodedata.normalize("NFC", author), document) for author, document in owned), guessed


def has_prose(document: Document) -> bool:
    return _LETTER.search(plain_text(document)) is not None


def _by_place(documents: Sequence[tuple[File, Document]], warnings: list[str]) -> Iterator[tuple[str, Document]]:
    filed = [(file, document) for file, document in documents if len(file.parts) > 1]
    folders: dict[str, set[str]] = defaultdict(set)
    for file, document in filed:
        folders[file.parts[0]] |= {_declared(document)} - {""}
    shelves = {folder for folder, names in folders.items() if names and _is_shelf(folder, names)}
    for file, document in filed:
        yield (file.parts[0] in shelves and _declared(document)) or file.parts[0], document
    loose = [(file, document) for file, document in documents if len(file.parts) == 1]
    prefixes = Counter(_place(file) for file, _ in loose)
    unowned = []
    for file, document in loose:
        prefix, declared = _place(file), _declared(document)
        # Beside authors' folders, one loose file is more likely a note than a candidate.
        stray = folders and prefixes[prefix] == 1 and prefix not in folders
        if declared and (re.search(r"\d", prefix) or (document.format == "tei" and not _is_part(prefix, declared))):
            yield declared, document
        elif stray or _ABOUT.match(file.parts[0]):
            unowned.append(file.name)
        else:
            yield prefix, document
    if unowned:
        warnings.append(f"skipped what lies in no author's folder: {listing(unowned)}")


def _place(file: File) -> str:
    """The first folder, or the author in a name such as Austen_Emma.txt."""
    if len(file.parts) > 1:
        return file.parts[0]
    stem = PurePath(file.parts[0]).stem
    return stem.partition("_")[0] or stem


def _declared(document: Document) -> str:
    """The author that an edition names. A word processor's author field is too often someone else's."""
    fields = (trace.detail for trace in document.traces if trace.kind == AUTHOR_FIELD)
    return next(fields, "").removeprefix("author: ") if document.format in ("tei", "txt") else ""


def _is_shelf(folder: str, authors: set[str]) -> bool:
    """Whether a folder is no person's: it has a book's number, or holds several authors and is named for none."""
    if re.fullmatch(r"(?:pg)?\d+(?:-\w)?", folder):
        return True
    in_common = set.intersection(*(set(_words(name)) for name in authors))
    return not in_common and not any(_is_part(folder, name) for name in authors)


def _is_part(label: str, name: str) -> bool:
    return set(_words(label)) <= set(_words(name))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold())))
