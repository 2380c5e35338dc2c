"""Version 1 of saved work, field by field.

These records repeat the core's classes on purpose: those may change, and what users have saved may not. A field can
be added, with a default. Anything else needs a new version, and a way to read this one.
"""

from dataclasses import replace
from typing import Literal, Self

from pydantic import NonNegativeInt, model_validator

from whilst.corpus.sources import Entry, Sources
from whilst.formats.source import Record
from whilst.text.document import Block, BlockKind, Document, Trace
from whilst.text.prose import Run
from whilst.workspace.drafts import Draft
from whilst.workspace.people import People
from whilst.workspace.setup import Setup
from whilst.workspace.state import Data, State
from whilst.workspace.work import Work


class SavedRun(Data):
    start: NonNegativeInt
    end: NonNegativeInt
    reads: str | None = None
    marks: frozenset[str] = frozenset()
    locked: bool = False
    note: int = 0


class SavedBlock(Data):
    runs: tuple[SavedRun, ...]
    kind: BlockKind = "paragraph"
    level: int = 0
    number: int = 0
    numerals: str = "decimal"
    cell: tuple[int, int] = (0, 0)

    def restored(self) -> Block:
        return Block(**{**dict(self), "runs": tuple(Run(**dict(run)) for run in self.runs)})


class SavedTrace(Data):
    kind: str
    detail: str


class SavedDocument(Data):
    """As it was read, and not the file's bytes: anchors point at its blocks, which a later reader may cut otherwise."""

    text: str
    blocks: tuple[SavedBlock, ...]
    name: str
    format: str = "txt"
    traces: tuple[SavedTrace, ...] = ()
    dropped: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    encoding: str = "utf-8"
    includes: tuple[str, ...] = ()
    links: tuple[str, ...] = ()

    @classmethod
    def of(cls, document: Document) -> Self:
        """Traces in the text are found again."""
        outside = tuple(trace for trace in document.traces if trace.span is None)
        return cls.model_validate(replace(document, traces=outside), from_attributes=True)

    def restored(self) -> Document:
        blocks = tuple(block.restored() for block in self.blocks)
        traces = tuple(Trace(trace.kind, trace.detail) for trace in self.traces)
        return Document(**{**dict(self), "blocks": blocks, "traces": traces})


class SavedMessage(Data):
    author: str
    text: str
    display_name: str = ""
    time: float | None = None
    medium: Literal["mail", "chat", "row"] = "row"
    automated: bool = False
    signature: str = ""


class SavedPeople(Data):
    documents: tuple[tuple[str, SavedDocument], ...] = ()
    messages: tuple[tuple[SavedMessage, str, str], ...] = ()
    """Each with where it was found, and the folder that may be its sender's."""
    names: tuple[tuple[str, tuple[str, ...]], ...] = ()
    programs: frozenset[str] = frozenset()
    warnings: tuple[str, ...] = ()
    date_doubts: tuple[str, ...] = ()
    since: str | None = None
    until: str | None = None

    @model_validator(mode="after")
    def _names_everyone(self) -> Self:
        authors = {author for author, _ in self.documents} | {message.author for message, _, _ in self.messages}
        if not authors <= dict(self.names).keys():
            raise ValueError("a text has an unknown author")
        return self

    @classmethod
    def of(cls, people: People) -> Self:
        sources = people.sources
        return cls(
            documents=tuple((author, SavedDocument.of(document)) for author, document in sources.documents),
            messages=tuple(
                (SavedMessage.model_validate(entry.record, from_attributes=True), entry.name, entry.folder)
                for entry in sources.entries
            ),
            names=tuple(sources.names.items()),
            programs=sources.programs,
            warnings=sources.warnings,
            date_doubts=sources.date_doubts,
            since=people.since,
            until=people.until,
        )

    def restored(self) -> People:
        sources = Sources(
            documents=tuple((author, document.restored()) for author, document in self.documents),
            entries=tuple(Entry(Record(**dict(message)), name, folder) for message, name, folder in self.messages),
            names=dict(self.names),
            programs=self.programs,
            warnings=self.warnings,
            date_doubts=self.date_doubts,
        )
        return People(sources, self.since, self.until)


class SavedSetup(Data):
    people: SavedPeople
    me: str | None = None
    ticks: tuple[tuple[str, bool], ...] = ()
    min_words: NonNegativeInt | None = None
    apart: frozenset[frozenset[str]] = frozenset()
    published: tuple[SavedDocument, ...] = ()
    tone: Literal["formal", "neutral", "casual"] | None = None
    is_demo: bool = False

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(
            people=SavedPeople.of(setup.people),
            me=setup.me,
            ticks=tuple(setup.ticks.items()),
            min_words=setup.min_words,
            apart=setup.apart,
            published=tuple(map(SavedDocument.of, setup.published)),
            tone=setup.register,
            is_demo=setup.is_demo,
        )

    def restored(self) -> Setup:
        people = self.people.restored()
        return Setup(
            people=people,
            me=people.label_of(self.me),
            ticks=dict(self.ticks),
            min_words=self.min_words,
            apart=self.apart,
            published=tuple(document.restored() for document in self.published),
            register=self.tone,
            is_demo=self.is_demo,
        )


class SavedDraft(Data):
    opened: SavedDocument
    pasted: bool = False
    is_demo: bool = False

    @classmethod
    def of(cls, draft: Draft) -> Self:
        return cls(opened=SavedDocument.of(draft.opened), pasted=draft.pasted, is_demo=draft.is_demo)

    def restored(self) -> Draft:
        return Draft(self.opened.restored(), self.pasted, self.is_demo)


class SavedWork(Data):
    setup: SavedSetup
    draft: SavedDraft | None = None
    state: State

    @classmethod
    def of(cls, work: Work) -> Self:
        draft = SavedDraft.of(work.draft) if work.draft else None
        return cls(setup=SavedSetup.of(work.setup), draft=draft, state=work.state)

    def restored(self) -> Work:
        return Work(self.setup.restored(), self.draft.restored() if self.draft else None, self.state)
