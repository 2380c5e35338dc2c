"""A finished rewrite, and what the writer must know about it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from whilst.exposure.dossier import Dossier
from whilst.exposure.findings import Check
from whilst.exposure.typicality import typicality
from whilst.formats.writing import render, save
from whilst.rewriting.changes import Change, edits_of
from whilst.rewriting.strategies import Strategy
from whilst.text.document import Document
from whilst.text.edits import apply_edits
from whilst.text.language import language_name
from whilst.text.tokens import normalise

_ATYPICAL = 0.05


@dataclass(frozen=True)
class Rewrite:
    draft: Document = field(repr=False)
    changes: tuple[Change, ...]
    """In text order, with spans into the draft's text."""
    edits_per_100_words: float
    before: Check
    after: Check
    """Its `sentences` are the passages to redraft, and its `subject_words` those that still point at the writer."""
    cautions: tuple[str, ...]

    @property
    def text(self) -> str:
        return apply_edits(self.draft.text, edits_of(self.changes))

    def save(self, path: str | os.PathLike[str]) -> tuple[str, ...]:
        """Write the format that the suffix names, never over the draft. Returns what the format had to drop."""
        output = render(self.draft, edits_of(self.changes), Path(path).suffix)
        save(path, output.data, inputs=[self.draft.name, *self.draft.includes])
        return output.dropped


def unredacted(dossier: Dossier, edited: Document) -> Iterator[str]:
    """A redaction can't cross markup or enter a locked passage, and a name can stand in a link or a command."""
    if left := {edited.text[slice(*t.span)] for t in dossier.identity.find(edited.text) if t.span}:
        yield f"This could not be redacted, so remove it yourself: {', '.join(sorted(left))}."


def cautions(dossier: Dossier, strategy: Strategy, before: Check, after: Check, edited: Document) -> Iterator[str]:
    if after.language != "en":
        yield f"The draft is in {language_name(after.language)}. Outside English, only habits are edited."
    if not dossier.panel or not after.ranked:
        return
    if strategy == "evade":
        yield (
            "Evading moves the draft away from you, and that is a signature too: an analyst who knows this tool may "
            "find you more easily than with no edits. It also moves the draft towards other people."
        )
    if len(after.candidates) == 2:
        (other,) = (candidate.name for candidate in after.candidates if candidate.name != after.me)
        yield f"With two candidates, every step away from you points at {other}, who could be blamed for this text."
    elif after.stands_out:
        when = "still" if before.stands_out == after.stands_out else "now"
        yield f"{after.stands_out} {when} stands out as a true author would, and could be blamed for this text."
    share = typicality(dossier.panel, normalise(edited.prose.text))
    if share < _ATYPICAL:
        yield (
            f"The result is less typical of the crowd than {1 - max(share, 0.01):.0%} of the candidates' own texts. "
            "That can draw attention, or show that it was edited."
        )
    if after.verdict != "blended":
        yield "Edits alone were not enough. Redraft the most revealing passages afresh, then check again."
