"""Collects what a reader extracts into a document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from whilst.formats.bibliography import without_bibliography
from whilst.formats.links import find_tracking
from whilst.text.contacts import MAIL_ADDRESS
from whilst.text.document import Block, Document, Trace
from whilst.text.edits import Edit, Replacement
from whilst.text.prose import OPAQUE, Run
from whilst.text.spans import Span

PARAGRAPH = Block(())
ASIDE = Block((), "aside")
QUOTE = Block((), "quote")


AUTHOR_FIELD = "author field"
METADATA = "metadata"
COMMENT = "comment"
REVISION = "tracked change"
HIDDEN_TEXT = "hidden text"
RUNNING_HEAD = "header or footer"


@dataclass(frozen=True, slots=True)
class Style:
    marks: frozenset[str] = frozenset()
    opaque: bool = False
    """Code, maths or a citation."""
    hidden: bool = False
    note: int = 0

    def marked(self, mark: str, on: bool = True) -> "Style":
        """With a mark of `Run.marks` set or cleared, or with `hidden` or `opaque`."""
        if mark == "hidden":
            return replace(self, hidden=on)
        if mark == "opaque":
            return replace(self, opaque=on)
        marks = self.marks | {mark} if on else self.marks - {mark}
        return replace(self, marks=marks, opaque=on if mark == "code" else self.opaque)


class Piece(NamedTuple):
    text: str
    style: Style = Style()


class Builder:
    """Notes go after the body, wherever they were met."""

    def __init__(self) -> None:
        self._blocks: list[tuple[Block, list[Piece]]] = []
        self._traces: list[Trace] = []
        self._dropped: dict[str, None] = {}
        self._links: dict[str, None] = {}
        self._numbered = 0

    def add(self, shape: Block, pieces: Sequence[Piece]) -> None:
        """A block of that shape. Neighbours of one style become one run, so that an edit can span them."""
        self.trace(HIDDEN_TEXT, "".join(text for text, style in pieces if style.hidden))
        shown = [piece for piece in pieces if not piece.style.hidden and (piece.text or piece.style.note)]
        merged = [Piece("".join(p.text for p in group), style) for style, group in groupby(shown, lambda p: p.style)]
        if any(text.strip() or style.note for text, style in merged):
            if shape.kind == "note":  # Word processors put a space between a note's mark and its text.
                merged[0] = Piece(merged[0].text.lstrip(), merged[0].style)
            if all(style.opaque or not text.strip() for text, style in merged) and shape.kind == "paragraph":
                shape = ASIDE
            self._blocks.append((shape, merged))

    def trace(self, kind: str, detail: str | None, label: str = "") -> None:
        if detail and detail.strip():
            self._traces.append(Trace(kind, f"{label}: {detail.strip()}" if label else detail.strip()))

    def link(self, address: str) -> None:
        """A link's target is never carried over, but the writer should know what it held."""
        if address.startswith("mailto:"):
            self.trace(MAIL_ADDRESS, address.removeprefix("mailto:"))
        elif address.startswith("file:"):
            self.trace("file path", address)
        for _, _, parameters in find_tracking(address):
            self.trace("tracking parameter", parameters)
        if address and not address.startswith("#"):
            self._links[address] = None
            self.drop("the targets of links")

    def number(self) -> int:
        """A number that no other note, table or list has."""
        self._numbered += 1
        return self._numbered

    def drop(self, what: str) -> None:
        self._dropped[what] = None

    def finish(self) -> Document:
        parts: list[str] = []
        blocks, position = [], 0
        for shape, pieces in sorted(self._blocks, key=lambda block: block[0].kind == "note"):
            runs = []
            for text, style in pieces:
                reads = OPAQUE if style.opaque else "" if style.note else None
                end, locked = position + len(text), shape.kind == "quote"
                runs.append(Run(position, end, reads, style.marks, locked, style.note))
                position = end
            blocks.append(replace(shape, runs=tuple(runs)))
            parts.append("".join(piece.text for piece in pieces))
            position += 2
        whole = "\n\n".join(parts)
        traces = tuple(dict.fromkeys(self._traces))
        return Document(
            whole,
            without_bibliography(whole, blocks),
            traces=traces,
            dropped=tuple(self._dropped),
            links=tuple(self._links),
        )


def removal(kind: str, detail: str, span: Span, plain: str = "") -> Trace:
    """A trace in the text, with the edit that puts `plain` in its place."""
    fix = Edit((Replacement(*span, plain),), "trace", f"trace.{kind.replace(' ', '-')}", f"remove the {kind}")
    return Trace(kind, detail, span, fix)


def collapse_spaces(pieces: Iterable[Piece]) -> list[Piece]:
    """Drops the spaces that markup leaves at a block's edges and on both sides of a tag."""
    kept: list[Piece] = []
    after_space = True
    for text, style in pieces:
        text = text.lstrip(" ") if after_space and not style.hidden else text
        if text or style.note:
            kept.append(Piece(text, style))
            after_space = after_space if style.hidden else text.endswith((" ", "\n"))
    if kept:
        kept[-1] = Piece(kept[-1].text.rstrip(" \n"), kept[-1].style)
    return kept
