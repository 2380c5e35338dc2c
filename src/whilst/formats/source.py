"""What a reader is given, and what a reader of many authors' texts gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from mmap import mmap
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True)
class Source:
    data: bytes
    encoding: str | None = None
    path: Path | None = None
    """Where the file lies. None for bytes in memory, whose reader must not touch the disk."""


Buffer = bytes | mmap
"""A mailbox is mapped, since it can be larger than memory."""


@dataclass(frozen=True, slots=True)
class Record:
    """One mail, chat message or row of a table."""

    author: str
    """An address or a name, or an account's id that `Collection.people` explains."""
    text: str
    display_name: str = ""
    time: float | None = None
    """When it was written, in seconds since 1970, if it says."""
    medium: Literal["mail", "chat", "row"] = "row"
    automated: bool = False
    """Whether it bears signs of a program's sending. A person's mail sometimes does too."""
    signature: str = ""


@dataclass(frozen=True, slots=True)
class Collection:
    """An export's files are read one by one, so one of them may only explain the others."""

    records: tuple[Record, ...] = ()
    skipped: tuple[str, ...] = ()
    """For each mail, message or row that gave no text, the reason."""
    programs: tuple[str, ...] = ()
    """The senders of what was skipped for being automatic."""
    people: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For an account's id, its holder's names, the best first."""
    bots: frozenset[str] = frozenset()
    """Accounts that are programs, whose messages may stand in other files."""
    attachments: frozenset[str] = frozenset()
    """The names of files beside it that were sent in the chat."""
    guessed_dates: str | None = None
    """The order in which its dates were read, if another would have fitted too."""
    owner: str | None = None
    """The author who made the export, if it says."""
    file_authors: Mapping[str, str] = field(default_factory=dict)
    """For a table of file names, who wrote each file."""
