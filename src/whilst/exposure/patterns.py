"""The notation that the tables of narrowing statements, slips and advice share."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from whilst.language import load
from whilst.text.spans import Span

_LIST = re.compile(r"(?<!\(\?)(?<!\(\?P)<([a-z_]+)>")
_REACH = 60
_FEW_WORDS = r"(?: \S+){0,4}? "
_QUOTATION = re.compile(r"""(?<![^\s(\[])(?:["“](?=\S)[^"“”\n]{0,2000}(?:["”]|$)|‘[^‘\n]{0,600}?’(?!\w))""")


def compiled(patterns: Iterable[str], lists: Mapping[str, str]) -> re.Pattern[str]:
    """Matches any of them as whole words. `<x>` stands for the list x, and ` .. ` for up to four words."""

    def expand(pattern: str) -> str:
        return _LIST.sub(lambda match: f"(?:{expand(lists[match[1]])})", pattern.replace(" .. ", _FEW_WORDS))

    return re.compile(rf"(?:(?<![\w'-])|(?=[,.;]))(?:{'|'.join(map(expand, patterns)) or '(?!)'})(?!\w)")


def fits(pattern: str, text: str, span: Span, language: str, table: str) -> bool:
    """Whether the words around a span match a pattern of a language's table, in which `_` stands for the span."""
    before, after = text[max(0, span.start - _REACH) : span.start], text[span.end : span.end + _REACH]
    near = re.sub(r"\s+", " ", lower_case(f"{before}\0{after}").replace("’", "'"))
    return _placed(pattern, language, table).search(near) is not None


@cache
def _placed(pattern: str, language: str, table: str) -> re.Pattern[str]:
    return compiled([pattern.replace("_", "\0")], load(language, table)["lists"])


def own_words(paragraph: str) -> str:
    """On one line, with straight apostrophes, and with quotations blanked. Every character keeps its offset."""
    flat = re.sub(r"\s", " ", paragraph)
    return _QUOTATION.sub(lambda match: "_" * len(match[0]), flat).replace("’", "'")


def lower_case(text: str) -> str:
    """Every character keeps its offset, though "İ" has two in lower case."""
    return text.replace("İ", "I").lower()
