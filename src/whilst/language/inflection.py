"""The forms of English words."""

import re

_SOUNDS_LIKE_VOWEL = re.compile(
    r"""hour|honest|hono|heir|8|1[18](?:\D|$)|x-
      | (?!eu|ewe|one(?:\b|ness|self)|once|uni(?![mn]|d[^i])|unanim|u[bkrstv][aeiou])[aeiou]""",
    re.VERBOSE,
)


def indefinite_article(word: str) -> str:
    """The article, "a" or "an", that goes before the word."""
    if len(word) > 1 and word.isupper() and len(word) <= 3:
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    return "an" if _SOUNDS_LIKE_VOWEL.match(word.lower()) else "a"
