"""Either-or habits, and how likely two texts' counts of them are under one author and under two."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whilst.language import load

Floats = NDArray[np.floating[Any]]

KINDS = ("layout", "typing", "punctuation", "wording")
BY_SOFTWARE = ("layout", "typing")
"""A word processor or a web site may set these for everyone who uses it."""
LEANINGS = 1 / (1 + np.exp(-np.linspace(-6, 6, 17)))
"""The shares of a choice's first side that an author may have."""
_STEADINESS = 30
"""How closely one text keeps to its author's leaning, as the concentration of a beta distribution."""
_LAPSE = 0.25
"""The chance that an author makes a choice afresh in another text."""

_WRAP = re.compile(r"(?<=[^.?!\"”\s])[ \t]*\n[ \t]*(?=\S)")
"""A line break inside a sentence. After one, it would hide how many spaces the writer types."""
_STOP = r"[^\W\d_]\.\s"
_LOWER, _UPPER = "[a-zß-öø-ÿа-яё]", "[A-ZÀ-ÖØ-ÞА-ЯЁ]"
_LAYOUT = {
    "indent": ((r"[.?!\"”]\s*\n[\t ]+\S", "indented paragraphs"), (r"[.?!\"”]\s*\n\S", "")),
    "blank-line": ((r"[.?!\"”][ \t]*\n[ \t]*\n", "blank lines between paragraphs"), (r"[.?!\"”][ \t]*\n[ \t]*\S", "")),
    "trailing-space": ((r"[.?!\"”][ \t]+\n", "a space at the end of a paragraph"), (r"[.?!\"”]\n", "")),
}
_TYPING = {
    "gap": ((rf"{_LOWER}[.?!][\"”]? {{2,}}{_UPPER}", "two spaces after a sentence"),
            (rf"{_LOWER}[.?!][\"”]? {_UPPER}", "one space after a sentence")),
    "apostrophe": ((r"\w’\w", "curly apostrophes"), (r"\w'\w", "straight apostrophes")),
    "quotes": (("[“”]", "curly quotation marks"), ('"', "straight quotation marks")),
    "dash": (("[–—]", "typeset dashes"), (r"--| - |\w- ", "hyphens as dashes")),
    "ellipsis": (("…", "the one-character ellipsis"), (r"\.\.\.", "three stops as an ellipsis")),
}  # fmt: skip
_PUNCTUATION = {
    "lower-case-start": ((rf"{_LOWER}{{3}}[.?!] +{_LOWER}", "sentences that start in lower case"),
                         (rf"{_LOWER}{{3}}[.?!] +{_UPPER}", "")),
    "spaced-dash": ((r"\w (?:--?|[–—]) \w", "spaces around a dash"), (r"\w(?:--|[–—])\w", "no spaces around a dash")),
    "double-hyphen": (("--", "“--” as a dash"), (" - |[–—]", "")),
    "hanging-dash": ((rf"{_LOWER}- ", "a dash with a space only after it"), (" - |--|[–—]", "")),
    "uneven-ellipsis": ((r"\.{4,}|(?<!\.)\.\.(?!\.)", "ellipses of two or four stops"), (r"(?<!\.)\.{3}(?!\.)", "")),
    "tight-ellipsis": ((r"(?:\.\.|…)\w", "no space after an ellipsis"), (r"(?:\.\.|…) ", "")),
    "repeated-marks": (("[!?]{2,}", "repeated “!” or “?”"), (r"\w[!?](?![!?])", "")),
    "exclamations": (("!+", "exclamation marks"), (_STOP, "")),
    "questions": ((r"\?+", "questions"), (_STOP, "")),
    "semicolons": ((";", "semicolons"), (_STOP, "")),
    "colons": ((r"[^\W\d]:\s", "colons"), (_STOP, "")),
    "brackets": ((r"\(", "round brackets"), (_STOP, "")),
    "dashes": (("--| - |[–—]", "dashes"), (_STOP, "")),
    "ellipses": ((r"\.{3,}|…", "ellipses"), (_STOP, "")),
    "extra-space": ((rf"{_LOWER},?  +{_LOWER}", "two spaces between words"), (rf" {_LOWER}{{7}}", "")),
    "loose-mark": ((r"\w [,.?!;:](?!\S)", "a space before a mark"), (r"\w[,.?!;:]\s", "")),
    "tight-mark": ((rf"{_LOWER}{{2}}[,.][^\W\d]{{2}}", "no space after a comma or stop"), (rf"{_LOWER}[,.] ", "")),
    "capitals": ((rf"\b{_UPPER}{{4,}}\b", "words in capitals"), (rf"\b{_UPPER}{_LOWER}{{3}}", "")),
    "slashes": ((rf"{_LOWER}/{_LOWER}", "slashes between words"), (_STOP, "")),
    "single-quotes": ((r"\s['‘]\w", "single quotation marks"), (r'\s["“]\w', "")),
    "commas": ((r",\s", "many commas"), (r" \w{2,3}(?= )", "")),
    "stops": ((r"\w[.?!]\s", "short sentences"), (r" \w{2,3}(?= )", "")),
    "hyphens": ((rf"{_LOWER}-{_LOWER}", "hyphenated words"), (rf"\b{_LOWER}{{8}}", "")),
}  # fmt: skip


@dataclass(frozen=True)
class Choice:
    name: str
    patterns: tuple[re.Pattern[str], ...]
    labels: tuple[str, ...]
    """Each side in plain words, or empty where it is nothing to remark on."""
    kind: str


@cache
def choices(language: str) -> tuple[Choice, ...]:
    worded = {name: (sides["one"], sides["other"]) for name, sides in load(language, "linking/choices").items()}
    return tuple(
        Choice(name, tuple(re.compile(side[0]) for side in sides), tuple(side[1] for side in sides), kind)
        for kind, table in zip(KINDS, (_LAYOUT, _TYPING, _PUNCTUATION, worded), strict=True)
        for name, sides in table.items()
    )


def count_choices(prose: str, language: str) -> Floats:
    """How often the text takes each side of each choice."""
    prose = "\n".join(unicodedata.normalize("NFC", prose).replace("\xa0", " ").splitlines())
    prose = _WRAP.sub(" ", prose)
    count = cache(lambda pattern: len(pattern.findall(prose)))
    return np.array([[count(pattern) for pattern in choice.patterns] for choice in choices(language)], float)


def likelihoods(counts: Floats) -> Floats:
    """For each choice, the relative chance of its counts under each leaning."""
    from scipy.special import betaln

    one, other = _STEADINESS * LEANINGS, _STEADINESS * (1 - LEANINGS)
    logs = betaln(counts[..., :1] + one, counts[..., 1:] + other) - betaln(one, other)
    return np.exp(logs - logs.max(-1, keepdims=True))


def fit_leanings(texts: Floats) -> Floats:
    """How common each leaning is for each choice, from many texts' likelihoods, by expectation maximisation."""
    shares = np.full(texts.shape[1:], 1 / len(LEANINGS))
    for _ in range(25):
        joint = texts * shares
        shares = 0.98 * (joint / joint.sum(-1, keepdims=True)).mean(0) + 0.02 / len(LEANINGS)
    return shares


def log_ratios(first: Floats, second: Floats, leanings: Floats) -> Floats:
    """For each pair and choice, the log of how much better one author explains it than two of the same genre do.

    `first` and `second` hold a pair's likelihoods in each row, and `leanings` a table for each genre. The pair is
    judged mostly by the genre that suits it best, so that what everyone there does counts for nothing.
    """
    one, other, both = (np.einsum("pcl,gcl->pgc", side, leanings) for side in (first, second, first * second))
    fit = np.log(one * other).sum(-1) / 2
    genre = np.exp(fit - fit.max(-1, keepdims=True))
    ratios = np.log((1 - _LAPSE) * both / (one * other) + _LAPSE)
    return np.einsum("pg,pgc->pc", genre / genre.sum(-1, keepdims=True), ratios)
