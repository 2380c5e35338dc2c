"""A writer among candidates: learnt once, then asked about any number of drafts."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from zlib import crc32

import numpy as np

from whilst import models as optional
from whilst.analysts.panel import MEMBERS, Member, Panel, PanelModel
from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import distinct, without_draft
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.exposure.dossier import Dossier
from whilst.exposure.findings import Check, examine, with_informed
from whilst.exposure.verdict import weigh
from whilst.formats import limits, parse, read
from whilst.formats.writing import output_suffix, render
from whilst.models import ModelOptions
from whilst.progress import Progress, silent
from whilst.rewriting.assistant import Assistant
from whilst.rewriting.changes import Change, edits_of
from whilst.rewriting.cost import budget_words, total_cost
from whilst.rewriting.informed import retrained, suspects
from whilst.rewriting.outcome import Rewrite, cautions, unredacted
from whilst.rewriting.planning import DEFAULT_BUDGET, Planner, Wishes
from whilst.rewriting.strategies import Strategy
from whilst.text.document import Document
from whilst.text.spans import Span
from whilst.text.tokens import normalise

Draft = Document | str | os.PathLike[str]
"""A string is the text itself. A `pathlib.Path` is a file to read."""

_ME = "you"


class Writer:
    """`me` is the writer's name in `corpus`, and `mine` more of their texts. With only `mine`, there is no rank."""

    def __init__(
        self,
        corpus: Corpus | None = None,
        me: str | None = None,
        *,
        mine: Iterable[Draft] = (),
        published: Iterable[Draft] = (),
        models: ModelOptions | None = None,
    ) -> None:
        self._corpus, self.me = _with_mine(corpus, me, [as_document(text, "your text") for text in mine])
        self._published = [as_document(text, "your published text") for text in published]
        self._models = models or ModelOptions()
        self._planners: dict[tuple[str, ...], Planner] = {}
        self._latest: tuple[Document, Planner] | None = None
        self._informed: dict[tuple[object, ...], PanelModel] = {}

    def check(
        self,
        draft: Draft,
        *,
        deep: bool = False,
        informed: bool = False,
        provisional: bool = False,
        progress: Progress = silent,
    ) -> Check:
        """Would stylometry name the writer, and why?

        `deep` adds unmasking, and `informed` an analyst who retrains on rewritten text. A `provisional` check is for
        feedback while writing: it leaves the judges out so that they can't guide, and is never `blended`.
        """
        document = as_document(draft)
        planner = self._planner(document, progress)
        found = examine(planner.dossier, document, provisional=provisional, deep=deep, progress=progress)
        return self._with_informed(planner, document, found, Wishes(), None, progress) if informed else found

    def suggest(
        self,
        draft: Draft,
        *,
        seed: int | None = None,
        most: int | None = None,
        keep: Sequence[str] = (),
        redact: bool = False,
        locked: Sequence[Span] = (),
        declined: Callable[[Change], bool] | None = None,
        models: bool = False,
        progress: Progress = silent,
    ) -> tuple[Change, ...]:
        """The changes of a blend, not yet made: traces, names and habits, then at `most` so many others, best first.

        One `seed` keeps suggestions steady as a draft changes. Nothing `locked` is touched, and nothing `declined`
        is offered. The writer's models are asked only with `models`, as they are slow.
        """
        document = as_document(draft)
        wishes = Wishes(keep=keep, redact=redact, locked=locked, declined=declined)
        assistant = self._assistant if models else None
        planner = self._planner(document, progress)
        return tuple(planner.plan(document, wishes, _random(seed), assistant=assistant, most=most, progress=progress))

    def rewrite(
        self,
        draft: Draft,
        *,
        strategy: Strategy = "blend",
        budget: float = DEFAULT_BUDGET,
        seed: int | None = None,
        keep: Sequence[str] = (),
        redact: bool = False,
        informed: bool = False,
        review: Callable[[Sequence[Change]], Iterable[Change]] | None = None,
        progress: Progress = silent,
    ) -> Rewrite:
        """Edit a draft within `budget` changed words per 100, and check the result. `review` filters the changes."""
        document = as_document(draft)
        wishes = Wishes(strategy, budget, [keep] if isinstance(keep, str) else keep, redact)
        planner = self._planner(document, progress)
        before = examine(planner.dossier, document, progress=progress)
        # Two drafts must not share their luck, or they could be linked by it.
        random = _random(seed, crc32(normalise(document.prose.text).encode("utf-8", "replace")))
        planned = planner.plan(document, wishes, random, assistant=self._assistant, progress=progress)
        planned.sort(key=lambda change: change.span)
        changes = tuple(review(planned) if review else planned)

        # The closing check reads what would be written, as any later check will.
        suffix = output_suffix(document)
        written = parse(f"edited{suffix}", render(document, edits_of(changes), suffix).data)
        edited = replace(written, name=document.name)
        after = examine(planner.dossier, edited, progress=progress)
        if informed:
            after = self._with_informed(planner, edited, after, wishes, seed, progress)
        left = unredacted(planner.dossier, edited) if redact else ()
        notes = (*left, *cautions(planner.dossier, strategy, before, after, edited), *self.notes)
        styled = edits_of(change for change in changes if change.kind != "trace")
        cost = 100 * total_cost(document.text, styled) / max(budget_words(document.prose.text), 1)
        return Rewrite(document, changes, cost, before, after, notes)

    def alternatives(self, sentence: str) -> tuple[str, ...]:
        """Other ways to say a sentence, from the writer's models. Each has passed the guards but needs reading."""
        if not self._assistant:
            return ()
        markers = self._planner(Document.from_text(""), silent).dossier.markers
        avoid = [f'the word "{m.feature}"' for m in markers if m.above and m.feature in sentence.lower().split()]
        return tuple(self._assistant.alternatives(sentence, avoid))

    @property
    def notes(self) -> tuple[str, ...]:
        """What the writer should know about their models, such as a server that did not answer."""
        return self._assistant.notes if self._assistant else ()

    @cached_property
    def _assistant(self) -> Assistant | None:
        return optional.assistant(self._models)

    @cached_property
    def _panel(self) -> Panel:
        if not self._models.embedding:
            return Panel()
        analyst = optional.embedding_analyst(self._models.embedding)
        return Panel((*MEMBERS, Member("embedding", "embedding model", analyst, "judge", "both")))

    def _planner(self, draft: Document, progress: Progress) -> Planner:
        """Fitted without the draft. Only the usual fit and the latest other one are kept."""
        if self._latest and self._latest[0] is draft:
            return self._latest[1]
        limits.check_draft(draft)
        corpus = without_draft(self._corpus, draft)
        if self.me not in corpus.documents:
            raise WhilstError(f"{draft.name}: the only known writing by {self.me} is this draft; add other texts")
        left_out = corpus.warnings[len(self._corpus.warnings) :]
        key = left_out and (*left_out, str(sum(len(d.text) for own in corpus.documents.values() for d in own)))
        if key not in self._planners:
            self._planners = {known: planner for known, planner in self._planners.items() if not known}
            self._planners[key] = Planner(Dossier(corpus, self.me, self._panel, progress, self._published))
        self._latest = draft, self._planners[key]
        return self._planners[key]

    def _with_informed(
        self, planner: Planner, draft: Document, found: Check, wishes: Wishes, seed: int | None, progress: Progress
    ) -> Check:
        panel, text = planner.dossier.panel, normalise(draft.prose.text)
        if not panel or found.rank is None:
            return found
        candidates = suspects(panel, text, self.me)
        key = found.warnings, candidates, wishes.strategy, wishes.budget
        if key not in self._informed:
            offers, usual = planner.offers(found.language), planner.dossier.rates.usual
            self._informed = {key: retrained(panel, candidates, offers, usual, wishes, _random(seed), progress)}
        seen = weigh(self._informed[key], text, found.words, self.me)
        return with_informed(found, seen)


def as_document(draft: Draft, name: str = "draft") -> Document:
    if isinstance(draft, Document):
        return draft
    return Document.from_text(draft, name) if isinstance(draft, str) else read(draft)


def _with_mine(corpus: Corpus | None, me: str | None, mine: list[Document]) -> tuple[Corpus, str]:
    if corpus is None:
        if not mine:
            raise WhilstError("give the candidates' writing (--corpus and --me), your own (--mine), or both")
        return Corpus({me or _ME: tuple(mine)}), me or _ME
    if me is None and not mine:
        raise WhilstError("say which of the corpus's authors you are (--me), or add your own writing (--mine)")
    me = _ME if me is None else resolve_author(corpus, me)
    if mine:
        warnings = list(corpus.warnings)
        documents = distinct({**corpus.documents, me: [*corpus.documents.get(me, ()), *mine]}, warnings)
        kept = {author: tuple(own) for author, own in documents.items() if own}
        corpus = replace(corpus, documents=kept, warnings=tuple(warnings))
    return corpus, me


def _random(seed: int | None, salt: int = 0) -> np.random.Generator:
    """With no seed, from the operating system, and never stored or shown."""
    return np.random.default_rng(None if seed is None else [abs(seed), salt])
