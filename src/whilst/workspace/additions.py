"""Whose are the files that were picked? Mail and chat say so, and a folder is a person. Otherwise we have to ask."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from whilst.corpus.sources import Sources
from whilst.formats.kinds import could_be_read
from whilst.progress import Progress

Files = Sequence[tuple[str, bytes]]


@dataclass(frozen=True)
class Addition:
    files: Files
    encoding: str | None
    as_named: Sources
    """As the names of folders and files have it."""

    @classmethod
    def read(cls, files: Files, encoding: str | None, progress: Progress) -> "Addition":
        return cls(files, encoding, Sources.from_files(files, encoding=encoding, progress=progress))

    @property
    def folder(self) -> str | None:
        """The one folder that was picked."""
        tops = {path.parts[0] if len(path.parts) > 1 else None for path in self._paths}
        return tops.pop() if len(tops) == 1 else None

    @property
    def authors(self) -> Counter[str]:
        return Counter(author for author, _ in self.as_named.documents)

    @property
    def is_unclear(self) -> bool:
        return self.as_named.guessed or (bool(self.authors) and self._is_mixed)

    @property
    def likely_owner(self) -> str | None:
        """A folder of loose files is one person's, unless their names fall into groups as Author_Title names do."""
        groups = sum(count > 1 for count in self.authors.values())
        in_groups = groups > 1 and 2 * groups >= len(self.authors)
        return self.folder if self.as_named.guessed and not in_groups else None

    def owned_by(self, author: str | None, progress: Progress) -> Sources:
        """With every file that person's, or for None as they are named."""
        if author is None:
            return self.as_named
        if not self._is_mixed:
            return self.as_named.as_author(author)
        # Loose files beside folders were skipped as nobody's, so they get a folder too.
        files = [
            (f"{path.parent}/files/{path.name}" if len(path.parts) == self._top else name, data)
            for path, (name, data) in zip(self._paths, self.files, strict=True)
        ]
        return Sources.from_files(files, encoding=self.encoding, progress=progress).as_author(author)

    @property
    def _paths(self) -> list[PurePosixPath]:
        return [PurePosixPath(name) for name, _ in self.files]

    @property
    def _top(self) -> int:
        return 2 if self.folder else 1

    @property
    def _is_mixed(self) -> bool:
        """Whether there are both loose texts and folders."""
        top = self._top
        shown = (path for path in self._paths if not any(part.startswith(".") for part in path.parts))
        texts = (path for path in shown if could_be_read(str(path)) and path.stem.lower() != "readme")
        return len({len(path.parts) == top for path in texts}) == 2
