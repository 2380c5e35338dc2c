"""A giveaway, and the kinds that there are."""

from dataclasses import dataclass
from typing import Literal

from whilst.text.spans import Span

Kind = Literal["name", "contact", "copied", "narrowing", "slip"]

TITLES: dict[Kind, str] = {
    "name": "Your name",
    "contact": "Contact",
    "copied": "Copied",
    "narrowing": "About you",
    "slip": "Slip",
}
"""The gravest first."""

CONCLUSIVE: dict[Kind, str] = {
    "name": "your name",
    "contact": "a contact detail",
    "copied": "text copied from your known writing",
}
"""The kinds that can name a writer by themselves, as a sentence calls them."""


@dataclass(frozen=True)
class Giveaway:
    kind: Kind
    text: str
    span: Span | None
    """Where `text` stands in the document. None for what lies outside its text, such as metadata."""
    reason: str
    line: int | None = None
    """From 1, in a file that people edit as lines of text."""
    shared: bool = False
    """Whether it is a slip that the known writing has too."""

    @property
    def bars_blended(self) -> bool:
        return self.kind in CONCLUSIVE
