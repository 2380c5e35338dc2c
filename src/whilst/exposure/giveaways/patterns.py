"""The notation that the tables of narrowing statements and of slips share."""

import re
from collections.abc import Iterable, Mapping

_LIST = re.compile(r"(?<!\(\?)(?<!\(\?P)<([a-z_]+)>")
_FEW_WORDS = r"(?: \S+){0,4}? "
_QUOTATION = re.compile(r"""(?<![^\s(\[])(?:["“](?=\S)[^"“”\n]{0,2000}(?:["”]|$)|‘[^‘\n]{0,600}?’(?!\w))""")


def compiled(patterns: Iterable[str], lists: Mapping[str, str]) -> re.Pattern[str]:
    """Matches any of them as whole words. `<x>` stands for the list x, and ` .. ` for up to four words."""

    def expand(pattern: str) -> str:
        return _LIST.sub(lambda match: f"(?:{expand(lists[match[1]])})", pattern.replace(" .. ", _FEW_WORDS))

    return re.compile(rf"(?<![\w'-])(?:{'|'.join(map(expand, patterns)) or '(?!)'})(?!\w)")


def own_words(paragraph: str) -> str:
    """On one line, with straight apostrophes, and with quotations blanked. Every character keeps its offset."""
    flat = re.sub(r"\s", " ", paragraph)
    return _QUOTATION.sub(lambda match: "_" * len(match[0]), flat).replace("’", "'")


def lower_case(text: str) -> str:
    """Every character keeps its offset, though "İ" has two in lower case."""
    return text.replace("İ", "I").lower()
