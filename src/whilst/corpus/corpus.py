"""The candidates and their known writing."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from whilst.text.document import Document


@dataclass(frozen=True)
class Corpus:
    documents: Mapping[str, tuple[Document, ...]]
    """Each author's documents, in the order found. Neighbours often share a subject, which folds rely on."""
    warnings: tuple[str, ...] = ()
    """What was skipped or left out, and why."""
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What else an author is called: display names and addresses from mail, and aliases."""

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
