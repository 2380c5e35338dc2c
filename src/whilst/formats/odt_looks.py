"""How text in an OpenDocument file looks, and whether a condition hides it."""

import operator
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from whilst.formats.floating import Cover, Floating, on_shapes
from whilst.formats.package import Element, attribute, child, each, tag
from whilst.formats.visibility import OFF_PAGE_POINTS, SMALLEST_POINTS, Look, fraction, from_hex, points

_SHAPES = ("frame", "custom-shape", "rect", "ellipse", "circle", "polygon", "path", "caption")
_FAMILIES = {
    "p": "paragraph", "h": "paragraph", "span": "text", "a": "text", "section": "section", "table": "table",
    "table-row": "table-row", "table-cell": "table-cell", "g": "graphic", **dict.fromkeys(_SHAPES, "graphic"),
}  # fmt: skip
_COMPARISONS = {
    "==": operator.eq, "eq": operator.eq, "!=": operator.ne, "neq": operator.ne, "<>": operator.ne, "<": operator.lt,
    ">": operator.gt, "<=": operator.le, ">=": operator.ge,
}  # fmt: skip
_CONDITION = re.compile(r'(?:\w+:)?\s*("[^"]*"|[\w.]+)(?:\s*([=!<>]{1,2}|\bn?eq\b)\s*("[^"]*"|[\w.]+))?\s*', re.I)

Properties = dict[str, str]


class Looks:
    def __init__(self, body: Element, content: Element, shared: Element) -> None:
        self._styles = {
            (attribute(style, "family"), attribute(style, "name")): style
            for root in (shared, content)
            for style in root.iter("{*}style", "{*}default-style")
        }
        declared = body.iter("{*}user-field-decl", "{*}variable-set")
        self._values = {"true": "1", "false": "0"} | {attribute(d, "name").lower(): value_of(d) for d in declared}
        self._unshown = {
            attribute(layer, "name") for layer in each(shared, "layer") if attribute(layer, "display") == "none"
        }
        self._properties = cache(self._resolved)
        self._pages = self._page_looks(body, shared)
        self.floating = list(self._floating(body))
        self._backdrops = on_shapes(self.floating)
        self._inside = cache(self._look)

    def of(self, element: Element) -> Look:
        """The look of the text that stands directly in an element."""
        look, marker = self._inside(element)
        return look.marked_with(fill) if (fill := from_hex(marker)) else look

    def chain(self, element: Element) -> list[Element]:
        """An element's style, and those that it inherits from."""
        return self._chain(_FAMILIES.get(tag(element), "text"), attribute(element, "style-name"))

    def hides(self, element: Element) -> bool:
        """Whether an element's condition holds. LibreOffice notes that it did when the file was saved."""
        if attribute(element, "is-hidden") == "true":
            return True
        if not (condition := _CONDITION.fullmatch(attribute(element, "condition"))):
            return False
        left, sign, right = (self._values.get(part.lower(), part) for part in condition.groups(""))
        if not sign:
            return bool(fraction(left, 0))
        compare = _COMPARISONS.get(sign.lower(), operator.eq)
        if '"' in left + right or not (points(left) is not None or points(right) is not None):
            return compare(left.strip('"'), right.strip('"'))
        return compare(fraction(left, 0), fraction(right, 0))

    def _look(self, element: Element) -> tuple[Look, str]:
        """With the colour behind the letters themselves, which an inner span can take away again."""
        if element is None:
            return Look(), ""
        name = tag(element)
        look, marker = (self._pages[element], "") if element in self._pages else self._inside(element.getparent())
        if name in ("note-body", *_SHAPES):  # Their text takes nothing from the words that they are anchored in.
            ground = look.page if name == "note-body" else look.ground
            look, marker = Look(ground=ground, page=look.page, hidden=look.hidden), ""
        if element in self._backdrops or (name in _SHAPES and tag(element.getparent()) == "g"):
            look = look.on(None)
        if name not in _FAMILIES:
            return look, marker
        box, text = self._properties(_FAMILIES[name], attribute(element, "style-name"))
        look = replace(_filled(look, box), hidden=look.hidden or self._switched_off(element, box))
        if name in ("p", "h", "span", "a"):
            return _written(look, text), text.get("background-color", marker)
        return look, marker

    def _switched_off(self, element: Element, box: Properties) -> bool:
        name, display = tag(element), attribute(element, "display")
        if name in ("p", "h"):
            marks = each(element, "hidden-paragraph")
            if any(self.hides(mark) and next(mark.iterancestors("{*}p", "{*}h")) is element for mark in marks):
                return True
            squashed = (
                "%" not in (height := box.get("line-height", "%")) and 0 < (points(height) or 0) < SMALLEST_POINTS
            )
            return squashed or abs(points(box.get("margin-left", "")) or 0) > OFF_PAGE_POINTS
        if name in ("g", *_SHAPES):
            left, top, width = (points(attribute(element, key)) or 0 for key in ("x", "y", "width"))
            away = not (-width - 300 < left < 850 and abs(top) < 1200) or 0 < width < SMALLEST_POINTS
            return away or display in ("none", "printer") or attribute(element, "layer") in self._unshown
        if display == "none" or (display == "condition" and self.hides(element)) or box.get("display") == "false":
            return True
        squashed = 0 < (points(box.get("row-height", "")) or 0) < SMALLEST_POINTS
        return squashed or attribute(element, "visibility") in ("collapse", "filter")

    def _chain(self, family: str, name: str) -> list[Element]:
        chain: list[Element] = []
        while name and (style := self._styles.get((family, name), self._styles.get(("", name)))) is not None:
            if style in chain:
                break
            chain.append(style)
            name = attribute(style, "parent-style-name")
        return chain

    def _resolved(self, family: str, name: str) -> tuple[Properties, Properties]:
        """The properties of the box and of its text."""
        box: Properties = {}
        text: Properties = {}
        for style in [self._styles.get((family, "")), *reversed(self._chain(family, name))]:
            for group in () if style is None else style:
                own = _properties(group)
                if tag(group) != "text-properties":
                    box |= {"fill": ""} | own if "background-color" in own and "fill" not in own else own
                    continue
                if own.get("font-size", "").endswith("%") and (size := text.get("font-size")):
                    unit = "%" if size.endswith("%") else "pt"
                    own["font-size"] = f"{(points(size, 100) or 0) * fraction(own['font-size']):f}{unit}"
                text |= {"use-window-font-color": "false", "opacity": "1"} | own if "color" in own else own
        return box, text

    def _page_looks(self, body: Element, shared: Element) -> dict[Element, Look]:
        """For each top-level element, the page that it stands on."""
        layouts = {attribute(layout, "name"): layout for layout in each(shared, "page-layout")}
        masters: dict[str, Look] = {}
        following: dict[str, str] = {}
        for master in each(shared, "master-page"):
            layout = _properties(child(layouts.get(attribute(master, "page-layout-name")), "page-layout-properties"))
            drawn = self._properties("drawing-page", attribute(master, "style-name"))[0]
            colour = _filled(_filled(Look(), layout), drawn).ground
            masters[attribute(master, "name")] = Look(ground=colour, page=colour)
            following[attribute(master, "name")] = attribute(master, "next-style-name")
        current = "Standard" if "Standard" in masters else next(iter(masters), "")
        pages = {}
        for element in body:
            chain = self.chain(element)
            if chain and (named := attribute(chain[0], "master-page-name")):
                current = named
            elif self._properties("paragraph", attribute(element, "style-name"))[0].get("break-before") == "page":
                current = following.get(current) or current
            pages[element] = masters.get(current, Look())
        return pages

    def _floating(self, body: Element) -> Iterator[Floating]:
        for shape in body.iter(*(f"{{*}}{name}" for name in _SHAPES)):
            box = self._properties("graphic", attribute(shape, "style-name"))[0]
            if attribute(shape, "anchor-type") == "as-char" or box.get("wrap", "run-through") != "run-through":
                continue
            picture = child(shape, "image") is not None
            clear = (0.5, 0.25, 0.125)  # Any colour will do that a fill is unlikely to have.
            colour = None if picture else _filled(Look(ground=clear), box).ground
            holder = next(shape.iterancestors("{*}p", "{*}h"), next(shape.itersiblings("{*}p", "{*}h"), None))
            if colour != clear and holder is not None:
                blank = not picture and not any("".join(words.itertext()).strip() for words in each(shape, "p"))
                blank = blank and fraction(box.get("opacity", "1")) > 0.8
                height, width, left, top = (points(attribute(shape, key)) or 0 for key in ("height", "width", "x", "y"))
                hangs = attribute(shape, "anchor-type") != "page" and "page" not in box.get("vertical-rel", "")
                cover = Cover(colour, height, width, left, top if hangs else None)
                yield Floating(holder, cover, box.get("run-through") == "background", blank)


def value_of(field: Element) -> str:
    return next(filter(None, (attribute(field, f"{kind}value") for kind in ("string-", "", "date-", "boolean-"))), "")


def _properties(group: Element) -> Properties:
    if group is None:
        return {}
    own = {key.rpartition("}")[2]: value for key, value in group.items()}
    picture = child(group, "background-image")
    return own | {"fill": "bitmap"} if picture is not None and (len(picture) or attribute(picture, "href")) else own


def _filled(look: Look, box: Properties) -> Look:
    fill = box.get("fill", "")
    if fill not in ("", "none"):
        colour = from_hex(box.get("fill-color", box.get("background-color", ""))) if fill == "solid" else None
        return look.on(colour, fraction(box.get("opacity", "1")))
    if not fill and (colour := from_hex(box.get("background-color", ""))):
        return look.on(colour, 1 - fraction(box.get("background-transparency", "0")))
    return look


def _written(look: Look, text: Properties) -> Look:
    if not text:
        return look
    ink = from_hex(text["color"]) if "color" in text else look.ink
    size = points(text.get("font-size", "100%"), look.size)
    raised = text.get("text-position", "").split()
    automatic = text.get("use-window-font-color") == "true"  # LibreOffice gives that colour an opacity of 0.
    return replace(
        look,
        ink=None if automatic else ink,
        opacity=1 if automatic or not ink else fraction(text.get("opacity", ""), look.opacity),
        size=(look.size if size is None else size) * (fraction(raised[1]) if len(raised) > 1 else 1),
        stretch=fraction(text.get("text-scale", ""), look.stretch),
        spacing=points(text["letter-spacing"]) or 0 if "letter-spacing" in text else look.spacing,
        hidden=look.hidden or text.get("display") in ("none", "condition"),
    )
