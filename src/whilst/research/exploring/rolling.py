"""Attribution of overlapping windows along one text, to find where another hand takes over."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from whilst.analysts.methods import Method, analyst, as_analyst
from whilst.analysts.panel import Panel
from whilst.analysts.protocol import Scores
from whilst.corpus.corpus import Corpus
from whilst.corpus.counts import Indices
from whilst.corpus.samples import prose_of
from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.research.attribution import each_fitted, each_scored
from whilst.research.questioned import questioned
from whilst.text.document import Document
from whilst.text.tokens import WORD

_USUAL = analyst("frequent"), analyst("masked", mfw=100)
"""The hands in one text share a subject, and these hear little of it. Their scores are margins, on one scale."""
_SHORTEST_WINDOW = 50
_MOST_WORDS = 20_000_000
"""In all windows together."""
_OPENING = 8
_SEAM_COST = 0.03
"""A change of author must gain this share of what a typical window's lead gains over one window's length."""


@dataclass(frozen=True, slots=True)
class Section:
    author: str
    start: int
    end: int
    """Both count words from 0, and the end is the next section's start."""
    opening: str
    """Its first words, to find it by."""


@dataclass(frozen=True, eq=False)
class Rolling:
    file: str
    authors: tuple[str, ...]
    window: int
    starts: tuple[int, ...]
    """The number of words before each window."""
    scores: Scores
    """A row per window and a column per author, as `attribute` gives them."""
    probabilities: bool
    """Whether the scores are logarithms of probabilities."""
    sections: tuple[Section, ...]
    warnings: tuple[str, ...] = ()


def rolling(
    document: Document | str,
    corpus: Corpus,
    method: "Method | None",
    window: int,
    step: int | None,
    progress: Progress = silent,
) -> Rolling:
    step = window // 4 if step is None else step
    if window < _SHORTEST_WINDOW or not 1 <= step <= window:
        raise WhilstError(f"a window needs at least {_SHORTEST_WINDOW} words, and a step from 1 word to a window")
    analysts = _USUAL if method is None else [as_analyst(method)]
    (text,) = questioned(document, corpus)
    places = [0, *[match.start() for match in WORD.finditer(text.text)][1:], len(text.text)]
    length = len(places) - 1
    if length <= window:
        raise WhilstError(f"{text.name}: it has {length:,} words, too few for a window of {window:,} to move along")
    starts = [*range(0, length - window, step), length - window]
    if len(starts) * window > _MOST_WORDS:
        raise WhilstError(f"{text.name}: its windows hold over {_MOST_WORDS:,} words in all; take a longer step")

    def passage(start: int, size: int) -> str:
        return text.text[places[start] : places[min(start + size, length)]].strip()

    models = each_fitted(analysts, prose_of(corpus), progress)
    scores = each_scored(models, [passage(start, window) for start in starts], progress).mean(0)
    hands = _steadied(scores, window / step)
    firsts = [0, *(np.flatnonzero(np.diff(hands)) + 1).tolist()]
    # A seam lies midway between the centres of the windows on either side of it.
    edges = [0, *((starts[first - 1] + starts[first] + window) // 2 for first in firsts[1:]), length]
    sections = tuple(
        Section(corpus.authors[hands[first]], start, end, passage(start, _OPENING))
        for first, (start, end) in zip(firsts, pairwise(edges), strict=True)
    )
    panel = isinstance(analysts[0], Panel)
    return Rolling(text.name, corpus.authors, window, tuple(starts), scores, panel, sections, text.warnings)


def _steadied(scores: Scores, overlap: float) -> Indices:
    """An author for each window, by Viterbi's algorithm, so that a near tie does not flicker into many seams."""
    ranked = np.sort(scores, axis=1)
    cost = _SEAM_COST * overlap * np.median(ranked[:, -1] - ranked[:, -2])
    best = scores.copy()
    for row in range(1, len(best)):
        best[row] += np.maximum(best[row - 1], best[row - 1].max() - cost)
    hands = best.argmax(1)
    for row in range(len(best) - 2, -1, -1):
        if best[row, hands[row + 1]] >= best[row].max() - cost:
            hands[row] = hands[row + 1]
    return hands
