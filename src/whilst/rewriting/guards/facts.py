"""Compares a sentence with a model's version of it, which unlike a rule's may say anything."""

from whilst.rewriting.guards.opposites import first_opposite
from whilst.rewriting.guards.wording import changed_scale, non_word, odd_character, spelt_out, surplus, unmatched


def changed_fact(before: str, after: str) -> str | None:
    """Why `after` may not say what `before` says, or None if the rules see no difference."""
    old, new = spelt_out(before), spelt_out(after)
    removed, added = surplus(old, new), surplus(new, old)
    return (
        odd_character(before, after)
        or changed_scale(*unmatched(old, new))
        or first_opposite(removed, added)
        or non_word(added)
    )
