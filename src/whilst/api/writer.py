"""A writer among candidates: learnt once, then asked about any number of drafts."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from threading import Lock

from whilst import models as optional
from whilst.analysts.panel import MEMBERS, Member, Panel
from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import distinct, without_draft
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.exposure.dossier import Dossier
from whilst.exposure.findings import Check, examine
from whilst.formats import limits, read
from whilst.models import ModelOptions
from whilst.progress import Progress, silent
from whilst.rewriting.assistant import Assistant
from whilst.rewriting.assisted import assisted_changes
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import Register
from whilst.rewriting.informed import with_informed_analyst
from whilst.rewriting.outcome import Rewrite, concluded
from whilst.rewriting.pipeline import Job, Pipeline, seeded
from whilst.rewriting.propose.paraphrases import Paraphraser
from whilst.rewriting.settings import DEFAULT_BUDGET, Settings, Strategy
from whilst.text.document import Document
from whilst.text.spans import Span
from whilst.text.tokens import count_words, normalise
from whilst.workspace.conversation import Conversation
from whilst.workspace.supply import Supply

Draft = Document | str | os.PathLike[str]
"""A string is the text itself. A `pathlib.Path` is a file to read."""

_ME = "you"


class Writer:
    """`me` is the writer's name in `corpus`, and `mine` more of their texts. With only `mine`, there is no rank.

    `published` is what has already appeared under the drafts' pen name, which an analyst would pool with them.
    """

    def __init__(
        self,
        corpus: Corpus | None = None,
        me: str | None = None,
        *,
        mine: Iterable[Draft] = (),
        published: Iterable[Draft] = (),
        models: ModelOptions | None = None,
    ) -> None:
        own, pieces = _documents(mine, "your text"), _documents(published, "your published text")
        self._sources = (*own, *pieces, *chain.from_iterable(corpus.documents.values() if corpus else ()))
        corpus, self.me = _with_mine(corpus, me, own)
        self._corpus, self._published = _without_published(corpus, pieces), Corpus({self.me: pieces})
        self._models = models or ModelOptions()
        self._pipelines: dict[tuple[str, ...], Pipeline] = {}
        self._latest: tuple[Document, Pipeline] | None = None
        self._paraphrasing = Lock()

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
        pipeline = self._pipeline(document, progress)
        found = examine(pipeline.dossier, document, provisional=provisional, deep=deep, progress=progress)
        if not informed:
            return found
        job = pipeline.job(document, Settings(), seeded(None))
        return with_informed_analyst(job, job.prose, found, None, progress)

    def suggest(
        self,
        draft: Draft,
        *,
        strategy: Strategy = "blend",
        seed: int | None = None,
        most: int | None = None,
        keep: Sequence[str] = (),
        redact: bool = False,
        register: Register | None = None,
        locked: Sequence[Span] = (),
        declined: Callable[[Change], bool] | None = None,
        models: bool = False,
        progress: Progress = silent,
    ) -> tuple[Change, ...]:
        """A rewrite's changes, not yet made: traces, names and habits, then at `most` so many others, best first.

        One `seed` keeps suggestions steady as a draft changes. Nothing `locked` is touched, and nothing `declined`
        is offered. The writer's models are asked only with `models`, as they are slow.
        """
        document = as_document(draft)
        settings = Settings(strategy, keep=keep, redact=redact, register=register, locked=locked, declined=declined)
        job = self._pipeline(document, progress).job(document, settings, seeded(seed))
        if models and self._assistant:
            return tuple(assisted_changes(job, self._assistant, most, progress))
        return tuple(job.changes(most=most, progress=progress))

    def rewrite(
        self,
        draft: Draft,
        *,
        strategy: Strategy = "blend",
        budget: float = DEFAULT_BUDGET,
        seed: int | None = None,
        keep: Sequence[str] = (),
        redact: bool = False,
        register: Register | None = None,
        unlike: Iterable[Draft] = (),
        informed: bool = False,
        review: Callable[[Sequence[Change]], Iterable[Change]] | None = None,
        progress: Progress = silent,
    ) -> Rewrite:
        """Edit a draft within `budget` changed words per 100, and check the result. `review` filters the changes.

        `unlike` are texts under another pen name, from which the draft should move away too.
        """
        job = self._job(draft, Settings(strategy, budget, keep, redact, register, _other(unlike)), seed, progress)
        model = self._assistant
        planned = assisted_changes(job, model, None, progress) if model else job.changes(progress=progress)
        changes = review(sorted(planned, key=lambda change: change.span)) if review else planned
        return concluded(job, changes, notes=self.notes, informed=informed, seed=seed, progress=progress)

    def reword(
        self,
        draft: Draft,
        *,
        strategy: Strategy = "blend",
        budget: float = DEFAULT_BUDGET,
        seed: int | None = None,
        keep: Sequence[str] = (),
        redact: bool = False,
        register: Register | None = None,
        unlike: Iterable[Draft] = (),
        locked: Sequence[Span] = (),
        settled: Iterable[str] = (),
        paraphraser: Paraphraser | None = None,
        progress: Progress = silent,
    ) -> Conversation:
        """Start a conversation in which the writer confirms a new wording for one passage at a time.

        Wordings come from the `paraphraser`, by default that of the writer's models, and from the rules. `budget`
        bounds the rule edits that follow. `settled` is an earlier conversation's, to carry on from.
        """
        settings = Settings(strategy, budget, keep, redact, register, _other(unlike), locked)
        model = paraphraser or self._paraphraser
        job = self._job(draft, settings, seed, progress)
        if job.mismatch:
            raise WhilstError(f"{job.draft.name}: {job.mismatch} Gather known writing in the draft's language.")
        supply = Supply(model, int(seeded(None).integers(2**31)) if seed is None else seed, self._paraphrasing)
        return Conversation(job, supply, settled, seed)

    def dossier(self, draft: Document) -> Dossier:
        """For front ends: all that is known of the writer and the crowd, learnt without the draft."""
        return self._pipeline(draft, silent).dossier

    def alternatives(self, sentence: str) -> tuple[str, ...]:
        """Other ways to say a sentence, from the writer's models. Each has passed the guards but needs reading."""
        if not self._assistant:
            return ()
        markers = self.dossier(Document.from_text("")).markers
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
    def _paraphraser(self) -> Paraphraser | None:
        return optional.paraphraser(self._models)

    @cached_property
    def _panel(self) -> Panel:
        if not self._models.embedding:
            return Panel()
        analyst = optional.embedding_analyst(self._models.embedding)
        return Panel((*MEMBERS, Member("embedding", "embedding model", analyst, "judge", "both")))

    def _job(self, draft: Draft, settings: Settings, seed: int | None, progress: Progress) -> Job:
        document = as_document(draft)
        text = normalise(document.prose.text)
        if not count_words(text):
            raise WhilstError(f"{document.name}: it has no words to check")
        # Two drafts must not share their secret aim, or they could be linked by it.
        return self._pipeline(document, progress).job(document, settings, seeded(seed, text))

    def _pipeline(self, draft: Document, progress: Progress) -> Pipeline:
        """Fitted without the draft. Only the usual fit and the latest other one are kept."""
        if self._latest and self._latest[0] is draft:
            return self._latest[1]
        limits.check_draft(draft)
        corpus, published = without_draft(self._corpus, draft), without_draft(self._published, draft)
        if self.me not in corpus.documents:
            raise WhilstError(f"{draft.name}: the only known writing by {self.me} is this draft; add other texts")
        key: tuple[str, ...] = ()
        if corpus is not self._corpus or published is not self._published:
            key = tuple(text.text for part in (corpus, published) for own in part.documents.values() for text in own)
        if key not in self._pipelines:
            self._pipelines = {known: pipeline for known, pipeline in self._pipelines.items() if not known}
            dossier = Dossier(corpus, self.me, self._panel, progress, published.documents.get(self.me, ()))
            self._pipelines[key] = Pipeline(dossier, self._sources)
        self._latest = draft, self._pipelines[key]
        return self._pipelines[key]


def as_document(draft: Draft, name: str = "draft") -> Document:
    if isinstance(draft, Document):
        return draft
    return Document.from_text(draft, name) if isinstance(draft, str) else read(draft)


def _with_mine(corpus: Corpus | None, me: str | None, mine: Sequence[Document]) -> tuple[Corpus, str]:
    """The corpus with the writer's further texts among theirs, and the writer's name in it."""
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


def _without_published(corpus: Corpus, published: Sequence[Document]) -> Corpus:
    """An analyst who already knew those pieces to be the writer's would have nothing left to find out."""
    for piece in published:
        if (rest := without_draft(corpus, piece)) is not corpus:
            warning = f"left {piece.name} out of the known writing: it is published under the pen name"
            corpus = replace(rest, warnings=(*corpus.warnings, warning), withheld=corpus.withheld)
    return corpus


def _documents(texts: Iterable[Draft], name: str) -> tuple[Document, ...]:
    """One text on its own is not taken for a list of its letters."""
    return tuple(
        as_document(text, name) for text in ([texts] if isinstance(texts, str | os.PathLike | Document) else texts)
    )


def _other(texts: Iterable[Draft]) -> tuple[Document, ...]:
    return _documents(texts, "the other pen name's text")
