"""The parts that patterns are made of.

Each part maps a set of places to the set of places where it can end, forwards or backwards, so nothing backtracks. A
place is the gap before a token. No repeat goes further than `REACH`, so the time is linear in the length of the text.
"""

from dataclasses import dataclass
from typing import Protocol

from whilst.language.stream import BREAK, Stream

REACH = 50
FORWARDS, BACKWARDS = 1, -1


class Part(Protocol):
    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]: ...

    def openers(self) -> frozenset[str] | None:
        """Features of which its first token must have one. None if that is not known, or it can match nothing."""


def _next_features(stream: Stream, place: int, way: int) -> frozenset[str]:
    index = place if way == FORWARDS else place - 1
    return stream.features[index] if 0 <= index < len(stream.features) else frozenset()


@dataclass(frozen=True, slots=True)
class OneOf:
    """A token with any of these features."""

    features: frozenset[str]

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        return {place + way for place in places if not self.features.isdisjoint(_next_features(stream, place, way))}

    def openers(self) -> frozenset[str] | None:
        return self.features


@dataclass(frozen=True, slots=True)
class Not:
    """One token, or a break, that the part does not match."""

    part: Part

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        return {
            place + way
            for place in places
            if _next_features(stream, place, way) and place + way not in self.part.ends(stream, {place}, way)
        }

    def openers(self) -> frozenset[str] | None:
        return None


@dataclass(frozen=True, slots=True)
class Both:
    first: Part
    second: Part

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        found: set[int] = set()
        for place in places:
            if ends := self.first.ends(stream, {place}, way):
                found |= ends & self.second.ends(stream, {place}, way)
        return found

    def openers(self) -> frozenset[str] | None:
        return self.first.openers()


@dataclass(frozen=True, slots=True)
class Either:
    parts: tuple[Part, ...]

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        return {end for part in self.parts for end in part.ends(stream, places, way)}

    def openers(self) -> frozenset[str] | None:
        each = [part.openers() for part in self.parts]
        return None if None in each else frozenset(feature for own in each for feature in own or ())


@dataclass(frozen=True, slots=True)
class Row:
    parts: tuple[Part, ...]

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        for part in self.parts[::way]:
            places = part.ends(stream, places, way)
            if not places:
                break
        return places

    def openers(self) -> frozenset[str] | None:
        return self.parts[0].openers() if self.parts else None


@dataclass(frozen=True, slots=True)
class Repeat:
    """It never crosses a break."""

    part: Part
    least: int
    most: int

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        found = set() if self.least else set(places)
        origin = max(places) if way == FORWARDS else min(places)
        for count in range(1, self.most + 1):
            near = {p for p in places if (p - origin) * way < REACH and BREAK not in _next_features(stream, p, way)}
            places = self.part.ends(stream, near, way) - found if near else near
            if not places:
                break
            if count >= self.least:
                found |= places
        return found

    def openers(self) -> frozenset[str] | None:
        return self.part.openers() if self.least else None


@dataclass(frozen=True, slots=True)
class Named:
    """A phrase from grammar.toml. Many rules ask for the same one at the same place, so the stream remembers."""

    name: str
    part: Part

    def ends(self, stream: Stream, places: set[int], way: int) -> set[int]:
        found: set[int] = set()
        for place in places:
            key = self.name, place, way
            if key not in stream.memory:
                stream.memory[key] = self.part.ends(stream, {place}, way)
            found |= stream.memory[key]
        return found

    def openers(self) -> frozenset[str] | None:
        return self.part.openers()


def either(parts: list[Part]) -> Part:
    """Single tokens are merged, so that a long list of words costs one look-up."""
    single = frozenset(feature for part in parts if isinstance(part, OneOf) for feature in part.features)
    merged: list[Part] = [OneOf(single)] if single else []
    merged += [part for part in parts if not isinstance(part, OneOf)]
    return merged[0] if len(merged) == 1 else Either(tuple(merged))


def row(parts: list[Part]) -> Part:
    return parts[0] if len(parts) == 1 else Row(tuple(parts))
