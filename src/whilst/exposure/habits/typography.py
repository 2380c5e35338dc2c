"""Quotation marks, apostrophes, dashes, ellipses and other marks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from whilst.exposure.habits.choice import Choice, Scan, Site, listed, mend, slip
from whilst.exposure.habits.english import CLAUSE_OPENERS, SENTENCE_OPENERS, may_be_abbreviation
from whilst.language import load

_ENGLISH = load("en", "habits/typography")

_DOUBLE_QUOTE = re.compile(r'["“”«»\n]')
_SINGLE_QUOTE = re.compile(r"['‘’]")
_CLOSING_SINGLE = re.compile(r"\S['’](?!\w)")
_ELISION = re.compile(r"(?:em|til|till|tis|twas|cause|bout|round|n|\d\ds?)\b", re.IGNORECASE)
_LEADS_A_QUOTE = " \t\n\xa0\u2028([—–-/"


def _double_quotes(scan: Scan) -> Iterator[Site]:
    inside = False
    for match in _DOUBLE_QUOTE.finditer(scan.text):
        mark, (start, end) = match[0], match.span()
        if mark == "\n":
            inside = inside and scan.after(end, 1) != "\n"
        elif mark in "«»":
            yield Site("angled", start, end)
        elif mark != '"':
            inside = mark == "“"
            yield Site("curly", start, end, {"straight": '"'})
        elif inside or not scan.before(start, 1).isdigit():
            led, trailed = scan.before(start, 1) in _LEADS_A_QUOTE, scan.after(end, 1) in " \t\n.,;:!?)"
            inside = led if led != trailed and scan.before(start, 1) not in ("—", "-") else not inside
            yield Site("straight", start, end, {"curly": "“" if inside else "”"})


def _apostrophes(scan: Scan) -> Iterator[Site]:
    for match in _SINGLE_QUOTE.finditer(scan.text):
        start, end = match.span()
        before, after = scan.before(start, 1), scan.after(end, 1)
        if match[0] != "'":
            yield Site("curly", start, end, {"straight": "'"})
        elif "'" in (before, after) or (before.isdigit() and after != "s"):
            continue
        elif before not in _LEADS_A_QUOTE + '"“' or _ELISION.match(scan.text, end):
            yield Site("straight", start, end, {"curly": "’"})
        elif after.strip() and _CLOSING_SINGLE.search(scan.after(end, 400)):
            yield Site("straight", start, end, {"curly": "‘"})


_STOP_AND_QUOTE = re.compile(r'[.,"”](?<=[a-z].)(?:(?<=[.,])["”]|(?<=["”])[.,])(?!\S)')


def _stops_at_quotes(scan: Scan) -> Iterator[Site]:
    for match in _STOP_AND_QUOTE.finditer(scan.text):
        if match[0][0] in ".,":
            # Whether a stop belongs to the quotation is not ours to know, so none is moved out.
            yield Site("inside", *match.span())
        else:
            # One quoted word may be a literal, such as a password, that must not gain a mark.
            literal = scan.word_before(match.start()).startswith(('"', "“"))
            yield Site("outside", *match.span(), {} if literal else {"inside": match[0][::-1]})


_DASHES = {
    "em": "—", "spaced-em": " — ", "spaced-en": " – ", "double": "--", "spaced-double": " -- ", "spaced-hyphen": " - ",
}  # fmt: skip
_DASH_FORMS = {written: form for form, written in _DASHES.items()}
_DASH = re.compile(r"[-–—]{1,4}")
_BREAKS_AFTER_HYPHEN = CLAUSE_OPENERS | listed(_ENGLISH["breaks_after_hyphen"])
_HYPHENATED = listed(_ENGLISH["hyphenated"])


def _dashes(scan: Scan) -> Iterator[Site]:
    for match in _DASH.finditer(scan.text):
        start = match.start() - (scan.before(match.start(), 1) == " ")
        end = match.end() + (scan.after(match.end(), 1) == " ")
        written, last = scan.text[start:end], scan.before(start, 1)
        if not (last.isalpha() or last == ")") or not scan.after(end, 1).isalpha():
            continue
        left, right = scan.word_before(start), scan.word_after(end)
        if form := _DASH_FORMS.get(written):
            # "Monday - Friday" is a range, "x - y" a sum, and "n--no" a stammer.
            ranged = left[0].isupper() and right[0].isupper() and right.lower() not in CLAUSE_OPENERS
            lettered = len(left) == 1 or (len(right) == 1 and right not in "Iai")
            unsafe = lettered or (ranged and match[0] != "—")
            yield Site(form, start, end, {} if unsafe else _DASHES)
        elif written in ("-- ", "— ", "– ", " —", "---", " --- "):
            yield Site("uneven", start, end, _DASHES)
        elif match[0] == "-" and right.lower() in _BREAKS_AFTER_HYPHEN and _is_broken_by_hyphen(scan, left, right, end):
            yield Site("hyphen", start, end, _DASHES)


def _is_broken_by_hyphen(scan: Scan, left: str, right: str, end: int) -> bool:
    """As in "too late-we left", but not "Type-I", "he-she", "if-we-must" or the stammer "we-we"."""
    if right == "I" and not left.islower():
        return False
    pair = left.lower() in CLAUSE_OPENERS | _HYPHENATED or right.lower().startswith(left.lower())
    return len(left) > 2 and not pair and "-" not in left and scan.after(end + len(right), 1) == " "


_ELLIPSES = {"dots": "...", "character": "…"}
_DOTS = re.compile(r"…+\.*|\.(?:\.+|(?: \.){2,})")


def _ellipses(scan: Scan) -> Iterator[Site]:
    for match in _DOTS.finditer(scan.text):
        start, end = match.span()
        after = scan.after(end, 1)
        if len(match[0]) > 13 or after.isdigit() or after == "/":
            continue
        form = {"...": "dots", "…": "character"}.get(match[0], "spaced" if " " in match[0] else "ragged")
        # Two dots may be a doubled full stop, and four may be a full stop and an omission.
        dots = match[0].replace("…", "...").count(".")
        doubtful = (dots == 2 and not scan.word_after(end).islower()) or (
            dots == 4 and (form == "spaced" or "." in scan.word_before(start))
        )
        doubtful = doubtful or (dots == 2 and (after != " " or may_be_abbreviation(scan.word_before(start))))
        yield Site(form, start, end, {} if doubtful else _ELLIPSES)


_REPEATED = re.compile(r"[!?](?: ?[!?])+|[！？]{2,}")


def _repeated_marks(scan: Scan) -> Iterator[Site]:
    for match in _REPEATED.finditer(scan.text):
        last = scan.before(match.start(), 2).rstrip()[-1:]
        if last.isalnum() and not (scan.after(match.end(), 1).isalnum() and match[0].isascii()):
            yield mend(*match.span(), next((mark for mark in "?？" if mark in match[0]), match[0][0]))


_QUESTION = re.compile(
    r"""(?: (?:Do|Have)\ (?:you|we|they|I) | (?:Does|Is|Has)\ (?:he|she|it|this|that|there|anyone)
          | Are\ (?:you|we|they|there) | (?:Did|Can|Could|Will|Would)\ (?:you|we|they|he|she)
        )((?:\ [\w'’]{1,20}){1,18})\.(?=\s+[A-Z]|\s*\Z)""",
    re.VERBOSE,
)


def _unmarked_questions(scan: Scan) -> Iterator[Site]:
    for match in _QUESTION.finditer(scan.text):
        words = match[1].split()
        # Another subject may start another sentence, and "Did he but know" asks nothing.
        run_on = any(word.lower() in CLAUSE_OPENERS - {"please"} or word == "but" for word in words)
        run_on = run_on or any(word.istitle() and word.lower() in SENTENCE_OPENERS for word in words)
        if scan.opens_sentence(match.start()) and not run_on and not may_be_abbreviation(words[-1]):
            yield mend(match.end() - 1, match.end(), "?")


_FULL_WIDTH = dict(zip(",;:!?", "，；：！？", strict=True))
_HALF_WIDTH = re.compile(r"[,;:!?](?<=[\u3040-\u30ff\u4e00-\u9fff].) ?(?=[\u3040-\u30ff\u4e00-\u9fff]|$)", re.MULTILINE)


def half_width_marks(comma: str) -> Choice:
    marks = _FULL_WIDTH | {",": comma}

    def find(scan: Scan) -> Iterator[Site]:
        return (mend(*match.span(), marks[match[0][0]]) for match in _HALF_WIDTH.finditer(scan.text))

    return slip("half-width", find, "half-width punctuation", "use full-width marks")


def _counted(name: str, pattern: str, feature: str, advice: str, *, ordinary: bool = True) -> Choice:
    """A mark with no other form: it can tell by how often it is used, and only the writer can do without it."""
    compiled = re.compile(pattern)

    def find(scan: Scan) -> Iterator[Site]:
        return (Site(name, *match.span()) for match in compiled.finditer(scan.text))

    return Choice(name, find, {name: feature}, (name,) if ordinary else (), advice)


QUOTES = Choice(
    "quotes",
    _double_quotes,
    {"straight": "straight quotation marks", "curly": "curly quotation marks", "angled": "« angled » quotation marks"},
    ("straight", "curly", "angled"),
    usual=("curly", "angled"),
)
APOSTROPHES = Choice(
    "apostrophes",
    _apostrophes,
    {"straight": "straight apostrophes", "curly": "curly apostrophes"},
    ("straight", "curly"),
    usual=("curly",),
)
STOPS_AT_QUOTES = Choice(
    "stops-at-quotes",
    _stops_at_quotes,
    {place: f"commas and full stops {place} the closing quotation mark" for place in ("inside", "outside")},
    ("inside", "outside"),
)
DASHES = Choice(
    "dashes",
    _dashes,
    {form: f"dashes written as “a{written}b”" for form, written in _DASHES.items()}
    | {"uneven": "unevenly typed dashes", "hyphen": "a bare hyphen for a dash"},
    tuple(_DASHES),
)
SPACED_DASHES = replace(DASHES, sound=("spaced-en", "spaced-em", "spaced-hyphen"), usual=("spaced-em", "em"))
ELLIPSES = Choice(
    "ellipses",
    _ellipses,
    {
        "dots": "ellipses as three dots (...)",
        "character": "ellipses as one character (…)",
        "spaced": "ellipses with spaces (. . .)",
        "ragged": "ellipses of two dots, or of four or more",
    },
    tuple(_ELLIPSES),
    usual=("character",),
)
REPEATED_MARKS = slip("repeated-marks", _repeated_marks, "repeated marks such as !! and ??", "use one mark")
UNMARKED_QUESTIONS = slip(
    "unmarked-question", _unmarked_questions, "questions that end in a full stop", "use a question mark"
)
MARKS = (
    _counted("semicolons", r"[;；](?![-)])", "semicolons", "end the sentence instead"),
    _counted("exclamations", r"[!！](?<![!！?].)", "exclamation marks", "use full stops"),
    _counted("brackets", r"[(（](?=[^\W\d]{2})", "asides in brackets", "work them into the sentence, or drop them"),
    _counted("slashes", r"/(?<=[a-z]{3}/)(?=[a-z]{2})", "words joined by a slash", "write “or” or “and”"),
    _counted("emoticons", r"[:;](?<!\S.)-?[()DPp](?!\w)", "emoticons", "leave them out", ordinary=False),
)
