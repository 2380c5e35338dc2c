"""What a rewrite aims at, as a loss that changes to a text would lower. Only guides have a say."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Protocol

import numpy as np

from whilst.analysts.panel import MEMBERS, Panel, PanelModel
from whilst.analysts.protocol import Model, Scores
from whilst.analysts.scoreboard import Scoreboard
from whilst.corpus.corpus import Corpus
from whilst.exposure.dossier import Dossier
from whilst.exposure.phrases import PhraseIndex
from whilst.exposure.tells import Marker
from whilst.rewriting.settings import Strategy
from whilst.text.document import Document
from whilst.text.tokens import normalise, tokens

Direction = Strategy | Literal["unlike"]
Changes = tuple[tuple[str, str], ...]
"""Excerpts of a text, each with what it would become."""

_WEIGHTS = {"frequent": 1.0, "masked": 1.0, "phrasing": 0.3, "chars": 0.7, "words": 0.7}
_ALLOWED_LEAD = 0.3
_LEAD_PENALTY = 0.15

_EVADE_FOCUS = 0.15
_EVADE_EASING = 1.5
_EVADE_DEPTH = 1.0

_BLEND_FOCUS = 0.3
_BLEND_EASING = 0.3
_BLEND_DEPTH = 0.8
_BLEND_SCATTER = 0.7

_UNLIKE_WEIGHT = 1.5
_MOST_POOLED_WEIGHT = 4
_MARKER_WEIGHT = 50
_PHRASE_WEIGHT = 20
_LEAST_WORTH = 0.5
"""These three are divided by the text's length in characters, as one edit moves a long text less."""
_SECTIONS_REMEMBERED = 16


class Term(Protocol):
    """One part of a loss: some scores for a text, which changes move."""

    def scores(self) -> Scores: ...
    def outcomes(self, rows: range | None = None) -> Scores: ...
    def make(self, rows: Sequence[int], sign: int = 1) -> None: ...


@dataclass(frozen=True)
class Part:
    term: Term
    loss: Callable[[Scores], Scores]
    """For each set of scores along a first axis."""
    aim: float = 0.0
    """The loss that is low enough."""
    weight: float = 1.0


Goal = Callable[[str, Changes], list[Part]]


class Prices:
    """The goals' loss on one text, as changes are made and taken back. Its unit is the spread between candidates."""

    def __init__(self, goals: Sequence[Goal], text: str, changes: Changes) -> None:
        self._parts = [part for goal in goals for part in goal(text, changes)]
        self._changes = len(changes)
        self.aim = sum(part.weight * part.aim for part in self._parts)
        self.least_worth = _LEAST_WORTH / max(len(text), 1)
        """Every edit risks a little of the writer's meaning, so one that gains less per changed word is not made."""

    def loss(self) -> float:
        return sum(part.weight * float(part.loss(part.term.scores()[None])[0]) for part in self._parts)

    def gains(self, rows: range | None = None) -> Scores:
        """For each change, or each of these, how much it would lower the loss if it were made next."""
        gains = np.full(self._changes if rows is None else len(rows), self.loss(), float)
        for part in self._parts if len(gains) else ():
            gains -= part.weight * part.loss(part.term.outcomes(rows))
        return gains

    def make(self, rows: Sequence[int], sign: int = 1) -> None:
        for part in self._parts if rows else ():
            part.term.make(rows, sign)


class Guides:
    """The guides among `models`, which are the panel's own or those of one of its folds."""

    def __init__(self, panel: PanelModel, models: Mapping[str, Model], me: str) -> None:
        self.panel, self._me = panel, panel.authors.index(me)
        self._models = {name: models[name] for name in _WEIGHTS}
        self._boards = lru_cache(_SECTIONS_REMEMBERED)(self._board)

    def board(self, text: str, changes: Changes) -> Scoreboard:
        board = self._boards(text, changes)
        board.reset()
        return board

    def _board(self, text: str, changes: Changes) -> Scoreboard:
        return Scoreboard(self._models, self.panel.calibration(len(text)), self._me, text, changes)


@dataclass(frozen=True)
class Persona:
    """Someone whom a draft should not resemble: the writer, or another of their pen names."""

    guides: Guides | None
    markers: Sequence[Marker]
    """What stands in for the guides where there is no crowd."""
    phrases: Goal
    published: str = ""

    @classmethod
    def writer(cls, dossier: Dossier) -> "Persona":
        guides = Guides(panel, panel.models, dossier.me) if (panel := dossier.panel) else None
        return cls(guides, () if guides else dossier.markers, _without_phrases(dossier.phrases), dossier.published)

    @classmethod
    def pen_name(cls, dossier: Dossier, texts: Sequence[str]) -> "Persona":
        """It takes the writer's place among the candidates, so that what the two have in common still counts."""
        corpus = Corpus({**dossier.corpus.documents, dossier.me: tuple(map(Document.from_text, texts))}, chosen=True)
        return cls.writer(Dossier(corpus, dossier.me, Panel(tuple(m for m in MEMBERS if m.name in _WEIGHTS))))

    def goals(self, direction: Direction, random: np.random.Generator) -> list[Goal]:
        if not self.guides:
            return [_without_markers(self.markers), self.phrases]
        return [among_crowd(self.guides, direction, random, self.published), self.phrases]


def among_crowd(guides: Guides, direction: Direction, random: np.random.Generator, published: str = "") -> Goal:
    """With `published`, the draft must also be hidden when it is pooled with that."""
    secret = random.normal(size=len(guides.panel.authors))

    def goal(text: str, changes: Changes) -> list[Part]:
        parts = []
        for whole in (text, f"{published}\n\n{text}") if published else (text,):
            board = guides.board(whole, changes)
            loss, aim = _LOSSES[direction](board.scores(), secret[board.candidates])
            # An edit moves the pooled text less than it moves the draft, and that should not make it matter less.
            parts.append(Part(board, loss, aim, min(len(whole) / max(len(text), 1), _MOST_POOLED_WEIGHT)))
        return parts

    return goal


def _evade(start: Scores, secret: Scores) -> tuple[Callable[[Scores], Scores], float]:
    """As far behind the nearest rivals as can be."""

    def loss(scores: Scores) -> Scores:
        ahead = scores[:, :, 0] - _soft_maximum(scores[:, :, 1:], _EVADE_FOCUS)
        return _eased(ahead, _EVADE_EASING) @ _shares() + _standing_out(scores)

    return loss, float(_eased(np.array(-_EVADE_DEPTH), _EVADE_EASING))


def _blend(start: Scores, secret: Scores) -> tuple[Callable[[Scores], Scores], float]:
    """To a secret depth behind a secret mix of the rivals, so that neither direction nor distance is the writer's."""
    nearness = _shares() @ start[:, 1:] / _BLEND_FOCUS + _BLEND_SCATTER * secret[1:]
    mix = np.exp(nearness - _soft_maximum(nearness, 1)).astype(np.float32)
    # With one rival there is no crowd to sink into, and going past level would only accuse them.
    depth = float(_BLEND_DEPTH * (1 + np.tanh(secret[0]) / 2) * (1 - 1 / len(mix)))

    def loss(scores: Scores) -> Scores:
        # A writer who rewords in some other direction still gets there, by being that far below a stranger.
        ahead = scores[:, :, 0] - np.maximum(scores[:, :, 1:] @ mix, 0) + depth
        return _eased(ahead, _BLEND_EASING) @ _shares() + _standing_out(scores)

    return loss, float(_eased(np.array(0.0), _BLEND_EASING))


def _unlike(start: Scores, secret: Scores) -> tuple[Callable[[Scores], Scores], float]:
    """No more like another pen name than strangers' texts are. Who comes next is left to the strategy."""

    def loss(scores: Scores) -> Scores:
        return _UNLIKE_WEIGHT * _eased(scores[:, :, 0], _EVADE_EASING) @ _shares()

    return loss, float(loss(np.zeros_like(start)[None])[0])


_LOSSES = {"blend": _blend, "evade": _evade, "unlike": _unlike}


def _standing_out(scores: Scores) -> Scores:
    """What both strategies pay for letting one rival lead the others, as that person could be blamed."""
    if scores.shape[2] < 3:
        return np.zeros(len(scores))
    second, first = np.partition(_shares() @ scores[:, :, 1:], -2)[:, -2:].T
    return _LEAD_PENALTY * np.maximum(first - second - _ALLOWED_LEAD, 0) ** 2


def _shares() -> Scores:
    weights = np.array(list(_WEIGHTS.values()), np.float32)
    return weights / weights.sum()


def _eased(ahead: Scores, easing: float) -> Scores:
    return easing * np.logaddexp(0, ahead / easing)


def _soft_maximum(scores: Scores, softness: float) -> Scores:
    top = scores.max(-1, keepdims=True)
    return top[..., 0] + softness * np.log(np.exp((scores - top) / softness).sum(-1))


def _without_markers(markers: Sequence[Marker]) -> Goal:
    """Where there are no other candidates: each of a writer's marked words down to its threshold."""
    strength = np.array([marker.strength for marker in markers])

    def count(text: str) -> list[int]:
        counts = Counter(tokens(text))
        return [counts[marker.feature] for marker in markers]

    def goal(text: str, changes: Changes) -> list[Part]:
        allowed = np.array([marker.threshold for marker in markers]) * len(tokens(text)) / 1000
        term, weight = _Counts(count, text, changes), _MARKER_WEIGHT / max(len(text), 1)
        return [Part(term, lambda counts: np.maximum(counts - allowed, 0) @ strength, weight=weight)]

    return goal


def _without_phrases(index: PhraseIndex) -> Goal:
    """A phrase that only one writer uses could be found with one search, so each three words of it count."""
    find = lru_cache(_SECTIONS_REMEMBERED)(index.find)

    def goal(text: str, changes: Changes) -> list[Part]:
        phrases = [normalise(phrase.text).lower().split() for phrase in find(text)]
        runs = sorted({" ".join(words[at : at + 3]) for words in phrases for at in range(len(words) - 2)})
        if not runs:
            return []
        term = _Counts(lambda part: list(map(part.count, runs)), text, changes)
        return [Part(term, lambda counts: np.maximum(counts, 0).sum(1), weight=_PHRASE_WEIGHT / len(text))]

    return goal


class _Counts:
    """How often a text has each of some words or phrases."""

    def __init__(self, count: Callable[[str], list[int]], text: str, changes: Changes) -> None:
        self._counts = np.array(count(normalise(text).lower()), float)
        sides = np.array([count(normalise(excerpt).lower()) for change in changes for excerpt in change], np.int32)
        self._changes = (sides[1::2] - sides[::2]).reshape(len(changes), len(self._counts))

    def scores(self) -> Scores:
        return self._counts

    def outcomes(self, rows: range | None = None) -> Scores:
        return self._counts + (self._changes if rows is None else self._changes[rows.start : rows.stop])

    def make(self, rows: Sequence[int], sign: int = 1) -> None:
        self._counts = self._counts + sign * self._changes[list(rows)].sum(0)
