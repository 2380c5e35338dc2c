"""What is counted in one body of writing, before any other is looked at."""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from whilst.exposure.linking.choices import Floats, count_choices, likelihoods
from whilst.text.tokens import count_words, normalise, tokens

Codes = NDArray[np.uint32]

VIEWS = ("letters", "words", "pairs", "shapes")
"""Runs of four characters, single words and marks, pairs of those, and the punctuation around blanked-out words."""
WINDOW = 500
"""Rates are taken in windows of about this many words, so that they mean the same in a text of any length."""
MOST_WORDS = 10_000

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_BLANKS = (
    (regex.compile(r"[\p{Ll}\p{Lo}\p{M}]+"), "a"),
    (regex.compile(r"\p{Lu}{2,}(?!a)"), "0B"),
    (regex.compile(r"(?<!0)\p{Lu}+a?"), "A"),
    (regex.compile(r"\d+"), "0"),
)


class Rates(NamedTuple):
    """The square root of each feature's count in a window, averaged. The root keeps a repeated name from ruling."""

    codes: Codes
    values: Floats


@dataclass(frozen=True)
class Profile:
    words: int
    views: dict[str, Rates]
    choices: Floats
    likelihoods: Floats


def profile(prose: str, language: str) -> Profile:
    """The prose is as it was typed, and no longer than an `excerpt`."""
    plain = normalise(prose)
    words = count_words(plain)
    found = tokens(plain)
    singles = token_codes(found)
    shapes = _characters(_blanked(plain))
    streams = {
        "letters": [_runs(_characters(plain), 4)],
        "words": [singles],
        "pairs": [_runs(singles, 2)],
        "shapes": [_runs(shapes, length) for length in (1, 2, 3, 4)],
    }
    counts = count_choices(prose, language)
    return Profile(words, {view: _rates(streams[view], words) for view in VIEWS}, counts, likelihoods(counts))


def pool(windows: Sequence[Profile]) -> Profile:
    """One author's windows as one body, without counting them again."""
    views = {}
    for view in VIEWS:
        codes, values = map(np.concatenate, zip(*(window.views[view] for window in windows), strict=True))
        codes, places = np.unique(codes, return_inverse=True)
        views[view] = Rates(codes, (np.bincount(places, values) / len(windows)).astype(np.float32))
    counts = np.sum([window.choices for window in windows], 0)
    return Profile(sum(window.words for window in windows), views, counts, likelihoods(counts))


def excerpt(texts: Sequence[str], most: int = MOST_WORDS) -> str:
    """The texts as one or, if they have over `most` words, stretches from end to end."""
    whole = "\n\n".join(texts)
    opening = whole[: 20 * most]
    words = count_words(opening) * len(whole) / max(len(opening), 1)
    if words <= most:
        return whole
    count, width = max(most // WINDOW, 1), int(len(whole) * WINDOW / words)
    starts = (index * len(whole) // count for index in range(count))
    return " ".join(re.sub(r"^\S{1,30}\s|\s\S{1,30}\Z", "", whole[start : start + width]) for start in starts)


def token_codes(found: Iterable[str]) -> Codes:
    """The shipped table is keyed by these, so they must never change."""
    return np.array([zlib.crc32(token.encode("utf-8", "replace")) for token in found], np.uint32)


def _characters(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "replace"), "<u4")


def _blanked(text: str) -> str:
    for pattern, blank in _BLANKS:
        text = pattern.sub(blank, text)
    return text


def _runs(codes: Codes, length: int) -> Codes:
    count = max(len(codes) - length + 1, 0)
    mixed = np.full(count, length, np.uint64)
    for offset in range(length):
        mixed = (mixed * _MIXER + codes[offset : offset + count]) * _MIXER
        mixed ^= mixed >> np.uint64(29)
    return (mixed >> np.uint64(32)).astype(np.uint32)


def _rates(streams: Sequence[Codes], words: int) -> Rates:
    windows = max(round(words / WINDOW), 1)
    cuts = zip(*(np.array_split(stream, windows) for stream in streams), strict=True)
    counted = [np.unique(np.concatenate(parts), return_counts=True) for parts in cuts]
    codes, places = np.unique(np.concatenate([codes for codes, _ in counted]), return_inverse=True)
    roots = np.sqrt(np.concatenate([counts for _, counts in counted]) * WINDOW * windows / max(words, 1))
    return Rates(codes, (np.bincount(places, roots, len(codes)) / windows).astype(np.float32))
