"""Spaces between sentences, between words and around marks."""

import re
from collections.abc import Iterator

from whilst.exposure.habits.choice import Choice, Scan, Site, mend, slip
from whilst.exposure.habits.english import SENTENCE_OPENERS, may_be_abbreviation

_GAP = re.compile(r"[.!?][\"”’')]?( {1,4})(?=[\"“‘(]?([^\W\d_]))")
_GAPS = {"one": " ", "two": "  "}
_COLUMNS = re.compile(r"\S {3,}\S|\S\t|\|")


def _in_columns(scan: Scan, start: int, end: int) -> bool:
    """Whether other wide gaps on the line show that the spaces line something up."""
    sides = scan.before(start).rpartition("\n")[2], scan.after(end).partition("\n")[0]
    return any(_COLUMNS.search(side) for side in sides)


def _sentence_gaps(scan: Scan) -> Iterator[Site]:
    for match in _GAP.finditer(scan.text):
        start, end = match.span(1)
        word = scan.word_before(match.start())
        if not word or (word.isdigit() and len(word) < 3):
            continue
        if end - start > 1:
            form = "two" if end - start == 2 else "more"
            yield Site(form, start, end, {} if _in_columns(scan, start, end) else _GAPS)
        elif match[2].isupper() and word[-1].isalnum() and not may_be_abbreviation(word):
            # In `"Why?" Ann asked` the sentence goes on.
            certain = match[0][0] == "." or match[0][1] == " "
            certain = certain and (word.islower() or scan.word_after(end).lower() in SENTENCE_OPENERS)
            yield Site("one", start, end, _GAPS if certain else {})


_EXTRA = re.compile(r"  (?<=[^\W\d_]  )(?=[^\W\d_])|  (?<=[,;]  )(?=[^\W\d_])")


def _extra_spaces(scan: Scan) -> Iterator[Site]:
    for match in _EXTRA.finditer(scan.text):
        start, end = match.span()
        # Before a capital, the gap may be all that parts two sentences or a heading from its text.
        if scan.text[end].islower() or scan.text[start - 1] in ",;":
            lined_up = _in_columns(scan, start, end) or _gap_repeats_on_next_line(scan, start)
            yield mend(start, end, None if lined_up else " ")


def _gap_repeats_on_next_line(scan: Scan, start: int) -> bool:
    lines = (scan.before(start, 60) + scan.after(start, 60)).split("\n")
    return sum("  " in line.strip() and len(line) < 45 for line in lines) > 1


_LOOSE_STOP = re.compile(r"[,.](?<= .)(?=\s|$)(?! ?\.)|\)(?<= .)")
_LOOSE_TALL = re.compile(r"[;:!?](?<= .)(?=[\s!?]|[\"”](?!\w)|$)")
_LOOSE_OPENING = re.compile(r"\((?= [^\W\d_])")


def _spaces_before(scan: Scan, marks: re.Pattern[str]) -> Iterator[Site]:
    for match in marks.finditer(scan.text):
        lead = scan.before(match.start(), 3)
        bare = lead.rstrip(" ")
        # After a figure it may be a ratio, and closing the gap could make a new number.
        if bare[-1:].isalpha() or (bare[-1:].isdigit() and match[0] in "!?"):
            yield mend(match.start() - len(lead) + len(bare), match.start(), "")


def _loose_stops(scan: Scan) -> Iterator[Site]:
    yield from _spaces_before(scan, _LOOSE_STOP)
    for match in _LOOSE_OPENING.finditer(scan.text):
        if scan.before(match.start(), 1).isspace():
            yield mend(match.end(), match.end() + 1, "")


_FRENCH_TALL = re.compile(r"[;:!?](?=[\s!?»\"”]|$)")


def _french_spaces(scan: Scan) -> Iterator[Site]:
    for match in _FRENCH_TALL.finditer(scan.text):
        start, lead = match.start(), scan.before(match.start(), 2)
        if lead[-1:].isalpha():
            yield Site("none", start, match.end(), {"space": f" {match[0]}"})
        elif lead[:1].isalpha() and lead[1:] in (" ", "\xa0", "\u202f"):
            yield Site("space", start - 1, match.end())


_TIGHT_COMMA = re.compile(r"[,;](?<=[^\W\d_]{2}.)(?=[^\W\d_]{2}|[Ia] )")
_TIGHT_STOP = re.compile(r"[.!?](?<=[a-z]{2}.)(?=(I|[A-Z][a-z]+)(?:['’][a-z]+)?,? )")
_TIGHT_BRACKET = re.compile(r"\((?<=[a-z]{3}.)(?=[a-z]+ [a-z]+[ )])")


def _missing_spaces(scan: Scan) -> Iterator[Site]:
    for match in _TIGHT_COMMA.finditer(scan.text):
        # Several tight commas in a row are data, and "&amp;" is an entity.
        left, right = scan.word_before(match.start()), scan.after(match.end()).split()[0]
        if left.lstrip('"“').replace("'", "").replace("’", "").isalpha() and not re.search(r"[,;)]\w|\)", right):
            yield mend(*match.span(), f"{match[0]} ")
    for match in _TIGHT_STOP.finditer(scan.text):
        if match[1].lower() in SENTENCE_OPENERS and not may_be_abbreviation(scan.word_before(match.start())):
            yield mend(*match.span(), f"{match[0]} ")
    for match in _TIGHT_BRACKET.finditer(scan.text):
        if scan.word_before(match.start()).isalpha():
            yield mend(*match.span(), " (")


_INDENT = re.compile(r"\n(\t{1,2}| {2,8})(?=[\"“]?[A-Z][^\n]{60})")


def _indents(scan: Scan) -> Iterator[Site]:
    """Only flagged: an indent may be all that marks a paragraph."""
    for match in _INDENT.finditer(scan.text):
        yield mend(*match.span(1), None, "a tab" if "\t" in match[1] else "spaces")


SENTENCE_GAPS = Choice(
    "sentence-gap",
    _sentence_gaps,
    {
        "one": "one space after a full stop",
        "two": "two spaces after a full stop",
        "more": "three or more spaces after a full stop",
    },
    tuple(_GAPS),
)
EXTRA_SPACES = slip("extra-space", _extra_spaces, "two spaces between words", "use one space")
LOOSE_STOPS = slip("loose-stop", _loose_stops, "a space before a comma or full stop, or inside brackets", "close it up")
LOOSE_TALL_MARKS = slip(
    "loose-mark", lambda scan: _spaces_before(scan, _LOOSE_TALL), "a space before ? ! : or ;", "close it up"
)
FRENCH_SPACES = Choice(
    "french-spacing",
    _french_spaces,
    {"space": "a space before ? ! : and ;", "none": "no space before ? ! : and ;"},
    ("space", "none"),
)
MISSING_SPACES = slip("missing-space", _missing_spaces, "a missing space beside a mark", "add the space")
INDENTS = slip("indent", _indents, "paragraphs indented with {}", "part paragraphs with a blank line instead")
