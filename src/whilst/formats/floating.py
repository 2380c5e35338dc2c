"""Shapes and pictures that float behind or over a word processor's text.

Which words they touch is known only once the page is laid out. A file gives the paragraph that they hang from, and
perhaps how far below its top they are, so the height of paragraphs is estimated and each is judged whole.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from whilst.formats.builder import COVERED, Builder, Piece
from whilst.formats.package import Element, tag
from whilst.formats.visibility import SMALLEST_POINTS, WHITE, Colour

_LINE_POINTS = 14
_LINE_CHARACTERS = 90
_COLUMN_POINTS = 460
_TALLEST = 1200
NEARBY = 60
"""The most paragraphs between a shape and the one that it hangs from."""


class Cover(NamedTuple):
    """A blank, filled shape in front of the text."""

    colour: Colour | None
    height: float
    width: float
    left: float
    top: float | None
    """From the top of its paragraph. None if it is placed some other way."""

    def over(self, lengths: Sequence[int], anchor: int) -> Iterator[int]:
        """Which of these paragraphs it blacks out. A tall shape in another colour is more likely part of a drawing."""
        black = self.colour is not None and max(self.colour) < 0.2
        in_column = self.left + self.width > _LINE_POINTS and self.left < _COLUMN_POINTS
        if self.top is None or not in_column or not (black or self.height < 3 * _LINE_POINTS):
            return
        slack = min(self.height, _LINE_POINTS) / 2
        start = -sum(map(_height, lengths[:anchor]))
        for index, length in enumerate(lengths):
            if length and start <= self.top + self.height - slack and self.top + slack < start + _height(length):
                yield index
            start += _height(length)


class Floating(NamedTuple):
    paragraph: Element
    shape: Cover
    behind: bool
    blank: bool
    """Neither a picture nor a box with words of its own."""


def on_shapes(shapes: Iterable[Floating]) -> set[Element]:
    """The paragraphs that may stand on a shape, and whose ground is therefore unknown."""
    grounds = set()
    for paragraph, shape, behind, _ in shapes:
        room = min(shape.height + max(shape.top or 0, 0), _TALLEST) if behind and shape.colour != WHITE else 0
        for following in chain([paragraph], paragraph.itersiblings()):
            if room <= 0:
                break
            grounds.add(following)
            room -= _height(len(_words(following)))
    return grounds


def under_shapes(builder: Builder, shapes: Iterable[Floating]) -> set[Element]:
    """The paragraphs that are blacked out. Any other shape that may cover text is reported."""
    covered: set[Element] = set()
    for paragraph, shape, behind, blank in shapes:
        if not behind and blank and shape.height > 2 * SMALLEST_POINTS:
            before = list(islice(paragraph.itersiblings(preceding=True), NEARBY))[::-1]
            around = [*before, paragraph, *islice(paragraph.itersiblings(), NEARBY)]
            under = [around[index] for index in shape.over([len(_words(one)) for one in around], len(before))]
            covered.update(one for one in under if tag(one) in ("p", "h"))
            if not under or not covered.issuperset(under):
                may_cover(builder, _words(paragraph))
    return covered


def blacked_out(builder: Builder, pieces: Sequence[Piece]) -> list[Piece]:
    builder.warn(
        "a filled shape lies over some words, so their whole paragraph is left out; "
        "to keep the rest of it, delete the shape and the words under it"
    )
    return [
        piece if piece.style.note else Piece(piece.text, replace(piece.style, hidden=True, barred=True))
        for piece in pieces
    ]


def may_cover(builder: Builder, words: str) -> None:
    """A filled shape floats near the paragraph with those words."""
    opening = " ".join(words.split())[:40]
    builder.doubt(COVERED, f"near “{opening}”" if opening else "by an empty paragraph", words.strip()[:40])
    builder.warn("a filled shape may lie over its text: any words under it are kept and will show, so delete them")


def _height(characters: int) -> float:
    return _LINE_POINTS * (1 + characters // _LINE_CHARACTERS)


def _words(element: Element) -> str:
    return "".join(element.xpath(".//text()[not(parent::*[local-name()='posOffset' or local-name()='align'])]")).strip()
