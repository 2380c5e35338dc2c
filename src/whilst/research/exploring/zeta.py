"""Burrows' Zeta, in Craig's form: the words that one group uses steadily and another does not."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.corpus.corpus import Corpus
from whilst.errors import WhilstError
from whilst.research.exploring.frequencies import counted, words_of

_USUAL_SEGMENT = 2_000
_SHORTEST_SEGMENT = 50
_ENOUGH_SEGMENTS = 10


@dataclass(frozen=True, slots=True)
class Marker:
    word: str
    zeta: float
    """The first of the shares less the second, from -1 to 1."""
    shares: tuple[float, float]
    """Of each group's segments, those that hold the word."""


@dataclass(frozen=True)
class Zeta:
    groups: tuple[tuple[str, ...], tuple[str, ...]]
    segment: int
    """Its length in words."""
    segments: tuple[int, int]
    """How many each group has."""
    preferred: tuple[Marker, ...]
    avoided: tuple[Marker, ...]
    """Both as the first group has it, the strongest first."""
    warnings: tuple[str, ...] = ()


def zeta(corpus: Corpus, ours: Sequence[str], theirs: Sequence[str], segment: int | None) -> Zeta:
    """Each author's texts are run together and cut into equal segments, since a longer one would hold more words."""
    if both := sorted(set(ours) & set(theirs)):
        raise WhilstError(f"{both[0]} is in both groups")
    if not ours or not theirs:
        raise WhilstError("Zeta needs two groups, with at least one author in each")
    texts = {name: [word for own in corpus.documents[name] for word in words_of(own)] for name in (*ours, *theirs)}
    lengths = [[len(texts[name]) for name in group] for group in (ours, theirs)]
    if segment is None:
        fitting = min(min(sum(own) // _ENOUGH_SEGMENTS, max(own)) for own in lengths)
        segment = max(_SHORTEST_SEGMENT, min(_USUAL_SEGMENT, fitting // 50 * 50))
    if segment < _SHORTEST_SEGMENT:
        raise WhilstError(f"a segment needs at least {_SHORTEST_SEGMENT} words, not {segment}")
    first, second = (sum(length // segment for length in own) for own in lengths)
    if not first or not second:
        raise WhilstError(f"{(theirs if first else ours)[0]} has too few words for one segment of {segment:,}")
    vocabulary, counts = counted(
        own[end - segment : end] for own in texts.values() for end in range(segment, len(own) + 1, segment)
    )
    holding = counts.sign()
    here, there = holding[:first].sum(0), holding[first:].sum(0)
    scores = (here * second - there * first) / (first * second)

    def markers(sign: int) -> tuple[Marker, ...]:
        columns = np.argsort(-sign * scores, kind="stable")[: (sign * scores > 0).sum()]
        rows = zip(columns, scores[columns].tolist(), here[columns].tolist(), there[columns].tolist(), strict=True)
        return tuple(Marker(vocabulary[at], score, (one / first, other / second)) for at, score, one, other in rows)

    warnings = [f"left out {name}, who has less than one segment" for name, own in texts.items() if len(own) < segment]
    if min(first, second) < _ENOUGH_SEGMENTS:
        warnings.append(f"a group has fewer than {_ENOUGH_SEGMENTS} segments, too few to rely on the result")
    return Zeta((tuple(ours), tuple(theirs)), segment, (first, second), markers(1), markers(-1), tuple(warnings))
