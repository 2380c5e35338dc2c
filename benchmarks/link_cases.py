"""Cuts cases into the bodies of writing from which the linking table is made."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle

import whilst
from whilst.exposure.linking.profiles import WINDOW, Profile, excerpt, profile
from whilst.text.language import detect_language

SIDES = ("corpus", "drafts")
WINDOWS = {"corpus": 10, "drafts": 4}


@dataclass(eq=False)
class Author:
    language: str
    windows: list[Profile]
    sides: tuple[list[Profile], list[Profile]]
    """Bodies of many lengths, from the known texts and from the drafts. A pair takes one from each side."""


def genres(cases):
    """Each genre's authors. Cases that are named alike up to the first hyphen are one genre."""
    found = defaultdict(list)
    for case in cases:
        found[case.name.split("-")[0]] += [_author(case, folder.name) for folder in sorted(case.glob("corpus/*"))]
    return dict(found)


def read_side(case, side, author, most=None):
    files = sorted((case / side / author).glob("*"))
    step = -(-len(files) // most) if most and len(files) > 2 * most else 1
    return [whilst.read(file).prose.text for file in files[::step]]


def _author(case, name):
    sides = [read_side(case, side, name, WINDOWS[side]) for side in SIDES]
    language = detect_language(sides[0][0])
    windows, bodies = [], []
    for side, texts in zip(SIDES, sides, strict=True):
        pieces = _pieces(texts, WINDOWS[side])
        own = [profile(piece, language) for piece in pieces]
        short = [piece[: len(piece) // part] for piece, part in zip(pieces[::2], cycle((2, 4)))]
        long = [excerpt(texts), *(["\n\n".join(pieces[:3])] if len(pieces) > 5 else [])] if len(pieces) > 1 else []
        windows += own
        bodies.append(own + [profile(text, language) for text in short + long])
    return Author(language, windows, tuple(bodies))


def _pieces(texts, most):
    """A window from each text, or several from within a long one."""
    width, each = 6 * WINDOW, -(-most // max(len(texts), 1))
    pieces = []
    for text in texts:
        count = min(each, len(text) // (3 * width))
        starts = [len(text) * (index + 1) // (count + 1) for index in range(count)]
        pieces += [text[start : start + width] for start in starts] or [text[: width + width // 6]]
    return pieces
