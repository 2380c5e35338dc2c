"""The colours in a Word document: by value, by theme, as shading, and as the fill of a shape."""

from colorsys import hls_to_rgb, rgb_to_hls

from tinycss2.color3 import parse_color

from whilst.formats.package import Element, attribute, child, tag
from whilst.formats.visibility import BLACK, WHITE, Colour, fraction, from_hex, mixed

Fill = tuple[Colour | None, float]
"""A colour, or None for a picture or a gradient, and its opacity."""
NO_FILL: Fill = (None, 0)

_SLOTS = {
    "bg1": "light1", "t1": "dark1", "bg2": "light2", "t2": "dark2", "background1": "bg1", "text1": "t1", "tx1": "t1",
    "background2": "bg2", "text2": "t2", "tx2": "t2", "light1": "lt1", "dark1": "dk1", "light2": "lt2", "dark2": "dk2",
    "hyperlink": "hlink", "followedHyperlink": "folHlink",
}  # fmt: skip
_HIGHLIGHTS = {"green": "lime", "darkYellow": "olive", "darkGray": "gray", "darkBlue": "navy", "darkRed": "maroon"}


class Palette:
    def __init__(self, theme: Element, settings: Element) -> None:
        mapping = child(settings, "clrSchemeMapping")
        self._slots = _SLOTS | {name: attribute(mapping, name, _SLOTS[name]) for name in ("bg1", "t1", "bg2", "t2")}
        scheme = child(theme, "themeElements", "clrScheme")
        self._theme = {
            tag(slot): from_hex(attribute(colour, "lastClr") or attribute(colour, "val"))
            for slot in (() if scheme is None else scheme)
            for colour in slot
        }

    def colour(self, element: Element, value: str = "val") -> Colour | None:
        """None for `auto`. A theme's colour outweighs the value beside it."""
        theme, change = ("themeFill", "themeFill") if value == "fill" else ("themeColor", "theme")
        name, stated = attribute(element, theme), from_hex(attribute(element, value))
        if not name or (stated and not self._theme) or not (colour := self._themed(name)):
            return stated
        if tint := attribute(element, f"{change}Tint"):
            return _lightened(colour, int(tint, 16) / 255, 1 - int(tint, 16) / 255)
        return _lightened(colour, int(attribute(element, f"{change}Shade", "FF"), 16) / 255, 0)

    def shading(self, shading: Element) -> Colour | None:
        """The fill with its pattern over it, or None if there is neither."""
        pattern, fill = attribute(shading, "val"), self.colour(shading, "fill")
        if pattern == "solid" or (pattern.startswith("pct") and pattern[3:].isdecimal()):
            share = 1 if pattern == "solid" else min(int(pattern[3:]) / 100, 1)
            return mixed(self.colour(shading, "color") or BLACK, fill or WHITE, share)
        return None if pattern == "nil" else fill

    def fill(self, properties: Element) -> Fill | None:
        """What DrawingML properties fill with, if they say."""
        for setting in () if properties is None else properties:
            if tag(setting) == "noFill":
                return NO_FILL
            if tag(setting) == "solidFill":
                return self._drawn(setting)
            if tag(setting) in ("gradFill", "blipFill", "pattFill", "grpFill"):
                return None, 1
        return None

    def of_shape(self, shape: Element) -> Fill:
        """The fill of a DrawingML or VML shape."""
        if tag(shape) == "pic" or child(shape, "imagedata") is not None:
            return None, 1
        if tag(shape) == "wsp":
            styled = child(shape, "style", "fillRef")
            default = NO_FILL if attribute(styled, "idx", "0") == "0" else self._drawn(styled)
            return self.fill(child(shape, "spPr")) or default
        fill = child(shape, "fill")
        if {attribute(shape, "filled"), attribute(fill, "on")} & {"f", "false"}:
            return NO_FILL
        opacity = attribute(fill, "opacity", "1")
        share = fraction(opacity.removesuffix("f")) / (65536 if opacity.endswith("f") else 1)
        plain = attribute(fill, "type", "solid") == "solid"
        return named(attribute(shape, "fillcolor", "white").partition(" ")[0]) if plain else None, share

    def _drawn(self, fill: Element) -> Fill:
        for base in fill:
            value = attribute(base, "lastClr") or attribute(base, "val")
            colour = self._themed(value) if tag(base) == "schemeClr" else from_hex(value) or named(value)
            changes = {tag(change): _share(attribute(change, "val")) for change in base}
            if colour:
                colour = _lightened(colour, changes.get("lumMod", changes.get("shade", 1)), changes.get("lumOff", 0))
            opacity = changes.get("alpha", 1)
            # In the effects of text, unlike anywhere else, alpha is the transparency.
            return colour, 1 - opacity if "alpha" in changes and tag(fill.getparent()) == "textFill" else opacity
        return None, 1

    def _themed(self, name: str) -> Colour | None:
        for _ in range(3):
            name = self._slots.get(name, name)
        return self._theme.get(name) or {"lt1": WHITE, "dk1": BLACK}.get(name)


def highlight(name: str) -> Colour | None:
    return named(_HIGHLIGHTS.get(name, name))


def named(name: str) -> Colour | None:
    colour = parse_color(name)
    return (colour[0], colour[1], colour[2]) if isinstance(colour, tuple) else None


def _share(value: str) -> float:
    return fraction(value) / (1 if value.endswith("%") else 100_000)


def _lightened(colour: Colour, factor: float, offset: float) -> Colour:
    hue, lightness, saturation = rgb_to_hls(*colour)
    return hls_to_rgb(hue, min(max(lightness * factor + offset, 0), 1), saturation)
