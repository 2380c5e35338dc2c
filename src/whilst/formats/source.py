"""What a reader is given, and what a reader of many authors' texts gives back."""

from dataclasses import dataclass
from mmap import mmap
from pathlib import Path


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
    """One mail, or one row of a table."""

    author: str
    text: str
    display_name: str = ""
    time: float | None = None
    """When a mail was sent, or 0 if it doesn't say. None for a row."""


@dataclass(frozen=True, slots=True)
class Collection:
    records: tuple[Record, ...]
    skipped: tuple[str, ...] = ()
    """For each mail or row that gave no text, the reason."""
