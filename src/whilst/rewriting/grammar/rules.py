"""Rules, and the engine that runs them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from whilst.rewriting.grammar.patterns import Match, Pattern, Step, Veto
from whilst.rewriting.grammar.splicing import Piece, splice
from whilst.rewriting.grammar.stream import Stream
from whilst.text.edits import Edit, EditKind
from whilst.text.spans import Span


@dataclass(frozen=True)
class Rule:
    name: str
    kind: EditKind
    reason: str
    pattern: Pattern
    rewritings: Mapping[str, float]
    """What may stand in the place of the target, with its strain."""
    vetoes: tuple[Veto, ...]
    reach: tuple[int, int] | None
    """How many tokens before and after the target no other edit may change. None frees the target's groups too."""

    def edits(self, stream: Stream, start: int) -> Iterator[Edit]:
        match = self.pattern.match(stream, start)
        if match is None or any(veto.applies(stream, match) for veto in self.vetoes):
            return
        context = self._context(stream, match)
        for rewriting, strain in self.rewritings.items():
            pieces: list[Piece] = [match.groups[int(w[1]) - 1] if w[0] == "$" else w for w in rewriting.split()]
            if replacements := splice(stream, match.start, match.end, pieces):
                yield Edit(replacements, self.kind, self.name, self.reason, context, strain)

    def _context(self, stream: Stream, match: Match) -> Span | None:
        if self.reach is None:
            return None
        first = max(match.start - self.reach[0], stream.first[match.start])
        last = max(first, min(match.end + self.reach[1], stream.last[match.end]) - 1)
        return Span(stream.tokens[first].start, stream.tokens[last].end)


class Table:
    """The rules for one phenomenon. Rows that share a name are variants of one rule."""

    def __init__(self, family: str, kind: EditKind, reason: str) -> None:
        self.family = family
        self.kind = kind
        self.reason = reason
        self.rules: list[Rule] = []

    def add(
        self,
        name: str,
        pattern: str,
        rewritings: Mapping[str, float],
        *vetoes: str,
        reach: tuple[int, int] | None = (0, 0),
    ) -> None:
        name, compiled = f"{self.family}.{name}", tuple(map(Veto, vetoes))
        self.rules.append(Rule(name, self.kind, self.reason, Pattern(pattern), rewritings, compiled, reach))

    def add_set(self, name: str, frame: str, members: Mapping[str, float], *vetoes: str) -> None:
        """Phrases of which any may replace any other at the `_` of the frame."""
        for member in members:
            others = {other: strain for other, strain in members.items() if other != member}
            self.add(name, frame.replace("_", f"[{member}]"), others, *vetoes)


class Engine:
    """Tries each rule only where its rarest token stands."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._index: dict[str, list[tuple[int, range, Step, Rule]]] = defaultdict(list)
        for number, rule in enumerate(rules):
            offsets, step = min(rule.pattern.triggers(), key=lambda entry: len(entry[0]) * _frequency(entry[1]))
            for feature in step.wanted[0]:
                self._index[feature].append((number, offsets, step, rule))
        self._triggered = lru_cache(maxsize=20_000)(self._rules_for)

    def _rules_for(self, features: frozenset[str]) -> list[tuple[int, Rule]]:
        found = {
            number: [(offset, rule) for offset in offsets]
            for feature in features
            for number, offsets, step, rule in self._index.get(feature, ())
            if step.fits(features)
        }
        return [trial for number in sorted(found) for trial in found[number]]

    def edits(self, stream: Stream) -> Iterator[Edit]:
        seen = set()
        for position, features in enumerate(stream.features):
            for offset, rule in self._triggered(features):
                if 0 < position - offset < len(stream.tokens):
                    for edit in rule.edits(stream, position - offset):
                        if edit.replacements not in seen:
                            seen.add(edit.replacements)
                            yield edit


_COMMONEST = frozenset({"the", ",", ".", "^", "of", "and", "to", "a"})


def _frequency(step: Step) -> float:
    """A rough rank of how often a step matches: tags and classes more often than words."""
    return sum(1000 if f == "W" else 100 if f.isupper() else 50 if f in _COMMONEST else 0.1 for f in step.wanted[0])
