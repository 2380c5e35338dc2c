"""Slips that a reader notices and remembers: a wrong word, a misspelling, a missing apostrophe, a stray capital."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from whilst.corpus.samples import spread
from whilst.exposure.giveaways.kinds import Giveaway
from whilst.exposure.habits.choice import MENDED, Scan, cased_like, listed
from whilst.exposure.habits.misspellings import MISSING_APOSTROPHES, MISSPELLINGS
from whilst.exposure.patterns import compiled, fits, lower_case, own_words
from whilst.language import load
from whilst.text.document import Document
from whilst.text.sentences import paragraphs
from whilst.text.spans import Span, SpanSet

_APOSTROPHE = "A missing apostrophe"
_CAPITAL = "A stray capital"
_WORD = "A wrong word"
_SPELLING = "A misspelling"
_TABLE = "giveaways/slips"
_KNOWN_WORDS = 100_000
_REMEMBERED = 1_000
_REACH = 60
_PART_OF_A_NAME = re.compile(
    r"(?:[a-z,] [A-Z][\w'-]* (?:(?:of|and|for|the|in) )+|\b(?:magazine|called|named|titled) )\Z"
)
_AMID_LOWER_CASE = re.compile(
    r"(?<![\w'-])[a-z]+ {1,2}([A-Z][a-z]+)(?=[.,;!?](?: |$)(?![A-Z][a-z]+,)| {1,2}[a-z]+\b(?! [A-Z][a-z]+ [A-Z]))"
)


class _Slip(NamedTuple):
    span: Span
    what: str
    written: str
    meant: str


class Slips:
    def __init__(self, own: Sequence[Document]) -> None:
        self._own = own

    def find(self, draft: Document, language: str) -> Iterator[Giveaway]:
        for slip in _in_draft(draft.prose.text) if language == "en" else ():
            span = draft.prose.to_source(slip.span)
            shared = self._shared(slip)
            reason = f"{slip.what} in “{_around(draft.prose.text, slip.span)}”: write “{slip.meant}”.{shared}"
            yield Giveaway("slip", draft.text[slice(*span)], span, reason, shared=bool(shared))

    def _shared(self, slip: _Slip) -> str:
        same = self._known[slip.written.lower(), slip.meant.lower()]
        if same:
            return f" Your known writing has the same slip {_times(same)}."
        alike = self._known[slip.what] if slip.what in (_APOSTROPHE, _CAPITAL) else 0
        return f" Your known writing has this kind of slip {_times(alike)}." if alike > 1 else ""

    @cached_property
    def _known(self) -> Counter[str | tuple[str, str]]:
        texts = spread([document.prose.text for document in self._own], _KNOWN_WORDS)
        slips = _slips("\n\n".join(texts))
        return Counter(key for one in slips for key in (one.what, (one.written.lower(), one.meant.lower())))


def _around(prose: str, span: Span) -> str:
    """A word between its neighbours, by which it can be found."""
    before, after = prose[max(0, span.start - _REACH) : span.start], prose[span.end : span.end + _REACH]
    lead, rest = re.search(r"(?:[\w'’]+ )?\Z", before), re.match(r"(?: [\w'’]+)?", after)
    assert lead and rest  # Both can match nothing.
    return lead[0] + prose[span.start : span.end] + rest[0]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _in_draft(prose: str) -> Iterator[_Slip]:
    """An editor asks again after each change, when all paragraphs but one are as they were."""
    spans = paragraphs(prose)
    if len(spans) > _REMEMBERED:
        yield from _slips(prose)
        return
    for start, end in spans:
        yield from (slip._replace(span=slip.span.shifted(start)) for slip in _in_paragraph(prose[start:end]))


@lru_cache(_REMEMBERED)
def _in_paragraph(paragraph: str) -> tuple[_Slip, ...]:
    return tuple(_slips(paragraph))


def _slips(prose: str) -> list[_Slip]:
    """Outside quotations, whose slips are someone else's."""
    parts: list[str] = []
    reached = 0
    for start, end in paragraphs(prose):
        parts += prose[reached:start], own_words(prose[start:end])
        reached = end
    scan = Scan("".join(parts))
    found = [*_confusions(scan), *_possessives(scan), *_stray_capitals(scan)]
    taken = SpanSet(slip.span for slip in found)
    for what, choice in (_APOSTROPHE, MISSING_APOSTROPHES), (_SPELLING, MISSPELLINGS):
        for site in choice.find(scan):
            if not taken.overlaps(span := Span(site.start, site.end)):
                found.append(_Slip(span, what, scan.text[site.start : site.end], site.into[MENDED]))
    return found


def _confusions(scan: Scan) -> Iterator[_Slip]:
    for word, meant, where, *_ in load("en", _TABLE)["confusions"]:
        for start, end, written in scan.occurrences(word):
            named = not written.islower() and not scan.opens_sentence(start)
            if not named and fits(where, scan.text, Span(start, end), "en", _TABLE):
                yield _Slip(Span(start, end), _WORD, written, cased_like(written, meant))


def _possessives(scan: Scan) -> Iterator[_Slip]:
    for match in _possessive().finditer(lower_case(scan.text)):
        span = Span(match.end() - len(match[0].split()[-1]), match.end())
        written = scan.text[slice(*span)]
        if scan.after(span.end, 1) != "'" and (written.islower() or scan.opens_sentence(span.start)):
            yield _Slip(span, _APOSTROPHE, written, f"{written[:-1]}'s")


def _stray_capitals(scan: Scan) -> Iterator[_Slip]:
    everyday = listed(load("en", _TABLE)["lower_case"])
    for match in _AMID_LOWER_CASE.finditer(scan.text):
        if match[1].lower() in everyday and not _PART_OF_A_NAME.search(scan.before(match.start(1))):
            yield _Slip(Span(*match.span(1)), _CAPITAL, match[1], match[1].lower())


@cache
def _possessive() -> re.Pattern[str]:
    table = load("en", _TABLE)
    return compiled(table["possessives"], table["lists"])
