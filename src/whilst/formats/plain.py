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
        encoding = "utf-8" if data.isascii() and b"\0" not in data else _detect(data)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise Unreadable(f"{encoding!r} is not a known encoding") from None
    except UnicodeError:
        raise Unreadable(f"it is not in {encoding}; name its encoding with --encoding") from None
    if "\0" in text.rstrip("\0"):
        raise Unreadable("it holds binary data, not text")
    marked = data.startswith(codecs.BOM_UTF8)
    return text.removeprefix("\ufeff"), "utf-8-sig" if marked else codecs.lookup(encoding).name


def _detect(data: bytes) -> str:
    if b"\0" not in data and data.decode("utf-8", "ignore").encode() == data:
        return "utf-8"
    from charset_normalizer import from_bytes

    wide = ["utf_16_le", "utf_16_be"] if b"\0" in data else []
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", *wide]).best()
    if best is None:
        raise Unreadable("it is not text in UTF-8, UTF-16 or Windows-1252; if it is text, give its --encoding")
    return best.encoding
