"""From a draft to its changes: traces, then the writer's name and habits, then the edits that the search picks."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from whilst.errors import WhilstError
from whilst.exposure.dossier import Dossier
from whilst.exposure.findings import language_of
from whilst.exposure.tells import find_tells
from whilst.exposure.traces import find_traces
from whilst.progress import Progress, silent
from whilst.rewriting.assistant import Assistant
from whilst.rewriting.changes import Change
from whilst.rewriting.cost import budget_words, total_cost
from whilst.rewriting.fences import Fences, touches
from whilst.rewriting.options import Offers, Option
from whilst.rewriting.overlay import Overlay, layered
from whilst.rewriting.passage import Setting
from whilst.rewriting.redaction import redact
from whilst.rewriting.search import Pick
from whilst.rewriting.strategies import Strategy
from whilst.rewriting.styling import Alone, Crowd, choose
from whilst.rewriting.vetting import model_options, vetted
from whilst.text.document import Document
from whilst.text.edits import Edit
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import normalise, tokens

DEFAULT_BUDGET = 15.0


@dataclass(frozen=True)
class Wishes:
    """What the writer asks of a rewrite."""

    strategy: Strategy = "blend"
    budget: float = DEFAULT_BUDGET
    keep: Sequence[str] = ()
    redact: bool = False
    locked: Sequence[Span] = ()
    declined: Callable[[Change], bool] | None = None

    def __post_init__(self) -> None:
        if self.strategy not in ("blend", "evade"):
            raise WhilstError(f"the strategy is blend or evade, not {self.strategy!r}")
        if not 0 <= self.budget < math.inf:
            raise WhilstError(f"the budget is a number of edits per 100 words, 0 or more, not {self.budget}")


class Planner:
    def __init__(self, dossier: Dossier) -> None:
        self.dossier = dossier
        self._offers: dict[str, Offers] = {}

    def offers(self, language: str) -> Offers:
        if language not in self._offers:
            habits = self.dossier.habits
            norms = habits.norms if language == self.dossier.language else {}
            self._offers[language] = Offers(Setting(language, norms, habits.known_words))
        return self._offers[language]

    def plan(
        self,
        draft: Document,
        wishes: Wishes,
        random: np.random.Generator,
        *,
        assistant: Assistant | None = None,
        most: int | None = None,
        progress: Progress = silent,
    ) -> list[Change]:
        """The changes, with the search's in the order picked. `most` cuts the search short, for an editor's sake."""
        progress("Finding edits", 0, 1)
        job = _Job(self, draft, wishes)
        picks = job.picks(random, assistant, most, progress)
        traces = [Change.of(draft.text, trace.fix) for trace in find_traces(draft) if trace.fix]
        tidying = [change for edit in job.tidying if (change := job.change(edit))]
        styling = [job.styled(pick) for pick in picks]
        return [change for change in traces if job.wanted(change)] + tidying + [c for c in styling if c]


class _Job:
    """The work on one draft. Its prose has one layer of tidying, and style edits are found on top of that."""

    def __init__(self, planner: Planner, draft: Document, wishes: Wishes) -> None:
        self._dossier, self._draft, self._wishes = planner.dossier, draft, wishes
        self._prose = draft.prose.text
        self._language, self._mismatch = language_of(planner.dossier, normalise(self._prose))
        self._offers = planner.offers(self._language)
        self._locked = SpanSet(wishes.locked)
        self._budget = math.floor(wishes.budget * budget_words(self._prose) / 100 + 1e-9)

    @cached_property
    def tidying(self) -> list[Edit]:
        """Redactions, whatever they cost, then habits while the budget lasts."""
        redactions = redact(self._prose, self._dossier.identity) if self._wishes.redact else []
        kept = [edit for edit in redactions if self.change(edit)]
        taken = SpanSet(piece.span for edit in kept for piece in edit.replacements)
        fences, left = Fences(self._prose, self._wishes.keep), self._budget - total_cost(self._prose, kept)
        for option in self._offers.habits(self._prose):
            edit = option.edit
            if option.cost <= max(left, 0) and fences.allow(edit) and not touches(edit, taken) and self.change(edit):
                kept.append(edit)
                left -= option.cost
        return kept

    def picks(
        self, random: np.random.Generator, assistant: Assistant | None, most: int | None, progress: Progress
    ) -> list[Pick]:
        if self._language != "en" or self._mismatch:
            return []
        dossier, text = self._dossier, self._overlay.text
        goal: Crowd | Alone = Alone(dossier.markers)
        if panel := dossier.panel:
            goal = Crowd(panel, panel.models, dossier.me, self._wishes.strategy, random.normal(size=len(panel.authors)))
        options = self._offers.choices(text)
        if assistant:
            options += model_options(assistant, text, goal, self._advice(text), progress)
        fences = Fences(text, self._wishes.keep)
        pets = SpanSet(span for phrase in dossier.phrases.find(text) for span in phrase.spans)
        pick = partial(
            choose,
            text,
            goal=goal,
            budget=self._budget - total_cost(self._prose, self.tidying),
            allowed=lambda option: fences.allow(option.edit) and self.styled(Pick(option, 0.0)) is not None,
            usual=dossier.rates.usual,
            pet_phrases=pets,
            most=most,
            progress=progress,
        )
        picks = vetted(assistant, text, options, pick, progress) if assistant else pick(options)
        return picks if most else self._within_budget(picks)

    def styled(self, pick: Pick) -> Change | None:
        edit = self._overlay.lower(pick.option.edit)
        return self.change(edit, pick.gain, pick.option) if edit else None

    def change(self, edit: Edit, effect: float = 0.0, option: Option | None = None) -> Change | None:
        """An edit of the prose as a change to the document, unless markup or the writer's wishes rule it out."""
        lifted = self._draft.prose.lift(edit)
        if lifted is None:
            return None
        rate = None
        if option and effect:
            removed = set(tokens(normalise(option.before).lower())) - set(tokens(normalise(option.after).lower()))
            rate = self._dossier.rates.most_telling(removed, option.brings)
        change = Change.of(self._draft.text, lifted, effect, rate)
        return change if self.wanted(change) else None

    def wanted(self, change: Change) -> bool:
        declined = self._wishes.declined
        return not touches(change.edit, self._locked) and not (declined and declined(change))

    @cached_property
    def _overlay(self) -> Overlay:
        return Overlay(self._prose, self.tidying)

    def _within_budget(self, picks: list[Pick]) -> list[Pick]:
        """Edits side by side can count for more than they did apart, so the last word goes to a count of the whole."""
        while picks:
            lowered = (edit for pick in picks if (edit := self._overlay.lower(pick.option.edit)))
            over = total_cost(self._prose, layered([self.tidying, lowered])) - self._budget
            if over <= 0:
                break
            while picks and over > 0:
                over -= picks.pop(min(range(len(picks)), key=lambda index: picks[index].gain)).option.cost
        return picks

    def _advice(self, text: str) -> list[str]:
        overused = [f'the word "{t.feature}"' for t in find_tells(text, self._dossier.markers) if t.change < 0]
        return overused[:12] + [f'the phrase "{phrase.text}"' for phrase in self._dossier.phrases.find(text)[:5]]
