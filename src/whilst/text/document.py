"""A document: immutable text, and the parts of it that are the author's prose."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from whilst.text.edits import Edit
from whilst.text.prose import Prose, Run
from whilst.text.spans import Span

BlockKind = Literal["paragraph", "heading", "item", "cell", "note", "quote", "aside"]
"""An aside is kept in a rebuilt file but is not prose: code, a bibliography, a table of contents."""


@dataclass(frozen=True, slots=True)
class Block:
    """One paragraph-like unit, with what a writer of files needs to rebuild it."""

    runs: tuple[Run, ...]
    kind: BlockKind = "paragraph"
    level: int = 0
    """A heading's rank, with 0 for a title, or an item's depth, from 0."""
    number: int = 0
    """Which note, table or numbered list it belongs to, from 1. A bulleted item has 0."""
    numerals: str = "decimal"
    """How a numbered list counts, in Word's terms, such as `lowerLetter`."""
    cell: tuple[int, int] = (0, 0)
    """Its row and column in a table."""


@dataclass(frozen=True, slots=True)
class Trace:
    """Something besides style that can give a writer away."""

    kind: str
    detail: str
    span: Span | None = None
    """Where it is in the document's text. None for what lies outside the text, such as metadata."""
    fix: Edit | None = None
    """The edit that removes it, if removing it leaves the meaning alone."""

    @property
    def removed(self) -> bool:
        """Whether a written file is free of it. Nothing outside the text is ever copied."""
        return self.fix is not None or self.span is None


@dataclass(frozen=True)
class Document:
    """For plain text, Markdown and LaTeX `text` is the source. For other formats it is the extracted text."""

    text: str
    blocks: tuple[Block, ...]
    name: str = "draft"
    format: str = "txt"
    traces: tuple[Trace, ...] = ()
    """What the file's reader found: metadata, comments and revisions."""
    dropped: tuple[str, ...] = ()
    """What the file holds that a written file will lack, such as pictures."""
    warnings: tuple[str, ...] = ()
    """Parts of the file that could not be read."""
    encoding: str = "utf-8"
    """The codec that turns a source text back into the file's bytes."""
    includes: tuple[str, ...] = ()
    """Paths of other files whose prose was read as part of this one."""
    links: tuple[str, ...] = ()
    """The targets of links, where they are not part of the text."""

    @classmethod
    def from_text(cls, text: str, name: str = "draft") -> "Document":
        """Plain text, all of it prose."""
        return cls(text, (Block((Run(0, len(text)),)),), name)

    @cached_property
    def prose(self) -> Prose:
        return Prose(self.text, [block.runs for block in self.blocks if block.kind != "aside"])
