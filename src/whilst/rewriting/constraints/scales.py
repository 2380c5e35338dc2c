"""Words that carry a fact, and the scales that they lie on, from `lexicon/scales.toml`."""

from typing import NamedTuple

from whilst.language import load

NEGATION, NUMBER, PERSON, LINK = "a negation", "a number", "who is meant", "how the facts are linked"


class Mark(NamedTuple):
    """What one word or phrase says on one scale."""

    scale: str
    grades: frozenset[str]
    firm: bool
    """Whether it always says so, and so can't come or go unnoticed."""
    word: str


def _forms(entry: str) -> list[str]:
    if not entry.endswith("+"):
        return [entry.replace("_", " ")]
    stem = entry[:-1].removesuffix("e")
    return [entry[:-1], entry[:-1] + ("es" if stem.endswith("ss") else "s"), stem + "ed", stem + "ing"]


def _marks() -> dict[str, tuple[Mark, ...]]:
    found: dict[str, dict[str, Mark]] = {}
    table = load("en", "lexicon/scales")
    for scale, lines in table["scales"].items():
        for entries in map(str.split, lines):
            for entry in entries:
                for word in _forms(entry.rstrip("?")):
                    known = found.setdefault(word, {}).get(scale)
                    grades = frozenset(entries[:1]) | (known.grades if known else frozenset())
                    found[word][scale] = Mark(scale, grades, not entry.endswith("?"), word)
    return {word: tuple(marks.values()) for word, marks in found.items()} | dict.fromkeys(table["idioms"], ())


MARKS = _marks()
