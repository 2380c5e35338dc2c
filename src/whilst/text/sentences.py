"""Paragraphs and sentences, as offsets."""

import re

import sentencex

from whilst.text.spans import Span

_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)
_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)])\s")
_UNKNOWN_TITLE = re.compile(r"\bM[sx]\.")
"""sentencex would end a sentence after these titles."""
_WRAPPED_WIDTHS = range(45, 121)


def paragraphs(text: str) -> list[Span]:
    """Runs of lines that belong together, whether the text is hard-wrapped or has a line per paragraph."""
    found: list[Span] = []
    previous: re.Match[str] | None = None
    for line in _LINE.finditer(text):
        span = _trimmed(text, *line.span())
        if previous and line.start() == previous.end() + 1 and _continues(previous[0], line[0]):
            found[-1] = Span(found[-1].start, span.end)
        else:
            found.append(span)
        previous = line
    return found


def sentences(text: str, language: str = "en") -> list[Span]:
    """The sentences of a text, without the white space around them. None crosses a paragraph."""
    found = []
    for start, end in paragraphs(text):
        flat = text[start:end].replace("\n", " ").encode("utf-8", "replace").decode()
        flat = _UNKNOWN_TITLE.sub("Mr.", flat)
        for boundary in sentencex.get_sentence_boundaries(language, flat):
            if boundary["text"].strip():
                found.append(_trimmed(text, start + boundary["start_index"], start + boundary["end_index"]))
    return found


def _continues(previous: str, line: str) -> bool:
    if line.startswith("\t") or _ITEM.match(line):
        return False
    if line.lstrip()[0].islower():
        return len(previous) >= _WRAPPED_WIDTHS.start or not previous.rstrip().endswith((",", ":"))
    return len(previous) in _WRAPPED_WIDTHS


def _trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return Span(end - len(part.lstrip()), start + len(part.rstrip()))
