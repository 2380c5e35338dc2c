"""Words and marks as the analysts count them, in any script."""

import re
import unicodedata
from functools import lru_cache

import regex

from whilst.text.prose import OPAQUE
from whilst.text.spans import Span

# Scripts written without spaces count one character as one word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTERS = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+"
_WORD = rf"{_LETTERS}(?:['’]{_LETTERS})?|[[{_UNSPACED}]&&[\p{{L}}\p{{M}}]]"
WORD = regex.compile(_WORD, regex.V1)
TOKEN = regex.compile(rf"{_WORD}|\d+|\S", regex.V1)

# The same patterns for ASCII text, on which the standard engine is three times as fast.
_ASCII_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
_ASCII_TOKEN = re.compile(rf"{_ASCII_WORD.pattern}|\d+|\S")

_SHORT = 200
_LONG = 2_000
_SPACES = bytes(32 if chr(code).isspace() else code for code in range(256))
_TYPOGRAPHY = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-"}


def words(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else WORD).findall(text)


def tokens(text: str) -> list[str]:
    """Words, numbers and single marks: everything but white space."""
    return (_ASCII_TOKEN if text.isascii() else TOKEN).findall(text)


def count_words(text: str) -> int:
    return len(words(_plain_marks(text))) if len(text) < _LONG else _count_long(text)


@lru_cache(maxsize=4)
def _count_long(text: str) -> int:
    """Many parts of a check ask about the whole draft."""
    return len(words(_plain_marks(text)))


@lru_cache(maxsize=2)
def located_tokens(prose: str) -> tuple[tuple[str, ...], tuple[Span, ...]]:
    """The tokens, normalised and in lower case, and where each stands. Several parts of a check ask for the same."""
    plain = _plain_marks(prose).replace(OPAQUE, " ")
    matches = list((_ASCII_TOKEN if plain.isascii() else TOKEN).finditer(plain))
    found = [(match[0] if match[0].isascii() else normalise(match[0])).lower() for match in matches]
    return tuple(found), tuple([Span._make(match.span()) for match in matches])


def normalise(prose: str) -> str:
    """Prose as analysts see it. Typography and layout are the word processor's, so they count as habits instead."""
    if not prose.isascii():
        prose = _plain_marks(unicodedata.normalize("NFKC", prose)).replace(OPAQUE, "")
    elif len(prose) > _SHORT:
        return _single_spaced(prose)
    return " ".join(prose.split())


def _single_spaced(text: str) -> str:
    """For ASCII. Most spaces are single already, so this is far quicker than splitting at them all."""
    return b" ".join(filter(None, map(bytes.strip, text.encode().translate(_SPACES).split(b"  ")))).decode()


def _plain_marks(text: str) -> str:
    if not text.isascii():
        for mark, plain in _TYPOGRAPHY.items():
            text = text.replace(mark, plain)
    return text
