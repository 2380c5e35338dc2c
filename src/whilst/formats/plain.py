"""Plain text, and the decoding that every text format shares."""

import codecs

from whilst.formats.limits import Unreadable
from whilst.formats.source import Source
from whilst.text.document import Block, Document
from whilst.text.prose import Run


def read(source: Source) -> Document:
    text, encoding = decode(source.data, source.encoding)
    return Document(text, (Block((Run(0, len(text)),)),), encoding=encoding)


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text without its byte order mark, and the codec that it was in."""
    if encoding is None:
        encoding = "utf-8" if is_utf8(data) else _detect(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Unreadable(f"{encoding!r} is not a known encoding") from None
    except UnicodeError:
        raise Unreadable(f"it is not in {encoding}; name its encoding with --encoding") from None
    if "\0" in text and _is_binary(text.count("\0"), len(text)):
        raise Unreadable("it holds binary data, not text")
    marked = data.startswith(codecs.BOM_UTF8)
    return text.removeprefix("\ufeff"), "utf-8-sig" if marked else codecs.lookup(encoding).name


def is_utf8(data: bytes) -> bool:
    valid = data.isascii() or data.decode("utf-8", "ignore").encode() == data
    return valid and not (0 in data and _is_binary(data.count(0), len(data)))


def _is_binary(nulls: int, length: int) -> bool:
    return nulls > 1 + length // 100


def _detect(data: bytes) -> str:
    from charset_normalizer import from_bytes

    wide = ["utf_16_le", "utf_16_be"] if b"\0" in data else []
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", *wide]).best()
    if best is None:
        raise Unreadable("it is not text in UTF-8, UTF-16 or Windows-1252; if it is text, give its --encoding")
    return best.encoding
