"""Shorthand and words spelt as they are spoken."""

import re
from collections.abc import Iterator

from whilst.exposure.habits.choice import Choice, Scan, Site, cased_like, listed, mend, paired
from whilst.language import load

_ENGLISH = load("en", "habits/shorthand")

_IN_FULL = paired(_ENGLISH["in_full"])
_ALSO_IN_CAPITALS = listed(_ENGLISH["also_in_capitals"])
_FLAGGED = listed(_ENGLISH["flagged"])
_NOUN_PHRASE = listed(_ENGLISH["noun_phrase"])
_AROUND_YOU = listed(_ENGLISH["around_you"])
_BE = re.compile(r"(?:\b(?:am|is|are|was|were)(?:n['’]t)?|['’](?:m|s|re))(?: \w+){0,2} \Z", re.IGNORECASE)


def _fits(scan: Scan, word: str, start: int, end: int) -> bool:
    before, after = scan.word_before(start).lower(), scan.word_after(end).lower()
    if word == "u":
        return before not in _NOUN_PHRASE and bool({before, after} & _AROUND_YOU) and after not in ("be", "is")
    if word in ("wanna", "gotta"):
        # "I got to go" would read as the past, and "he want to" is no English.
        led = before.endswith(("ve", "'s", "’s")) if word == "gotta" else before not in ("he", "she", "it")
        return led and bool(after) and after not in _NOUN_PHRASE
    if word == "gonna":
        return bool(_BE.search(scan.before(start)))
    if word == "btw":
        return scan.opens_sentence(start) or not after or before.endswith(",")
    if word in ("thru", "cuz", "asap"):
        return before not in ("drive", "my", "an") and after not in ("traffic", "street")
    return True


def _shorthand(scan: Scan) -> Iterator[Site]:
    for word in [*_IN_FULL, *_FLAGGED]:
        for start, end, written in scan.occurrences(word):
            opens = scan.opens_sentence(start)
            spelt_so = written.islower() or (opens and written.istitle() and len(word) > 1)
            if not (spelt_so or word in _ALSO_IN_CAPITALS or word in _FLAGGED) or scan.hyphenated(start, end):
                continue
            if word in _FLAGGED:
                yield mend(start, end, None, word)
            elif _fits(scan, word, start, end):
                quoted = scan.before(start, 1) in ("'", "’", "‘") or scan.after(end, 1) in ("'", "’")
                # A capitalised word before another may be a name, as in "Til Berg".
                named = written.istitle() and len(word) == 3 and word[0] in "ta" and word not in ("thx", "tks")
                new = cased_like(written, _IN_FULL[word]) if opens else _IN_FULL[word]
                yield mend(start, end, None if quoted or named else new, word)
    yield from _signs(scan)


_WITH = re.compile(r"w/(?<![^\s(]..)(?: (?=\w)|(?=(?!out\b|off\b)[A-Za-z]{3}))")
_AMPERSAND = re.compile(r"&(?<= .)(?= )")


def _signs(scan: Scan) -> Iterator[Site]:
    for match in _WITH.finditer(scan.text):
        yield mend(*match.span(), "with ", "w/")
    for match in _AMPERSAND.finditer(scan.text):
        before, after = scan.word_before(match.start()), scan.word_after(match.end())
        # Between capitals it is part of a name or a citation.
        plain = [side for side in (before, after) if (side.islower() and len(side) > 1) or side == "I"]
        if plain and before[-1:].isalpha() and len(before) > 1 and after and (after in plain or after.istitle()):
            yield mend(*match.span(), "and", "&")


SHORTHAND = Choice("shorthand", _shorthand, {"*": "the shorthand “{}”"}, advice="write it in full, or leave it out")
