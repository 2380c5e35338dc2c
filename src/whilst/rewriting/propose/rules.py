"""Edits that a language's rules offer."""

from collections.abc import Iterator, Mapping

from whilst.language.grammar import Grammar, grammar_of
from whilst.language.patterns import Match
from whilst.language.rules import Rule, rulebook
from whilst.language.stream import CAPITAL, WORD, Stream
from whilst.rewriting.constraints import Register
from whilst.rewriting.constraints.vetoes import rule_veto
from whilst.rewriting.propose.splicing import splice
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span

_HEADING_CAPITALS = 0.6
_GLUE = frozenset("/-_@#&*=")


def propose(paragraph: str, language: str, register: Register, norms: Mapping[str, str] | None = None) -> list[Edit]:
    """Every alternative that the constraints allow. They may overlap: the search picks among them.

    `norms` has the crowd's form of each habit. Without one for apostrophes, new ones look like the paragraph's.
    """
    curly = (norms or {}).get("apostrophes", "curly" if "’" in paragraph else "") == "curly"
    found: dict[tuple[Replacement, ...], Edit] = {}
    for edit in candidates(paragraph, language, register, "’" if curly else "'"):
        if edit.replacements not in found and not rule_veto(paragraph, edit, language, register):
            found[edit.replacements] = edit
    return list(found.values())


def candidates(paragraph: str, language: str, register: Register, apostrophe: str = "'") -> Iterator[Edit]:
    """Before the constraints, and rule by rule, so the same edit may come twice."""
    book = rulebook(language)
    if not book.rules:
        return
    grammar = grammar_of(language)
    stream = grammar.read(paragraph)
    places = (index for sentence in stream.sentences() if not _is_heading(stream, sentence) for index in sentence)
    for rule, match in book.find(stream, places, register):
        for wording in rule.wordings if _is_plain(grammar, stream, match) else ():
            spelt = tuple(word.replace("'", apostrophe) for word in wording)
            if pieces := splice(grammar, stream, rule, match, spelt):
                yield _edit(stream, rule, match, pieces)


def _is_heading(stream: Stream, sentence: range) -> bool:
    words = [features for index in sentence[1:] if WORD in (features := stream.features[index])]
    return sum(CAPITAL in features for features in words) > _HEADING_CAPITALS * len(words)


def _is_plain(grammar: Grammar, stream: Stream, match: Match) -> bool:
    """Whether the words to be replaced are no part of a name, a title, a shout or a compound such as "and/or"."""
    for index in match.target:
        token = stream.tokens[index]
        if token.text in (",", ";") and stream.text[token.end : token.end + 1].isalnum():
            return False
        if WORD not in stream.features[index] or any(index in group for group in match.groups):
            continue
        if not _GLUE.isdisjoint(stream.text[token.start - 1 : token.start] + stream.text[token.end : token.end + 1]):
            return False
        own_capital = token.text[1:] if stream.is_break(index - 1) else token.text
        if own_capital != own_capital.lower() and not grammar.starts("always-capital", stream, index):
            return False
    return True


def _edit(stream: Stream, rule: Rule, match: Match, pieces: tuple[Replacement, ...]) -> Edit:
    tokens, (start, stop) = stream.tokens, (match.target.start, match.target.stop)
    # What is decided once must be made everywhere, so it claims no neighbours.
    context = frame = None
    if len(pieces) == 1 and not rule.choice:
        context = Span(tokens[start - 1].start, tokens[min(stop, len(tokens) - 1)].end)
    if rule.kind == "structure" and not rule.choice:
        first, last = stream.sentence_at(start), stream.sentence_at(min(stop, len(tokens) - 1))
        frame = Span(tokens[first.start].start, tokens[last.stop - 1].end)
    return Edit(pieces, rule.kind, rule.name, rule.reason, context, rule.strain, rule.choice, frame=frame)
