"""Saved work: one JSON object with a format version, encrypted with a passphrase."""

import json

from whilst.errors import WhilstError
from whilst.formats.limits import MEGABYTE
from whilst.workspace.records import SavedWork
from whilst.workspace.sealing import seal, unseal
from whilst.workspace.work import Work

FORMAT = "whilst saved work"
VERSION = 1
MOST_BYTES = 490 * MEGABYTE


def to_file(work: Work, passphrase: str) -> bytes:
    content = SavedWork.of(work).model_dump(exclude_defaults=True)
    whole = json.dumps({"format": FORMAT, "version": VERSION, "work": content}, separators=(",", ":"), default=list)
    if len(whole) > MOST_BYTES:
        raise WhilstError(f"the work is over the limit of {MOST_BYTES // MEGABYTE} MB; remove some of the people first")
    return seal(whole.encode(), passphrase)


def from_file(name: str, data: bytes, passphrase: str) -> Work:
    opened = unseal(name, data, passphrase)
    try:
        whole = json.loads(opened)
    except (ValueError, RecursionError):
        whole = None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise WhilstError(f"{name}: the passphrase is right, but what it holds is not saved work")
    version = whole.get("version")
    if isinstance(version, int) and version > VERSION:
        raise WhilstError(
            f"{name}: a newer whilst saved it, in format {version}, and this one reads up to {VERSION}; update whilst"
        )
    try:
        if version == VERSION:
            return SavedWork.model_validate(whole.get("work")).restored()
    except ValueError:
        pass  # The message would quote the draft.
    raise WhilstError(f"{name}: its contents are damaged; try an earlier copy")
