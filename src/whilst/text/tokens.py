"""Words and marks as the analysts count them, in any script."""

import re
import unicodedata

import regex

from whilst.text.prose import OPAQUE

# Scripts written without spaces count one character as one word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTERS = rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+"
_WORD = rf"{_LETTERS}(?:['’]{_LETTERS})?|[[{_UNSPACED}]&&[\p{{L}}\p{{M}}]]"
WORD = regex.compile(_WORD, regex.V1)
TOKEN = regex.compile(rf"{_WORD}|\d+|\S", regex.V1)

# The same patterns for ASCII text, on which the standard engine is three times as fast.
_ASCII_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
_ASCII_TOKEN = re.compile(rf"{_ASCII_WORD.pattern}|\d+|\S")

_TYPOGRAPHY = {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", OPAQUE: ""}


def words(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else WORD).findall(text)


def tokens(text: str) -> list[str]:
    """Words, numbers and single marks: everything but white space."""
    return (_ASCII_TOKEN if text.isascii() else TOKEN).findall(text)


def count_words(text: str) -> int:
    return len(words(text))


def normalise(prose: str) -> str:
    """Prose as analysts see it. Typography and layout are the word processor's, so they count as habits instead."""
    if not prose.isascii():
        prose = unicodedata.normalize("NFKC", prose)
        for mark, plain in _TYPOGRAPHY.items():
            prose = prose.replace(mark, plain)
    return " ".join(prose.split())
