"""Plain text, and the decoding that every text format shares."""

import codecs
import logging
import re

from whilst.formats.limits import Unreadable
from whilst.formats.source import Source
from whilst.text.document import Block, Document
from whilst.text.prose import Run

_WITH_MARK = {
    "utf-8": "utf-8-sig", "utf-16-le": "utf-16", "utf-16-be": "utf-16", "utf-32-le": "utf-32", "utf-32-be": "utf-32",
}  # fmt: skip
_GARBLED = re.compile(r"[À-ÿ]{5}")
"""No language that Windows-1252 serves has five accented letters in a row."""

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def read(source: Source) -> Document:
    text, encoding = decode(source.data, source.encoding)
    doubt = encoding == "cp1252" and not source.encoding and _GARBLED.search(text)
    warnings = ("it was read as Windows-1252 and looks garbled; name its encoding with --encoding",) if doubt else ()
    return Document(text, (Block((Run(0, len(text)),)),), encoding=encoding, warnings=warnings)


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text without its byte order mark, and the codec that writes it as it was."""
    from bs4.dammit import UnicodeDammit

    try:
        if encoding:
            text = data.decode(encoding).removeprefix("\ufeff")
        else:
            found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
            text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    except LookupError:
        raise Unreadable(f"{encoding!r} is not a known encoding") from None
    except UnicodeError:
        raise Unreadable(f"it is not in {encoding}; name its encoding with --encoding") from None
    if _is_binary(text.count("\0"), len(text)):
        raise Unreadable("it holds binary data, not text; for UTF-16 with no byte order mark, add --encoding utf-16-le")
    codec = codecs.lookup(encoding).name
    marked = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
    return text, _WITH_MARK.get(codec, codec) if marked else codec


def is_utf8(data: bytes) -> bool:
    """For formats that declare an encoding, which a file that was saved again may no longer be in."""
    valid = data.isascii() or data.decode("utf-8", "ignore").encode() == data
    return valid and not _is_binary(data.count(0), len(data))


def _is_binary(nulls: int, length: int) -> bool:
    return nulls > 1 + length // 100
