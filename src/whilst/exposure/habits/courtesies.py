"""Greetings and sign-offs."""

import re
from collections.abc import Iterator

from whilst.exposure.habits.choice import Choice, Scan, Site, listed
from whilst.language import load

_ENGLISH = load("en", "habits/courtesies")

_GREETINGS = tuple(_ENGLISH["greetings"])
_ADDRESSEE = re.compile(r" (?:[A-Z][a-z]+\.?(?: [A-Z][a-z]+)?|all|everyone|team|guys|folks|there)(?P<mark>[,:!]| ?--?)")
_LINE_END = re.compile(r"[ \t]*(?:\n|$)")
_NOT_A_PERSON = listed(_ENGLISH["not_a_person"])


def _salutations(scan: Scan) -> Iterator[tuple[str, int, re.Match[str]]]:
    """Each greeting that opens a message: its word, its start, and the name and mark that follow."""
    for word in _GREETINGS:
        for start, end, _ in scan.occurrences(word.lower()):
            rest = _ADDRESSEE.match(scan.text, end)
            if not rest or scan.word_after(end).lower() in _NOT_A_PERSON:
                continue
            own_line = scan.before(start, 1) in "\n" and _LINE_END.match(scan.text, rest.end())
            # Within a line, only a capital after the comma shows that this is no line of dialogue.
            following = scan.word_after(rest.end())
            run_in = scan.before(start, 1) in " \n" and following.istitle() and following.partition("'")[0] != "I"
            if own_line or (run_in and rest["mark"] != "!" and scan.text[start].isupper()):
                yield word, start, rest


def _greetings(scan: Scan) -> Iterator[Site]:
    for word, start, rest in _salutations(scan):
        # "Dear there" and "Hi Dr. Lee" would not do.
        personal = rest[0][1].isupper()
        formal = word == "Dear" and len(rest[0].split()) > 1
        into = {"Hello": "Hello"} | ({"Dear": "Dear"} if personal else {}) | {"Hi": "Hello" if formal else "Hi"}
        yield Site(word, start, rest.start(), into)


def _greeting_marks(scan: Scan) -> Iterator[Site]:
    for _, _, rest in _salutations(scan):
        form = {",": "a comma", ":": "a colon", "!": "an exclamation mark"}.get(rest["mark"], "a dash")
        yield Site(form, *rest.span("mark"), {"a comma": ",", "a colon": ":"})


FAREWELLS = tuple(_ENGLISH["farewells"])
THANKS = tuple(_ENGLISH["thanks"])
_SIGNED = re.compile(r",\s{1,3}-?[A-Z][A-Za-z]*(?![\w,.!?'’])")


def _farewells(scan: Scan) -> Iterator[Site]:
    into = {form: form for form in FAREWELLS[:6]}
    for form in FAREWELLS:
        for start, end, written in scan.occurrences(form.lower()):
            comma = scan.after(end, 1) == ","
            starts_line = start == 0 or (scan.before(start, 1) == "\n" and written[0].isupper())
            own_line = starts_line and _LINE_END.match(scan.text, end + comma)
            # Alone and with no comma, "Best" or "Take care" may be a heading or a table's cell.
            if own_line and (comma or form.lower().endswith(("regards", "sincerely", "wishes", "rgds"))):
                yield Site(form, start, end, into)
            elif "egards" in form and written[0].isupper() and _SIGNED.match(scan.text, end):
                yield Site(form, start, end, into if scan.opens_sentence(start) else {})


_THANKS_END = re.compile(r"[.!](?=\s|$)(?! ?[.!])|,?(?=[ \t]*(?:\n|$))|,(?= {1,2}-?[A-Z][A-Za-z]*(?: +[A-Z\t]|\s*$))")


def _closing_thanks(scan: Scan) -> Iterator[tuple[str, int, int, str]]:
    """Thanks that stand as a sentence of their own, with the mark after them."""
    for form in THANKS:
        for start, end, _ in scan.occurrences(form.lower()):
            lead = scan.before(start, 6).rstrip(" \t")
            mark = _THANKS_END.match(scan.text, end)
            wrapped = lead.endswith("\n") and mark and not mark[0] and scan.word_after(end).islower()
            if mark and not wrapped and (not lead or lead.endswith((".", "!", "?", "\n"))):
                yield form, start, end, mark[0]


def _thanks(scan: Scan) -> Iterator[Site]:
    for form, start, end, _ in _closing_thanks(scan):
        yield Site(form, start, end, {"Thanks": "Thanks", "Thank you": "Thank you"})


def _thanks_marks(scan: Scan) -> Iterator[Site]:
    for _, _, end, mark in _closing_thanks(scan):
        if mark in (".", "!"):
            yield Site(mark, end, end + 1, {".": "."})


COURTESIES = (
    Choice("greeting", _greetings, {"*": "the greeting “{}”"}, _GREETINGS[:3], usual=_GREETINGS[1:3]),
    Choice("greeting-mark", _greeting_marks, {"*": "{} after the greeting"}, ("a comma", "a colon")),
    Choice("sign-off", _farewells, {"*": "the sign-off “{}”"}, FAREWELLS[:6]),
    Choice("thanks", _thanks, {"*": "closing with “{}”"}, THANKS[:2], usual=THANKS[1:2]),
    Choice("thanks-mark", _thanks_marks, {"*": "“Thanks{}”"}, (".",)),
)
