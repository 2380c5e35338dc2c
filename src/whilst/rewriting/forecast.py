"""What new wordings would do for one section of a draft, each counted with the rule edits that it allows."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from whilst.rewriting.cost import edit_cost
from whilst.rewriting.goals import Changes, Prices
from whilst.rewriting.pipeline import Job
from whilst.rewriting.search import pick_wordings, ranges, with_best_edits
from whilst.text.spans import Span

Edited = dict[tuple[str, str], str]
"""For a passage and a wording of it, the wording after its best edits."""


class Forecast:
    """`answers` are the passages that are settled, as they now read. `wordings` are on offer for the open ones."""

    def __init__(
        self,
        job: Job,
        section: Span,
        answers: Mapping[Span, str],
        wordings: Mapping[Span, Sequence[str]],
        edited: Edited,
    ) -> None:
        """`edited` is filled in as it goes, and saves work when it is passed again."""
        self._job, self._section, self._edited = job, section, edited
        self._texts = {span: " ".join(job.prose[slice(*span)].split()) for span in (*answers, *wordings)}
        self._rows = [(span, text) for span, own in wordings.items() for text in (self._texts[span], *own)]
        self._passages = ranges(len(own) + 1 for own in wordings.values())
        self._edit([*answers.items(), *self._rows])
        self._answers = {span: self.edited(span, text) for span, text in answers.items()}

        self._changes = tuple((self._texts[span], self.edited(span, text)) for span, text in self._rows)
        prices = self._prices(self._changes + tuple((self._texts[span], "") for span in wordings))
        gains = prices.gains().tolist()
        self.loss, self.aim = prices.loss(), prices.aim
        self.gains = dict(zip(self._rows, gains, strict=False))
        """For each open passage and wording, the passage's own included."""
        self.revealing = dict(zip(wordings, gains[len(self._rows) :], strict=False))
        """What leaving each open passage out would gain."""
        prices.make([rows[0] for rows in self._passages])
        self.loss_after_rules = prices.loss()

    def edited(self, passage: Span, wording: str) -> str:
        return self._edited[self._texts[passage], wording]

    def gain(self, passage: Span, wording: str) -> float:
        if (passage, wording) in self.gains:
            return self.gains[passage, wording]
        self._edit([(passage, wording)])
        change = self._answers.get(passage, self._texts[passage]), self.edited(passage, wording)
        return float(self._prices((change,)).gains(range(1))[0])

    def best(self, budget: float = math.inf) -> dict[Span, str]:
        """The wordings that together gain most, for so many changed words. The most useful come first."""
        prices, costs = self._prices(self._changes), [edit_cost(*c) for c in self._changes]
        picks = pick_wordings(prices, self._passages, costs, budget)
        beyond = {
            self._rows[row]: self.gains[self._rows[row]] - self.gains[self._rows[rows[0]]]
            for row, rows in zip(picks, self._passages, strict=True)
            if row != rows[0]
        }
        return dict(sorted(beyond, key=beyond.__getitem__, reverse=True))

    @cached_property
    def needed(self) -> dict[Span, str] | None:
        """As few of the best wordings as meet the aim. None if all of them don't."""
        if self.loss_after_rules <= self.aim:
            return {}
        best, prices = self.best(), self._prices(self._changes)
        own, needed = {self._rows[rows[0]][0]: rows[0] for rows in self._passages}, {}
        prices.make(list(own.values()))
        for passage, wording in best.items():
            prices.make([own[passage]], -1)
            prices.make([self._rows.index((passage, wording))])
            needed[passage] = wording
            if prices.loss() <= self.aim:
                return needed
        return None

    def _prices(self, changes: Changes) -> Prices:
        """The answers are made on top of the section as it was, so that the aim does not shift with each of them."""
        answers = tuple((self._texts[span], text) for span, text in self._answers.items())
        prices = Prices(self._job.goals, self._job.prose[slice(*self._section)], changes + answers)
        prices.make(range(len(changes), len(changes) + len(answers)))
        return prices

    def _edit(self, wordings: Sequence[tuple[Span, str]]) -> None:
        pairs = dict.fromkeys((self._texts[span], text) for span, text in wordings)
        if fresh := [pair for pair in pairs if pair not in self._edited]:
            offered = [(passage, *self._job.tidied(text)) for passage, text in fresh]
            edited = with_best_edits(self._job.goals, self._job.prose[slice(*self._section)], offered)
            self._edited.update(zip(fresh, edited, strict=True))
