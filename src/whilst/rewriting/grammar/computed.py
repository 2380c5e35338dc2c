"""Rules that need more than a pattern: a word worked out from the match, or a test of the whole paragraph."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from whilst.rewriting.grammar.forms import nouns, one_of, verbs
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.rules import Reach, Rule, Table
from whilst.rewriting.grammar.stream import Stream
from whilst.text.edits import Edit

Filler = Callable[[Stream, Match], str | None]
"""Gives the words for the `%` of a rewriting, if it has one. None keeps the rule silent."""


@dataclass(frozen=True, kw_only=True)
class _ComputedRule(Rule):
    filler: Filler

    def edits(self, stream: Stream, match: Match) -> Iterator[Edit]:
        if (filling := self.filler(stream, match)) is not None:
            filled = {rewriting.replace("%", filling): strain for rewriting, strain in self.rewritings.items()}
            yield from Rule.edits(replace(self, rewritings=filled), stream, match)


class ComputedTable(Table):
    def compute(
        self,
        filler: Filler,
        name: str,
        pattern: str,
        rewritings: Mapping[str, float],
        *vetoes: str,
        reach: Reach = (0, 0),
    ) -> None:
        self.add(name, pattern, rewritings, *vetoes, reach=reach)
        self.rules.append(_ComputedRule(**vars(self.rules.pop()), filler=filler))

    def swap(self, name: str, before: str, members: Mapping[str, float], after: str, *vetoes: str) -> None:
        """Words of which any may replace any other, so long as their neighbours stay."""
        for member in members:
            others = {other: strain for other, strain in members.items() if other != member}
            self.add(name, f"{before} [{member}] {after}", others, *vetoes, reach=(1, 1))


def any_noun(singulars: str, others: str = "") -> str:
    return one_of(nouns(singulars, others))


def any_verb(bases: str, irregular: str = "") -> str:
    return one_of(verbs(bases, irregular))


def looked_up(table: Mapping[str, str], offset: int = 0) -> Filler:
    """Fills in the entry for the word that stands so many tokens into the target."""
    return lambda stream, match: table.get(stream.tokens[match.start + offset].lower)


def pairs(listed: str) -> dict[str, str]:
    """A table from entries written `key:value`."""
    return dict(entry.split(":") for entry in listed.split())
