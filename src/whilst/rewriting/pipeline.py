"""The one path from a draft to its changes: traces, new wordings, the writer's name, habits, then the rules' edits."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from zlib import crc32

import numpy as np

from whilst.analysts.panel import PanelModel
from whilst.exposure.dossier import Dossier
from whilst.exposure.findings import language_of
from whilst.exposure.traces import find_traces
from whilst.progress import Progress, silent
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import Fences, Register, detect_register, protected_spans, touches
from whilst.rewriting.cost import budget_words, total_cost
from whilst.rewriting.goals import Goal, Persona
from whilst.rewriting.offers import Offer, Offers
from whilst.rewriting.overlay import Overlay, layered
from whilst.rewriting.passages import sections
from whilst.rewriting.placing import anchors, place
from whilst.rewriting.redaction import redact, redact_markup
from whilst.rewriting.search import Gains, Section, pick_edits
from whilst.rewriting.settings import Settings
from whilst.text.document import Document
from whilst.text.edits import Edit, EditKind, apply_edits
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import normalise

_REASONS = {
    "wording": "your confirmed wording",
    "model": "a language model's rewording: check that it says what you mean",
}
_REGISTER_SAMPLE = 20_000
_CUT_MARGIN = 200


def seeded(seed: int | None, salt: str = "") -> np.random.Generator:
    """With no seed, from the operating system, and never stored or shown."""
    return np.random.default_rng(None if seed is None else [abs(seed), crc32(salt.encode("utf-8", "replace"))])


class Pipeline:
    """What all of one writer's drafts share."""

    def __init__(self, dossier: Dossier, sources: Sequence[Document] = ()) -> None:
        """`sources` are all the documents that were given, including any that the dossier left out."""
        self.dossier, self.sources = dossier, sources
        self.offers = cache(self._offers)
        self.retrained: dict[tuple[frozenset[str], Settings], PanelModel] = {}
        """The latest informed analyst, by the candidates and the settings that it was trained on."""
        self._writer = Persona.writer(dossier)
        self._pen_name = lru_cache(1)(partial(Persona.pen_name, dossier))

    def job(self, draft: Document, settings: Settings, random: np.random.Generator) -> "Job":
        goals = self._writer.goals(settings.strategy, random)
        if settings.unlike:
            goals += self._pen_name(tuple(text.prose.text for text in settings.unlike)).goals("unlike", random)
        return Job(self, draft, settings, goals)

    def _offers(self, language: str, register: Register) -> Offers:
        habits = self.dossier.habits
        return Offers(language, register, habits.norms if language == self.dossier.language else {}, habits.known_words)


class Job:
    """The work on one draft. Edits are in the offsets of its prose, and changes in those of its text."""

    def __init__(self, pipeline: Pipeline, draft: Document, settings: Settings, goals: Sequence[Goal]) -> None:
        self.pipeline, self.draft, self.settings, self.goals = pipeline, draft, settings, goals
        self.dossier, self.prose = pipeline.dossier, draft.prose.text
        self.language, self.mismatch = language_of(pipeline.dossier, normalise(self.prose))
        self.register = settings.register or detect_register(self.prose[:_REGISTER_SAMPLE], self.language)
        self.offers = pipeline.offers(self.language, self.register)
        self.budget = math.floor(settings.budget * budget_words(self.prose) / 100 + 1e-9)
        self._locked = SpanSet(settings.locked)
        self._fences = lru_cache(2)(lambda text: Fences(text, settings.keep))

    def changes(
        self,
        wordings: Mapping[Span, Edit] | None = None,
        *,
        spent: int = 0,
        most: int | None = None,
        progress: Progress = silent,
    ) -> list[Change]:
        """With the search's in the order picked. Each of `wordings` takes in the edits that fall in its passage."""
        progress("Finding edits", 0, 1)
        wordings = dict(sorted((wordings or {}).items()))
        reworded = Overlay(self.prose, list(wordings.values()))
        passages = [reworded.raised(span) for span in wordings]

        def home(edit: Edit) -> int | None:
            index = bisect_right(passages, edit.span.start, key=lambda span: span.end)
            return index if index < len(passages) and passages[index].overlaps(edit.span) else None

        def allowed(edit: Edit) -> bool:
            own = edit.span if (index := home(edit)) is None else passages[index]
            return own.start <= edit.span.start and edit.span.end <= own.end and bool(self.change(reworded.lower(edit)))

        budget = self.budget - spent
        tidying = self._tidying(reworded.text, budget, allowed)
        picks = self._styling(reworded.text, tidying, budget, allowed, most, progress)

        changes, inside = [], defaultdict(list)
        for edit, offer, gain in [*((edit, None, 0.0) for edit in tidying), *picks]:
            if (index := home(edit)) is not None:
                inside[index, bool(offer)].append(edit)
            elif change := self.change(reworded.lower(edit), gain):
                rate = self.dossier.rates.most_telling(offer.takes, offer.brings) if offer else None
                changes.append(replace(change, rate=rate))
        for index, wording in enumerate(wordings.values()):
            edited = _with_edits(wording, reworded, layered([inside[index, False], inside[index, True]]))
            changes += filter(None, [self.change(edited) or self.change(wording)])
        return self._in_markup() + changes

    def change(self, edit: Edit, effect: float = 0.0) -> Change | None:
        """An edit of the prose as a change to the document, unless markup or the writer rules it out."""
        lifted = self.draft.prose.lift(edit)
        return self._if_wanted(lifted, effect) if lifted else None

    def anchors(self, passage: Span) -> list[Span]:
        """What a wording of the passage must repeat, in order. That includes its part of a longer quotation."""
        start, end = passage
        fixed = [
            span for span in self._protected.spans if span.overlaps(passage) and (span.start < start or span.end > end)
        ]
        fixed = [Span(max(span.start, start), min(span.end, end)) for span in fixed]
        if self._locked.overlaps(self.draft.prose.to_source(passage)):
            letters = (Span(at, at + 1) for at in range(start, end))
            locked = (span for span in letters if self._locked.overlaps(self.draft.prose.to_source(span)))
            # Spans that only touch would stay apart, so each reaches one further and is cut back.
            merged = SpanSet(Span(span.start, span.end + 1) for span in locked).spans
            fixed += (Span(span.start, span.end - 1) for span in merged)
        return anchors(self.draft.prose, passage, fixed)

    def reworded(self, passage: Span, wording: str, kind: EditKind = "wording") -> Edit | None:
        """The edit that puts a wording in a passage's place. None if it changes nothing, or doesn't fit the markup."""
        pieces = place(self.draft.prose, passage, wording, self.anchors(passage))
        edit = Edit(tuple(pieces or ()), kind, f"{kind}.passage", _REASONS[kind], passage)
        return edit if pieces and self.change(edit) else None

    def tidied(self, wording: str) -> tuple[str, list[Offer]]:
        """A wording with the crowd's habits, and the edits that the rules then offer in it alone."""
        fences = Fences(wording, self.settings.keep)
        text = apply_edits(wording, [offer.edit for offer in self.offers.habits(wording) if fences.allow(offer.edit)])
        fences = Fences(text, self.settings.keep)
        return text, [offer for offer in self.offers.rules(text) if not offer.edit.choice and fences.allow(offer.edit)]

    @cached_property
    def _protected(self) -> SpanSet:
        return protected_spans(self.prose)

    def _if_wanted(self, edit: Edit, effect: float = 0.0) -> Change | None:
        change, declined = Change.of(self.draft.text, edit, effect), self.settings.declined
        return None if touches(edit, self._locked) or (declined and declined(change)) else change

    def _in_markup(self) -> list[Change]:
        """Traces, and the writer's name where the prose doesn't reach. A link that has the name goes whole."""
        names = redact_markup(self.draft, self.dossier.identity) if self.settings.redact else []
        redacted = [change for edit in names if (change := self._if_wanted(edit))]
        going = SpanSet(piece.span for change in redacted for piece in change.edit.replacements)
        fixes = (trace.fix for trace in find_traces(self.draft) if trace.fix and not touches(trace.fix, going))
        return [*filter(None, map(self._if_wanted, fixes)), *redacted]

    def _tidying(self, text: str, budget: int, allowed: Callable[[Edit], bool]) -> list[Edit]:
        """Redactions, whatever they cost, then each habit in the whole draft, if the budget lasts for all of it."""
        kept = list(filter(allowed, redact(text, self.dossier.identity))) if self.settings.redact else []
        taken = SpanSet(piece.span for edit in kept for piece in edit.replacements)
        fences, budget, habits = self._fences(text), budget - total_cost(text, kept), defaultdict(list)
        for offer in self.offers.habits(text):
            if fences.allow(offer.edit) and not touches(offer.edit, taken) and allowed(offer.edit):
                habits[offer.edit.rule].append(offer)
        for offers in habits.values():
            if (cost := sum(offer.cost for offer in offers)) <= max(budget, 0):
                kept += (offer.edit for offer in offers)
                budget -= cost
        return kept

    def _styling(
        self,
        original: str,
        tidying: list[Edit],
        budget: int,
        allowed: Callable[[Edit], bool],
        most: int | None,
        progress: Progress,
    ) -> list[tuple[Edit, Offer, float]]:
        """The rules' edits, which are found on the tidied text and returned in the offsets of `original`."""
        if self.mismatch:
            return []
        tidied = Overlay(original, tidying)
        text, fences = tidied.text, self._fences(tidied.text)
        parts = []
        for span in sections(text, self.language):
            # A site of a choice that is in a quotation is not the writer's, and so does not hold the choice back.
            offers = [
                o for o in self._rules(text, span) if not o.edit.choice or fences.allow(o.edit.shifted(span.start))
            ]
            parts += [Section(text, span, offers, self.goals)] if offers else []
        taken: set[int] = set()

        def usable(edit: Edit) -> bool:
            return fences.allow(edit) and allowed(tidied.lower(edit))

        left = budget - total_cost(original, tidying)
        owed = self._kept_sides(parts) if original != self.prose else ()
        picks = pick_edits(parts, left, usable, self.dossier.rates.usual, owed, most, progress)
        lowered = {}
        for offer in picks:
            edit = tidied.lower(offer.edit)
            # Two edits can each take in the same mended word, and then only the first is made.
            places = {at for piece in edit.replacements for at in range(piece.start, piece.end)}
            if taken.isdisjoint(places):
                lowered[offer] = edit
                taken |= places
        if not most:
            _trim(original, tidying, lowered, picks, budget)
        return [(edit, offer, picks[offer]) for offer, edit in lowered.items()]

    def _kept_sides(self, sections: Sequence[Section]) -> set[str]:
        """The sides of choices from which only new wordings depart, and the writer never did."""
        fences = self._fences(self.prose)
        before = {o.edit.choice for o in self.offers.rules(self.prose) if o.edit.choice and fences.allow(o.edit)}
        return {offer.edit.choice for section in sections for offer in section.offers} - before

    def _rules(self, text: str, span: Span) -> list[Offer]:
        """Where a section starts or ends in the middle of an endless sentence, the rules would misread it."""
        start, end = (_CUT_MARGIN * (0 < edge < len(text) and text[:edge].rstrip(" ")[-1:].isalnum()) for edge in span)
        offers = self.offers.rules(text[slice(*span)])
        inner = range(start, span.end - span.start - end + 1)
        return (
            [o for o in offers if o.edit.span.start in inner and o.edit.span.end in inner] if start or end else offers
        )


def _with_edits(wording: Edit, reworded: Overlay, edits: Sequence[Edit]) -> Edit:
    """A wording and the edits that were then made to it, as one edit of the original."""
    if not edits:
        return wording
    pieces = tuple(sorted(piece for edit in edits for piece in edit.replacements))
    merged = layered([[wording], [reworded.lower(replace(wording, replacements=pieces, context=None))]])
    return replace(wording, replacements=tuple(sorted(piece for edit in merged for piece in edit.replacements)))


def _trim(text: str, tidying: list[Edit], edits: dict[Offer, Edit], gains: Gains, budget: int) -> None:
    """Edits side by side can count for more than they did apart, so the last word goes to a count of the whole."""
    while edits and (over := total_cost(text, layered([tidying, edits.values()])) - budget) > 0:
        while edits and over > 0:
            worst = min(edits, key=lambda offer: (bool(offer.edit.choice), gains[offer]))
            side = worst.edit.choice
            for offer in [offer for offer in edits if offer is worst or (side and offer.edit.choice == side)]:
                over -= offer.cost
                del edits[offer]
