"""How text in an RTF file looks, followed control word by control word."""

import re
from collections.abc import Mapping
from dataclasses import replace

from whilst.formats.visibility import BLACK, OFF_PAGE_POINTS, SMALLEST_POINTS, WHITE, Colour, Look, mixed

Settings = Mapping[str, int]
"""The formatting in force, by control word. A group keeps its own, so they are never changed in place."""

_CHARACTER = frozenset(
    {"cf", "cb", "highlight", "chcbpat", "chcfpat", "chshdng", "fs", "charscalex", "expndtw", "v", "deleted"}
)
_PARAGRAPH = frozenset(
    {"cbpat", "cfpat", "shading", "intbl", "li", "sl", "slmult", "posx", "posy", "posnegx", "posnegy"}
)
_CELL = re.compile(r"(?:cl|tr)(?:cbpat|cfpat|shdng)(?:raw)?")
_WORD = re.compile(r"\\([a-z]+)(-?\d{1,9})?")
_STYLE = re.compile(r"\{(?:\\\*)?\\(c?s)(\d{1,9})(?=[\\ ])([^{}]*)")
_TWIPS = 20


class Looks:
    def __init__(self, rtf: str) -> None:
        table = re.search(r"\\colortbl((?:[^{}]|\{[^{}]*\})*+)", rtf)
        self._colours = [_colour(entry) for entry in table[1].split(";")] if table else []
        self._styles: dict[tuple[str, int], Settings] = {}
        for kind, number, definition in _STYLE.findall(_group(rtf, "stylesheet")):
            words = {word: int(value or 1) for word, value in _WORD.findall(definition)}
            self._styles[kind, int(number)] = {word: words[word] for word in words.keys() & (_CHARACTER | _PARAGRAPH)}
        self._page: Colour | None = WHITE
        self.shape: dict[str, str] = {}
        """The properties of the shape last met."""
        self._defined: dict[str, int] = {}
        self._cells: list[Colour | None] = []
        self._column = 0

    def after(self, settings: Settings, word: str, value: int) -> Settings:
        """The settings once a control word has had its effect."""
        if word in _CHARACTER or word in _PARAGRAPH:
            return {**settings, word: value}
        if word in ("plain", "pard"):
            reset = _CHARACTER if word == "plain" else _PARAGRAPH
            return {name: number for name, number in settings.items() if name not in reset}
        if word in ("s", "cs"):
            return {**settings, **self._styles.get((word, value), {})}
        if word in ("shptxt", "footnote"):  # Only being hidden passes to them from the place of their anchor.
            return {word: 1, "anchor hidden": settings.get("v", 0)}
        if word == "background":
            return {**settings, word: 1}
        self._follow(word, value)
        return settings

    def describe_shape(self, settings: Settings, name: str, value: str) -> None:
        self.shape[name] = value
        if "background" in settings:
            self._page = self.filled(Look()).ground

    def of(self, settings: Settings) -> Look:
        get = settings.get
        look = Look(ground=self._page, page=self._page)
        if "shptxt" in settings:
            look = self.filled(look)
        if "intbl" in settings and self._column < len(self._cells) and (cell := self._cells[self._column]):
            look = look.on(cell)
        if shade := self._shading(get("cbpat"), get("cfpat"), get("shading")):
            look = look.on(shade)
        shift = max(abs(get(word, 0)) for word in ("li", "posnegx", "posnegy")) / _TWIPS
        away = shift > OFF_PAGE_POINTS or max(get("posx", 0), get("posy", 0)) / _TWIPS > 1200
        squashed = not get("slmult") and 0 < -get("sl", 0) / _TWIPS < SMALLEST_POINTS
        look = replace(
            look,
            ink=self._at(get("cf")),
            size=get("fs", 24) / 2,
            stretch=(get("charscalex") or 100) / 100,
            spacing=get("expndtw", 0) / _TWIPS,
            hidden=look.hidden or bool(get("v") or get("anchor hidden")) or away or squashed,
        )
        if marker := self._at(get("highlight") or None):
            return replace(look, ground=marker, ink=look.ink or BLACK)
        shade = self._shading(get("chcbpat") or get("cb"), get("chcfpat"), get("chshdng"))
        return look.marked_with(shade) if shade else look

    def filled(self, look: Look) -> Look:
        """Inside the shape last met."""
        number = {name: int(value) for name, value in self.shape.items() if re.fullmatch(r"-?\d{1,10}", value)}.get
        away = number("shpright", 0) < -300 * _TWIPS or number("shpleft", 0) > 850 * _TWIPS
        look = replace(look, hidden=bool(number("fHidden")) or away or abs(number("shptop", 0)) > 1200 * _TWIPS)
        if not number("fFilled", 1):
            return look
        red, green, blue = (number("fillColor", 0xFFFFFF) >> shift & 255 for shift in (0, 8, 16))
        colour = None if number("fillType") else (red / 255, green / 255, blue / 255)
        return look.on(colour, number("fillOpacity", 65536) / 65536)

    def _follow(self, word: str, value: int) -> None:
        """Tables and shapes, whose definitions outlast the group that they stand in."""
        if word == "trowd":
            self._cells, self._defined = [], {}
        elif word == "cellx":
            get = self._defined.get
            own, row = (self._shading(get(f"{of}cbpat"), get(f"{of}cfpat"), get(f"{of}shdng")) for of in ("cl", "tr"))
            self._cells.append(own or row)
            self._defined = {name: number for name, number in self._defined.items() if name.startswith("tr")}
        elif word in ("cell", "row"):
            self._column = self._column + 1 if word == "cell" else 0
        elif word == "shp":
            self.shape = {}
        elif word.startswith("shp"):
            self.shape[word] = str(value)
        elif _CELL.fullmatch(word):
            self._defined[word.removesuffix("raw")] = value

    def _shading(self, fill: int | None, pattern: int | None, hundredths: int | None) -> Colour | None:
        if not hundredths:
            return self._at(fill or None)
        return mixed(self._at(pattern) or BLACK, self._at(fill or None) or WHITE, min(abs(hundredths) / 10_000, 1))

    def _at(self, index: int | None) -> Colour | None:
        return self._colours[index] if index is not None and 0 <= index < len(self._colours) else None


def _colour(entry: str) -> Colour | None:
    parts = {word: min(abs(int(value or 0)), 255) / 255 for word, value in _WORD.findall(entry)}
    if not parts.keys() & {"red", "green", "blue"}:
        return None
    return parts.get("red", 0), parts.get("green", 0), parts.get("blue", 0)


def _group(rtf: str, word: str) -> str:
    """The contents of the first group that a control word opens."""
    start, depth = rtf.find(f"\\{word}"), 1
    for brace in re.compile("[{}]").finditer(rtf, start) if start >= 0 else ():
        if not (depth := depth + (1 if brace[0] == "{" else -1)):
            return rtf[start : brace.start()]
    return ""
