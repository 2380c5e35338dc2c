"""Small classes of English words that several habits rely on."""

from whilst.exposure.habits.choice import listed
from whilst.language import load

_ENGLISH = load("en", "habits/openers")

CLAUSE_OPENERS = listed(_ENGLISH["clause_openers"])
"""Words that can hardly be anything but the start of a clause."""

MESSAGE_OPENERS = CLAUSE_OPENERS | listed(_ENGLISH["message_openers"])
"""Words that start a message, and seldom a paragraph that goes on from a list or a formula."""

SENTENCE_OPENERS = MESSAGE_OPENERS | listed(_ENGLISH["sentence_openers"])

_ABBREVIATIONS = listed(_ENGLISH["abbreviations"])


def may_be_abbreviation(word: str) -> bool:
    """Whether a full stop after this run of characters might belong to it, and end no sentence."""
    bare = word.lstrip("(\"“'‘[").lower()
    if len(bare) < 2 or "." in bare or bare.rpartition("-")[2] in _ABBREVIATIONS:
        return True
    return bare.isascii() and bare.isalpha() and not any(vowel in bare for vowel in "aeiouy")
