"""Style sheets: which declarations hold for each element of a page, on a wide screen."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Any

import tinycss2
from cssselect2 import ElementWrapper, Matcher, SelectorError, compile_selector_list

from whilst.formats.package import Element

Declarations = dict[str, str]

_MATTERS = re.compile(
    r"--.*|display|(?:content-)?visibility|opacity|color(?:-scheme)?|background(?:-color|-image|-clip)?|font(?:-size)?"
    r"|text-(?:indent|shadow|stroke(?:-color)?|fill-color)|position|left|right|top|margin-(?:left|top)|clip(?:-path)?"
    r"|(?:max-)?(?:width|height)|overflow(?:-[xy])?|transform|scale|filter|mso-hide|animation(?:-name)?|letter-spacing"
)
_OTHER_MEDIUM = re.compile(
    r"^\s*(?:only\s+)?(?:print|speech|amzn|not\s+(?:screen|all))|max-|<|prefers-|forced-|portrait"
)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*(?:\([^()]*\))?))?\)")
_SHORTHANDS = {"background": ("background-color", "background-image"), "font": ("font-size",)}
_COUNTS_SIBLINGS = re.compile(r"~(?!=)|-of-type")
_MOST_SIBLINGS = 5000
_LONGEST_VALUE = 1000


class Cascade:
    def __init__(self, root: Element, sheets: tuple[str, ...]) -> None:
        counting = any(_COUNTS_SIBLINGS.search(sheet) for sheet in sheets)
        self.crowded = counting and any(len(element) > _MOST_SIBLINGS for element in root.iter())
        """Whether selectors such as `a ~ b` are ignored, since each would search all of an element's siblings."""
        self._matcher = _matcher(sheets, self.crowded)
        self._wrappers: dict[Element, ElementWrapper] = {}
        waiting = [ElementWrapper.from_html_root(root)] if sheets else []
        while waiting:
            wrapper = waiting.pop()
            self._wrappers[wrapper.etree_element] = wrapper
            waiting += wrapper.iter_children()

    def of(self, element: Element) -> Declarations:
        """An element's own declarations. `backdrop` is set if something is drawn before or after it."""
        layers, own = [], {}
        for _, _, pseudo, layer in self._matcher.match(self._wrappers[element]) if self._wrappers else ():
            if not pseudo:
                layers.append(layer)
            elif pseudo in ("before", "after") and any(name.startswith("background") for name in layer[0]):
                own["backdrop"] = pseudo
        if inline := element.get("style"):
            layers.append(_declarations(inline))
        for importance in 0, 1:
            for layer in layers:
                own |= layer[importance]
        return own


def for_screens(media: str) -> bool:
    return any(not _OTHER_MEDIUM.search(query) for query in media.lower().split(","))


def resolved(value: str, variables: Declarations) -> str:
    for _ in range(5):
        if "var(" in value:
            value = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "unknown"), value)[:_LONGEST_VALUE]
    return value.strip()


@lru_cache(maxsize=1)  # A book's chapters share their sheets.
def _matcher(sheets: tuple[str, ...], crowded: bool) -> Matcher:
    matcher = Matcher()
    for rule in (rule for sheet in sheets for rule in _rules(tinycss2.parse_stylesheet(sheet, True, True))):
        if crowded and _COUNTS_SIBLINGS.search(tinycss2.serialize(rule.prelude)):
            continue
        if any(layer := _parsed(rule.content)):
            for selector in _selectors(rule.prelude):
                matcher.add_selector(selector, layer)
    return matcher


def _selectors(prelude: list[Any]) -> Iterator[Any]:
    """One by one, since a browser knows some that the library doesn't."""
    commas = [-1, *(index for index, token in enumerate(prelude) if token == ","), len(prelude)]
    for start, end in pairwise(commas):
        with suppress(SelectorError, NotImplementedError):
            yield from compile_selector_list(prelude[start + 1 : end])


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            keyword, condition = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if (keyword == "media" and for_screens(condition)) or (
                keyword in ("layer", "supports") and not condition.startswith("not ")
            ):
                yield from _rules(tinycss2.parse_rule_list(rule.content, True, True))


@lru_cache(maxsize=256)
def _declarations(style: str) -> tuple[Declarations, Declarations]:
    return _parsed(style)


def _parsed(content: Any) -> tuple[Declarations, Declarations]:
    """The ordinary declarations, and the important ones."""
    layers: tuple[Declarations, Declarations] = {}, {}
    for found in tinycss2.parse_blocks_contents(content, True, True):
        if found.type == "declaration" and _MATTERS.fullmatch(name := found.lower_name.removeprefix("-webkit-")):
            value = tinycss2.serialize(token for token in found.value if token.type != "comment")
            layers[found.important].update(dict.fromkeys(_SHORTHANDS.get(name, (name,)), value.strip().lower()))
    return layers
