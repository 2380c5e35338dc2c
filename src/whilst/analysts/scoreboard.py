"""The guides' running scores for one text, as changes are made to it."""

from collections.abc import Mapping, Sequence
from typing import cast

import numpy as np
from scipy import sparse

from whilst.analysts.calibration import Calibration
from whilst.analysts.linear import LinearModel
from whilst.analysts.protocol import Model, Scores
from whilst.analysts.tally import Tally
from whilst.corpus.counts import Texts
from whilst.text.tokens import normalise

_RIVALS = 11


class Scoreboard:
    """Standardised scores with a row per guide, and columns for the writer and then the nearest rivals."""

    def __init__(
        self,
        guides: Mapping[str, Model],
        calibration: Calibration,
        me: int,
        prose: str,
        changes: Sequence[tuple[str, str]],
    ) -> None:
        """The guides are linear models. Each change is an excerpt of the prose and what it would become."""
        excerpts: dict[str, int] = {}
        sides = [excerpts.setdefault(excerpt, len(excerpts) + 1) for change in changes for excerpt in change]
        texts = Texts([normalise(text) for text in (prose, *excerpts)])
        signs = np.tile(np.array([-1, 1], np.float32), len(changes))
        cells = signs, np.array(sides, np.int32), np.arange(0, len(sides) + 1, 2, dtype=np.int32)
        selector = sparse.csr_array(cells, (len(changes), len(texts)))
        self.names = tuple(guides)
        self._tallies = [Tally(cast(LinearModel, model), texts, selector) for model in guides.values()]
        self._offset = np.array([calibration.offset[name] for name in guides], np.float32)
        self._scale = np.array([calibration.scale[name] for name in guides], np.float32)

        rivals = [index for index in np.argsort(-self.scores().sum(0), kind="stable") if index != me]
        self.candidates = np.array([me, *rivals[:_RIVALS]])
        self._offset, self._scale = self._offset[:, self.candidates], self._scale[:, self.candidates]
        for tally in self._tallies:
            tally.focus(self.candidates)

    def scores(self) -> Scores:
        return (np.array([tally.scores() for tally in self._tallies]) - self._offset) / self._scale

    def outcomes(self, rows: range | None = None) -> Scores:
        """The scores after each change, or each of these, were it made next, along a first axis."""
        raw = np.stack([tally.outcomes(rows) for tally in self._tallies], 1, dtype=np.float32)
        return (raw - self._offset) / self._scale

    def make(self, rows: Sequence[int], sign: int = 1) -> None:
        """A sign of -1 takes the changes back."""
        for tally in self._tallies:
            tally.make(rows, sign)

    def reset(self) -> None:
        for tally in self._tallies:
            tally.reset()
