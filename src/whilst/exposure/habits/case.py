"""Capitals that are missing, and capitals used for emphasis."""

import re
from collections.abc import Iterator

from whilst.exposure.habits.choice import Scan, Site, listed, mend, slip
from whilst.exposure.habits.english import MESSAGE_OPENERS, SENTENCE_OPENERS, may_be_abbreviation
from whilst.language import load

_ENGLISH = load("en", "habits/case")

_FOLLOWS_I = listed(_ENGLISH["follows_i"])
_LEADS_I = listed(_ENGLISH["leads_i"])
_NAMES_A_LETTER = listed(_ENGLISH["names_a_letter"])


def _lower_case_i(scan: Scan) -> Iterator[Site]:
    for form in "i'm", "i'll", "i've", "i'd":
        yield from (mend(start, start + 1, "I") for start, _, written in scan.occurrences(form) if written[0] == "i")
    for start, end, written in scan.occurrences("i"):
        if written != "i" or not scan.after(end, 1).isspace() or scan.hyphenated(start, end):
            continue
        before, after = scan.word_before(start).lower(), scan.word_after(end).lower()
        verb = after in _FOLLOWS_I or (after.endswith("ed") and len(after) > 4)
        if before not in _NAMES_A_LETTER and (verb or (before in _LEADS_I and after)):
            yield mend(start, end, "I")


_AFTER_STOP = re.compile(r"[.!?]( {1,3}|\n)(?=[a-z])")
_PREDICATES = listed(_ENGLISH["predicates"])
_PARAGRAPH = re.compile(r"(?:\A|\n\n)(?=[a-z])")
_PLAIN_WORD = re.compile(r"[a-z]+(?:['’][a-z]+)?(?=[,!?]|\.?(?:\s|$))(?!\. (?:com|org|net|edu|gov)\b)")


def _lower_case_starts(scan: Scan) -> Iterator[Site]:
    for match in _AFTER_STOP.finditer(scan.text):
        before, word = scan.word_before(match.start()), _PLAIN_WORD.match(scan.text, match.end())
        if not word or not before[-1:].isalnum() or scan.before(match.start(), 1).isspace():
            continue
        opener, wide = word[0].replace("’", "'"), len(match[1]) > 1
        if match[0][0] != ".":
            # "Alas! the day" and "Is it so? or not?" go on in lower case by right.
            certain = opener in (SENTENCE_OPENERS if wide else MESSAGE_OPENERS - _PREDICATES) and len(before) > 1
            certain = certain and not (before.istitle() or before in ("oh", "ah", "alas"))
        else:
            short_name = before[0].isupper() and len(before) < 6 and (opener not in MESSAGE_OPENERS or before.isupper())
            ended = not may_be_abbreviation(before) and not short_name and not before.isdigit()
            certain = ended and (
                opener in SENTENCE_OPENERS or (wide and before.isalpha() and not may_be_abbreviation(opener))
            )
        if certain and opener.partition("'")[0] != "i":
            yield mend(match.end(), match.end() + 1, opener[0].upper())
    for match in _PARAGRAPH.finditer(scan.text):
        word = _PLAIN_WORD.match(scan.text, match.end())
        opener = word[0].replace("’", "'") if word else ""
        line = scan.after(match.end(), 300).partition("\n")[0].rstrip()
        list_item = line.endswith((";", "; and", "; or", ", and", ", or"))
        if opener in MESSAGE_OPENERS and opener.partition("'")[0] != "i" and not list_item:
            yield mend(match.end(), match.end() + 1, opener[0].upper())


_ALWAYS_CAPITAL = listed(_ENGLISH["always_capital"])


def _lower_case_names(scan: Scan) -> Iterator[Site]:
    for word in _ALWAYS_CAPITAL & scan.words.keys():
        for start, _, written in scan.occurrences(word):
            if written.islower():
                yield mend(start, start + 1, word[0].upper())


_SHOUTED = listed(_ENGLISH["shouted"])
_CAPITAL_RUN = re.compile(r"[A-Z]{2}(?<![\w'’]..)[A-Z'’]*(?:,?[ \n][A-Z][A-Z'’]*(?!\w))*")


def _shouting(scan: Scan) -> Iterator[Site]:
    for match in _CAPITAL_RUN.finditer(scan.text):
        start, end = match.span()
        words = match[0].lower().replace("’", "'").split()
        if scan.after(end, 1).isalnum() or not _SHOUTED.intersection(words):
            continue
        before = scan.word_before(start)
        among_lower_case = (before.islower() or before == "I") and before[-1].isalpha() and before not in ("the", "an")
        among_lower_case = among_lower_case and not scan.word_after(end).istitle() and not scan.hyphenated(start, end)
        if among_lower_case and _SHOUTED.issuperset(words) and scan.before(start, 1).isspace():
            yield mend(start, end, match[0].lower())
        elif len(words) > 1:
            yield mend(start, end, None)


LOWER_CASE_I = slip("lower-case-i", _lower_case_i, "“i” in lower case", "write “I”")
LOWER_CASE_STARTS = slip(
    "lower-case-start", _lower_case_starts, "sentences that start in lower case", "start with a capital"
)
LOWER_CASE_NAMES = slip(
    "lower-case-name", _lower_case_names, "days, months and nationalities in lower case", "give it a capital"
)
SHOUTING = slip("shouting", _shouting, "CAPITALS for emphasis", "use lower case")
