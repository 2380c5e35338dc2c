"""`reword`'s conversation: the search finds the wordings that hide best, and the writer confirms their meaning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple, Self

from whilst.progress import Progress, silent
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import hard_veto, off_register
from whilst.rewriting.forecast import Edited, Forecast
from whilst.rewriting.outcome import Rewrite, concluded
from whilst.rewriting.pipeline import Job
from whilst.text.document import Document
from whilst.text.edits import Edit, Replacement
from whilst.text.sentences import sentences
from whilst.text.spans import Span
from whilst.text.tokens import count_words, normalise
from whilst.workspace.marking import Mark, marks
from whilst.workspace.passages import Passage, Passages
from whilst.workspace.supply import Supply

Source = Literal["model", "rules", "writer"]

_ROUNDS = 2
"""How often the model is asked for each passage before the writer asks for more."""
_HEAD_START = 8
"""How many passages have their first wordings before the next one to be read gets further ones."""
_LOOK_AHEAD = 32
_MOST_MODEL_WORDS = 120
_FORECASTS_REMEMBERED = 64
_MODEL_STYLE = (
    "A model has a style too. Someone who knows this tool can often tell that a text was reworded with it, and may "
    "still find you. Only what you write yourself is free of that mark."
)


@dataclass(frozen=True)
class Wording:
    text: str
    source: Source
    effect: float
    """How much nearer the aim it brings the guides, with the rule edits that it allows, as for a `Change`."""
    progress: float
    """Where the meter would stand if it were taken."""
    dropped: tuple[Mark, ...]
    """With spans in the passage's text. A word that changed is both dropped and added."""
    added: tuple[Mark, ...]
    warning: str | None
    """A word that is out of the draft's register, or in the writer's own wording a changed number, name or the like."""
    change: Change = field(repr=False)


@dataclass(frozen=True)
class Meter:
    """The guides' view. They are what the wordings were picked to please, so it shows progress and never safety."""

    progress: float
    """From 0 to 1."""
    with_rules: float
    """The same once the rules have also run on the passages that are still open."""
    passages: int | None
    """About how many more would meet the aim. None if the wordings so far can't."""

    @property
    def met(self) -> bool:
        return self.with_rules >= 1


class _Answer(NamedTuple):
    place: Span | None
    """In the prose. None once the draft has been replaced by one that holds the answer."""
    text: str
    edit: Edit | None


class Conversation:
    """Nothing but `wait`, `wait_for_all` and `accept_all` waits for the model. Use it from one thread at a time."""

    def __init__(self, job: Job, supply: Supply, settled: Iterable[str] = (), seed: int | None = None) -> None:
        self._supply, self._seed, self._settled = supply, seed, frozenset(settled)
        self._answers: list[_Answer] = []
        self._owed: dict[str, int] = {}
        """For the passages that the writer has asked about, how many rounds they expect. The latest is last."""
        self._edited: Edited = {}
        self._explain = cache(job.dossier.adviser.explain)
        self._start = 0.0
        self._open(job)

    @property
    def passages(self) -> tuple[Passage, ...]:
        """Those still to do, the most revealing first."""
        return tuple(self._all.at[place] for place in self._ranked())

    def passage_at(self, offset: int) -> Passage | None:
        """The one at a place in the document's text, or else the next."""
        return next((passage for passage in self._all.at.values() if offset <= passage.span.end), None)

    def wordings(self, passage: Passage) -> tuple[Wording, ...]:
        """All so far. First is the likeliest to be faithful of those that help, and then those that promise most."""
        place = self._all.place_of(passage)
        forecast, offered = self._forecast(place), self._offered(place)
        ruled = forecast.edited(place, self._all.texts[place])
        least = max(forecast.gain(place, self._all.texts[place]), 0)
        promise = {text: (forecast.gain(place, text) - least) * chance for text, chance in offered.items()}
        faithful = sorted(offered, key=offered.__getitem__, reverse=True)
        helpful = [text for text in faithful if promise[text] > 0]
        order = [*helpful[:1], *sorted(helpful, key=promise.__getitem__, reverse=True), ruled, *faithful]
        found = (self._wording(place, text, "model" if text in offered else "rules") for text in dict.fromkeys(order))
        return tuple(filter(None, found))

    def weigh(self, passage: Passage, text: str) -> Wording:
        """What the writer's own wording would do."""
        place = self._all.place_of(passage)
        if wording := self._wording(place, self._all.as_prose(place, text), "writer"):
            return wording
        nothing = Edit((Replacement(passage.span.start, passage.span.start, ""),), "wording", "", "")
        return Wording(passage.text, "writer", 0.0, self.meter.progress, (), (), None, Change.of("", nothing))

    def accept(self, passage: Passage, text: str) -> None:
        """The writer confirms that `text` says what they mean."""
        place = self._all.place_of(passage)
        text = self._all.as_prose(place, text)
        self._answer(_Answer(place, text, self._job.reworded(place, text)))

    def skip(self, passage: Passage) -> None:
        place = self._all.place_of(passage)
        self._answer(_Answer(place, self._all.texts[place], None))

    def back(self) -> Passage | None:
        """Takes back the last answer, and returns its passage."""
        if not self._answers:
            return None
        place, text, _ = self._answers.pop()
        if not place:
            self._open(self._job)
            place = next((place for place, own in self._all.texts.items() if own == text), None)
        self._ask()
        return self._all.at[place] if place else None

    def accept_all(self, progress: Progress = silent) -> None:
        """For experiments: takes the search's own picks, which nobody has read, until the aim is met."""
        self.wait_for_all(progress)
        for forecast in self._forecasts():
            for place, text in (forecast.best() if forecast.needed is None else forecast.needed).items():
                self._answers.append(_Answer(place, text, self._job.reworded(place, text, "model")))

    def more(self, passage: Passage) -> None:
        """Asks the model for further wordings, before anything else."""
        text = self._all.texts[self._all.place_of(passage)]
        self._owed.pop(text, None)
        self._owed[text] = self._supply.rounds(text) + 1
        self._ask()

    def waiting(self, passage: Passage) -> bool:
        """Whether the model has yet to answer for it. Asking puts the passage first in the model's queue."""
        text = self._all.texts[self._all.place_of(passage)]
        if not self._supply.rounds(text) and text not in self._owed:
            self.more(passage)
        return self._supply.alive and _suits_model(text) and self._supply.rounds(text) < self._owed.get(text, 0)

    def wait(self, passage: Passage, timeout: float | None = None) -> bool:
        """For the model's answer. False if the time ran out first."""
        text = self._all.texts[self._all.place_of(passage)]
        if not self.waiting(passage):
            return True
        owed = self._owed[text]
        return self._supply.wait(lambda: self._supply.rounds(text) >= owed, timeout)

    def wait_for_all(self, progress: Progress = silent) -> None:
        """For all that the model has to say about the open passages."""
        self._ask(everything=True)
        texts = {self._all.texts[place] for place in self._ranked() if _suits_model(self._all.texts[place])}
        while not self._supply.wait(lambda: False, 0.5):
            progress("Asking the model", sum(map(self._supply.rounds, texts)), _ROUNDS * len(texts))

    @property
    def meter(self) -> Meter:
        forecasts = self._forecasts()
        with_rules = self._progress(sum(max(f.loss_after_rules - f.aim, 0) for f in forecasts))
        needed = [len(f.needed) for f in forecasts if f.needed is not None]
        progress = 1.0 if with_rules >= 1 else self._progress(self._distance())
        return Meter(progress, max(with_rules, progress), sum(needed) if len(needed) == len(forecasts) else None)

    @property
    def settled(self) -> frozenset[str]:
        """The sentences that need no more asking about."""
        texts = (answer.text for answer in self._answers)
        own = (normalise(text[slice(*span)]) for text in texts for span in sentences(text, self._job.language))
        return self._settled.union(own)

    @property
    def confirmed(self) -> tuple[Change, ...]:
        """The new wordings so far, in text order and with no rule edits."""
        changes = (self._job.change(edit) for edit in self._wordings().values())
        return tuple(sorted(filter(None, changes), key=lambda change: change.span))

    @property
    def notes(self) -> tuple[str, ...]:
        return self._supply.notes

    def follow(
        self,
        draft: Document,
        locked: Sequence[Span] = (),
        *,
        keep: Sequence[str] | None = None,
        settled: Iterable[str] | None = None,
    ) -> None:
        """Carries on with the draft as it now stands, for a front end that makes the changes itself.

        `keep` and `settled` take the place of the earlier ones. The meter keeps its starting point.
        """
        job, before = self._job, self.settled
        settings = replace(job.settings, locked=tuple(locked), keep=job.settings.keep if keep is None else keep)
        if settled is not None:
            self._settled, self._answers = frozenset(settled), []
        if (draft, settings, self.settled) != (job.draft, job.settings, before) or self._wordings():
            self._answers = [answer._replace(place=None, edit=None) for answer in self._answers]
            self._open(Job(job.pipeline, draft, settings, job.goals))

    def finish(self, *, informed: bool = False, progress: Progress = silent) -> Rewrite:
        """Stops the model, runs the rules on what was confirmed, and asks the judges. Nothing is written."""
        self.close()
        changes = self._job.changes(self._wordings(), progress=progress)
        notes = [_MODEL_STYLE] * any(map(self._offered, self._wordings())) + [*self.notes]
        return concluded(
            self._job, changes, notes=notes, reworded=True, informed=informed, seed=self._seed, progress=progress
        )

    def close(self, timeout: float = 0) -> bool:
        """Stops the model. Returns whether it came to rest within the time."""
        return self._supply.close(timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close(timeout=10)

    def _open(self, job: Job) -> None:
        self._job, self._all = job, Passages(job, self.settled, self._explain)
        self._cast = lru_cache(_FORECASTS_REMEMBERED)(
            lambda section, answers, wordings: Forecast(job, section, dict(answers), dict(wordings), self._edited)
        )
        self._start = max(self._start, self._distance())
        self._ask()

    def _answer(self, answer: _Answer) -> None:
        self._answers.append(answer)
        self._owed.pop(self._all.texts[answer.place] if answer.place else "", None)
        self._ask()

    def _wordings(self) -> dict[Span, Edit]:
        latest = {answer.place: answer.edit for answer in self._answers}
        return {place: edit for place, edit in latest.items() if place and edit}

    def _forecasts(self) -> list[Forecast]:
        return [self._in_section(section) for section in self._all.sections]

    def _forecast(self, place: Span) -> Forecast:
        return self._in_section(next(section for section in self._all.sections if place.start < section.end))

    def _in_section(self, section: Span) -> Forecast:
        answered = self._all.settled | {answer.place: answer.text for answer in self._answers if answer.place}
        places = self._all.sections[section]
        return self._cast(
            section,
            tuple((place, answered[place]) for place in places if place in answered),
            tuple((place, tuple(self._offered(place))) for place in places if place not in answered),
        )

    def _ranked(self) -> list[Span]:
        revealing = {place: gain for forecast in self._forecasts() for place, gain in forecast.revealing.items()}
        return sorted(revealing, key=revealing.__getitem__, reverse=True)

    def _distance(self) -> float:
        return sum(max(forecast.loss - forecast.aim, 0) for forecast in self._forecasts())

    def _progress(self, distance: float) -> float:
        return max(0.0, 1 - distance / max(self._start, 1e-9)) if distance > 0 else 1.0

    def _offered(self, place: Span) -> dict[str, float]:
        """The model's wordings that fit the passage's markup, each with its chance of being faithful."""
        found = self._supply.found(self._all.texts[place])
        return {wording.text: wording.faithfulness for wording in found if self._all.fits(place, wording.text)}

    def _wording(self, place: Span, text: str, source: Source) -> Wording | None:
        job, forecast, original = self._job, self._forecast(place), self._all.texts[place]
        edit = job.reworded(place, text)
        if not edit:
            return None
        gain, shown = forecast.gain(place, original if source == "rules" else text), self._all.as_shown(place, text)
        change = job.change(edit, gain)
        assert change
        progress = self._progress(self._distance() - min(gain, max(forecast.loss - forecast.aim, 0)))
        warning = hard_veto(original, text, job.language, job.settings.keep) if source == "writer" else None
        warning = warning or off_register(original, text, job.language, job.register)
        return Wording(
            shown, source, gain, progress, *marks(self._all.at[place].text, shown, job.language), warning, change
        )

    def _ask(self, *, everything: bool = False) -> None:
        if not self._supply.alive:
            return
        places = {text: place for place, text in self._all.texts.items() if _suits_model(text)}
        ranked = [self._all.texts[place] for place in self._ranked()][: None if everything else _LOOK_AHEAD]
        wanted = [(text, self._owed[text] - 1) for text in reversed(self._owed)]
        ahead = len(ranked) if everything else _HEAD_START
        turns = sorted(product(range(len(ranked)), range(_ROUNDS)), key=lambda turn: turn[0] + ahead * turn[1])
        wanted += [(ranked[rank], number) for rank, number in turns]
        due = [(text, number) for text, number in wanted if text in places and number >= self._supply.rounds(text)]
        self._supply.ask([self._all.request(places[text], number) for text, number in dict.fromkeys(due)])


def _suits_model(text: str) -> bool:
    return count_words(text) <= _MOST_MODEL_WORDS
