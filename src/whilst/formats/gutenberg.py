"""Project Gutenberg wraps each book in a licence and credits, which are not the author's."""

import re
from dataclasses import replace

from whilst.formats.builder import AUTHOR_FIELD
from whilst.text.document import Block, Document, Trace
from whilst.text.prose import Run

_HEAD = 40_000
_START = re.compile(
    r"(?:\*{3}\s?START OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3})?"
    r"|\*END\W{0,3}THE SMALL PRINT)[^\r\n]*",
    re.IGNORECASE,
)
_END = re.compile(
    r"(?<![^\r\n])[ \t]*(?:\*{3}\s?)?(?:END|End) (?i:of (?:the |this )?(?:copyrighted )?Project Gutenberg)"
)
_NEXT_BREAK = r"(?s:.{0,1500}?)(?:(?:\r\n|\r(?!\n)|\n)[ \t]*){2}"
_CREDITS = re.compile(
    rf"(?:\s*(?i:produced by|(?:this )?e-?(?:text|book) (?:was )?(?:prepared|produced)|transcribed (?:by|from)"
    rf"|scanned (?:by|and)|transcriber['’]s note|note: project gutenberg){_NEXT_BREAK})*\s*"
)
_INSERTED = re.compile(r"\[(?i:illustration|transcriber['’]?s? note)[^\[\]]{0,2000}\]")
_AUTHOR = re.compile(r"(?<![^\r\n])Author: +([^\r\n]+)")


def is_book(document: Document) -> bool:
    """It has to open as one, so that a draft which only quotes the marker stays whole."""
    opens = document.format in ("txt", "html", "epub") and "project gutenberg" in document.text[:500].lower()
    return opens and bool(_START.search(document.text, 0, _HEAD))


def without_licence(book: Document) -> Document:
    """The same text, of which only the book itself is prose."""
    text = book.text
    marker = _START.search(text, 0, _HEAD)
    assert marker is not None
    credits_ = _CREDITS.match(text, marker.end())
    start = credits_.end() if credits_ else marker.end()
    end = len(text[: closing.start() if (closing := _END.search(text, start)) else None].rstrip())
    if book.format == "txt":
        edges = [start, *(edge for match in _INSERTED.finditer(text, start, end) for edge in match.span()), end]
        runs = tuple(Run(*pair) for pair in zip(edges[::2], edges[1::2], strict=True) if pair[0] < pair[1])
        blocks: tuple[Block, ...] = (replace(book.blocks[0], runs=runs),)
    else:
        blocks = tuple(
            block if block.runs and start <= block.runs[0].start < end else replace(block, kind="aside")
            for block in book.blocks
        )
    author = _AUTHOR.search(text, 0, marker.start())
    named = (Trace(AUTHOR_FIELD, f"author: {author[1].strip()}"),) if author else ()
    return replace(book, blocks=blocks, traces=(*book.traces, *named))
