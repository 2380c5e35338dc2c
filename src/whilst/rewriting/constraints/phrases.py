"""Finds the words and phrases of a list in `lexicon/style.toml`."""

import re
from collections import Counter
from functools import cache

from whilst.language import load


def listed(text: str, language: str, name: str) -> list[str]:
    return [" ".join(found.split()) for found in _pattern(language, name).findall(text.lower().replace("’", "'"))]


def brought_in(before: str, after: str, language: str, name: str) -> str | None:
    """An entry of the list that `after` has more often than `before`."""
    found = listed(after, language, name)
    return next(iter(Counter(found) - Counter(listed(before, language, name))), None) if found else None


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    entries = sorted(load(language, "lexicon/style").get(name, "").split(), key=len, reverse=True)
    spelt = [re.escape(entry).replace("_", r"\s+").replace(r"\*", r"\w*") for entry in entries]
    return re.compile(rf"\b(?:{'|'.join(spelt) or '(?!)'})\b")
