"""The check that every proposed edit must pass."""

from whilst.rewriting.constraints.facts import changed_fact
from whilst.rewriting.constraints.scales import MARKS, NEGATION, NUMBER, PERSON, Mark
from whilst.rewriting.constraints.wording import (
    changed_scale,
    names,
    non_word,
    odd_character,
    spelt_out,
    surplus,
    unmatched,
)
from whilst.rewriting.passage import Passage
from whilst.text.edits import Edit, apply_edits
from whilst.text.spans import Span

_MARGIN = 12
"""Characters read on each side of an edit, so that a phrase such as "at least" is seen whole."""
_PRONOUN_REACH = 300
_NOT_NAMES = frozenset(
    {"regards", "best", "kind", "warm", "warmest", "wishes", "thanks", "thank", "you", "yours", "sincerely", "truly"}
    | {"faithfully", "cheers", "hi", "hello", "hey", "dear", "morning", "afternoon", "evening", "ok", "okay", "e"}
)
"""What habits change that has a capital: greetings, sign-offs, and the start of "E-mail"."""


def veto(passage: Passage, edit: Edit) -> str | None:
    """Why the edit would change what the writer said, or None if the rules see no harm in it."""
    text, span = passage.text, edit.span
    if edit.kind == "model":
        start, end = _sentences_around(passage, span)
        return changed_fact(text[start:end], apply_edits(text[start:end], [edit.shifted(-start)]))
    start = text.rfind(" ", 0, max(0, span.start - _MARGIN)) + 1
    end = text.find(" ", span.end + _MARGIN) % (len(text) + 1)
    before, after, position = text[start:end], "", start
    for piece in edit.replacements:
        after += text[position : piece.start] + piece.new
        position = piece.end
    after += text[position:end]
    if reason := odd_character(before, after):
        return reason
    old, new = spelt_out(before), spelt_out(after)
    if old == new:
        return None
    removed = surplus(old, new)
    lost, gained = unmatched(old, new)
    if lost or gained:
        lost, gained = _that_matter(text, edit, lost, gained)
    return changed_scale(lost, gained) or _lost_name(text, edit, removed, before) or non_word(surplus(new, old))


def _sentences_around(passage: Passage, span: Span) -> Span:
    touched = [span, *(Span(s.start, s.end) for s in passage.sentences if s.start <= span.end and span.start <= s.end)]
    return Span(min(s.start for s in touched), max(s.end for s in touched))


def _that_matter(text: str, edit: Edit, lost: list[Mark], gained: list[Mark]) -> tuple[list[Mark], list[Mark]]:
    """Leaves out what an edit of this kind changes by its nature."""
    harmless: set[str] = set()
    if edit.kind == "habit":
        # A mended spelling, shorthand or sign-off ("u", "alot", "All the best") looks like a new word.
        harmless = {mark.scale for mark in lost + gained} - {NEGATION, NUMBER}
    elif edit.kind != "vocabulary" and _repeats_subject(text, edit.span, lost, gained):
        harmless = {PERSON}
    return [m for m in lost if m.scale not in harmless], [m for m in gained if m.scale not in harmless]


def _repeats_subject(text: str, span: Span, lost: list[Mark], gained: list[Mark]) -> bool:
    """Splitting a sentence says its subject again, and joining two says it once."""
    went, came = ([mark for mark in marks if mark.scale == PERSON] for marks in (lost, gained))
    if bool(went) == bool(came):
        return False
    lead = spelt_out(text[max(0, span.start - _PRONOUN_REACH) : span.start])
    persons = {mark.grades for word in lead for mark in MARKS.get(word, ())}
    return all(mark.word in ("it", "they") or mark.grades in persons for mark in went + came)


def _lost_name(text: str, edit: Edit, removed: list[str], before: str) -> str | None:
    if not removed or before.islower():
        return None
    for piece in edit.replacements:
        start, end = piece.start, piece.end
        while start and text[start - 1].isalpha():
            start -= 1
        while text[end : end + 1].isalpha():
            end += 1
        # Shorthand such as "FYI" is in capitals too.
        if edit.kind == "habit" and text[start:end].isupper():
            continue
        for name in names(text, start, end):
            if name in removed and not (edit.kind == "habit" and (name in _NOT_NAMES or start == 0)):
                return f"changes a name ({name})"
    return None
