"""Edited documents as files."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from whilst.errors import WhilstError
from whilst.formats.kinds import COLLECTIONS, SUFFIXES, suffix_of
from whilst.formats.saving import check_target as check_target
from whilst.formats.saving import save as save
from whilst.text.document import Block, Document
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.prose import Run
from whilst.text.sentences import paragraphs

_SOURCES = {"txt": ".txt", "markdown": ".md", "latex": ".tex"}
_SPECIAL = {"markdown": re.compile(r"[*_`\[\]<|]"), "latex": re.compile(r"[%&$#_{}]")}
_LINE_MARK = re.compile(r"(?:[-+#>]|\d+[.)])(?= |\Z)")


@dataclass(frozen=True, slots=True)
class Output:
    data: bytes
    dropped: tuple[str, ...] = ()
    """What the original had and this lacks."""


def output_suffix(document: Document) -> str:
    """The suffix of the format that keeps most of the document."""
    own = suffix_of(document.name)
    if document.format in _SOURCES:
        return Path(document.name).suffix if SUFFIXES.get(own) == document.format else _SOURCES[document.format]
    return ".docx" if document.format in ("docx", "odt") else ".txt"


def render(document: Document, edits: Iterable[Edit], suffix: str) -> Output:
    """The file for a document with edits, which are in the document's offsets and don't overlap."""
    kind = SUFFIXES.get(suffix.lower(), "txt")
    if kind == "pdf":
        raise WhilstError("whilst can't write or clean a PDF; write the text to a .txt or .docx file instead")
    if document.format in _SOURCES and kind in _SOURCES:
        return _source(document, apply_edits(document.text, [_escaped(document, edit) for edit in edits]))
    if suffix.lower() == ".docx" and document.format not in _SPECIAL:
        from whilst.formats.docx_writer import write_docx

        return Output(write_docx(_in_paragraphs(_edited(document, list(edits)))), document.dropped)
    if kind in ("txt", "markdown"):
        from whilst.formats.text_writer import write_text

        text, lost = write_text(_edited(document, list(edits)))
        return Output(text.encode("utf-8", "replace"), (*document.dropped, *lost))
    options = _SOURCES[document.format] if document.format in _SPECIAL else ".txt or .docx"
    raise WhilstError(f"{document.name}: it can't be written as {suffix}; use {options}")


def _escaped(document: Document, edit: Edit) -> Edit:
    """An edit whose new text can't be taken for markup, as `%` for "percent" would be in LaTeX."""
    if edit.kind == "trace" or document.format not in _SPECIAL:
        return edit
    pieces = []
    for start, end, new in edit.replacements:
        new = _SPECIAL[document.format].sub(r"\\\g<0>", new)
        opens_line = not document.text[max(start - 12, 0) : start].rpartition("\n")[2].strip()
        if document.format == "markdown" and opens_line and (mark := _LINE_MARK.match(new)):
            new = f"{new[: mark.end() - 1]}\\{new[mark.end() - 1 :]}"
        pieces.append(Replacement(start, end, new))
    return replace(edit, replacements=tuple(pieces))


def _in_paragraphs(document: Document) -> Document:
    """Plain text is one block, but a word processor needs its paragraphs, with their lines joined."""
    if document.format != "txt" and document.format not in COLLECTIONS:
        return document
    text = re.sub(r"\r\n?", "\n", document.text)
    blocks = tuple(Block((Run(*span),)) for span in paragraphs(text))
    return replace(document, text=text.replace("\n", " "), blocks=blocks)


def _source(document: Document, text: str) -> Output:
    """Markup keeps its encoding, which its tools may rely on. Plain text's only tells of the writer's computer."""
    if document.format != "txt":
        data = text.encode(document.encoding, "replace")
        if data.decode(document.encoding) == text:
            return Output(data, document.dropped)
    lost = () if document.encoding in ("utf-8", "ascii") else (f"the encoding {document.encoding}, for plain UTF-8",)
    return Output(text.encode("utf-8", "replace"), (*document.dropped, *lost))


def _edited(document: Document, edits: list[Edit]) -> Document:
    """The document with its runs moved to where the edits leave them."""
    pieces = sorted(piece for edit in edits for piece in edit.replacements)
    starts = [piece.start for piece in pieces]
    shifts = [0, *accumulate(len(new) - (end - start) for start, end, new in pieces)]

    def moved(position: int, past_insertions: bool) -> int:
        index = bisect_left(starts, position)
        while past_insertions and index < len(pieces) and pieces[index].end == position:
            index += 1
        return max(position, pieces[index - 1].end if index else 0) + shifts[index]

    def block_moved(block: Block) -> Block:
        runs, previous = [], None
        for run in block.runs:
            runs.append(replace(run, start=moved(run.start, run.start == previous), end=moved(run.end, True)))
            previous = run.end
        return replace(block, runs=tuple(runs))

    return replace(document, text=apply_edits(document.text, edits), blocks=tuple(map(block_moved, document.blocks)))
