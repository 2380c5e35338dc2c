"""Misspellings whose correction is near certain: common ones from a table, and single slips of the fingers."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_lowercase
from typing import Any

from whilst.exposure.habits.choice import Choice, Scan, Site, cased_like, listed, mend, paired
from whilst.exposure.habits.variants import is_regional
from whilst.language import load
from whilst.text.language import everyday_rates

_ENGLISH = load("en", "habits/misspellings")

_APOSTROPHES = paired(_ENGLISH["apostrophes"])
_SUBJECTS = listed(_ENGLISH["subjects"])
_BARE_VERBS = listed(_ENGLISH["bare_verbs"])
_IT_IS = re.compile(r" (?:an?|the|not(?! \w+ing\b)|been|because|too|my|your|our|his|her|their|ok|okay|gonna)[ .,]")


def _common_misspellings() -> dict[str, str]:
    table = paired(_ENGLISH["words"])
    for endings, stems in _ENGLISH["stems"].items():
        for ending in endings.split():
            table |= {wrong + ending.strip("-"): right + ending.strip("-") for wrong, right in paired(stems).items()}
    # These stems take "es", which the plain "s" of their family would get wrong.
    return {wrong: right for wrong, right in table.items() if not right.endswith(("sss", "chs"))}


COMMON = _common_misspellings()


def _is_contraction(scan: Scan, word: str, start: int, end: int) -> bool:
    """Several of them are also words as they stand."""
    before, after = scan.word_before(start).lower(), scan.word_after(end)
    if word in ("cant", "wont"):
        return (before in _SUBJECTS - {"this", "that", "and"} and after not in ("to", "of", "")) or after in _BARE_VERBS
    if word in ("lets", "ill"):
        led = scan.opens_sentence(start) or before in ("so", "ok", "then") or (before[-1:] == "," and word == "ill")
        return led and after in _BARE_VERBS - {"have", "be"}
    if word == "its":
        return bool(_IT_IS.match(scan.text, end))
    if word == "im":
        return after.islower() and before not in ("an", "the", "on", "via", "by")
    return word not in ("hes", "ive") or after.islower()


def _missing_apostrophes(scan: Scan) -> Iterator[Site]:
    for word in _APOSTROPHES.keys() & scan.words.keys():
        for start, end, written in scan.occurrences(word):
            plain = written.islower() or (written.istitle() and (word in ("im", "ive") or scan.opens_sentence(start)))
            if plain and not scan.hyphenated(start, end) and _is_contraction(scan, word, start, end):
                new = cased_like(written, _APOSTROPHES[word])
                yield mend(start, end, new)


def _common(scan: Scan) -> Iterator[Site]:
    for word in COMMON.keys() & scan.words.keys():
        for start, end, written in scan.occurrences(word):
            starts = written.istitle() and scan.opens_sentence(start) and scan.word_after(end).islower()
            if (written.islower() or (starts and len(word) > 5)) and "[sic]" not in scan.after(end, 8):
                yield mend(start, end, cased_like(written, COMMON[word]), word)


def typos_among(scan: Scan, words: Iterable[str]) -> Iterator[Site]:
    """Slips of the fingers among some of a text's words. A word that comes twice is taken for a term."""
    for word in words:
        if len(word) not in _LENGTHS or len(scan.words[word]) > 1 or word in scan.known_words or not _is_strange(word):
            continue
        for start, end, written in scan.occurrences(word):
            marked = (
                scan.hyphenated(start, end) or scan.after(end, 1) in ("'", "’") or scan.before(start, 1) not in " \n"
            )
            marked = marked or _among_names(scan, start, end)
            if written.islower() and not marked and _among_english(scan, start, end) and (new := _correction(word)):
                yield mend(start, end, new, word)


_LENGTHS = range(5, 21)
_VOWELS = "aeiou"
_PREFIX = re.compile(r"un|re|de|non|pre|mis|dis|in|im|co|sub|bi|e")
_SUFFIX = re.compile(r"(?:s|es|ed|d|er|ers|r|ing|ly|y|ish|ness|less|ful|able|ist|ism|al|or)$")
_STRETCHED = re.compile(r"(.)\1\1|(.)\2$|in$")
_DOMINANCE = 50
_LEAST_RATE = 3e-6


def _is_strange(word: str) -> bool:
    plain = word.isascii() and word.isalpha() and not _STRETCHED.search(word)
    return plain and word not in everyday_rates("en") and word not in COMMON and word not in _APOSTROPHES


def _among_names(scan: Scan, start: int, end: int) -> bool:
    """Between two words with capitals it may be part of a name, as in a list of firms."""
    sides = scan.before(start, 30).split()[-1:] + scan.after(end, 30).lstrip(",").split()[:1]
    return len(sides) == 2 and all(word[0].isupper() and word != "I" for word in sides)


def _among_english(scan: Scan, start: int, end: int) -> bool:
    """Beside another strange word it may be foreign, or one half of a word that a space has split."""
    sides = scan.word_before(start).strip('.,;:!?"“”()').lower(), scan.word_after(end).lower()
    rates, word = everyday_rates("en"), scan.text[start:end]
    split = any(
        side and joined in rates for side, joined in zip(sides, (sides[0] + word, word + sides[1]), strict=True)
    )
    return not split and "[sic]" not in scan.after(end, 8) and all(not s.isalpha() or s in rates for s in sides)


def _correction(word: str) -> str | None:
    rates = everyday_rates("en")
    near = sorted(((rates[other], other) for other in _one_step_from(word) if other in rates), reverse=True)
    if not near or near[0][0] < _LEAST_RATE or (len(near) > 1 and near[0][0] < _DOMINANCE * near[1][0]):
        return None
    rate, best = near[0]
    if best not in _likely_slips(word) or is_regional(word) or _is_built_from_words(word, best):
        return None
    import wordfreq

    dictionary = _dictionary()
    if word in dictionary or wordfreq.word_frequency(word, "en") * 200 > rate:
        return None
    # Names are in the dictionary too, with tiny counts.
    return best if dictionary[best] > 2000 else None


def _one_step_from(word: str) -> set[str]:
    cuts = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    steps = {head + letter + tail[skip:] for head, tail in cuts for letter in ascii_lowercase for skip in (0, 1)}
    return steps | {head + tail[1:] for head, tail in cuts} | {head + tail[1::-1] + tail[2:] for head, tail in cuts}


def _likely_slips(word: str) -> set[str]:
    """What the word would be without a slip of a kind that seldom makes a real word. Its two ends must be right."""
    found = set()
    for index in range(1, len(word)):
        head, letter, tail = word[:index], word[index], word[index + 1 :]
        found |= {head + tail[:1] + letter + tail[1:], head + letter * 2 + tail}
        if letter == head[-1]:
            found.add(head + tail)
        if len(word) >= 6:
            found |= {head + missing + letter + tail for missing in ascii_lowercase}
        if len(word) >= 8 and tail:
            found.add(head + tail)
            # The first vowel is mostly stressed, and people who change it mean to.
            if letter in _VOWELS and not set(head).isdisjoint(_VOWELS):
                found |= {head + vowel + tail for vowel in _VOWELS}
    return found


def _is_built_from_words(word: str, best: str) -> bool:
    """A coinage such as "unread" or "tabler", or two words run together."""
    rates = everyday_rates("en")
    if sorted(word) == sorted(best):
        return False
    prefix, suffix = _PREFIX.match(word), _SUFFIX.search(word)
    if prefix and word[prefix.end() :] in rates and len(word) - prefix.end() > 3:
        return True
    if suffix:
        stem = word[: suffix.start()]
        other_stem, other_ending = not best.startswith(stem), not best.endswith(suffix[0])
        if (stem in rates and other_stem) or (other_ending and (stem in rates or f"{stem}e" in rates)):
            return True
    halves = ((word[:index], word[index:]) for index in range(2, len(word) - 1))
    return any(min(rates.get(head, 0), rates.get(tail, 0)) > 5e-5 for head, tail in halves)


@cache
def _dictionary() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker()


MISSING_APOSTROPHES = Choice(
    "missing-apostrophe", _missing_apostrophes, {"*": "contractions with no apostrophe"}, advice="add the apostrophe"
)
MISSPELLINGS = Choice("misspelling", _common, {"*": "the misspelling “{}”"}, advice="correct the spelling")
TYPOS = Choice("typo", lambda scan: typos_among(scan, scan.words), MISSPELLINGS.forms, advice=MISSPELLINGS.advice)
