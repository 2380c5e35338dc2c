"""The pattern language of the rule tables.

A pattern is `left context [target] right context`, its elements separated by spaces:

    the|a        one of these words            NN2, AJ, V   a C5 tag, or how one begins
    SUBJ, W      a word class; W is any word   ^            the break between sentences
    !a|b         anything but these            NN&!TIME     both
    x? x* x+ x~3 optional, any number, at least one, up to three (never across a break)
    <np>         a phrase or test from `syntax` or `clauses`; <!clause> is its absence
    {...}        a group inside the target, which a rewriting copies as $1, $2 and so on

A test in the left context is made where the target begins. A veto is a pattern with `_` in the place of the target.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from whilst.rewriting.grammar.stream import BREAK, Stream
from whilst.rewriting.grammar.syntax import PHRASES, parse, phrase_start

_MOST = 60
_REPEATS = {"": (1, 1), "?": (0, 1), "*": (0, _MOST), "+": (1, _MOST)}
_ELEMENT = re.compile(r"(.+?)([?*+]|~\d+|)")
_PIECE = re.compile(r"[\[\]{}]|[^\s\[\]{}]+")


@dataclass(frozen=True, slots=True)
class Step:
    """One element: a run of tokens, a call to a parser, or a mark that records the position."""

    wanted: tuple[frozenset[str], ...] = ()
    barred: frozenset[str] = frozenset()
    least: int = 1
    most: int = 1
    parser: str = ""
    absent: bool = False
    mark: bool = False

    def fits(self, features: frozenset[str]) -> bool:
        for wanted in self.wanted:
            if wanted.isdisjoint(features):
                return False
        return self.barred.isdisjoint(features)


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int
    groups: tuple[range, ...]


class Pattern:
    def __init__(self, source: str) -> None:
        left, rest = source.split("[")
        if "{" in left + rest.partition("]")[2]:
            raise ValueError(f"a group must lie inside the target: {source}")
        self.behind = _leftwards(left)
        self.ahead = _steps(rest)
        self._fixed = (*_fixed(self.ahead, 0, 1), *_fixed(self.behind, -1, -1))

    def match(self, stream: Stream, start: int) -> Match | None:
        features = stream.features
        for offset, wanted in self._fixed:
            if not 0 <= start + offset < len(features) or wanted.isdisjoint(features[start + offset]):
                return None
        marks: list[int] = []
        if self.ahead[0].least == 0 and self.ahead[0].fits(stream.features[start - 1]):
            return None  # An optional token that opens the target belongs to it.
        if not _forward(stream, self.ahead, 0, start, marks) or not _backward(stream, self.behind, 0, start):
            return None
        end, *bounds = marks
        bounds.reverse()
        return Match(start, end, tuple(map(range, bounds[::2], bounds[1::2])))

    def triggers(self) -> Iterator[tuple[range, Step]]:
        """The steps that must match near the start of the target, each with the distances at which it may lie."""
        for steps, behind in (self.ahead, False), (self.behind, True):
            nearest = furthest = 0
            for step in steps:
                if step.parser in PHRASES or furthest > nearest + 2:
                    break
                if step.mark or step.parser:
                    continue
                if step.least and step.wanted:
                    yield range(-furthest - 1, -nearest) if behind else range(nearest, furthest + 1), step
                nearest, furthest = nearest + step.least, furthest + step.most


class Veto:
    def __init__(self, source: str) -> None:
        left, right = source.split("_")
        self.behind = _leftwards(left)
        self.ahead = _steps(right)

    def applies(self, stream: Stream, match: Match) -> bool:
        return _backward(stream, self.behind, 0, match.start) and _forward(stream, self.ahead, 0, match.end, [])


def _fixed(steps: tuple[Step, ...], offset: int, stride: int) -> Iterator[tuple[int, frozenset[str]]]:
    """What must stand at a known distance from the target. Looking there first spares most of the parsing."""
    for step in steps:
        if step.least != step.most or (step.parser in PHRASES and not step.absent):
            return
        if not step.mark and not step.parser:
            yield from ((offset, wanted) for wanted in step.wanted)
            offset += stride


def _leftwards(source: str) -> tuple[Step, ...]:
    """Steps to take backwards. Tests come first, so that they are made where the target begins."""
    return tuple(sorted(_steps(source), key=lambda step: step.parser not in ("", *PHRASES)))[::-1]


def _steps(source: str) -> tuple[Step, ...]:
    return tuple(map(_step, _PIECE.findall(source)))


@cache
def _step(source: str) -> Step:
    if source in "]{}":
        return Step(mark=True)
    if source.startswith("<"):
        return Step(parser=source.strip("<!>"), absent=source.startswith("<!"))
    [(body, repeat)] = [found.groups() for found in [_ELEMENT.fullmatch(source)] if found]
    least, most = _REPEATS.get(repeat) or (0, int(repeat[1:]))
    terms = body.split("&")
    wanted = tuple(frozenset(term.split("|")) for term in terms if not term.startswith("!"))
    barred = {feature for term in terms if term.startswith("!") for feature in term[1:].split("|")}
    return Step(wanted, frozenset(barred | {BREAK} if repeat else barred), least, most)


def _forward(stream: Stream, steps: tuple[Step, ...], index: int, at: int, marks: list[int]) -> bool:
    """Whether the steps match from here. If so, `marks` gains the marked positions, last first."""
    features = stream.features
    while index < len(steps):
        step = steps[index]
        index += 1
        if step.mark:
            matched = _forward(stream, steps, index, at, marks)
            if matched:
                marks.append(at)
            return matched
        if step.parser:
            end = parse(stream, step.parser, at)
            if (end is None) != step.absent:
                return False
            at = at if end is None else end
        elif step.least == step.most:
            if at >= len(features) or not step.fits(features[at]):
                return False
            at += 1
        else:
            end, limit = at, min(at + step.most, len(features))
            while end < limit and step.fits(features[end]):
                end += 1
            return any(_forward(stream, steps, index, stop, marks) for stop in range(end, at + step.least - 1, -1))
    return True


def _backward(stream: Stream, steps: tuple[Step, ...], index: int, at: int) -> bool:
    features = stream.features
    while index < len(steps):
        step = steps[index]
        index += 1
        if step.parser:
            start = (phrase_start if step.parser in PHRASES else parse)(stream, step.parser, at)
            if (start is None) != step.absent:
                return False
            at = at if start is None else start
        elif step.least == step.most:
            if at == 0 or not step.fits(features[at - 1]):
                return False
            at -= 1
        else:
            start, limit = at, max(at - step.most, 0)
            while start > limit and step.fits(features[start - 1]):
                start -= 1
            return any(_backward(stream, steps, index, stop) for stop in range(start, at - step.least + 1))
    return True
