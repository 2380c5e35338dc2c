"""A draft as it was opened, and the documents and files that its edited text makes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

from whilst.errors import WhilstError
from whilst.formats import limits, parse
from whilst.formats.writing import Output, output_suffix, render
from whilst.text.document import Document
from whilst.text.edits import Edit, Replacement
from whilst.workspace.offsets import Offsets
from whilst.workspace.state import Anchor, State
from whilst.workspace.structure import Part, parts_of, restructured

NAMELESS = "The draft"
"""What messages call it. The name of its file never goes out, so it is nothing to warn about."""

_MARKUP = {"markdown": ".md", "latex": ".tex"}
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True)
class Draft:
    """In the page every line ends in a line feed. A text file gets its own line ends back when it is written."""

    opened: Document
    pasted: bool = False
    is_demo: bool = False

    def __post_init__(self) -> None:
        if len(self.opened.text) > limits.DRAFT_CHARACTERS:
            raise WhilstError(f"{self.name}: it is over the limit of {limits.DRAFT_CHARACTERS:,} characters; split it")

    @property
    def name(self) -> str:
        return PurePath(self.opened.name).name

    @cached_property
    def text(self) -> str:
        # Extracted text must keep its length, as its blocks point into it.
        return _LINE_END.sub("\n", self.opened.text) if self.is_source else self.opened.text.replace("\r", "\n")

    @cached_property
    def untouched(self) -> State:
        offsets, anchors = Offsets(self.text), []
        for number, (kind, span, ref) in enumerate(() if self.is_source else parts_of(self.opened)):
            start, end = offsets.to_page(span).values()
            anchors.append(Anchor(id=number, kind=kind, start=start, end=end, ref=ref))
        return State(text=self.text, anchors=tuple(anchors))

    @property
    def suffix(self) -> str:
        return output_suffix(self.opened)

    @property
    def is_source(self) -> bool:
        """Whether the text in the page is the whole file."""
        return self.opened.format in ("txt", *_MARKUP)

    def document(self, text: str, parts: Sequence[Part]) -> Document:
        opened = self.opened
        if opened.format in _MARKUP:
            # The mark stops the reader from guessing another format, or taking a first character for a mark.
            read = parse(f"draft{_MARKUP[opened.format]}", text.encode("utf-8-sig"), encoding="utf-8")
        elif self.is_source:
            read = Document.from_text(text)
        else:
            read = restructured(opened, text, parts)
        return replace(read, name=NAMELESS, encoding=opened.encoding)

    def file(self, document: Document, edits: list[Edit]) -> Output:
        """The edited text in the format that keeps most of it."""
        if not self.is_source:
            return render(document, edits, self.suffix)
        line_end = _LINE_END.search(self.opened.text)
        source = self.plain(document, edits).replace("\n", line_end[0] if line_end else "\n")
        return render(replace(document, text=source), [], self.suffix)

    def plain(self, document: Document, edits: list[Edit]) -> str:
        """The same for the clipboard."""
        suffix = self.suffix if self.is_source else ".txt"
        return render(replace(document, encoding="utf-8"), edits, suffix).data.decode()


def as_typed(document: Document, edit: Edit) -> list[Replacement]:
    """An edit's replacements as they must stand in the source, where a `%` or a `*` would be markup."""
    if document.format not in _MARKUP:
        return list(edit.replacements)
    pieces = []
    for start, end, new in edit.replacements:
        lead = document.text[document.text.rfind("\n", 0, start) + 1 : start]
        alone = replace(edit, replacements=(Replacement(len(lead), len(lead), new),))
        line = render(Document(lead, (), format=document.format), [alone], _MARKUP[document.format])
        pieces.append(Replacement(start, end, line.data.decode()[len(lead) :]))
    return pieces
