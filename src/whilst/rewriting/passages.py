"""The passages of a draft: the units that are reworded whole, and that the writer confirms one at a time."""

from whilst.text.sentences import paragraphs, sentences
from whilst.text.spans import Span
from whilst.text.tokens import count_words

_SHORT = 7
_MOST_JOINED = 30


def cut(prose: str, language: str) -> list[Span]:
    """Sentences. A short one has few other wordings alone, so it joins a neighbour with which it may then merge."""
    found: list[Span] = []
    for start, end in paragraphs(prose):
        previous = 0
        for sentence in sentences(prose[start:end], language):
            span = sentence.shifted(start)
            words = count_words(prose[slice(*span)])
            if previous and min(previous, words) < _SHORT and previous + words <= _MOST_JOINED:
                found[-1], previous = Span(found[-1].start, span.end), previous + words
            else:
                found.append(span)
                previous = words
    return found
