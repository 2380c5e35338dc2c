"""What a habit is: a choice among forms, and the sites in a text where that choice was made."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from whilst.text.prose import OPAQUE

MENDED = "mended"
"""The norm of a slip, which has no sound form to vote for."""

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_CHUNK = re.compile(r"[^\s\"“”<>()\u2e80-\uffef]+")
_TECHNICAL = re.compile(r"[@\\=_]|://|www\.|/\w{1,40}/[A-Za-z]|\.(?:com|org|net|edu|gov)\b")
_JOINED_BEFORE = re.compile(r"[\w#$%&*+/\ufffc]|(?<=\w)[.'’]")
_JOINED_AFTER = re.compile(r"[\w*+/\ufffc]|[.&(]\w|&\w")


class Site(NamedTuple):
    form: str
    start: int
    end: int
    into: Mapping[str, str] = MappingProxyType({})
    """What to write here for each norm. A norm is missing where the change would not be safe."""


class Scan:
    """A text made ready for finding habits. Addresses, paths and identifiers are masked, so no habit sees them."""

    def __init__(self, text: str, known_words: frozenset[str] = frozenset()) -> None:
        self.text = _CHUNK.sub(_masked, text) if _TECHNICAL.search(text) else text
        self.known_words = known_words

    @cached_property
    def words(self) -> dict[str, list[int]]:
        """Where each word starts, by its lower-case form."""
        starts = defaultdict(list)
        for match in _WORD.finditer(self.text.replace("’", "'")):
            starts[match[0].lower()].append(match.start())
        return dict(starts)

    def occurrences(self, phrase: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and wording of each place where a lower-case phrase stands free, in any case."""
        first = _WORD.match(phrase)
        for start in self.words.get(first[0], ()) if first else ():
            end = start + len(phrase)
            written = self.text[start:end]
            joined = (start and _JOINED_BEFORE.match(self.text, start - 1)) or _JOINED_AFTER.match(self.text, end)
            if not joined and written.lower().replace("’", "'") == phrase:
                yield start, end, written

    def before(self, position: int, width: int = 40) -> str:
        return self.text[max(0, position - width) : position]

    def after(self, position: int, width: int = 40) -> str:
        return self.text[position : position + width]

    def word_before(self, position: int) -> str:
        """What stands before a position, back to white space."""
        return "".join(self.before(position).split()[-1:])

    def word_after(self, position: int) -> str:
        """The next word, if only white space leads to it."""
        match = _WORD.match(self.after(position).lstrip())
        return match[0].replace("’", "'") if match else ""

    def opens_sentence(self, position: int) -> bool:
        lead = self.before(position).rstrip(" \t\"“'‘(")
        return not lead or lead.endswith((".", "!", "?", "\n\n"))

    def hyphenated(self, start: int, end: int) -> bool:
        return self.before(start, 1) == "-" or self.after(end, 1) == "-"


@dataclass(frozen=True)
class Choice:
    name: str
    find: Callable[[Scan], Iterable[Site]]
    forms: Mapping[str, str]
    """Each form in plain words. Where the forms are words, the one entry `*` holds a template for them all."""
    sound: tuple[str, ...] = ()
    """The forms that may become the norm, the standard one first. A slip has none."""
    advice: str = ""
    """What to do about it, where that is not just to use the norm."""
    usual: tuple[str, ...] = ()
    """Forms besides the standard one that are unremarkable in the language at large."""

    @property
    def standard(self) -> str:
        return self.sound[0] if self.sound else MENDED

    def describe(self, form: str) -> str:
        return self.forms.get(form) or self.forms["*"].format(form)

    def change(self, norm: str) -> str:
        return self.advice or f"switch to {self.describe(norm)}"


def slip(name: str, find: Callable[[Scan], Iterable[Site]], feature: str, advice: str) -> Choice:
    """A habit that is never the norm, however many candidates share it."""
    return Choice(name, find, {"*": feature}, advice=advice)


def mend(start: int, end: int, new: str | None, form: str = "slip") -> Site:
    """The site of a slip. With no new text it is only flagged."""
    return Site(form, start, end, {} if new is None else {MENDED: new})


def cased_like(written: str, new: str) -> str:
    return new[0].upper() + new[1:] if written[0].isupper() else new


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def paired(table: str) -> dict[str, str]:
    """A table written as `old>new old>new`, with `_` for a space."""
    return dict(entry.replace("_", " ").split(">") for entry in table.split())


def _masked(chunk: re.Match[str]) -> str:
    text = chunk[0]
    if text.isalpha() or not _TECHNICAL.search(text):
        return text
    core = text.rstrip(".,;:!?")
    return OPAQUE * len(core) + text[len(core) :]
