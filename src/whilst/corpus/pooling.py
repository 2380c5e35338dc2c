"""Joins texts that are too short to be samples of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whilst.corpus.corpus import CHAT
from whilst.corpus.duplicates import plain_text
from whilst.text.document import Document

# Sizes are in UTF-8 bytes, which measure Chinese and English about alike.
SCRAP = 400
POOL = 3_000


def pooled(documents: Iterable[Document], shorter_than: int) -> Iterator[Document]:
    """The documents in order, with the short ones joined into pools of about 500 words."""
    pool: list[Document] = []
    size = 0
    for document in documents:
        text = plain_text(document)
        if len(text) >= shorter_than or (own := len(text.encode("utf-8", "replace"))) >= shorter_than:
            yield document
            continue
        pool.append(document)
        size += own
        if size >= POOL:
            yield _joined(pool)
            pool, size = [], 0
    if pool:
        yield _joined(pool)


def pooled_chat(messages: Iterable[tuple[str, str]]) -> Iterator[Document]:
    """The same for messages, each with its file's name. They are too many to be documents of their own."""
    pool: list[str] = []
    size, first = 0, ""
    for number, (text, name) in enumerate(messages, 1):
        first = first if pool else f"{name} from message {number}"
        pool.append(text)
        size += len(text.encode("utf-8", "replace"))
        if size >= POOL:
            yield chat_document(pool, first)
            pool, size = [], 0
    if pool:
        yield chat_document(pool, first)


def chat_document(messages: Iterable[str], name: str) -> Document:
    return replace(Document.from_text("\n\n".join(messages), name), format=CHAT)


def _joined(pool: list[Document]) -> Document:
    if len(pool) == 1:
        return pool[0]
    text = "\n\n".join(plain_text(document).strip() for document in pool)
    return Document.from_text(text, f"{pool[0].name} and {len(pool) - 1} more")
