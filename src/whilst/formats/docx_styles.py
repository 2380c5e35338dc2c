"""What Word's styles and numbering say about a paragraph or a run."""

import re
from functools import cache

from whilst.formats.builder import ASIDE, PARAGRAPH, QUOTE, Builder, Style
from whilst.formats.package import Element, attribute, child, each, tag
from whilst.text.document import Block

_SWITCHES = {"b": "bold", "i": "italic", "u": "underline", "strike": "strike", "dstrike": "strike"}
OFF = ("0", "false", "off", "none")
_CODE = re.compile(r"verbatim|\bcode\b|source text|preformatted|plain code|html (?:keyboard|sample|typewriter)")
_NOT_PROSE = re.compile(r"bibliograph|^toc |^contents \d|^index \d|table of figures|^aside$")
_QUOTED = re.compile(r"quot|block text")
_BYLINE = re.compile(r"authors?|affiliation|byline")


class Styles:
    def __init__(self, styles: Element, numbering: Element, builder: Builder) -> None:
        self._styles = {attribute(style, "styleId"): style for style in each(styles, "style")}
        self._builder = builder
        self._usual = {
            attribute(style, "type"): identifier
            for identifier, style in self._styles.items()
            if attribute(style, "default", "0") not in OFF
        }
        self.defaults = [child(styles, "docDefaults", name) for name in ("rPrDefault", "pPrDefault")]
        abstract = {attribute(entry, "abstractNumId"): entry for entry in each(numbering, "abstractNum")}
        self._numerals = {
            (attribute(entry, "numId"), attribute(level, "ilvl")): _value(level, "numFmt")
            for entry in each(numbering, "num")
            for level in abstract.get(_value(entry, "abstractNumId"), ())
        }
        self._list_number = cache(lambda identifier: builder.number())
        self._chain = cache(self._inherited)

    def shape(self, properties: Element) -> Block:
        identifier = _value(properties, "pStyle")
        name = self._name(identifier)
        layers = [properties, *(child(style, "pPr") for style in self._chain(identifier))]

        def setting(*path: str) -> str:
            return next(filter(None, (_value(layer, *path) for layer in layers)), "")

        in_list = setting("numPr", "numId") not in ("", "0")
        if _CODE.search(name) or _NOT_PROSE.search(name):
            return ASIDE
        if name == "title":
            return Block((), "heading")
        named = re.fullmatch(r"heading ?([1-9])", name)
        if (rank := int(named[1]) if named else int(setting("outlineLvl") or 9) + 1) <= 9:
            if in_list:
                self._builder.drop("the automatic numbers of headings")
            return Block((), "heading", rank)
        if in_list:
            identifier, depth = setting("numPr", "numId"), setting("numPr", "ilvl") or "0"
            numerals = self._numerals.get((identifier, depth)) or "bullet"
            if numerals == "bullet":
                return Block((), "item", int(depth))
            if numerals != "none":
                return Block((), "item", int(depth), self._list_number(identifier), numerals)
        return QUOTE if _QUOTED.search(name) else PARAGRAPH

    def is_byline(self, properties: Element) -> bool:
        return bool(_BYLINE.fullmatch(self._name(_value(properties, "pStyle"))))

    def layers(self, identifier: str, kind: str) -> list[Element]:
        """A style after those that it is based on. With none named, the default style of that kind."""
        return self._chain(identifier if identifier in self._styles else self._usual.get(kind, ""))[::-1]

    def of_paragraph(self, properties: Element) -> Style:
        """A paragraph style's looks come back with its shape, so only code matters."""
        return Style().marked("code") if _CODE.search(self._name(_value(properties, "pStyle"))) else Style()

    def of_run(self, properties: Element, style: Style) -> Style:
        if identifier := _value(properties, "rStyle"):
            name = self._name(identifier)
            for layer in reversed(self._chain(identifier)) if "link" not in name else ():
                style = _layered(style, child(layer, "rPr"))
            if any(_CODE.search(_value(layer, "name").lower()) for layer in self._chain(identifier)):
                style = style.marked("code")
            elif name == "citation":
                style = style.marked("opaque")
        return _layered(style, properties)

    def _name(self, identifier: str) -> str:
        return (_value(self._styles.get(identifier), "name") or identifier).lower()

    def _inherited(self, identifier: str) -> list[Element]:
        chain = []
        while (style := self._styles.get(identifier)) is not None and style not in chain:
            chain.append(style)
            identifier = _value(style, "basedOn")
        return chain


def _layered(style: Style, properties: Element) -> Style:
    for setting in () if properties is None else properties:
        name = tag(setting)
        if name in _SWITCHES:
            style = style.marked(_SWITCHES[name], attribute(setting, "val") not in OFF)
        elif name == "vertAlign" and (position := attribute(setting, "val")) != "baseline":
            style = style.marked(position)
    return style


def _value(element: Element, *path: str) -> str:
    return attribute(child(element, *path), "val")
