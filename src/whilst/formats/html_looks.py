"""How the text in an HTML element looks, from its attributes, its style and those of the elements around it."""

import re
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import tinycss2
from tinycss2.color4 import parse_color

from whilst.formats.css import Cascade, Declarations, for_screens, resolved
from whilst.formats.package import Element
from whilst.formats.visibility import BLACK, OFF_PAGE_POINTS, SMALLEST_POINTS, Colour, Look, fraction, mixed, points

USUAL_CLASSES = """
    .hidden, .hide, .d-none, .is-hidden, .invisible, .sr-only, .visually-hidden, .screen-reader-text, .content-hidden
    { display: none }"""
"""Stands in for a style sheet that is out of reach."""

Paint = tuple[Colour | None, float]
"""A colour, or None if it isn't known, and its opacity."""

_BUILT_IN = {"mark": {"color": "black", "background-color": "yellow"}, "a": {"color": "#00e"}}
_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background-color"}
_PICTURES = ("img", "picture", "video", "svg", "canvas")
_KEYWORD_SIZES = re.compile(r"(?<![\w-])(?:(?:x+-)?(?:small|large)|medium|initial)(?![\w-])")
_SIZE = re.compile(r"(?<![\w./-])(?:[\d.]+(?:[a-z]+|%)|0)(?![\w.])")
_SHRUNK = re.compile(r"scale[xy]?\(\s*(?:[^(),]*,\s*)?0*(?:0|\.0\d*)\s*[,)]|opacity\(\s*0%?\s*\)")
_CLIPPED = re.compile(r"rect\((?:\s*[01](?:px)?\s*,?){4}\)|inset\(\s*(?:[5-9]\d|100)%\s*\)|circle\(\s*0(?:px|%)?[\s)]")


@dataclass(frozen=True, slots=True)
class _Computed:
    look: Look = field(default_factory=lambda: Look(ink=BLACK))
    ink: Paint = (BLACK, 1)
    opacity: float = 1
    gone: bool = False
    """With all that it holds, whatever that says of itself."""
    invisible: bool = False
    outlined: bool = False
    variables: Declarations = field(default_factory=dict)


class Looks:
    def __init__(self, root: Element, sheets: tuple[str, ...] = ()) -> None:
        own = (sheet.text or "" for sheet in root.iter("style") if for_screens(sheet.get("media", "")))
        self.cascade = Cascade(root, (*sheets, *own))
        self._computed = cache(self._compute)
        self._has_picture = cache(lambda element: next(element.iter(*_PICTURES), None) is not None)

    def of(self, element: Element) -> Look:
        return self._computed(element).look

    def is_gone(self, element: Element) -> bool:
        return self._computed(element).gone

    def _compute(self, element: Element) -> _Computed:
        if element is None:
            return _Computed()
        outer = self._computed(element.getparent())
        if not (style := _presented(element) | self.cascade.of(element)):
            return outer
        variables = {name: value for name, value in style.items() if name.startswith("--")}
        variables = outer.variables | variables if variables else outer.variables
        style = {name: resolved(value, variables) for name, value in style.items() if not name.startswith("--")}
        get = style.get
        ink = _paint(get("text-fill-color", get("color", "inherit")), outer.ink)
        if get("color-scheme") == "dark" and "color" not in style:
            ink, outer = (None, 1), replace(outer, look=outer.look.on(None))
        look = self._grounded(element, outer.look, style, ink)
        fades_in = get("animation", get("animation-name", "none")) != "none"
        opacity = outer.opacity * (1 if fades_in else fraction(get("opacity", "1")))
        invisible = {"hidden": True, "collapse": True, "visible": False}.get(get("visibility", ""), outer.invisible)
        edges = [get(name, "none") for name in ("text-shadow", "text-stroke", "text-stroke-color")]
        outlined = outer.outlined or any(_paint(edge, (None, 0))[0] not in (None, look.ground) for edge in edges)
        if get("background-clip") == "text":  # The background paints the letters.
            look, ink = outer.look, (None, 1)
        gone = outer.gone or opacity < 0.1 or _is_gone(style)
        if element.tag in ("html", "body"):  # A page that is hidden whole waits for a script to show it.
            gone, invisible, opacity = False, False, 1
        size = _size(get("font-size", ""), look.size)
        look = replace(
            look,
            ink=None if outlined else ink[0],
            opacity=ink[1] * opacity if "text-stroke" not in style else 1,
            size=size,
            spacing=points(get("letter-spacing", ""), size) or 0 if "letter-spacing" in style else look.spacing,
            hidden=gone or invisible,
        )
        return _Computed(look, ink, opacity, gone, invisible, outlined, variables)

    def _grounded(self, element: Element, look: Look, style: Declarations, ink: Paint) -> Look:
        floats = style.get("position") in ("absolute", "fixed") and element.getparent() is not None
        if "backdrop" in style or (floats and self._has_picture(element.getparent())):
            look = look.on(None)
        fill = style.get("background-color", "")
        look = look.on(*(ink if "currentcolor" in fill else _paint(fill, (None, 0))))
        if re.search(r"(?:url|gradient|image-set)\(", style.get("background-image", "")):
            look = look.on(None)
        return replace(look, page=look.ground) if element.tag in ("html", "body") else look


def _presented(element: Element) -> Declarations:
    """What an element's name and attributes say, which any style sheet outweighs."""
    style = dict(_BUILT_IN.get(element.tag, ())) if element.tag != "a" or element.get("href") else {}
    for name, value in element.items():
        if name in _ATTRIBUTES and element.tag in ("font", "body", "table", "tbody", "thead", "tr", "td", "th"):
            style[_ATTRIBUTES[name]] = re.sub(r"\A(?=[0-9a-f]{6}\Z)", "#", value.strip().lower())
        elif name == "background":
            style["background-image"] = "url()"
        elif name == "hidden":
            style["display"] = "none"
    return style | {"display": "none"} if element.tag == "dialog" and element.get("open") is None else style


def _is_gone(style: Declarations) -> bool:
    get = style.get
    if get("display") == "none" or get("mso-hide") == "all" or get("content-visibility") == "hidden":
        return True
    effects = f"{get('transform', '')} {get('filter', '')} scale({get('scale', '1')})"
    if _SHRUNK.search(effects) or _CLIPPED.search(f"{get('clip', '')} {get('clip-path', '')}"):
        return True

    def lengths(*names: str) -> list[float]:
        found = (points(get(name, ""), bare=0.75) for name in names if "%" not in get(name, ""))
        return [length for length in found if length is not None]

    cropped = any(get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    if cropped and any(length < SMALLEST_POINTS for length in lengths("width", "height", "max-width", "max-height")):
        return True
    placed = ("left", "top") if get("position", "static") != "static" else ()
    shifts = [*lengths("text-indent", "margin-left", "margin-top", *placed)]
    shifts += [-length for length in lengths("right") if placed and length > 3 * OFF_PAGE_POINTS]
    shifts += [points(shift) or 0 for shift in re.findall(r"translate\w*\(\s*(-[\d.]+[a-z]+)", effects)]
    return min(shifts, default=0) < -OFF_PAGE_POINTS


def _size(value: str, inherited: float) -> float:
    if "(" not in value and (stated := _SIZE.search(value)):
        return inherited if (size := points(stated[0], inherited)) is None else size
    return 12 if "(" in value or _KEYWORD_SIZES.search(value) else inherited


@lru_cache(maxsize=1024)
def _paint(value: str, otherwise: Paint) -> Paint:
    """The colour among the parts of a value."""
    for part in tinycss2.parse_component_value_list(value):
        if (colour := parse_color(part)) and not isinstance(colour, str):
            if colour.space in ("srgb", "hsl", "hwb"):
                red, green, blue = (min(max(share or 0, 0), 1) for share in colour.to("srgb").coordinates)
                return (red, green, blue), colour.alpha
            lightness, *tint = (share or 0 for share in colour.coordinates)
            grey = colour.space in ("lab", "lch", "oklab", "oklch") and not tint[0]
            share = lightness / (1 if colour.space.startswith("ok") else 100)
            return mixed((1, 1, 1), BLACK, share) if grey else None, colour.alpha
    if value == "initial" and otherwise[1]:
        return BLACK, 1
    return (None, 1) if re.search("unknown|color-mix|light-dark|canvas|window", value) else otherwise
