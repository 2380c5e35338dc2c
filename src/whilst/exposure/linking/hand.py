"""Would someone who holds a writer's texts say that a draft is theirs?"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.exposure.linking.profiles import excerpt, profile
from whilst.exposure.linking.scale import FEWEST_WORDS, SAME_AUTHOR, odds, strength
from whilst.exposure.linking.table import shipped
from whilst.text.language import language_name


@dataclass(frozen=True)
class Likeness:
    score: float
    """The natural log of the odds on one author, starting from even odds. It is 0 where nothing could be judged."""
    same_author: bool
    strength: str
    summary: str


class Hand:
    def __init__(self, texts: Sequence[str], language: str) -> None:
        """The texts are prose as it was typed, not normalised."""
        self._language, self._table = language, shipped(language)
        self._own = profile(excerpt(texts), language)

    def likeness(self, prose: str) -> Likeness:
        if not self._table:
            return _unjudged(f"There is no table of how others write in {language_name(self._language)}.")
        draft = profile(excerpt([prose]), self._language)
        if self._own.words < FEWEST_WORDS:
            return _unjudged(f"There are under {FEWEST_WORDS} words of your own to compare the draft with.")
        if draft.words < FEWEST_WORDS:
            return _unjudged(f"A draft of under {FEWEST_WORDS} words is too short to compare with your own writing.")
        measures = self._table.reference.measures([self._own, draft], np.array([[0, 1]]))
        score = float(self._table.scale.scores(measures, np.array([[self._own.words, draft.words]]))[0])
        return Likeness(score, score >= SAME_AUTHOR, strength(score), _summary(score))


def _unjudged(reason: str) -> Likeness:
    return Likeness(0.0, False, strength(0), reason)


def _summary(score: float) -> str:
    if score >= SAME_AUTHOR:
        return f"Someone holding your texts would say that you wrote this: {strength(score)}, {odds(score)}."
    return (
        "Your own texts alone do not tie this draft to you. That is no sign of safety: someone who compares a few "
        "suspects may still pick you."
    )
