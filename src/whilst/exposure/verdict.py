"""From the panel's scores to one verdict in plain words."""

import math
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from whilst.analysts.calibration import Fusion, lead
from whilst.analysts.panel import PanelModel, Role, Sees
from whilst.analysts.protocol import Scores

Verdict = Literal["exposed", "unclear", "blended"]
_WORST_FIRST = get_args(Verdict)

FEWEST_WORDS = 50
_FEWEST_WORDS_TO_BLEND = 100
_LEAST_SKILL = 0.25
"""How far from chance towards certainty the analysts must get on held-out text for their word to count."""
_CLEAR_SHARE = 0.25
"""The same for the writer's probability to count as naming them."""
_NEAREST = 4
"""How many rivals an investigator keeps beside the writer, for a closer look."""


@dataclass(frozen=True)
class Candidate:
    """Probabilities assume that one of the candidates wrote the draft."""

    name: str
    probability: float
    style: float
    subject: float


@dataclass(frozen=True)
class Opinion:
    """Where a group of analysts puts the writer."""

    rank: int
    probability: float
    first: str
    """Whom they would name."""
    summary: str


@dataclass(frozen=True)
class AnalystView:
    name: str
    label: str
    role: Role
    sees: Sees
    rank: int
    first: str


@dataclass(frozen=True)
class Standing:
    """The verdict and the figures behind it."""

    verdict: Verdict
    summary: str
    rank: int | None = None
    candidates: tuple[Candidate, ...] = ()
    """Most likely first."""
    style: Opinion | None = None
    subject: Opinion | None = None
    judges: Opinion | None = None
    """The analysts that never guide an edit. None in a provisional result, which leaves them out."""
    analysts: tuple[AnalystView, ...] = ()
    held_out_accuracy: float | None = None
    """On the candidates' own texts at the draft's length. It measures the analysts, not the writer's risk."""
    stands_out: str | None = None
    """Another candidate who leads as clearly as true authors do."""
    pooled: Verdict | None = None
    """The verdict on the draft together with what its pen name has published, if that was given."""


@dataclass(frozen=True)
class _View:
    fusion: Fusion
    logs: Scores
    me: int
    likeness: float
    """How much more like the writer the draft is than other people's texts are, in units of the scores' spread."""

    @property
    def rank(self) -> int:
        return _rank(self.logs, self.me)

    @property
    def probability(self) -> float:
        return math.exp(self.logs[self.me])

    @property
    def names_me(self) -> bool:
        return self.rank == 1 and self.beyond_chance(self.probability) >= _CLEAR_SHARE

    @property
    def overlooks_me(self) -> bool:
        return self.rank > shortlist(len(self.logs)) and self.beyond_chance(self.probability) <= 0

    @property
    def resembles_me(self) -> bool:
        """A rival who fits better is no cover, on a new subject. With few candidates, scores lie further apart."""
        return self.likeness > min(0.5, 1 / (len(self.logs) - 1))

    @property
    def skilled(self) -> bool:
        return self.is_skill(self.fusion.accuracy)

    def is_skill(self, accuracy: float) -> bool:
        """Among hundreds of candidates, being right one time in ten is skill enough."""
        return self.beyond_chance(accuracy) >= _LEAST_SKILL or accuracy >= max(0.1, 5 / len(self.logs))

    def beyond_chance(self, share: float) -> float:
        return (share * len(self.logs) - 1) / (len(self.logs) - 1)


class _Scored:
    """One text, as the analysts of a role see it."""

    def __init__(self, panel: PanelModel, text: str, me: str, role: Role | None = None) -> None:
        self._panel, self._me, self._calibration = panel, panel.authors.index(me), panel.calibration(len(text))
        self.standard = self._calibration.standardise(panel.raw_scores([text], panel.names(role)))

    def view(self, role: Role | None = None, sees: Sees | None = None) -> _View:
        fusion = self._calibration.fusion(self._panel.names(role, sees))
        logs, likeness = fusion.log_probabilities(self.standard)[0], fusion.likeness(self.standard)[0]
        return _View(fusion, logs, self._me, likeness[self._me])


def shortlist(candidates: int) -> int:
    """How many of the first places an investigator would still look into."""
    return max(1, round(0.7 * math.sqrt(candidates)))


def weigh(
    panel: PanelModel, text: str, words: int, me: str, *, provisional: bool = False, doubt: str | None = None
) -> Standing:
    """The standing of a normalised draft. `doubt` is a reason, known to the caller, not to say `blended`."""
    role: Role | None = "guide" if provisional else None
    scored, index = _Scored(panel, text, me, role), panel.authors.index(me)

    def opinion(seen: _View, what: str) -> Opinion:
        return Opinion(seen.rank, seen.probability, panel.authors[seen.logs.argmax()], _opinion(seen, what, words))

    whole, style, subject = (scored.view(role, sees) for sees in (None, "style", "subject"))
    judges = None if provisional else scored.view("judge")
    # Edits are made to please the guides, so guides can make a verdict worse but never better.
    deciding = [whole, judges] if judges else [whole]
    worst = max(deciding, key=lambda seen: (-seen.rank, seen.probability))
    verdict, summary = _decide(whole, worst, deciding, (style, subject), words, doubt)
    if verdict == "blended" and (closer := _closer_look(panel, text, me, worst)):
        verdict, summary = "unclear", closer
    rival = next((v for v in deciding if v.rank > 1 and lead(v.logs) >= v.fusion.usual_lead(0.4)), None)
    return Standing(
        verdict,
        summary,
        worst.rank,
        tuple(
            Candidate(panel.authors[i], *(math.exp(seen.logs[i]) for seen in (worst, style, subject)))
            for i in np.argsort(-worst.logs, kind="stable")
        ),
        opinion(style, "Style alone"),
        opinion(subject, "The subject alone"),
        opinion(judges, "The judges' panel") if judges else None,
        tuple(
            AnalystView(m.name, m.label, m.role, m.sees, _rank(scores[0], index), panel.authors[scores.argmax()])
            for m in panel.members
            if (scores := scored.standard.get(m.name)) is not None
        ),
        whole.fusion.accuracy,
        panel.authors[rival.logs.argmax()] if rival and whole.skilled and words >= FEWEST_WORDS else None,
    )


def with_pooled(alone: Standing, pooled: Standing) -> Standing:
    """The worse of a draft's standing on its own and together with what its pen name has published."""
    if _WORST_FIRST.index(pooled.verdict) < _WORST_FIRST.index(alone.verdict):
        summary = f"Pooled with what you have published: {pooled.summary} On its own the draft is {alone.verdict}."
        return replace(pooled, summary=summary, pooled=pooled.verdict)
    summary = f"{alone.summary} Pooled with what you have published, it is {pooled.verdict}."
    return replace(alone, summary=summary, pooled=pooled.verdict)


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _decide(
    whole: _View, worst: _View, deciding: list[_View], parts: tuple[_View, _View], words: int, doubt: str | None
) -> tuple[Verdict, str]:
    place = f"{ordinal(worst.rank)} of {len(worst.logs)}"
    if words < FEWEST_WORDS:
        return "unclear", (
            f"The draft is too short to judge: the analysts need {FEWEST_WORDS} words, and it has {words}. "
            "One habit or phrase can still give you away."
        )
    if not whole.skilled:
        return "unclear", (
            f"These analysts can't tell the candidates apart at this length: they get {whole.fusion.accuracy:.0%} of "
            "the candidates' own texts right. That is no cover, as someone with more of their writing might do better."
        )
    if worst.names_me:
        return "exposed", f"Stylometry would probably name you. You rank {place}."
    if worst.rank == 1:
        return "unclear", f"You rank {place}, though not by much. An analyst could well name you."
    if not all(seen.overlooks_me for seen in deciding):
        return "unclear", f"You are not the first choice, but at {place} you would be on an analyst's shortlist."
    for seen, what in zip(parts, ("style", "subject"), strict=True):
        if seen.rank == 1 and seen.skilled:
            return "unclear", f"You rank {place} overall, but the {what} alone still points at you first."
    if any(seen.resembles_me for seen in deciding):
        doubt = doubt or "the draft is still more like your writing than other people's texts are"
    if words < _FEWEST_WORDS_TO_BLEND:
        doubt = f"{words} words are too few to rely on that"
    elif (whole.fusion.truth == whole.me).sum() > 1 and not whole.is_skill(whole.fusion.recall[whole.me]):
        doubt = "these analysts often miss your known writing too, so give them more of it"
    if doubt:
        return "unclear", f"You rank {place}, but {doubt}."
    if len(deciding) == 1:
        return "unclear", f"The guides now rank you {place}. Only a final check by the judges can confirm that."
    return "blended", (
        f"These analysts do not single you out: you rank {place}. Stronger analysts, or the facts in the draft, "
        "still could."
    )


def _closer_look(panel: PanelModel, text: str, me: str, whole: _View) -> str | None:
    """Why the draft does not blend once the analysts are retrained on the writer and the nearest rivals."""
    rivals = [panel.authors[i] for i in np.argsort(-whole.logs, kind="stable") if i != whole.me]
    if len(rivals) <= _NEAREST:
        return None
    scored = _Scored(panel.among([me, *rivals[:_NEAREST]]), text, me)
    rank = min(scored.view(role).rank for role in (None, "judge"))
    if rank > shortlist(_NEAREST + 1):
        return None
    return (
        f"You rank {ordinal(whole.rank)} of {len(whole.logs)}, but {ordinal(rank)} once an analyst narrows the field "
        f"to you and the {_NEAREST} likeliest others."
    )


def _opinion(seen: _View, what: str, words: int) -> str:
    place = f"{ordinal(seen.rank)} of {len(seen.logs)}"
    if not seen.skilled or words < FEWEST_WORDS:
        return f"{what} can't tell these candidates apart at this length."
    if seen.names_me:
        return f"{what} points at you ({place})."
    if seen.overlooks_me:
        return f"{what} does not single you out ({place})."
    return f"{what} {'leans towards you' if seen.rank == 1 else 'keeps you in the running'} ({place})."


def _rank(scores: Scores, index: int) -> int:
    """Ties go against the writer."""
    return 1 + int((scores > scores[index]).sum())
