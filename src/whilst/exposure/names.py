"""A writer's names: those that they gave, and the full name behind a sign-off."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from whilst.exposure.habits.choice import listed
from whilst.exposure.habits.english import SENTENCE_OPENERS
from whilst.language import load

ENGLISH_NAMES = load("en", "giveaways/names")
ADDRESS = re.compile(r"(?<![\w.%+-])([\w.%+'-]{1,64})@[\w.-]{1,200}\w")
NAME = r"[A-ZÀ-ÖØ-Þ][^\W\d_A-Z]{1,20}(?:[A-Z][a-z]{1,20})?"

_PART = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_FULL_NAME = re.compile(rf"(?<![\w'’-])(?=({NAME}) (?:([A-Z])\.? )?({NAME})(?![\w'’-])(/| ?<|\"|@|\n|\Z)?)")
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?<!Mc|De|Di|La|Le)(?<!Mac)(?=[A-Z][a-z])")
_TITLES = listed(ENGLISH_NAMES["titles"])
_LABELS = listed(ENGLISH_NAMES["labels"])
PARTICLES = listed(ENGLISH_NAMES["particles"])

WORDS_AND_NAMES = listed(ENGLISH_NAMES["words"])
"""Names that are as often ordinary words, so that a capital at the start of a sentence proves nothing."""


class Person(NamedTuple):
    given: str
    middle: str = ""
    """Middle initials."""
    family: str = ""
    others: tuple[str, ...] = ()
    """Middle names in full, which may be surnames too."""

    @property
    def surnames(self) -> set[str]:
        """The family name, each half of a double one, and middle names."""
        halves = [half for half in (*self.family.split("-"), *self.others) if len(half) > 2]
        return {self.family, *halves} if self.family else set()

    @property
    def initials(self) -> set[str]:
        if not self.family:
            return set()
        runs = {self.given[0] + middle + self.family[0].upper() for middle in ("", self.middle)}
        return runs | {".".join(run) + "." for run in runs}

    @property
    def nicknames(self) -> set[str]:
        return {name.title() for name in ENGLISH_NAMES["nicknames"].get(self.given.lower(), "").split()}


class _Unaccented(dict[int, str]):
    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code))
        self[code] = parts[0] if all(map(unicodedata.combining, parts[1:])) else chr(code)
        return self[code]


_UNACCENTED = _Unaccented(str.maketrans(dict(zip("łŁøØđĐı’", "lLoOdDi'", strict=True))))


def unaccented(text: str) -> str:
    """The text with "García" as "Garcia". Every character keeps its offset."""
    return text if text.isascii() else text.translate(_UNACCENTED)


def people_named(names: Iterable[str]) -> list[Person]:
    """The names in display names and addresses. A mere label, such as `m01` or `b`, holds none."""
    people = []
    for name in names:
        spelt_out = [local for local in ADDRESS.findall(name) if re.fullmatch(r"[^\W\d_]{2,}[._][^\W\d_.]{2,}", local)]
        for written in (ADDRESS.sub("", name), *spelt_out):
            family, _, given = _RUN_TOGETHER.sub(" ", written).partition(",")
            parts = [part for part in _PART.findall(f"{given} {family}") if part.lower() not in _TITLES | PARTICLES]
            if not parts or any(character.isdigit() for character in written) or _is_label(parts):
                continue
            first, *rest = (part.title() if part.islower() or part.isupper() else part for part in parts)
            middle = tuple(part for part in rest[:-1] if len(part) > 1)
            people.append(Person(first, "".join(part[0] for part in rest[:-1]), "".join(rest[-1:]), middle))
    return people


def _is_label(parts: Sequence[str]) -> bool:
    longest = max(parts, key=len)
    too_short = len(longest) < 3 and longest.isascii() and (len(parts) == 1 or len(longest) == 1)
    return too_short or len(set(longest.lower())) == 1 or any(part.lower() in _LABELS for part in parts)


def full_name_behind(signs: Sequence[str], own: Sequence[str]) -> Person | None:
    """The full name that goes with a sign-off, as headers and signatures in the writer's own texts give it."""
    counts: Counter[tuple[str, str]] = Counter()
    middles: dict[tuple[str, str], str] = {}
    for text in own:
        for given, middle, family, _ in (
            match.groups("") for match in _FULL_NAME.finditer(text) if match[4] is not None
        ):
            person = Person(given, middle, family)
            if family.lower() not in SENTENCE_OPENERS and {given, *person.initials, *person.nicknames} & set(signs):
                counts[given, family] += 1
                middles[given, family] = middle or middles.get((given, family), "")
    (name, count), (_, runner_up) = [*counts.most_common(2), (("", ""), 0), (("", ""), 0)][:2]
    return Person(name[0], middles[name], name[1]) if count >= max(2, 2 * runner_up) else None
