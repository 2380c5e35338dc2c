"""Where a name stands as a sign-off, and what a writer's own texts show of how they sign."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from whilst.exposure.habits.choice import listed
from whilst.exposure.habits.courtesies import FAREWELLS, THANKS
from whilst.exposure.habits.english import SENTENCE_OPENERS, may_be_abbreviation
from whilst.exposure.names import NAME
from whilst.text.spans import Span

_OTHER_CLOSINGS = (
    "Love", "Thanks again", "Thanks in advance", "Thx", "Later", "Merci", "Cordialement", "Bien à vous", "Amitiés",
    "Grüße", "Gruß", "Danke", "Saludos", "Un saludo", "Gracias", "Saluti", "Grazie", "Abraços", "Groeten",
)  # fmt: skip
_CLOSING = re.compile(rf"\b(?:{'|'.join((*FAREWELLS, *THANKS, *_OTHER_CLOSINGS))})([,.!]?)\s+\Z", re.IGNORECASE)
_DASH = re.compile(r"(?<!\S)(?:[-–—~]{1,2}|/s/)( ?)\Z")
_LINE_END = re.compile(r"\.?[ \t]{0,20}(?:\n|\Z)")
_NEXT_MESSAGE = re.compile(r"\s{1,20}(?:[A-Z\d\"(<>]|https?:|x\d|[-_=]{3})| {0,3}\t")
_GOES_ON = re.compile(r" (?:for|and|or|&|is|was|has|had|said|says|who|will be)\s")
_CANDIDATE = re.compile(r"(?<![\w'’@/.])(?:(?:[A-Z]\.){2,3}|[^\W\d_]{1,20})(?=\.?\s|\.?\Z)")
_REST_OF_NAME = re.compile(rf"(?: (?:[A-Z]\.?|{NAME}(?:-{NAME})?)){{1,3}}(?=[ \t]{{0,20}}(?:\n|\Z))")
_NAME_LINE = re.compile(rf"\n({NAME}|[A-Z]{{1,3}}|[A-Z]\.)(?:{_REST_OF_NAME.pattern}|(?=[ \t]{{0,20}}(?:\n|\Z)))")
_LOWER_WORD = re.compile(r"(?<![\w.@/-])[a-z]+(?![\w@]|\.\w)")
_NOT_NAMES = SENTENCE_OPENERS | listed("ps pm am fyi cc re fw fwd sent subject mom dad mum")
_WORDS_PER_SIGN_OFF = 2_500


class Place(NamedTuple):
    """How a name stands in its text."""

    start: int
    """Where it starts, with any dash before it."""
    closed: bool
    """After words such as "Regards," or a dash of its own."""
    after_sentence: bool
    starts_line: bool
    ends_line: bool
    unmarked: bool
    """The line goes on after it, with no mark between."""
    before_message: bool
    """What goes on may be the start of another message."""

    @property
    def signs_a_line(self) -> bool:
        return self.ends_line and (self.starts_line or self.closed or self.after_sentence)

    @property
    def signs_within_a_line(self) -> bool:
        return (self.before_message and self.after_sentence) or (self.closed and self.unmarked)


def place_of(text: str, start: int, end: int) -> Place:
    lead = text[max(0, start - 50) : start]
    dash = _DASH.search(lead)
    lead = lead[: dash.start()] if dash else lead
    bare = lead.rstrip(" \t")
    starts_line = not bare or bare.endswith("\n")
    closing = _CLOSING.search(lead)
    # "Thanks Ann" and "I love Ann" speak to or of someone. A closing has a mark, or a line, of its own.
    closed = bool(closing and (closing[1] or "\n" in closing[0])) or bool(dash and not dash[1])
    word = "".join(bare.split()[-1:])
    stopped = word.endswith((".", "!", "?", '."', ".)")) and not (word[0].isupper() and may_be_abbreviation(word[:-1]))
    ends_line = _LINE_END.match(text, end)
    # "Thanks, Ann." thanks Ann, and a name that ends a wrapped line signs nothing.
    stop_follows = text.startswith(".", end) and not starts_line
    wrapped = ends_line and not starts_line and text[ends_line.end() : ends_line.end() + 1].islower()
    return Place(
        start - len(dash[0]) if dash else start,
        closed,
        stopped and (bare != lead or bool(dash)),
        starts_line,
        bool(ends_line) and not stop_follows and not wrapped,
        text[end : end + 1].isspace() and not ends_line and not _GOES_ON.match(text, end),
        bool(_NEXT_MESSAGE.match(text, end)) and not ends_line,
    )


def end_of_signed_name(text: str, start: int, end: int) -> int:
    """Where a first name ends or, if a full name has the line to itself, where that does."""
    rest = _REST_OF_NAME.match(text, end)
    return rest.end() if rest and text[max(0, start - 1) : start] == "\n" else end


def names_under_closings(text: str) -> Iterator[Span]:
    """Each name with a line to itself under words such as "Regards,"."""
    for match in _NAME_LINE.finditer(text):
        if match[1].lower() not in _NOT_NAMES and closing_before(text, match.start(1)):
            yield Span(match.start(1), match.end())


def closing_before(text: str, start: int) -> Span | None:
    """Closing words such as "Regards," that stand before a position as a sentence or line of their own."""
    origin = max(0, start - 50)
    closing = _CLOSING.search(text[origin:start])
    if closing and text[origin : origin + closing.start()].rstrip(" \t").endswith((".", "!", "?", "\n")):
        return Span(origin + closing.start(), origin + closing.end(1))
    return None


def ordinary_words(texts: Iterable[str]) -> Counter[str]:
    """How often each word is written in lower case."""
    return Counter(word for text in texts for word in _LOWER_WORD.findall(text))


class Signing(NamedTuple):
    forms: tuple[str, ...]
    """What the writer signs with, the most used first."""
    within_lines: bool
    """Whether their messages run together, so that a sign-off need not end a line."""


class _Tally:
    def __init__(self) -> None:
        self.signed = self.closed = self.within = self.last = 0
        self.followers: set[str] = set()


def learn_signing(own: Sequence[str], others: Sequence[str], ordinary: Counter[str]) -> Signing:
    """A sign-off comes often, after closing words or at the very end, and seldom anywhere else or from anyone else."""
    tallies, seen = _tally(own)
    length = sum(text.count(" ") + 1 for text in own)
    others_length = sum(text.count(" ") + 1 for text in others)
    forms: list[str] = []
    for form, tally in sorted(tallies.items(), key=lambda item: (-item[1].signed, item[0])):
        if tally.signed < 2 or not tally.closed + tally.last or form.lower() in _NOT_NAMES:
            continue
        # A name that heads a full name or a title is always followed by the same word.
        varied = len(tally.followers) >= min(tally.within, 10) / 2
        unusual = ordinary[form.lower()] <= 2 * tally.signed or (form.istitle() and tally.closed > tally.signed / 4)
        unusual = unusual or (bool(forms) and len(form) == 1)
        if not (varied and unusual and tally.signed + 2 * tally.closed >= seen[form] / 3):
            continue
        if forms:
            # Other people's sign-offs come along in what they sent. The writer's all start with one letter.
            fits = form[0].lower() == forms[0][0].lower() and (tally.closed > 1 or form.isupper())
        else:
            often = tally.signed * _WORDS_PER_SIGN_OFF >= length
            fits = often and (tally.closed > 1 or tally.last > max(1, len(own) / 3) or tally.signed > 9)
        if fits and _sign_offs_in(others, form) * length * 2 <= tally.signed * others_length:
            forms.append(form)
    return Signing(tuple(forms), any(tallies[form].within > 1 for form in forms))


def _tally(texts: Sequence[str]) -> tuple[dict[str, _Tally], Counter[str]]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    seen: Counter[str] = Counter()
    for text in texts:
        last = len(text.rstrip(". \t\n"))
        for match in _CANDIDATE.finditer(text):
            form, (start, end) = match[0], match.span()
            seen[form] += 1
            if text[start - 2 : start].strip(" ").isalpha() or not (
                form[0].isupper() or _may_follow_closing(text, start)
            ):
                continue
            place = place_of(text, start, end_of_signed_name(text, start, end))
            if (place.signs_a_line or place.signs_within_a_line) and (place.closed or form[0].isupper()):
                tally = tallies[form]
                tally.signed += 1
                tally.closed += place.closed
                tally.last += end >= last and place.starts_line
                if not place.ends_line:
                    tally.within += 1
                    tally.followers.add(text[end : end + 12])
    return tallies, seen


def _may_follow_closing(text: str, start: int) -> bool:
    return text[max(0, start - 3) : start].rstrip().endswith((",", ".", "-", "~"))


def _sign_offs_in(texts: Sequence[str], form: str) -> int:
    places = (place_of(text, *span) for text in texts for span in spans_of(text, form))
    return sum(place.signs_a_line or (place.closed and place.signs_within_a_line) for place in places)


def spans_of(text: str, form: str) -> Iterator[tuple[int, int]]:
    """Each place where a form stands as a whole word, or at all in a script without spaces."""
    pattern = rf"{re.escape(form)}(?<!\w.{{{len(form)}}})(?!\w)"
    return (match.span() for match in re.finditer(re.escape(form) if form[0] >= "\u2e80" else pattern, text))
