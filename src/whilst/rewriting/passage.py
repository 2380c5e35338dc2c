"""What a proposer is given: one paragraph, and the setting that it is edited in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from whilst.text.edits import Edit
from whilst.text.tagging import Sentence, tag_sentences


@dataclass(frozen=True)
class Passage:
    """One paragraph of prose. It may be hard-wrapped. Offsets, in tokens and in edits, are into `text`."""

    text: str

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return tag_sentences(self.text)


@dataclass(frozen=True)
class Setting:
    language: str = "en"
    norms: Mapping[str, str] = field(default_factory=dict)
    """For each habit, the form that the crowd prefers, such as `{"spelling": "american"}`."""
    known_words: frozenset[str] = frozenset()
    """Lower-case words that several candidates use, and so are no misspellings."""


Proposer = Callable[[Passage, Setting], Iterable[Edit]]
"""Offers every edit that it knows to be sound. Alternatives may overlap: the search picks among them."""
