"""Tells a list of references from prose, in formats that don't mark it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from whilst.text.document import Block

_HEADING = re.compile(
    r"(?:[\dIVX]+\.?\s+)?(?:references?(?: list| cited)?|(?:selected )?bibliograph(?:y|ie)|bibliograf[ií]a"
    r"|(?:works|literature) cited|références|referencias|literatur(?:verzeichnis)?|参考文献|литература)\s*:?",
    re.IGNORECASE,
)
_ENTRY = re.compile(r"\A\[\w+\]|\b(?:1[5-9]|20)\d\d[a-z]?\b|\bdoi\b|https?://")
_LONGEST_HEADING = 40


def without_bibliography(text: str, blocks: Iterable[Block]) -> tuple[Block, ...]:
    """The blocks, with the entries under a heading such as References made asides."""
    marked = []
    inside = False
    for block in blocks:
        own = text[block.runs[0].start : block.runs[-1].end] if block.runs else ""
        if len(own) < _LONGEST_HEADING and block.kind != "cell" and _HEADING.fullmatch(own.strip()):
            inside = True
        elif block.kind in ("heading", "note"):
            inside = False
        elif inside and block.kind != "cell" and _ENTRY.search(own):
            block = replace(block, kind="aside")
        marked.append(block)
    return tuple(marked)
