"""The parts of a draft that no style edit may touch."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from whilst.rewriting.constraints.quotations import quotations
from whilst.text.prose import OPAQUE
from whilst.text.spans import Span, SpanSet

_VERBATIM = re.compile(rf"^[ \t]*>.*|(?s:```.*?```)|(?<!`)`[^`\n]+`|{OPAQUE}+", re.MULTILINE)
_CHUNK = re.compile(r"[^\s—–\u3000-\u9fff\uff00-\uffef]+")
_TECHNICAL = re.compile(
    r"""://|^www\.|^mailto:|\w@\w|^[@\#][^\W\d]           # addresses, handles and tags
      | \\|^(?:~|\.\.?)?/\w|/[\w.-]{1,80}/                # paths
      | \w\.(?:[a-z][a-z0-9]{1,4})(?:$|[/:?\#])           # files and hosts
      | [^\W_]_+[^\W_]|^__|[a-z][A-Z]|\w\(\)|\w::\w|\w=|->\w|^--?[a-z]|^\$[A-Za-z{]|^</?[a-z]  # code
      | [A-Za-z]-?\d                                      # references and model numbers
    """,
    re.VERBOSE,
)
_LINES_REMEMBERED = 2_000
_LEADING, _TRAILING = "([{\"'“‘«*", ".,;:!?]}\"'”’»*"


def protected_spans(text: str, keep: Sequence[str] = ()) -> SpanSet:
    """Quotations, quoted lines, addresses, paths, code, and each of the terms to keep."""
    verbatim = (Span(*match.span()) for match in _VERBATIM.finditer(text))
    return SpanSet([*quotations(text), *verbatim, *_technical(text), *_kept(text, keep)])


def _technical(text: str) -> Iterator[Span]:
    for line in re.finditer(".+", text):
        yield from (span.shifted(line.start()) for span in _technical_in_line(line[0]))


@lru_cache(maxsize=_LINES_REMEMBERED)
def _technical_in_line(line: str) -> tuple[Span, ...]:
    """Remembered, since typing changes one line of a draft."""
    return tuple(_technical_words(line))


def _technical_words(text: str) -> Iterator[Span]:
    for chunk in _CHUNK.finditer(text):
        if chunk[0].isalpha() and chunk[0][1:].islower():
            continue
        start = chunk.end() - len(chunk[0].lstrip(_LEADING))
        token = text[start : chunk.end()]
        token = token.rstrip(_TRAILING if "(" in token else _TRAILING + ")")
        if _TECHNICAL.search(token):
            yield Span(start, start + len(token))


def _kept(text: str, keep: Sequence[str]) -> Iterator[Span]:
    for term in filter(str.strip, keep):
        words = [re.sub("['’]", "['’]", re.escape(word)) for word in term.split()]
        # A term starts a word and covers its plural, except in scripts that have no spaces.
        edges = (r"(?<![^\W_])", r"(?:e?s)?(?![^\W_])") if max(term) < "\u0e00" or "’" in term else ("", "")
        for match in re.finditer(r"\s+".join(words).join(edges), text, re.IGNORECASE):
            yield Span(*match.span())
