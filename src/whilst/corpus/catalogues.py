"""Tables of file names and authors, as users of stylo keep beside a folder of texts."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath

from whilst.corpus.files import Found, listing
from whilst.formats.source import Collection
from whilst.text.document import Document

Parts = tuple[str, ...]


def catalogued(found: Sequence[Found], warnings: list[str]) -> dict[str, str]:
    """The author of each file that a table names. A name may lack its folders or its suffix, and case doesn't count."""
    tables = [(file, content) for file, content in found if isinstance(content, Collection) and content.file_authors]
    endings: dict[Parts, list[str]] = defaultdict(list)
    for name in (file.name for file, content in found if tables and isinstance(content, Document)):
        path = _parts(name)
        for whole in {path, (*path[:-1], PurePath(path[-1]).stem)}:
            for start in range(len(whole)):
                endings[whole[start:]].append(name)
    authors: dict[str, str] = {}
    for table, content in tables:
        keys = {name: _parts(name) for name in content.file_authors}
        if not any(key in endings for key in keys.values()):
            keys = {name: key[-1:] for name, key in keys.items()}  # It was made where the folders were others.
        files = {name: _nearest(table.name, endings.get(key, [])) for name, key in keys.items()}
        authors |= {file: content.file_authors[name] for name, own in files.items() for file in own}
        if not any(files.values()):
            warnings.append(f"skipped {table.name}: it has no column `text`, and names no file that was read")
        elif missing := [name for name, own in files.items() if not own]:
            warnings.append(f"{table.name}: found no file, or several, for {listing(missing)}")
    return authors


def _nearest(table: str, files: Sequence[str]) -> list[str]:
    """Of files with one name, those closest to the table, if they lie in one folder."""
    if len(files) < 2:
        return list(files)
    home = _parts(table)[:-1]
    folders = {file: _parts(file)[:-1] for file in files}
    closeness = {
        folder: (len(list(takewhile(bool, map(str.__eq__, home, folder)))), -len(folder)) for folder in folders.values()
    }
    best = max(closeness.values())
    nearest = [folder for folder, own in closeness.items() if own == best]
    return [file for file in files if [folders[file]] == nearest]


def _parts(path: str) -> Parts:
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path).casefold())
    return tuple(part for part in parts if part not in ("", ".", "..")) or (path,)
