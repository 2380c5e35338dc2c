"""Would someone who holds a writer's texts say that a draft is theirs?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whilst.exposure.linking.profiles import excerpt, profile
from whilst.exposure.linking.scale import FEWEST_WORDS, odds, strength
from whilst.exposure.linking.table import table_for
from whilst.text.language import language_name

_SUSPECTED = math.log(3)
"""Lower than the bar for linking two texts, since a needless warning costs a writer less than a missing one."""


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
        self._language, self._table = language, table_for(language)
        self._own = profile(excerpt(texts), language)

    def likeness(self, prose: str) -> Likeness:
        """Other quotation marks or spacing don't count in the writer's favour: an analyst would look past them."""
        draft = profile(excerpt([prose]), self._language)
        if self._own.words < FEWEST_WORDS:
            return _unjudged(f"There are under {FEWEST_WORDS} words of your own to compare the draft with.")
        if draft.words < FEWEST_WORDS:
            return _unjudged(f"A draft of under {FEWEST_WORDS} words is too short to compare with your own writing.")
        score = float(self._table.scores([self._own, draft], np.array([[0, 1]]))[1][0])
        return Likeness(score, score >= _SUSPECTED, strength(score), self._summary(score))

    def _summary(self, score: float) -> str:
        if score >= _SUSPECTED:
            found = f"Someone holding your texts would suspect that you wrote this: {strength(score)}, {odds(score)}."
        else:
            found = (
                "Your own texts alone do not tie this draft to you. That is no sign of safety: someone who compares a "
                "few suspects may still pick you."
            )
        if self._table.reference.norms:
            return found
        return f"{found} In {language_name(self._language)}, only typing and punctuation could be compared."


def _unjudged(reason: str) -> Likeness:
    return Likeness(0.0, False, strength(0), reason)
