"""Collects what a reader extracts into a document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from whilst.formats.bibliography import without_bibliography
from whilst.formats.links import find_tracking
from whilst.formats.visibility import BAR, Look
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
USER_FIELD = "user field"
VARIABLE = "document variable"
CUSTOM_XML = "custom XML"
XMP = "XMP metadata"
ALT_TEXT = "alt text"
WATERMARK = "watermark"
COVERED = "shape over text"


@dataclass(frozen=True, slots=True)
class Style:
    marks: frozenset[str] = frozenset()
    opaque: bool = False
    """Code, maths or a citation."""
    hidden: bool = False
    note: int = 0
    barred: bool = False
    """Hidden, with a bar in its place."""

    def seen_as(self, look: Look) -> "Style":
        if look.concealed:
            return replace(self, hidden=True, barred=look.barred)
        return replace(self, hidden=False, barred=False) if self.hidden else self

    def marked(self, mark: str, on: bool = True) -> "Style":
        """With a mark of `Run.marks` set or cleared, or with `opaque`."""
        if mark == "opaque":
            return replace(self, opaque=on)
        marks = self.marks | {mark} if on else self.marks - {mark}
        return replace(self, marks=marks, opaque=on if mark == "code" else self.opaque)


class Piece(NamedTuple):
    text: str
    style: Style = Style()


LEFT_OUT = Piece(BAR, Style(opaque=True))
GAP = Piece(" ", Style(hidden=True))
"""Where something was taken out. The words around it close up."""


class Builder:
    """Notes go after the body, wherever they were met."""

    def __init__(self) -> None:
        self._blocks: list[tuple[Block, list[Piece]]] = []
        self._traces: list[Trace] = []
        self._dropped: dict[str, None] = {}
        self._links: dict[str, None] = {}
        self._numbered = 0
        self._doubts: dict[tuple[str, str], str] = {}
        self._warnings: dict[str, None] = {}

    def add(self, shape: Block, pieces: Sequence[Piece]) -> None:
        """A block of that shape. Neighbours of one style become one run, so that an edit can span them."""
        shown = [piece for piece in self._without_hidden(pieces) if piece.text or piece.style.note]
        merged = [Piece("".join(p.text for p in group), style) for style, group in groupby(shown, lambda p: p.style)]
        if any(text.strip() or style.note for text, style in merged):
            if shape.kind == "note":  # Word processors put a space between a note's mark and its text.
                merged[0] = Piece(merged[0].text.lstrip(), merged[0].style)
            if all(style.opaque or not text.strip() for text, style in merged) and shape.kind == "paragraph":
                shape = ASIDE
            self._blocks.append((shape, merged))

    def _without_hidden(self, pieces: Sequence[Piece]) -> list[Piece]:
        shown: list[Piece] = []
        found: list[str] = []
        for hidden, group in groupby((p for p in pieces if p.text or p.style.note), lambda piece: piece.style.hidden):
            own = list(group)
            text = "".join(piece.text for piece in own)
            if not hidden:
                shown += own
            elif text.strip() and any(piece.style.barred for piece in own):
                self.trace(HIDDEN_TEXT, text, "blacked out")
                shown += [Piece(" " * text.startswith(" ")), LEFT_OUT, Piece(" " * text.endswith(" "))]
            else:
                found.append(text.strip())
                shown.append(Piece(" " * (text != text.strip()), Style(hidden=True)))
        self.trace(HIDDEN_TEXT, " … ".join(filter(None, found)))
        return _closed_up(shown) if found else shown

    def trace(self, kind: str, detail: str | None, label: str = "") -> None:
        if detail and detail.strip():
            self._traces.append(Trace(kind, f"{label}: {detail.strip()}" if label else detail.strip()))

    def doubt(self, kind: str, detail: str, words: str) -> None:
        """A trace that stays, for the writer to judge. It is placed where those words first stand."""
        self._doubts[kind, detail] = words

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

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
        for (kind, detail), words in self._doubts.items():
            start = whole.find(words)
            traces += (Trace(kind, detail, Span(start, start + len(words)) if start >= 0 else Span(0, 0)),)
        return Document(
            whole,
            without_bibliography(whole, blocks),
            traces=traces,
            dropped=tuple(self._dropped),
            warnings=tuple(self._warnings),
            links=tuple(self._links),
        )


def _closed_up(pieces: list[Piece]) -> list[Piece]:
    """Where hidden text stood, words neither run together nor show the place by a double space."""
    kept: list[Piece] = []
    gap: str | None = None
    for text, style in pieces:
        if style.hidden:
            gap = text
        elif gap is not None and (text or style.note):
            before = kept[-1].text[-1:] if kept else " "
            if before == " ":
                text = text.lstrip(" ")
            elif gap and text[:1] not in " \n.,;:!?)”’" and not before.isspace():
                kept.append(Piece(gap, kept[-1].style if not kept[-1].style.note else Style()))
            if text or style.note:
                kept.append(Piece(text, style))
                gap = None
        elif text or style.note:
            kept.append(Piece(text, style))
    if gap is not None and kept:
        kept[-1] = Piece(kept[-1].text.rstrip(" "), kept[-1].style)
    return kept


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
            after_space = after_space if style.hidden and not style.barred else text.endswith((" ", "\n"))
    if kept:
        kept[-1] = Piece(kept[-1].text.rstrip(" \n"), kept[-1].style)
    return kept
