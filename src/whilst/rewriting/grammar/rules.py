"""Rules, and the engine that runs them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from whilst.rewriting.grammar.forms import ING_FORMS
from whilst.rewriting.grammar.patterns import Match, Pattern, Step, Veto
from whilst.rewriting.grammar.splicing import Piece, splice
from whilst.rewriting.grammar.stream import BREAK, Stream
from whilst.text.edits import Edit, EditKind
from whilst.text.spans import Span

Reach = tuple[int, int] | Literal["marks", "stop"]
"""What no other edit may change: the target with so many tokens before and after it, only the `marks` that are
replaced, or the `stop` that ends the sentence."""

_VERB_FORMS = {"+ing": ING_FORMS, "-ing": {ing: base for base, ing in ING_FORMS.items()}}


@dataclass(frozen=True)
class Rule:
    name: str
    kind: EditKind
    reason: str
    pattern: Pattern
    rewritings: Mapping[str, float]
    """What may stand in the place of the target, with its strain."""
    vetoes: tuple[Veto, ...]
    reach: Reach

    def edits(self, stream: Stream, match: Match) -> Iterator[Edit]:
        if any(veto.applies(stream, match) for veto in self.vetoes):
            return
        context = self._context(stream, match)
        for rewriting, strain in self.rewritings.items():
            pieces = [_piece(stream, match, word) for word in rewriting.split()]
            if replacements := splice(stream, match.start, match.end, pieces):
                yield Edit(replacements, self.kind, self.name, self.reason, context, strain)

    def _context(self, stream: Stream, match: Match) -> Span | None:
        if self.reach == "marks":
            return None
        if self.reach == "stop":
            stop = stream.tokens[stream.last[match.end] - 1]
            return Span(stop.start, stop.end)
        first = max(match.start - self.reach[0], stream.first[match.start])
        last = max(first, min(match.end + self.reach[1], stream.last[match.end]) - 1)
        return Span(stream.tokens[first].start, stream.tokens[last].end)


def _piece(stream: Stream, match: Match, word: str) -> Piece:
    """A word of a rewriting. `$1` is the first group, and `$1+ing` and `$1-ing` are its verb in another form."""
    if not word.startswith("$"):
        return word
    group = match.groups[int(word[1]) - 1]
    return _VERB_FORMS[word[2:]][stream.tokens[group.start].lower] if word[2:] else group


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
        reach: Reach = (0, 0),
    ) -> None:
        name, compiled = f"{self.family}.{name}", tuple(map(Veto, vetoes))
        self.rules.append(Rule(name, self.kind, self.reason, Pattern(pattern), rewritings, compiled, reach))

    def add_set(self, name: str, frame: str, members: Mapping[str, float], *vetoes: str) -> None:
        """Phrases of which any may replace any other at the `_` of the frame."""
        for member in members:
            others = {other: strain for other, strain in members.items() if other != member}
            self.add(name, frame.replace("_", f"[{member}]"), others, *vetoes)


class _Trial(NamedTuple):
    """A rule to try where a token fits `trigger`, which lies `offset` tokens after the start of the target."""

    offset: int
    trigger: Step
    needs: frozenset[str]
    """The rarest other thing that the rule requires of the sentence."""
    rule: Rule


class Engine:
    """Tries each rule only where its rarest token stands."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._trials = [trial for rule in rules for trial in _trials(rule)]
        self._index: dict[str, list[int]] = defaultdict(list)
        for number, trial in enumerate(self._trials):
            for feature in trial.trigger.wanted[0]:
                self._index[feature].append(number)
        self._triggered = lru_cache(maxsize=20_000)(self._trials_for)

    def _trials_for(self, features: frozenset[str]) -> list[_Trial]:
        numbers = sorted({number for feature in features for number in self._index.get(feature, ())})
        return [self._trials[number] for number in numbers if self._trials[number].trigger.fits(features)]

    def edits(self, stream: Stream) -> Iterator[Edit]:
        seen = set()
        nearby: frozenset[str] = frozenset()
        for position, features in enumerate(stream.features):
            if BREAK in features:
                nearby = stream.features_after(position)
            for offset, _, needs, rule in self._triggered(features):
                start = position - offset
                if needs.isdisjoint(nearby) or not 0 < start < len(stream.tokens):
                    continue
                if match := rule.pattern.match(stream, start):
                    for edit in rule.edits(stream, match):
                        if (edit.rule, edit.replacements) not in seen:
                            seen.add((edit.rule, edit.replacements))
                            yield edit


def _trials(rule: Rule) -> list[_Trial]:
    offsets, trigger = min(rule.pattern.triggers(), key=lambda entry: len(entry[0]) * _frequency(entry[1]))
    steps = (*rule.pattern.behind, *rule.pattern.ahead)
    others = [step for step in steps if step.least and step.wanted and step is not trigger]
    # A rule that joins two sentences finds its words in both.
    joins = any(BREAK in step.wanted[0] for step in rule.pattern.ahead if step.least and step.wanted)
    needs = frozenset({BREAK}) if joins or not others else min(others, key=_frequency).wanted[0]
    return [_Trial(offset, trigger, needs, rule) for offset in offsets]


_COMMONEST = frozenset({"the", ",", ".", BREAK, "of", "and", "to", "a", "in"})


def _frequency(step: Step) -> float:
    """A rough rank of how often a step matches: tags and classes more often than words."""
    return sum(1000 if f == "W" else 100 if f.isupper() else 50 if f in _COMMONEST else 0.1 for f in step.wanted[0])
