"""Shapes and pictures that float behind or over a word processor's text.

Which words they touch is known only once the page is laid out. All that a file gives is the paragraph they hang from.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from whilst.formats.package import Element
from whilst.formats.visibility import SMALLEST_POINTS, WHITE, Colour

_LINE_POINTS = 14
_LINE_CHARACTERS = 90
_TALLEST = 1200


class Floating(NamedTuple):
    paragraph: Element
    colour: Colour | None
    height: float
    behind: bool
    blank: bool
    """Neither a picture nor a box with words of its own."""

    @property
    def may_cover(self) -> bool:
        return not self.behind and self.blank and self.height > 2 * SMALLEST_POINTS


def on_shapes(shapes: Iterable[Floating]) -> set[Element]:
    """The paragraphs that may stand on a shape, and whose ground is therefore unknown."""
    grounds = set()
    for shape in shapes:
        room = min(shape.height, _TALLEST) if shape.behind and shape.colour != WHITE else 0
        for paragraph in chain([shape.paragraph], shape.paragraph.itersiblings()):
            if room <= 0:
                break
            grounds.add(paragraph)
            room -= _LINE_POINTS * (1 + len("".join(paragraph.itertext())) // _LINE_CHARACTERS)
    return grounds
