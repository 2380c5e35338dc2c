"""The constraints on a single edit. Each gives its reason in plain words, or None if it sees no harm."""

from collections.abc import Callable, Sequence

from whilst.language import load
from whilst.rewriting.constraints.padding import padded
from whilst.rewriting.constraints.proposal import Proposal
from whilst.rewriting.constraints.register import Register, off_register
from whilst.rewriting.constraints.scales import MARKS, NEGATION, NUMBER, PERSON
from whilst.rewriting.constraints.scope import moved_across, moved_boundary
from whilst.rewriting.constraints.wording import (
    changed_scale,
    names,
    non_word,
    odd_character,
    spelt_out,
    surplus,
    unmatched,
)
from whilst.text.edits import Edit

_Constraint = Callable[[Proposal], str | None]

_EARSHOT = 100
"""Characters on each side within which a reader notices that a word comes twice."""
_PRONOUN_REACH = 300


def rule_veto(text: str, edit: Edit, language: str, register: Register) -> str | None:
    return _first(_ON_RULES, Proposal(text, edit, language, register))


def habit_veto(text: str, edit: Edit) -> str | None:
    """A mended spelling, shorthand or sign-off ("u", "alot", "All the best") looks like a new word, so fewer apply."""
    return _first(_ON_HABITS, Proposal(text, edit))


def _first(constraints: Sequence[_Constraint], proposal: Proposal) -> str | None:
    return next(filter(None, (constraint(proposal) for constraint in constraints)), None)


def _odd_character(proposal: Proposal) -> str | None:
    return odd_character(proposal.before, proposal.after)


def _non_word(proposal: Proposal) -> str | None:
    return non_word(surplus(proposal.new_words, proposal.old_words), proposal.language)


def _padding(proposal: Proposal) -> str | None:
    return padded(proposal.before, proposal.after, proposal.language)


def _register(proposal: Proposal) -> str | None:
    return off_register(proposal.before, proposal.after, proposal.language, proposal.register)


def _echo(proposal: Proposal) -> str | None:
    start, end = proposal.edit.span
    lead, rest = proposal.text[max(start - _EARSHOT, 0) : start], proposal.text[end : end + _EARSHOT]
    base = proposal.grammar.morphology.base
    nearby = {base(word) or word for word in spelt_out(f"{lead} {rest}")}
    unnoticed = load(proposal.language, "lexicon/style").get("repeatable", "").split()
    added = surplus(proposal.new_words, proposal.old_words)
    repeated = (word for word in added if (base(word) or word) in nearby and word not in unnoticed)
    return next((f"repeats a word ({word})" for word in repeated), None)


def _split_term(proposal: Proposal) -> str | None:
    """A reader takes two nouns for two things, so one that the paragraph repeats is changed everywhere or nowhere."""
    stream, grammar = proposal.stream, proposal.grammar
    removed = [] if proposal.edit.choice else surplus(proposal.old_words, proposal.new_words)
    for index in stream.covering(proposal.edit.span) if removed else ():
        word = stream.tokens[index].lower
        is_term = word in removed and grammar.starts("common-noun", stream, index)
        if is_term and sum(stream.counts[form] for form in grammar.morphology.forms(word) | {word}) > 1:
            return f"gives one thing two names ({word})"
    return None


def _changed_grade(proposal: Proposal) -> str | None:
    lost, gained = unmatched(proposal.old_words, proposal.new_words)
    if lost and not any(mark.scale == PERSON for mark in gained):
        # A subject that has just been named need not be said again.
        start = proposal.edit.span.start
        lead = spelt_out(proposal.text[max(start - _PRONOUN_REACH, 0) : start])
        named = {mark.grades for word in lead for mark in MARKS.get(word, ()) if mark.scale == PERSON}
        lost = [mark for mark in lost if mark.scale != PERSON or mark.grades not in named]
    return changed_scale(lost, gained)


def _changed_number_or_negation(proposal: Proposal) -> str | None:
    sides = unmatched(proposal.old_words, proposal.new_words)
    return changed_scale(*([mark for mark in marks if mark.scale in (NEGATION, NUMBER)] for marks in sides))


def _lost_name(proposal: Proposal) -> str | None:
    return next((f"changes a name ({name})" for name in _names_removed(proposal)), None)


def _misspelt_name(proposal: Proposal) -> str | None:
    """Greetings, sign-offs and shorthand such as "FYI" have capitals too, and are what habits change."""
    courtesies = load(proposal.language, "lexicon/style")["courtesies"].split()
    for name in _names_removed(proposal):
        first = proposal.text[: len(name)].lower() == name and proposal.edit.span.start <= len(name)
        if not first and name not in courtesies and name.upper() not in proposal.before:
            return f"changes a name ({name})"
    return None


def _names_removed(proposal: Proposal) -> list[str]:
    removed = surplus(proposal.old_words, proposal.new_words)
    return [name for name in names(proposal.text, *proposal.window) if name in removed] if removed else []


_ON_RULES = (
    _odd_character,
    _register,
    _padding,
    _echo,
    _split_term,
    _changed_grade,
    _lost_name,
    _non_word,
    moved_boundary,
    moved_across,
)
_ON_HABITS = (_odd_character, _changed_number_or_negation, _misspelt_name, _non_word)
