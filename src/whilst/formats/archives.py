"""Zip archives, in which most exports come. They are read in memory, and never unpacked to disk."""

import io
import struct
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from whilst.formats import limits
from whilst.formats.limits import Unreadable, check_size

_COUNT_64 = b"PK\x06\x06"
_TAIL = 1 << 17


@dataclass(frozen=True, slots=True)
class Member:
    archive: zipfile.ZipFile
    entry: zipfile.ZipInfo

    @property
    def name(self) -> str:
        """macOS writes names in UTF-8 without saying so."""
        if self.entry.flag_bits & 0x800:
            return self.entry.filename
        raw = self.entry.filename.encode("cp437", "replace")
        return self.entry.filename if "\ufffd" in (name := raw.decode("utf-8", "replace")) else name

    def read(self) -> bytes:
        """No more than the size that it declares, which is what the limits were checked against."""
        with self.archive.open(self.entry) as file:
            return file.read(self.entry.file_size)


def members(source: Path | bytes) -> list[Member]:
    _check_count(_declared_count(source))
    try:
        archive = zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))
    except zipfile.BadZipFile:
        raise Unreadable("it is damaged or cut short, or is not a zip archive") from None
    _check_count(len(archive.infolist()))
    return [Member(archive, entry) for entry in archive.infolist() if not entry.is_dir()]


def check_unpacking(wanted: Sequence[Member]) -> None:
    """Refuses before anything is unpacked. Pictures and other files that won't be read don't count."""
    entries = [member.entry for member in wanted]
    if any(entry.flag_bits & 1 for entry in entries):
        raise Unreadable("it is encrypted; unpack it first")
    if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
        raise Unreadable("it is compressed in an unusual way; unpack it first")
    size, packed = sum(entry.file_size for entry in entries), sum(entry.compress_size for entry in entries)
    try:
        check_size(size, limits.ZIP_BYTES, "its unpacked text")
        check_size(max((entry.file_size for entry in entries), default=0), limits.FILE_BYTES, "a file in it")
    except Unreadable as cause:
        raise Unreadable(f"{cause}; unpack it first") from None
    if size > max(limits.MARKUP_BYTES, limits.ZIP_RATIO * packed):
        raise Unreadable(f"it unpacks to more than the limit of {limits.ZIP_RATIO} times its size")


def _check_count(count: int) -> None:
    if count > limits.ZIP_FILES:
        raise Unreadable(f"it holds {count:,} files, over the limit of {limits.ZIP_FILES:,}")


def _declared_count(source: Path | bytes) -> int:
    """An archive of more than 65,535 files says how many at its end. Listing them would take long."""
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
        file.seek(max(file.seek(0, io.SEEK_END) - _TAIL, 0))
        _, found, record = file.read().rpartition(_COUNT_64)
    return struct.unpack_from("<Q", record, 28)[0] if found and record[52:56] == b"PK\x06\x07" else 0
