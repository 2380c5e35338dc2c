"""Which of the letters on a PDF's page a reader sees, from what is painted under and over each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from whilst.formats.builder import HIDDEN_TEXT, WATERMARK
from whilst.formats.pdf_painting import Fill, Letter, Outline, Painting
from whilst.formats.visibility import BLACK, NARROWEST, SMALLEST_POINTS, WHITE, Colour, Look, contrast, mixed

_HEIGHTS = (0.12, 0.42)
"""Where a letter is looked at, in ems above its baseline. A line through it meets only one of them."""
_LEVEL = 6
"""Degrees by which a scanned line may slope."""
_WATERMARK_POINTS = 20

Points = NDArray[np.float64]


@dataclass
class Sight:
    text: list[Letter] = field(default_factory=list)
    """What is read, with the letters that were blacked out marked as barred."""
    traces: dict[str, list[Letter]] = field(default_factory=dict)
    """The rest, by kind."""
    recognised: bool = False
    """Whether the text is the OCR layer of a scan."""


def look_at(page: Painting) -> Sight:
    sight = Sight()
    if not page.letters:
        return sight
    looks, sight.recognised = _Viewer(page).looks()
    seen = [(letter, look) for letter, look in zip(page.letters, looks, strict=True) if not look.concealed]
    paper = Counter(look.ground for _, look in seen).most_common(1)[0][0] if seen else WHITE
    places = {_place(letter) for letter, _ in seen} if len(seen) < len(looks) else set()
    faint = {id(letter) for letter, look in seen if _is_faint(letter, look)}
    if len(faint) > len(seen) / 2 and all(letter.points < _WATERMARK_POINTS for letter, _ in seen):
        faint = set()
    after_gap = False
    for letter, look in zip(page.letters, looks, strict=True):
        level = abs(letter.angle) < _LEVEL and letter.upright
        kind = letter.role or (WATERMARK if not level or id(letter) in faint else "")
        if look.concealed:
            if any(_place(letter, *shift) in places for shift in product((0, -1, 1), repeat=2)):  # Painted again.
                continue
            letter.barred = not kind and replace(look, page=paper).barred
            kind = "" if letter.barred else HIDDEN_TEXT
        if kind:
            sight.traces.setdefault(kind, []).append(letter)
        elif not (after_gap and letter.get_text() == " " and sight.text and sight.text[-1].get_text() == " "):
            sight.text.append(letter)
        after_gap = bool(kind)
    return sight


class _Viewer:
    def __init__(self, page: Painting) -> None:
        self._page = page
        self._points = np.array([_spot(letter, height) for height in _HEIGHTS for letter in page.letters])
        self._within: dict[int, NDArray[np.bool_]] = {}
        self._shown: dict[int, NDArray[np.bool_]] = {}
        self._layers: list[tuple[int, ...]] = [()] * len(self._points)
        for number, fill in enumerate(page.fills):
            inside = _inside(fill.outline, self._points)
            if fill.opacity > 0 and inside.any():
                for clip in fill.brush.clips:
                    inside &= self._clip(clip)
                for point in np.flatnonzero(inside).tolist():
                    self._layers[point] = (*self._layers[point][-30:], number)
        self._composed = cache(self._compose)
        # Where most letters are tiny, the page is meant to be enlarged.
        self._miniature = np.median([letter.points for letter in page.letters]) < SMALLEST_POINTS and not any(
            letter.points > 2 * SMALLEST_POINTS for letter in page.letters
        )

    def looks(self) -> tuple[list[Look], bool]:
        """How each letter looks, and whether the page is a scan, whose unseen letters are those of its picture."""
        letters = self._page.letters
        looks = [self._look(index, letter) for index, letter in enumerate(letters)]
        scanned = {
            index: picture
            for index, letter in enumerate(letters)
            if looks[index].concealed and (picture := self._scan_at(index, letter)) is not None
        }
        if len(scanned) <= 2 * sum(not look.concealed for look in looks):
            return looks, False
        for index, picture in scanned.items():
            over = [tuple(fill for fill in layers if fill > picture) for layers in self._layers[index :: len(letters)]]
            looks[index] = _clearest([self._composed(BLACK, 1, (), fills) for fills in over])
        return looks, True

    def _look(self, index: int, letter: Letter) -> Look:
        count = len(self._page.letters)
        spots = index, index + count
        if letter.switched_off or not self._unclipped(letter.brush.clips)[index]:
            return Look(hidden=True)
        if letter.stencil:
            return Look(hidden=not any(fill >= letter.after for spot in spots for fill in self._layers[spot]))
        if (letter.points < SMALLEST_POINTS and not self._miniature) or letter.stretch < NARROWEST:
            return Look(hidden=True)
        looks = []
        for layers in dict.fromkeys(self._layers[spot] for spot in spots):
            under = tuple(fill for fill in layers if fill < letter.after)
            looks.append(self._composed(letter.ink, letter.opacity, under, layers[len(under) :]))
        return _clearest(looks)

    def _compose(self, ink: Colour | None, opacity: float, under: tuple[int, ...], over: tuple[int, ...]) -> Look:
        """The colours of a letter and of what is beside it, once every fill has been painted on both."""
        fills = self._page.fills
        ground: Colour | None = WHITE
        for number in under:
            ground = None if fills[number].brush.patchy else _painted(ground, fills[number])
        if opacity < 0.1:
            return Look(hidden=True)
        ink = ink and mixed(ink, ground or WHITE, opacity)
        for fill in (fills[number] for number in over if not fills[number].brush.patchy):
            if fill.opacity > 0.9 and not fill.brush.darkens:
                ink = ground = fill.colour or BLACK
            elif fill.colour:
                ink, ground = _painted(ink, fill), _painted(ground, fill)
        return Look(ink=ink, ground=ground)

    def _scan_at(self, index: int, letter: Letter) -> int | None:
        """The picture that a letter is the OCR of: it is unpainted, or lies under a picture of much of the page."""
        page = self._page
        for number in reversed(self._layers[index]) if not letter.switched_off else ():
            if (fill := page.fills[number]).picture:
                (x0, y0), _, (x1, y1), _ = fill.outline.rings[0]
                broad = abs(x1 - x0) > 0.7 * page.width or abs((x1 - x0) * (y1 - y0)) > page.width * page.height / 4
                if broad and (letter.opacity < 0.1 or number >= letter.after):
                    return number
        pictures = (number for number in self._layers[index] if page.fills[number].picture)
        return next(pictures, None) if letter.opacity < 0.1 and not letter.switched_off else None

    def _unclipped(self, clips: tuple[Outline, ...]) -> NDArray[np.bool_]:
        """For each letter, whether some of it lies within all of them."""
        if id(clips) not in self._shown:
            inside = np.all([self._clip(clip) for clip in clips], axis=0)
            self._shown[id(clips)] = inside.reshape(len(_HEIGHTS), -1).any(axis=0)
        return self._shown[id(clips)]

    def _clip(self, clip: Outline) -> NDArray[np.bool_]:
        if id(clip) not in self._within:
            self._within[id(clip)] = _inside(clip, self._points)
        return self._within[id(clip)]


def _clearest(looks: Sequence[Look]) -> Look:
    return looks[0] if len(looks) == 1 else min(looks, key=lambda look: look.concealed)


def _painted(colour: Colour | None, fill: Fill) -> Colour | None:
    top = fill.colour
    if top and fill.brush.darkens and top != BLACK:
        top = colour and (top[0] * colour[0], top[1] * colour[1], top[2] * colour[2])
    if top and fill.opacity < 1:
        return colour and mixed(top, colour, fill.opacity)
    return top


def _is_faint(letter: Letter, look: Look) -> bool:
    if 0.1 <= letter.opacity < 0.45:
        return True
    if letter.points < _WATERMARK_POINTS or not look.ink or not look.ground:
        return False
    grey = max(look.ink) - min(look.ink) < 0.35 and min(look.ink) < 0.99
    return 0.1 <= letter.opacity < 0.7 or (grey and contrast(look.ink, look.ground) < 2.2)


def _place(letter: Letter, across: int = 0, up: int = 0) -> tuple[str, int, int]:
    return letter.get_text(), round(letter.x0) + across, round(letter.y0) + up


def _spot(letter: Letter, height: float) -> tuple[float, float]:
    x, y = (letter.x0 + letter.x1) / 2, (letter.y0 + letter.y1) / 2
    return (x, y + (height - 0.28) * letter.height) if letter.upright else (x, y)


def _inside(outline: Outline, points: Points) -> NDArray[np.bool_]:
    """By the number of times that the outline winds around each point."""
    starts = np.array([point for ring in outline.rings for point in ring])
    (left, bottom), (right, top) = starts.min(axis=0), starts.max(axis=0)
    inside = (points[:, 0] >= left) & (points[:, 0] <= right) & (points[:, 1] >= bottom) & (points[:, 1] <= top)
    if len(near := np.flatnonzero(inside)):
        x0, y0 = starts.T
        x1, y1 = np.array([point for ring in outline.rings for point in (*ring[1:], ring[0])]).T
        for part in np.array_split(near, 1 + len(near) * len(starts) // 1_000_000):
            x, y = points[part, :1], points[part, 1:]
            side = (x1 - x0) * (y - y0) - (x - x0) * (y1 - y0)
            winding = ((y0 <= y) & (y < y1) & (side > 0)).sum(axis=1) - ((y1 <= y) & (y < y0) & (side < 0)).sum(axis=1)
            inside[part] = (winding % 2 if outline.even_odd else winding) != 0
    return inside
