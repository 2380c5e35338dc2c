"""The writer's name where it is not written out: a surname, initials, a handle, a citation key or a link."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from urllib.parse import quote

from whilst.exposure.habits.choice import listed
from whilst.exposure.habits.english import SENTENCE_OPENERS
from whilst.exposure.names import ENGLISH_NAMES, PARTICLES, WORDS_AND_NAMES, Person, unaccented
from whilst.text.language import everyday_rates
from whilst.text.spans import Span

OWN_NAME = "own name"
OWN_HANDLE = "own name in a handle or key"
OWN_LINK = "own name in a link"

TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Miss|Dr|Prof|Professor)\.?[ ~]\Z")

_ACCENT = r"""\\(?:["'`^~=.]|[cvuHkr](?=[ {]) ?)"""
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "ß": "ss"}
_REACH = 300
_IN_LINK = r"""[^\s<>"'`(){}\[\]|“”,;*]"""
_LINK = re.compile(
    rf"(?:[a-z]{{3,6}}://|www\.|\b(?:[\w-]{{1,63}}\.){{1,4}}(?:[a-z]{{2,6}}/|(?:com|org|net|io|edu)\b)){_IN_LINK}*"
)
_TOKEN_START = re.compile(r"(?:(?<!\w)@)?(?:[^\W_]{1,40}[._-]{1,2}){0,3}[^\W_]{0,40}\Z")
_TOKEN_END = re.compile(r"[^\W_]{0,40}(?:[._-]{1,2}[^\W_]{1,40}){0,3}")
_PIECE = re.compile(r"[A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z])|\d+")
_WORD_BEFORE = re.compile(r"(?<![\w'-])([A-Z][\w'-]*[a-z]|[A-Z]\.)[ ~]\Z")
_WORD_AFTER = re.compile(r" (?:& )?([A-Z][a-z]+)")
_AS_A_PERSON = re.compile(r"'s\b|,? \(?(?:19|20)\d\d[a-z]?[),;]| et al\b| (?:said|says|wrote|writes|told|asked)\b")
_BEFORE_INITIALS = re.compile(
    r"(?:\b(?:by|from|ask|contact|cc|per|signed|initials|initiall?ed|as):? |TODO\(|\[)\Z", re.I
)
_DETERMINER = re.compile(r"\b(?:an?|the|our|their|its|this|each|\d+) \Z", re.IGNORECASE)
_LEADS_A_NAME = SENTENCE_OPENERS | listed(ENGLISH_NAMES["introducing"])
_ABBREVIATIONS = listed(ENGLISH_NAMES["abbreviations"])
_PARTICLES = re.compile(f"(?:{'|'.join(sorted(PARTICLES))}){{1,2}}")
_LONGEST_ENDING = 3
_RARE_INITIALS = 3e-6
_UNMISTAKABLE = 6
"""A rare surname of so many letters is not part of another word by chance."""


@cache
def spelt(name: str) -> str:
    """A pattern for a name in unaccented text, however its accents were typed: "Müller", "Mueller" or as in LaTeX."""

    def letter(written: str) -> str:
        plain = re.escape(unaccented(written))
        if written in "'’-":
            return "[' -]?"
        ways = [rf"{plain}[\u0300-\u036f]?", rf"\{{{_ACCENT}{plain}\}}", rf"{_ACCENT}(?:{plain}|\{{{plain}\}})"]
        if not written.isascii():
            ways = [*filter(None, [_SPELT_OUT.get(written.lower())]), quote(written), *ways]
        return f"(?:{'|'.join(ways)})"

    return "".join(map(letter, name))


class Spellings:
    def __init__(self, people: Sequence[Person], addresses: Sequence[str], ordinary: frozenset[str]) -> None:
        """`ordinary` holds the words that the known writing has in lower case."""
        self._people, self._ordinary = people, ordinary
        self._surnames = {name: person for person in people for name in sorted(person.surnames)}
        self._fronts = {unaccented(name).lower() for one in people for name in (one.given, *one.nicknames)}
        own = (name for one in people for name in (f"{one.given[0]}.", *one.surnames))
        self._beside = self._fronts | {unaccented(name).lower() for name in own}
        self._logins = {local for address in addresses if self._is_login(local := address.partition("@")[0])}

    def find(self, text: str) -> Iterator[tuple[Span, str]]:
        """Places may overlap."""
        text = unaccented(text)
        for surname, person in self._surnames.items():
            for match in re.finditer(spelt(surname), text, re.IGNORECASE):
                if found := self._surname(text, Span(*match.span()), surname, person):
                    yield found
        for login in sorted(self._logins):
            for match in re.finditer(rf"@?(?<![^\W_]){re.escape(login)}(?![^\W_])", text, re.IGNORECASE):
                link = _link_around(text, match.end() - 1)
                yield (link, OWN_LINK) if link else (Span(*match.span()), OWN_HANDLE)
        for person in self._people:
            yield from _first_name_handles(text, person)
            yield from ((span, OWN_NAME) for span in _initials(text, person))

    def in_address(self, address: str) -> bool:
        """Whether a mail address is made from the writer's name. A relative's or a namesake's is not."""
        local, _, domain = unaccented(address).partition("@")
        parts = ("".join(filter(str.isalpha, part)) for part in (local, domain.partition(".")[0]))
        return bool(domain) and (local in self._logins or any(map(self._is_whole_name, parts)))

    def _is_whole_name(self, letters: str) -> bool:
        for surname, person in self._surnames.items():
            if match := re.search(spelt(surname), letters, re.IGNORECASE):
                rest = letters[: match.start()] + letters[match.end() :]
                if rest in self._fronts or rest in _short_fronts(person) or not (rest or self._is_word(surname)):
                    return True
        return False

    def _is_login(self, local: str) -> bool:
        """Whether the front of an address would be the writer's anywhere, as "kk1984" is and "office" is not."""
        pieces = _PIECE.findall(local)
        return (
            len(local) > 4 and not local.isdigit() and not all(piece.isalpha() and _is_known(piece) for piece in pieces)
        )

    def _is_word(self, name: str) -> bool:
        word = unaccented(name).lower()
        return word in WORDS_AND_NAMES or (word in self._ordinary and _is_known(word))

    def _surname(self, text: str, span: Span, surname: str, person: Person) -> tuple[Span, str] | None:
        start = _TOKEN_START.search(text, max(0, span.start - 60), span.start)
        end = _TOKEN_END.match(text, span.end)
        assert start and end  # Both can match nothing.
        left, right, written = start[0], end[0], text[span.start : span.end]
        before, after = _PIECE.findall(left), _PIECE.findall(right)
        opens = not left[-1:].isalpha() or (left[-1].islower() and written[0].isupper())
        closes = not right[:1].isalpha() or (right[0].isupper() and written[-1].islower())
        front, back = "".join(before[-1:]).lower(), "".join(after[:1]).lower()
        if len(front) == 1 and len(before) > 1 and before[-2].lower() in self._fronts:
            front = before[-2].lower()
        link, rare = _link_around(text, span.start), not _is_known(surname)
        account = bool(link) or left.startswith("@") or text.endswith(("/", "~", "\\"), 0, start.start())
        coded = account or any(mark.isdigit() or mark == "_" for mark in left + right)
        whole = (closes and front.removesuffix(person.middle.lower()) in self._fronts) or (
            opens and back in self._fronts
        )
        short = (closes and front in _short_fronts(person) and not _is_known(front + surname)) or (
            opens and back in _short_fronts(person) and (coded or right.isalpha()) and not _is_known(surname + back)
        )
        opens = opens or bool(_PARTICLES.fullmatch(front))
        cited = opens and re.match(r"[_-]?(?:19|20)?\d\d(?!\d)", right) is not None
        if (
            whole
            or cited
            or (short and (coded or not self._is_word(surname)))
            or (coded and rare and (len(surname) >= _UNMISTAKABLE or (opens and closes)))
            or (account and not (left.strip("@") or right or self._is_word(surname)))
        ):
            return (link, OWN_LINK) if link else (Span(start.start(), end.end()), OWN_HANDLE)
        if opens and closes and not coded and self._names(text, span, surname):
            return span, OWN_NAME
        inflected = opens and written.istitle() and right.isalpha() and len(right) <= _LONGEST_ENDING
        if inflected and rare and len(surname) >= _UNMISTAKABLE and not _is_known(written + right):
            return Span(span.start, end.end()), OWN_NAME
        return None

    def _names(self, text: str, span: Span, surname: str) -> bool:
        """Whether a surname that stands as a word of its own is the writer's."""
        written, lead = text[span.start : span.end], text[max(0, span.start - 40) : span.start]
        if TITLE.search(lead) and not written.islower():
            return True
        word = self._is_word(surname)
        if not word and not _is_known(surname):
            return True  # A relative's name leads to the writer too.
        if written.islower():
            return False
        before, after = _WORD_BEFORE.search(lead), _WORD_AFTER.match(text, span.end)
        plain = before and _opens_sentence(lead[: before.start()]) and before[1].lower() in self._ordinary
        if before and not plain and before[1].lower() not in self._beside | _LEADS_A_NAME:
            return False
        if after and after[1].lower() not in self._beside | SENTENCE_OPENERS:
            return False
        if not word or _AS_A_PERSON.match(text, span.end):
            return True
        named_thing = _DETERMINER.search(lead) or lead.endswith((" in ", " In ")) or text.startswith("-", span.end)
        return not (_opens_sentence(lead) or named_thing or written.isupper() or re.match(r" \d", text[span.end :][:2]))


def _is_known(word: str) -> bool:
    """Whether English has it once in a million words, as a word or as a name."""
    return unaccented(word).lower() in everyday_rates("en")


def _opens_sentence(lead: str) -> bool:
    bare = lead.rstrip(" \t\"“'‘(*_#-")
    return not bare or bare.endswith((".", "!", "?", ":", "\n"))


def _short_fronts(person: Person) -> set[str]:
    given, middle = unaccented(person.given).lower(), person.middle.lower()
    return {given[0], given[0] + middle, given + middle}


def _link_around(text: str, position: int) -> Span | None:
    start = max(0, position - _REACH)
    start += (
        max(text.rfind(space, start, position) + 1 - start for space in " \n") if " " in text[start:position] else 0
    )
    for match in _LINK.finditer(text, start, position + _REACH):
        if match.start() > position:
            break
        if position < match.end():
            return Span(match.start(), match.start() + len(match[0].rstrip(".:!?_\\")))
    return None


def _first_name_handles(text: str, person: Person) -> Iterator[tuple[Span, str]]:
    """Such as "@karen", "github.com/karenk84" and "/home/karen"."""
    initial = re.escape(unaccented(person.family[:1]))
    given = re.escape(unaccented(person.given))
    pattern = (
        rf"(?:(?<!\w)@{given}(?:[._-]?{initial})?|(?<=[/~]){given}[._-]?{initial or '(?!)'})[_-]?\d{{0,4}}(?![\w-])"
    )
    for match in re.finditer(pattern, text, re.IGNORECASE):
        if match[0].startswith("@") or not _is_known(match[0]):
            link = _link_around(text, match.start())
            yield (link, OWN_LINK) if link else (Span(*match.span()), OWN_HANDLE)
    for match in re.finditer(rf"[/\\](?:home|users)[/\\]({given})(?![\w.-])", text, re.IGNORECASE):
        yield Span(*match.span(1)), OWN_HANDLE


def _initials(text: str, person: Person) -> Iterator[Span]:
    for run in sorted(unaccented(form) for form in person.initials if "." not in form):
        dotted = r"\.[ ~]?".join(map(re.escape, run))
        for match in re.finditer(rf"(?<![\w./&-])(?<![A-Z]\. )(?:{dotted}\b\.?|{re.escape(run)})(?![\w/&-])", text):
            lead, rest = text[max(0, match.start() - 40) : match.start()], text[match.end() : match.end() + 30]
            # "J. K. Rowling" is someone else, and "Knowledge Kit (KK)" a thing.
            following = _WORD_AFTER.match(rest)
            other = (following and following[1].lower() not in SENTENCE_OPENERS) or re.match(
                r" ?[A-Z]\.| [A-Z]{2}", rest
            )
            defined = lead.endswith("(") and "".join(word[0] for word in lead[:-1].split()).endswith(run)
            if other or defined or _DETERMINER.search(lead) or run.lower() in _ABBREVIATIONS:
                continue
            rare = everyday_rates("en").get(run.lower(), 0) < _RARE_INITIALS and f"({run})" not in text
            if "." in match[0] or rare or _BEFORE_INITIALS.search(lead):
                # The last full stop may end the sentence too.
                ends = match[0].endswith(".") and (not rest.strip() or rest.lstrip(" ")[0].isupper() or rest[0] == "\n")
                yield Span(match.start(), match.end() - ends)
