"""The guides' running scores for one text, as changes are made to it."""

from collections.abc import Mapping, Sequence

import numpy as np

from whilst.analysts.calibration import Calibration
from whilst.analysts.linear import LinearModel
from whilst.analysts.protocol import Model, Scores
from whilst.analysts.tally import Tally
from whilst.corpus.counts import Texts
from whilst.text.tokens import normalise

_RIVALS = 11


class Board:
    """Standardised scores with a row per guide, and columns for the writer and then the nearest rivals."""

    def __init__(
        self,
        guides: Mapping[str, Model],
        calibration: Calibration,
        me: int,
        prose: str,
        changes: Sequence[tuple[str, str]],
    ) -> None:
        """Each change is an excerpt of the prose and what it would become."""
        text = Texts([normalise(prose)])
        before, after = (Texts([normalise(change[side]) for change in changes]) for side in (0, 1))
        overall = sum(calibration.standardise({name: model.scores(text) for name, model in guides.items()}).values())
        rivals = [index for index in np.argsort(-np.ravel(overall), kind="stable") if index != me]
        self.names = tuple(guides)
        self.candidates = np.array([me, *rivals[:_RIVALS]])
        self._offset = np.array([calibration.offset[name][self.candidates] for name in guides], np.float32)
        self._scale = np.array([[calibration.scale[name]] for name in guides], np.float32)
        self._tallies = []
        for model in guides.values():
            if not isinstance(model, LinearModel):
                raise TypeError("only a linear model can guide")
            self._tallies.append(Tally(model, text, before, after, self.candidates))

    def scores(self) -> Scores:
        return (np.array([tally.scores() for tally in self._tallies]) - self._offset) / self._scale

    def outcomes(self) -> Scores:
        """The scores after each change, were it made next, along a first axis."""
        return (
            np.stack([tally.outcomes() for tally in self._tallies], 1, dtype=np.float32) - self._offset
        ) / self._scale

    def make(self, made: Sequence[int]) -> None:
        for tally in self._tallies:
            tally.make(made)
