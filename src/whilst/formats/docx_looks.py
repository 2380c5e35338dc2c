"""How a run in a Word document looks, from everything around it: defaults, styles, cells, shapes and the page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from whilst.formats.docx_colours import Palette, highlight
from whilst.formats.docx_styles import OFF, Styles
from whilst.formats.floating import Cover, Floating, on_shapes
from whilst.formats.package import Element, attribute, child, each, tag
from whilst.formats.visibility import BLACK, OFF_PAGE_POINTS, SMALLEST_POINTS, WHITE, Look, fraction, points

_SHAPES = ("wsp", "pic", "shape", "rect", "roundrect", "oval")
_USUAL_MARGIN = 72
_TWIP, _EMU = 1 / 20, 1 / 12_700
_LOOK_BITS = {"firstRow": 0x20, "lastRow": 0x40, "firstColumn": 0x80, "lastColumn": 0x100, "noHBand": 0x200,
              "noVBand": 0x400}  # fmt: skip

Settings = dict[str, Element]
"""Properties by name, each from the last layer that sets it."""


class Looks:
    def __init__(self, body: Element, styles: Styles, palette: Palette) -> None:
        self._styles, self._palette = styles, palette
        background = child(body.getparent(), "background")
        page = (
            None
            if child(background, "background", "fill") is not None
            else palette.colour(background, "color") or WHITE
        )
        self._page = Look(ground=page, page=page)
        sizes = [(_twips(size, "w"), _twips(size, "h")) for size in each(body, "pgSz")] or [(612, 842)]
        self._width, self._height = map(max, zip(*sizes, strict=True))
        self.floating = list(self._floating(body))
        self._backdrops = on_shapes(self.floating)
        self._around = cache(self._surroundings)
        self._paragraph = cache(self._paragraph_look)
        self._places = cache(_places)

    def of_run(self, run: Element) -> Look:
        look, inherited = self._paragraph(next(run.iterancestors("{*}p"), run))
        own = next(reversed(run.findall("{*}rPr")), None)  # In an equation, the first holds only the maths' own.
        styles = self._styles.layers(attribute(child(own, "rStyle"), "val"), "character")
        settings = inherited | _settings(*(child(style, "rPr") for style in styles), own)
        return self._written(look, settings) if settings else look

    def _written(self, look: Look, settings: Settings) -> Look:
        palette = self._palette
        ink, opacity = palette.fill(settings.get("textFill")) or (palette.colour(settings.get("color")), 1)
        if (outline := palette.fill(settings.get("textOutline"))) and outline[1]:
            ink, opacity = outline if outline[0] != look.ground else (ink, opacity)
        raised = points(attribute(settings.get("position"), "val"), bare=0.5) or 0
        look = replace(
            look,
            ink=ink,
            opacity=opacity,
            size=points(attribute(settings.get("sz"), "val"), bare=0.5) or (0 if "sz" in settings else 12),
            stretch=fraction(attribute(settings.get("w"), "val", "100").rstrip("%") + "%") or 1,
            spacing=_twips(settings.get("spacing"), "val"),
            hidden=look.hidden or _on(settings.get("vanish")) or abs(raised) > OFF_PAGE_POINTS,
        )
        if marker := highlight(attribute(settings.get("highlight"), "val")):
            return replace(look, ground=marker, ink=ink or BLACK)  # Automatic ink takes no notice of a highlight.
        return look.marked_with(shade) if (shade := palette.shading(settings.get("shd"))) else look

    def _paragraph_look(self, paragraph: Element) -> tuple[Look, Settings]:
        """The ground of a paragraph, and the properties that its runs start from."""
        look, table_layers = self._around(paragraph.getparent())
        own = child(paragraph, "pPr")
        styles = self._styles.layers(attribute(child(own, "pStyle"), "val"), "paragraph")
        layers = [*self._styles.defaults, *table_layers, *styles]
        settings = _settings(*(child(layer, "pPr") for layer in layers), own)
        if paragraph in self._backdrops:
            look = look.on(None)
        if shade := self._palette.shading(settings.get("shd")):
            look = look.on(shade)
        spacing, frame, indent = settings.get("spacing"), settings.get("framePr"), settings.get("ind")
        squashed = attribute(spacing, "lineRule") == "exact" and 0 < _twips(spacing, "line") < SMALLEST_POINTS
        left = _twips(indent, "left") + _twips(indent, "start")
        if squashed or abs(left) > OFF_PAGE_POINTS or self._off_page(_twips(frame, "x"), _twips(frame, "y"), 200, 200):
            look = replace(look, hidden=True)
        return look, _settings(*(child(layer, "rPr") for layer in layers))

    def _surroundings(self, element: Element) -> tuple[Look, list[Element]]:
        """The ground inside an element, and the parts of a table's style that hold there."""
        if element is None:
            return self._page, []
        name = tag(element)
        look, layers = self._around(element.getparent())
        if name == "tc":
            return self._cell(element, look)
        if name == "r":  # A text box vanishes with the run that holds it.
            paragraph = next(element.iterancestors("{*}p"), element)
            return replace(self._paragraph(paragraph)[0], hidden=self.of_run(element).hidden), []
        if name in ("anchor", "inline", *_SHAPES):
            look = replace(look, hidden=look.hidden or self._out_of_sight(element))
        if name in _SHAPES:
            grouped = tag(element.getparent()) in ("wgp", "grpSp", "group", "wpc")
            for under in reversed(list(element.itersiblings(preceding=True))[:20]) if grouped else ():
                look = look.on(None, self._palette.of_shape(under)[1]) if tag(under) in _SHAPES else look
            look = look.on(*self._palette.of_shape(element))
        return look, layers

    def _cell(self, cell: Element, look: Look) -> tuple[Look, list[Element]]:
        row, table = (next(cell.iterancestors(f"{{*}}{name}"), cell) for name in ("tr", "tbl"))
        own = child(table, "tblPr")
        styles = self._styles.layers(attribute(child(own, "tblStyle"), "val"), "table")
        regions = _regions(child(own, "tblLook"), self._places(table, "tr").get(row), self._places(row, "tc").get(cell))
        parts = [part for region in regions for style in styles for part in style if attribute(part, "type") == region]
        layers = [*styles, *parts]
        shades = [child(layer, kind, "shd") for layer in layers for kind in ("tblPr", "tcPr")]
        shades += [child(own, "shd"), child(row, "tblPrEx", "shd"), child(cell, "tcPr", "shd")]
        if shade := self._palette.shading(next((shade for shade in reversed(shades) if shade is not None), None)):
            look = look.on(shade)
        height = child(row, "trPr", "trHeight")
        squashed = attribute(height, "hRule") == "exact" and 0 < _twips(height, "val") < SMALLEST_POINTS
        merged = child(cell, "tcPr", "vMerge")
        swallowed = merged is not None and attribute(merged, "val") != "restart"
        return replace(look, hidden=look.hidden or squashed or swallowed or _on(child(row, "trPr", "hidden"))), layers

    def _out_of_sight(self, frame: Element) -> bool:
        if attribute(child(frame, "docPr"), "hidden") in ("1", "true") or _css(frame).get("visibility") == "hidden":
            return True
        left, top, width, height = _box(frame)
        clipped = 0 < min(width, height) < SMALLEST_POINTS and next(each(frame, "spAutoFit"), None) is None
        return clipped or self._off_page(left, top, width, height)

    def _off_page(self, left: float, top: float, width: float, height: float) -> bool:
        """Offsets may count from a margin or from a paragraph, so there is room for both."""
        return not (-width - self._width / 2 < left < self._width and -height - self._height < top < self._height)

    def _floating(self, body: Element) -> Iterator[Floating]:
        for frame in body.iter("{*}anchor", "{*}pict"):
            shape = next(frame.iter(*(f"{{*}}{name}" for name in _SHAPES)), None)
            paragraph = next(frame.iterancestors("{*}p"), None)
            if shape is None or paragraph is None or tag(frame.getparent()) == "Fallback":
                continue
            if tag(frame) == "anchor":
                behind, over = attribute(frame, "behindDoc") in ("1", "true"), child(frame, "wrapNone") is not None
            else:
                frame, style = shape, _css(shape)
                behind = style.get("z-index", "").startswith("-")
                over = style.get("position") == "absolute" and attribute(child(shape, "wrap"), "type", "none") == "none"
            colour, opacity = self._palette.of_shape(shape)
            if over and opacity > 0.8 and not self._out_of_sight(frame):
                blank = tag(shape) != "pic" and not any(text.text for text in each(shape, "t"))
                left, top, width, height = _box(frame)
                left -= _USUAL_MARGIN * (_origin(frame, "H", "horizontal") == "page")
                hangs = _origin(frame, "V", "vertical") in ("paragraph", "line", "text")
                yield Floating(paragraph, Cover(colour, height, width, left, top if hangs else None), behind, blank)


def _settings(*layers: Element) -> Settings:
    return {tag(setting): setting for layer in layers if layer is not None for setting in layer}


def _on(switch: Element) -> bool:
    return switch is not None and attribute(switch, "val") not in OFF


def _twips(element: Element, name: str) -> float:
    return 0 if element is None else points(attribute(element, name), bare=_TWIP) or 0


def _css(shape: Element) -> dict[str, str]:
    return dict(re.findall(r"([\w-]{1,40}):\s*([^;]*)", attribute(shape, "style")))


def _box(frame: Element) -> tuple[float, float, float, float]:
    """Left, top, width and height. Inside a group, VML has units of its own, which count as nothing."""
    if tag(frame) in ("anchor", "inline"):
        offsets = [frame.findtext(f"{{*}}position{axis}/{{*}}posOffset") or "" for axis in "HV"]
        lengths, unit = [*offsets, *(attribute(child(frame, "extent"), name) for name in ("cx", "cy"))], _EMU
    else:
        lengths, unit = [_css(frame).get(name, "") for name in ("margin-left", "margin-top", "width", "height")], 0
    left, top, width, height = (points(length, bare=unit) or 0 for length in lengths)
    return left, top, width, height


def _origin(frame: Element, axis: str, direction: str) -> str:
    """What a shape's offset counts from."""
    stated = attribute(child(frame, f"position{axis}"), "relativeFrom")
    return stated or _css(frame).get(f"mso-position-{direction}-relative", "text")


def _places(parent: Element, name: str) -> dict[Element, tuple[int, bool]]:
    """For each row or cell, its number and whether it is the last."""
    own = [inner for inner in each(parent, name) if next(inner.iterancestors(parent.tag), None) is parent]
    return {inner: (number, number == len(own) - 1) for number, inner in enumerate(own)}


def _regions(options: Element, row: tuple[int, bool] | None, column: tuple[int, bool] | None) -> list[str]:
    """The conditional parts of a table style that hold for a cell, the weakest first."""
    bits = int(attribute(options, "val", "04A0"), 16)
    on = {name for name, bit in _LOOK_BITS.items() if attribute(options, name, str(bits & bit)) not in OFF}
    (down, last_row), (across, last_column) = row or (0, False), column or (0, False)
    top, bottom = down == 0 and "firstRow" in on, last_row and "lastRow" in on
    left, right = across == 0 and "firstColumn" in on, last_column and "lastColumn" in on
    holds = {
        "wholeTable": True,
        f"band{(across - ('firstColumn' in on)) % 2 + 1}Vert": "noVBand" not in on and not left,
        f"band{(down - ('firstRow' in on)) % 2 + 1}Horz": "noHBand" not in on and not top,
        "firstCol": left, "lastCol": right, "firstRow": top, "lastRow": bottom,
        "nwCell": top and left, "neCell": top and right, "swCell": bottom and left, "seCell": bottom and right,
    }  # fmt: skip
    return [region for region, true in holds.items() if true]
