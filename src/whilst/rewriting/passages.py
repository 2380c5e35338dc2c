"""The parts of a draft: passages, which are reworded whole, and sections, which are hidden one by one."""

from bisect import bisect_left
from collections.abc import Container

from whilst.text.sentences import paragraphs, sentences
from whilst.text.spans import Span
from whilst.text.tokens import count_words, normalise

_SHORT = 7
_MOST_JOINED = 30
_SECTION = 16_000
_NEAR = 2_000


def cut(prose: str, language: str, apart: Container[str] = ()) -> list[Span]:
    """Sentences. A short one has few other wordings alone, so it joins a neighbour with which it may then merge.

    Sentences that are among `apart`, once normalised, join nothing.
    """
    found: list[Span] = []
    for start, end in paragraphs(prose):
        previous = 0
        for sentence in sentences(prose[start:end], language):
            span = sentence.shifted(start)
            words = count_words(prose[slice(*span)])
            if normalise(prose[slice(*span)]) in apart:
                found.append(span)
                previous = 0
            elif previous and min(previous, words) < _SHORT and previous + words <= _MOST_JOINED:
                found[-1], previous = Span(found[-1].start, span.end), previous + words
            else:
                found.append(span)
                previous = words
    return found


def sections(prose: str, language: str) -> list[Span]:
    """Parts of about 16,000 characters. An analyst may test any of them, and one can't make up for another."""
    parts = max(1, round(len(prose) / _SECTION))
    starts = [span.start for span in paragraphs(prose)] if parts > 1 else []
    edges = [0, *(_edge(prose, language, starts, len(prose) * part // parts) for part in range(1, parts)), len(prose)]
    return list(map(Span, edges, edges[1:]))


def _edge(prose: str, language: str, paragraph_starts: list[int], near: int) -> int:
    """The next start of a paragraph, or failing that of a sentence, or of a word."""
    index = bisect_left(paragraph_starts, near)
    if index < len(paragraph_starts) and paragraph_starts[index] < near + _NEAR:
        return paragraph_starts[index]
    following = sentences(prose[near : near + _NEAR], language)[1:]
    return near + following[0].start if following else max(near, prose.find(" ", near, near + _NEAR) + 1)
