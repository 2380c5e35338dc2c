"""Which sentences and subject words do most to point at the writer. Only guides have a say."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from whilst.analysts.panel import PanelModel
from whilst.analysts.protocol import Scores
from whilst.analysts.scoreboard import Scoreboard
from whilst.exposure.advice import Pointer
from whilst.exposure.tells import token_places
from whilst.text.language import common_words
from whilst.text.sentences import sentences
from whilst.text.spans import Span

_SHARE_OF_SENTENCES = 0.2
_MOST_SENTENCES = 200
_MOST_SUBJECT_WORDS = 12
_FUNCTION_WORDS = 400
_STEPS = 20
_MOST_OF_THE_DRAFT = 0.6


@dataclass(frozen=True)
class Revealing:
    text: str
    span: Span
    weight: float
    """From 0 to 1, where 1 is the draft's most revealing."""
    pointers: tuple[Pointer, ...] = ()
    """What in a passage points at the writer, strongest first."""


class Redrafting(NamedTuple):
    passages: tuple[Revealing, ...]
    """The most revealing first."""
    needed: int | None
    """About how many passages must go before the guides to style put someone else first. None if most must."""
    total: int


def revealing_sentences(panel: PanelModel, me: str, prose: str, language: str) -> Redrafting:
    """Those whose removal would lower the writer's score most."""
    spans = sentences(prose, language)
    names = [name for name in panel.names("guide") if name not in panel.names(sees="subject")]
    board = _board(panel, names, me, prose, [prose[start:end] for start, end in spans])
    # A long sentence holds more of everything, so length counts only by its root.
    weights = _falls(board) / np.sqrt([end - start + 40 for start, end in spans])
    order = np.argsort(-weights, kind="stable").tolist()
    needed = _needed(board, order, [names.index(name) for name in panel.names("guide", "style")])
    return Redrafting(_strongest(prose, spans, weights, needed or 0), needed, len(spans))


def marked_sentences(prose: str, language: str, marks: Sequence[Span]) -> Redrafting:
    """With no candidates to compare with: the sentences that hold most tells."""
    spans = sentences(prose, language)
    homes = Counter(np.searchsorted([start for start, _ in spans], [mark.start for mark in marks], "right") - 1)
    weights = np.array([homes[index] / (end - start + 40) ** 0.5 for index, (start, end) in enumerate(spans)])
    return Redrafting(_strongest(prose, spans, weights), None, len(spans))


def subject_words(panel: PanelModel, me: str, prose: str, language: str) -> tuple[Revealing, ...]:
    """Content words that tie the draft to the writer's subjects, each at its first place."""
    common = {*common_words(language, _FUNCTION_WORDS), *ascii_lowercase}
    places = {word: spans for word, spans in token_places(prose).items() if word.isalpha() and word not in common}
    excerpts = [" ".join([word] * len(spans)) for word, spans in places.items()]
    falls = _falls(_board(panel, panel.names("guide", "subject"), me, prose, excerpts))
    return _strongest(prose, [spans[0] for spans in places.values()], falls)[:_MOST_SUBJECT_WORDS]


def _board(panel: PanelModel, names: Sequence[str], me: str, prose: str, excerpts: Sequence[str]) -> Scoreboard:
    guides = {name: panel.models[name] for name in names}
    return Scoreboard(
        guides, panel.calibration(len(prose)), panel.authors.index(me), prose, [(e, "") for e in excerpts]
    )


def _falls(board: Scoreboard) -> Scores:
    return (board.scores() - board.outcomes())[:, :, 0].mean(1)


def _needed(board: Scoreboard, order: Sequence[int], guides: Sequence[int]) -> int | None:
    """Takes passages away in order, a few at a time, until the writer no longer leads."""
    step = max(1, len(order) // _STEPS)
    for gone in range(0, int(_MOST_OF_THE_DRAFT * len(order)) + 1, step):
        if board.scores()[guides].mean(0).argmax():
            return gone
        board.make(order[gone : gone + step])
    return None


def _strongest(prose: str, spans: Sequence[Span], weights: Scores, least: int = 0) -> tuple[Revealing, ...]:
    most = min(max(3, least, round(_SHARE_OF_SENTENCES * len(spans))), _MOST_SENTENCES)
    order = [index for index in np.argsort(-weights, kind="stable")[:most] if weights[index] > 0]
    return tuple(
        Revealing(" ".join(prose[slice(*spans[i])].split()), spans[i], float(weights[i] / weights[order[0]]))
        for i in order
    )
