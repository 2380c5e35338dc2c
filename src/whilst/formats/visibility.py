"""Whether a reader can see a piece of text. Each format works out a `Look`, and this one rule judges it."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

Colour = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)

BAR = "█████"
"""Stands where words were blacked out, so that the sentence doesn't close over the gap. Its length tells nothing."""

SMALLEST_POINTS = 3.2
OFF_PAGE_POINTS = 700
"""A shift this far takes text off any ordinary page."""

NARROWEST = 0.2
_LEAST_CONTRAST = 1.35
_OTHER_HUE = 0.55
_POINTS = {"pt": 1, "px": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "pc": 12, "bp": 1, "sp": 1 / 65536}
_LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)\s*([a-z%]*)\s*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Look:
    ink: Colour | None = None
    """None if it is unknown, or automatic: a word processor then picks one that shows."""
    opacity: float = 1
    ground: Colour | None = WHITE
    """What lies right behind the text. None for a picture or a pattern."""
    page: Colour | None = WHITE
    size: float = 12
    """In points, as is the spacing."""
    stretch: float = 1
    spacing: float = 0
    hidden: bool = False
    """Switched off, or moved out of sight."""

    @property
    def concealed(self) -> bool:
        if self.hidden or self.size < SMALLEST_POINTS or self.stretch + 2 * self.spacing / self.size < NARROWEST:
            return True
        if self.ink is None or self.ground is None:
            return self.opacity < 0.1
        return alike(self.ink if self.opacity == 1 else mixed(self.ink, self.ground, self.opacity), self.ground)

    @property
    def barred(self) -> bool:
        """Whether a reader sees a bar in the text's place."""
        if self.hidden or self.ground is None or alike(self.ground, self.page or WHITE):
            return False
        return self.concealed and self.size >= SMALLEST_POINTS

    def on(self, fill: Colour | None, opacity: float = 1) -> "Look":
        """With a fill laid behind the text."""
        if opacity <= 0:
            return self
        if fill and opacity < 1:
            fill = self.ground and mixed(fill, self.ground, opacity)
        return replace(self, ground=fill)

    def marked_with(self, fill: Colour | None) -> "Look":
        """With a fill behind these words alone. On black, some programs leave automatic ink black."""
        blacked = self.ink is None and fill is not None and max(fill) < 0.15
        return replace(self, ground=fill, ink=BLACK if blacked else self.ink)


@lru_cache(maxsize=1024)
def alike(one: Colour, other: Colour) -> bool:
    """Close in brightness, by WCAG's contrast ratio, and not far apart in hue."""
    close = max(abs(a - b) for a, b in zip(one, other, strict=True)) < _OTHER_HUE
    return close and contrast(one, other) < _LEAST_CONTRAST


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(top: Colour, under: Colour, share: float) -> Colour:
    red, green, blue = (a * share + b * (1 - share) for a, b in zip(top, under, strict=True))
    return red, green, blue


def from_hex(code: str) -> Colour | None:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", code):
        return None
    red, green, blue = bytes.fromhex(code[-6:])
    return red / 255, green / 255, blue / 255


def from_components(values: tuple[float, ...]) -> Colour | None:
    """Grey, RGB or CMYK, by their number."""
    match [min(max(value, 0), 1) for value in values]:
        case [grey]:
            return grey, grey, grey
        case [red, green, blue]:
            return red, green, blue
        case [cyan, magenta, yellow, black]:
            return (1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black)
    return None


def points(length: str, em: float = 12, bare: float = 1) -> float | None:
    """A length such as `2mm`. A percentage is of `em`, and a number with no unit counts in `bare` points."""
    if not (match := _LENGTH.fullmatch(length)):
        return None
    relative = {"": bare, "em": em, "ex": em / 2, "ch": em / 2, "%": em / 100, "rem": 12, "vw": 9, "vh": 7}
    unit = _POINTS.get(match[2].lower()) or relative.get(match[2].lower())
    return None if unit is None else float(match[1]) * unit


def fraction(value: str, default: float = 1) -> float:
    """A number, or a percentage of 1."""
    return default if (number := points(value, em=1)) is None else number


def _luminance(colour: Colour) -> float:
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
