"""Compares a sentence with a model's version of it, which unlike a rule's may say anything."""

from collections.abc import Sequence

from whilst.rewriting.constraints.opposites import first_opposite
from whilst.rewriting.constraints.protected import protected_spans
from whilst.rewriting.constraints.reading import Reading, Word, read
from whilst.rewriting.constraints.roles import moved_negation, moved_number, swapped_roles
from whilst.rewriting.constraints.wording import (
    changed_scale,
    marked,
    names,
    non_word,
    odd_character,
    spelt_out,
    surplus,
    unmatched,
)
from whilst.text.prose import OPAQUE
from whilst.text.tokens import normalise

# These lie on a scale in one sense, and come and go freely in others.
_LOOSE = frozenset(
    {"it", "its", "itself", "and", "as", "about", "around", "over", "under", "above", "below", "throughout"}
    | {"during", "given", "'d", "any", "anything", "anyone", "look", "looks", "looked", "looking", "while"}
)
_LIGHT = frozenset(
    {"make", "makes", "made", "making", "give", "gives", "gave", "given", "take", "takes", "took", "taken", "taking"}
    | {"get", "gets", "got", "go", "goes", "went", "gone", "put", "puts", "come", "comes", "came", "become", "became"}
)
_PAST, _PRESENT = frozenset({"VVD", "VBD", "VHD", "VDD"}), frozenset({"VVZ", "VBZ", "VBB", "VHZ", "VHB", "VDZ", "VDB"})
_ROOT = 5
"""Words that share this many first letters count as one, like "complain" and "complaint"."""
_MOST_NEW_WORDS = 6


def changed_fact(before: str, after: str) -> str | None:
    """Why `after` may not say what `before` says, or None if the rules see no difference."""
    old, new = spelt_out(before), spelt_out(after)
    removed, added = surplus(old, new), surplus(new, old)
    reason = (
        odd_character(before, after)
        or _changed_grade(old, new)
        or _changed_name(before, after, removed, added)
        or _changed_verbatim(before, after)
        or first_opposite(removed, added)
        or non_word(added)
    )
    if reason:
        return reason
    checks = moved_negation, moved_number, swapped_roles, _changed_tense, _changed_count, _changed_claims
    return next(filter(None, (check(read(before), read(after)) for check in checks)), None)


def _changed_grade(old: Sequence[str], new: Sequence[str]) -> str | None:
    """A model gets no benefit of the doubt for a word that may lie on a scale."""
    lost, gained = unmatched(old, new)
    doubtful = (f"changes {mark.scale} ({mark.word})" for mark in lost + gained if mark.word not in _LOOSE)
    return changed_scale(lost, gained) or next(doubtful, None)


def _changed_name(before: str, after: str, removed: Sequence[str], added: Sequence[str]) -> str | None:
    for text, changed in (before, removed), (after, added):
        for name in names(text, 0, len(text)):
            if name in changed:
                return f"changes a name ({name})"
    return None


def _changed_verbatim(before: str, after: str) -> str | None:
    texts = normalise(before), normalise(after)
    old, new = ([text[start:end] for start, end in protected_spans(text).spans] for text in texts)
    if old != new or before.count(OPAQUE) != after.count(OPAQUE):
        return "changes a quotation, an address or code"
    return "changes a question" if ("?" in before) != ("?" in after) else None


def _changed_tense(old: Reading, new: Reading) -> str | None:
    (past, present), (new_past, new_present) = _tenses(old), _tenses(new)
    if (past - new_past) * (present - new_present) < 0:
        return "changes the tense"
    forms = {word.key: word for word in old if word.tag in ("VVD", "VVZ", "VVB")}
    for word in new:
        was = forms.get(word.key)
        if was and word.tag in ("VVD", "VVZ", "VVB") and was.lower.endswith("ed") != word.lower.endswith("ed"):
            return None if word in old else f"changes the tense ({was.lower} to {word.lower})"
    return None


def _tenses(words: Reading) -> tuple[int, int]:
    # The tagger often takes a past tense for a participle, which it can't be without an auxiliary.
    alone = not any(word.tag.startswith(("VB", "VH")) for word in words)
    past = sum(word.tag in _PAST or (alone and word.tag == "VVN") for word in words)
    return past, sum(word.tag in _PRESENT or word.tag == "VVB" for word in words)


def _changed_count(old: Reading, new: Reading) -> str | None:
    if any(word.lower in ("each", "every") for word in old + new):
        return None
    gone = {word.key: word for word in old if word.tag in ("NN1", "NN2") and word not in new}
    for word in new:
        was = gone.get(word.key)
        if was and word not in old and word.tag in ("NN1", "NN2") and word.lower != was.lower:
            return f"changes one and many ({was.lower} to {word.lower})"
    return None


def _changed_claims(old: Reading, new: Reading) -> str | None:
    """Each word of substance that comes or goes needs one to stand for it."""
    went, came = _unshared(old, new), _unshared(new, old)
    free = _LIGHT | _graded(old) | _graded(new)
    for words, cover, verb in (came, went, "adds"), (went, came, "drops"):
        weighty = [word for word in words if word.is_content and word.lower not in free]
        if len(weighty) > len(cover):
            return f"{verb} a claim ({' '.join(word.lower for word in weighty)})"
    return "rewords too much to be checked" if len(came) > _MOST_NEW_WORDS else None


def _unshared(words: Reading, others: Reading) -> list[Word]:
    roots = {word.key[:_ROOT] for word in others}
    return [word for word in words if word.key[:_ROOT] not in roots and (word.is_content or _is_main_have(word, words))]


def _is_main_have(word: Word, words: Reading) -> bool:
    return word.tag.startswith("VH") and not any(other.tag in ("VVN", "VBN") for other in words)


def _graded(words: Reading) -> set[str]:
    """The words that the comparison of scales has answered for."""
    return {part for phrase in marked([word.lower for word in words]) for part in phrase.split()} - _LOOSE
