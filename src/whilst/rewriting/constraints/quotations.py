"""Where the quotations are. In doubt more is protected, but one stray mark never freezes a whole draft."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal

from whilst.text.sentences import paragraphs
from whilst.text.spans import Span

_Role = Literal["open", "close", "either"]

_DOUBLE = re.compile("[\"“”„‟＂]|(?<!`)``(?!`)|''|‘‘|’’")
_PAIRED = tuple(re.compile(f"[{marks}]") for marks in ("«»", "‹›", "「」", "『』", "〝〞〟", "《》", "〈〉"))
_SINGLE = re.compile(r"(?<!['‘’`])['‘’‚`](?!['‘’`])")
_ELISION = re.compile(r"(?:\d\ds?|tis|twas|em|till?|cause|cos|bout|n|s)\b", re.IGNORECASE)
_OPENING_SHAPES = frozenset(["``", "‘‘", *"“„‟«‹「『〝《〈"])
_CLOSING_SHAPES = frozenset(["’’", *"”»›」』〞〟》〉"])
_BEFORE_OPENING = "([{—–-/*_"

_STRAY_REACH = 600
"""How many characters a mark without a partner protects, at most."""
_PAIR_REACH = 4000
"""How far apart two marks in different paragraphs can be and still be a pair."""


class _Layout:
    """The paragraph that each position lies in."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._paragraphs = paragraphs(text)
        self._ends = [span.end for span in self._paragraphs]

    def _index(self, position: int) -> int:
        return bisect_left(self._ends, position + 1)

    def together(self, first: int, second: int) -> bool:
        return self._index(first) == self._index(second)

    def can_pair(self, opening: int, closing: int) -> bool:
        return closing - opening < _PAIR_REACH or self.together(opening, closing)

    def after(self, opening: int) -> Span:
        """What an unclosed mark covers: all its paragraph if the next one opens the quotation again."""
        index = self._index(opening)
        end, following = self._ends[index], self._paragraphs[index + 1 : index + 2]
        continued = any(self._text[span.start] == self._text[opening] for span in following)
        return Span(opening, end if continued else min(end, opening + _STRAY_REACH))

    def before(self, closing: int) -> Span:
        return Span(max(self._paragraphs[self._index(closing)].start, closing - _STRAY_REACH), closing + 1)


def quotations(text: str) -> Iterator[Span]:
    """Each quotation with its marks, in no order. They may overlap."""
    layout = _Layout(text)
    for marks in _DOUBLE, *(() if text.isascii() else _PAIRED):
        yield from _double(text, marks, layout)
    yield from _single(text, layout)


def _double(text: str, marks: re.Pattern[str], layout: _Layout) -> Iterator[Span]:
    opened: list[int] = []
    for mark in marks.finditer(text):
        start, end = mark.span()
        inside = bool(opened) and layout.together(opened[-1], start)
        inches = text[start - 1 : start].isdigit() and marks is _DOUBLE
        role = _role(text, mark, text[opened[-1]] if inside else "")
        if role == "open" or (role == "either" and not inside and not inches):
            opened.append(start)
        elif opened and layout.can_pair(opened[-1], start):
            # After a digit the mark may mean inches, so the quotation stays open for a better partner.
            keep_open = inches and _closes_next(text, marks, end)
            yield Span(opened[-1] if keep_open else opened.pop(), end)
        elif not inches:
            yield layout.before(start)
    yield from map(layout.after, opened)


def _closes_next(text: str, marks: re.Pattern[str], position: int) -> bool:
    following = marks.search(text, position, position + _STRAY_REACH)
    return following is not None and _role(text, following, "") == "close"


def _role(text: str, mark: re.Match[str], opener: str) -> _Role:
    """Spacing decides before shape, because “ closes a German quotation and » opens one."""
    before, after = text[mark.start() - 1 : mark.start()] or " ", text[mark.end() : mark.end() + 1] or " "
    free_before = before.isspace() or before in _BEFORE_OPENING
    free_after = after.isspace() or after in ",;:!?)]}—–" or (after == "." and not text.startswith("..", mark.end()))
    if mark[0] in "「『《〈„" or (before.isspace() and after.isalnum()):
        return "open"
    if mark[0] in "」』》〉" or (free_after and not before.isspace()) or (mark[0], opener) == ("“", "„"):
        return "close"
    if mark[0] in _OPENING_SHAPES:
        return "open"
    if mark[0] in _CLOSING_SHAPES:
        return "close"
    return "open" if free_before and not free_after and not opener else "either"


def _single(text: str, layout: _Layout) -> Iterator[Span]:
    """Most single marks are apostrophes, so one closes a quotation only if one was opened."""
    opened: int | None = None
    closed = False
    for mark in _SINGLE.finditer(text):
        start, end = mark.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if mark[0] in "‘‚" and not before.isascii() and not (opened is not None and text[opened] == "‚"):
            opens = True
        else:
            opens = (before.isspace() or before in _BEFORE_OPENING + '"“:') and not after.isspace()
            opens = opens and mark[0] != "’" and after not in ",;:)" and not _elided(text, end)
        if opens and (mark[0] != "`" or "`" not in text[end : end + _STRAY_REACH]):
            if opened is not None and not closed:
                yield layout.after(opened)
            opened, closed = start, False
        elif opened is not None and not before.isspace() and not (after.isascii() and after.isalnum()):
            if after.isalpha() and before.isalpha() and mark[0] == "'":
                continue
            if not layout.can_pair(opened, start) or (closed and not layout.together(opened, start)):
                continue
            yield Span(opened, end)
            closed = True
            # The mark in "the workers' union" or "goin' home" may not be the end.
            if before not in "sn" or not after.isspace():
                opened = None
    if opened is not None and not closed:
        yield layout.after(opened)


def _elided(text: str, position: int) -> bool:
    word = _ELISION.match(text, position)
    return word is not None and not word[0].istitle()
