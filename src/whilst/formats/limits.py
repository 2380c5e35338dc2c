"""How much a file may hold, and the error for a file that can't be used."""

from whilst.errors import WhilstError
from whilst.text.document import Document
from whilst.text.tokens import count_words

MEGABYTE = 1_000_000

FILE_BYTES = 200 * MEGABYTE
MAILBOX_BYTES = 20_000 * MEGABYTE
MARKUP_BYTES = 10 * MEGABYTE
UNPACKED_BYTES = 100 * MEGABYTE
ARCHIVE_MEMBERS = 10_000
ZIP_BYTES = 1_000 * MEGABYTE
ZIP_FILES = 200_000
ZIP_RATIO = 200
PDF_PAGES = 3_000
NESTING = 200
INCLUDES = 500
DRAFT_WORDS = 500_000
DRAFT_CHARACTERS = 5_000_000


class Unreadable(Exception):
    """A reader's refusal. It gives the cause, and the caller adds the file's name."""


def check_size(size: int, limit: int, what: str = "it") -> None:
    if size > limit:
        raise Unreadable(f"{what} is {size / MEGABYTE:,.0f} MB, over the limit of {limit // MEGABYTE:,} MB")


def check_nesting(depth: int) -> None:
    if depth > NESTING:
        raise Unreadable(f"it is nested more deeply than the limit of {NESTING} levels")


def check_draft(draft: Document) -> None:
    size = len(draft.text)
    if size > DRAFT_CHARACTERS or (size > DRAFT_WORDS and count_words(draft.prose.text) > DRAFT_WORDS):
        raise WhilstError(
            f"{draft.name}: it is over the limit for a draft, {DRAFT_WORDS:,} words or "
            f"{DRAFT_CHARACTERS:,} characters; split it"
        )
