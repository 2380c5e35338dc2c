"""Reads and matches the pattern language, which docs/adding-a-rule.md describes."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from whilst.language.matching import BACKWARDS, FORWARDS, REACH, Both, Not, OneOf, Part, Repeat, Row, either, row
from whilst.language.stream import BREAK, Stream

_SYMBOL = re.compile(r"\\.|\{\d+(?:,\d+)?\}|[()\[\]{}|&!?*+]|[^\s()\[\]{}|&!?*+\\]+")
_REPEATS = {"?": (0, 1), "*": (0, REACH), "+": (1, REACH)}
_CLOSERS = (")", "]", "}", "[", "_", "")


class PatternError(ValueError):
    """A mistake in a language's data."""


@dataclass(frozen=True, slots=True)
class Match:
    target: range
    groups: tuple[range, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """What must stand before a target, in it and after it. Each piece of the target says whether it is a `{group}`."""

    before: Part
    target: tuple[tuple[Part, bool], ...]
    after: Part

    def at(self, stream: Stream, start: int) -> Match | None:
        """The match with the shortest target that starts at this token."""
        return next(self._matches(stream, start, start, 0, ()), None)

    def surrounds(self, stream: Stream, target: range) -> bool:
        return bool(self.after.ends(stream, {target.stop}, FORWARDS) and self._follows(stream, target.start))

    def openers(self) -> frozenset[str] | None:
        return (self.target[0][0] if self.target else self.after).openers()

    def _follows(self, stream: Stream, start: int) -> bool:
        return bool(self.before.ends(stream, {start}, BACKWARDS))

    def _matches(self, stream: Stream, start: int, place: int, done: int, groups: tuple[range, ...]) -> Iterator[Match]:
        if not done and not self._follows(stream, start):
            return
        if done == len(self.target):
            if self.after.ends(stream, {place}, FORWARDS):
                yield Match(range(start, place), groups)
            return
        part, is_group = self.target[done]
        for end in sorted(part.ends(stream, {place}, FORWARDS)):
            yield from self._matches(stream, start, end, done + 1, (*groups, range(place, end)) if is_group else groups)


class Parser:
    """`lookup` gives the part for a `<name>` or a `~verb`."""

    def __init__(self, source: str, lookup: Callable[[str], Part]) -> None:
        self._source, self._lookup = source, lookup
        self._symbols = ["", *reversed(_SYMBOL.findall(source))]

    def phrase(self) -> Part:
        return self._row_until("")

    def pattern(self, blank: Part | None = None) -> Pattern:
        """The target stands in square brackets, or is `_`, which then stands for `blank`."""
        before = self._row()
        target: list[tuple[Part, bool]] = []
        if self._take("_"):
            target.append((blank or Row(()), False))
        elif self._take("["):
            while not self._take("]"):
                target.append((self._row_until("}"), True) if self._take("{") else (self._element(), False))
        else:
            raise self._error("it needs one target, as [words] or _")
        return Pattern(before, tuple(target), self._row_until(""))

    def _row_until(self, closer: str) -> Part:
        found = self._row()
        if not self._take(closer):
            raise self._error(f"expected {closer or 'the end'}, not {self._symbols[-1] or 'the end'}")
        return found

    def _row(self) -> Part:
        parts = []
        while self._symbols[-1] not in _CLOSERS:
            parts.append(self._element())
        return row(parts)

    def _element(self) -> Part:
        part = self._alternatives()
        while self._take("&"):
            part = Both(part, self._alternatives())
        symbol = self._symbols[-1]
        if counts := _REPEATS.get(symbol) or [int(count) for count in re.findall(r"(?<=[{,])\d+", symbol)]:
            self._symbols.pop()
            return Repeat(part, counts[0], counts[-1])
        return part

    def _alternatives(self) -> Part:
        negated, parts = self._take("!"), [self._atom()]
        while self._take("|"):
            parts.append(self._atom())
        return Not(either(parts)) if negated else either(parts)

    def _atom(self) -> Part:
        if self._take("("):
            return self._row_until(")")
        symbol = self._symbols[-1]
        if symbol in _CLOSERS or symbol[0] in "{|&!?*+":
            raise self._error(f"expected a word, not {symbol or 'the end'}")
        self._symbols.pop()
        if symbol[0] in "<~":
            return self._lookup(symbol)
        if symbol not in (symbol.lower(), symbol.upper()):
            raise self._error(f"write {symbol} in lower case")
        return OneOf(frozenset([BREAK if symbol in ("^", "$") else symbol.removeprefix("\\")]))

    def _take(self, symbol: str) -> bool:
        found = self._symbols[-1] == symbol
        if found and symbol:
            self._symbols.pop()
        return found

    def _error(self, problem: str) -> PatternError:
        return PatternError(f"in the pattern {self._source!r}: {problem}")
