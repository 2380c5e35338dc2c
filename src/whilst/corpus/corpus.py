"""The candidates and their known writing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from whilst.text.document import Document

CHAT = "chat"
"""The format of a document that is made of chat messages."""


@dataclass(frozen=True, slots=True)
class Absent:
    """Someone who is in the sources, but is no candidate."""

    reason: str
    """What left them out, such as `--min-words 1000`."""
    names: tuple[str, ...] = ()
    words: int = 0


@dataclass(frozen=True)
class Corpus:
    documents: Mapping[str, tuple[Document, ...]]
    """Each author's documents, in the order found. Neighbours often share a subject, which folds rely on."""
    warnings: tuple[str, ...] = ()
    """What was skipped or left out, and why."""
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What else an author is called: display names and addresses from mail, and aliases."""
    left_out: Mapping[str, Absent] = field(default_factory=dict)
    automated: frozenset[str] = frozenset()
    """The authors that are programs, to judge by their addresses and headers."""
    chosen: bool = False
    """Whether a filter has settled how little text a candidate may have."""
    signatures: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What was cut from the end of each sender's mails, the commonest first."""
    withheld: Mapping[str, tuple[Document, ...]] = field(default_factory=dict)
    """The documents that were left out or cut for holding the draft, as they were."""

    @classmethod
    def from_texts(cls, texts: Mapping[str, Iterable[str]]) -> "Corpus":
        """A corpus from each author's plain texts."""
        return cls(
            {
                author: tuple(Document.from_text(text, f"{author}/{n}") for n, text in enumerate(own, 1))
                for author, own in texts.items()
            }
        )

    @cached_property
    def authors(self) -> tuple[str, ...]:
        return tuple(sorted(self.documents))

    def chat_share(self, author: str) -> float:
        """How much of an author's known writing is chat, from 0 to 1."""
        own = self.documents[author]
        chat = sum(len(document.text) for document in own if document.format == CHAT)
        return chat and chat / sum(len(document.text) for document in own)
