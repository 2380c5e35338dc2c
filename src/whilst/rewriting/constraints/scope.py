"""No edit moves a clause into or out of a negation, a report, a condition or a comparison. See `scope.toml`."""

from functools import cache

from whilst.language import load
from whilst.language.grammar import grammar_of
from whilst.language.matching import REACH
from whilst.language.patterns import Pattern
from whilst.rewriting.constraints.proposal import Proposal
from whilst.text.tokens import tokens


def moved_boundary(proposal: Proposal) -> str | None:
    """A mark or a conjunction shows where a clause ends, so it stays wherever something may reach across it."""
    stream, joints = proposal.stream, load(proposal.language, "scope")["joints"].split()
    for piece in proposal.edit.replacements:
        old, new = (tokens(side.lower()) for side in (proposal.text[piece.start : piece.end], piece.new))
        if [token for token in old if token in joints] == [token for token in new if token in joints]:
            continue
        place = stream.covering(piece.span).start
        if place - stream.sentence_at(place).start > REACH:
            return "is too far into its sentence to tell what reaches across it"
        for name, pattern in _boundaries(proposal.language):
            if pattern.surrounds(stream, range(place, place)):
                return f"may move a clause into or out of {name}"
    return None


def moved_across(proposal: Proposal) -> str | None:
    """Words may change places only where none of them denies, reports, supposes or compares."""
    old, new = proposal.old_words, proposal.new_words
    kept = [word for word in old if old.count(word) == new.count(word)]
    if kept == [word for word in new if word in kept]:
        return None
    for name, phrase in load(proposal.language, "scope")["never_crossed"].items():
        for index in proposal.stream.covering(proposal.edit.span):
            if proposal.grammar.starts(phrase, proposal.stream, index):
                return f"moves words across {name}"
    return None


@cache
def _boundaries(language: str) -> list[tuple[str, Pattern]]:
    entries = load(language, "scope")["boundary"]
    return [(entry["of"], pattern) for entry in entries for pattern in grammar_of(language).patterns(entry["match"])]
