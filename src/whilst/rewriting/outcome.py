"""A finished rewrite, and what the writer must know about it."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from whilst.exposure.findings import Check, examine
from whilst.exposure.linking import Hand
from whilst.exposure.typicality import typicality
from whilst.formats import parse
from whilst.formats.saving import save
from whilst.formats.writing import output_suffix, render
from whilst.progress import Progress, silent
from whilst.rewriting.changes import Change, edits_of
from whilst.rewriting.cost import budget_words, total_cost
from whilst.rewriting.informed import with_informed_analyst
from whilst.rewriting.pipeline import Job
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
    _inputs: tuple[str, ...] = field(default=(), repr=False, compare=False)

    @property
    def text(self) -> str:
        return apply_edits(self.draft.text, edits_of(self.changes))

    def save(self, path: str | os.PathLike[str]) -> tuple[str, ...]:
        """Write the format that the suffix names, never over an input. Returns what the format had to drop."""
        output = render(self.draft, edits_of(self.changes), Path(path).suffix)
        save(path, output.data, inputs=[self.draft, *self._inputs])
        return output.dropped


def concluded(
    job: Job,
    changes: Iterable[Change],
    *,
    notes: Iterable[str] = (),
    reworded: bool = False,
    informed: bool = False,
    seed: int | None = None,
    progress: Progress = silent,
) -> Rewrite:
    """The closing check reads what would be written, as any later check will. Only here do the judges speak."""
    draft, made = job.draft, tuple(sorted(changes, key=lambda change: change.span))
    suffix = output_suffix(draft)
    edited = replace(parse(f"edited{suffix}", render(draft, edits_of(made), suffix).data), name=draft.name)
    before, after = (examine(job.dossier, document, progress=progress) for document in (draft, edited))
    if informed:
        after = with_informed_analyst(job, edited.prose.text, after, seed, progress)
    styled = edits_of(change for change in made if change.kind != "trace")
    cost = 100 * total_cost(draft.text, styled) / max(budget_words(job.prose), 1)
    cautions = _cautions(job, before, after, edited, reworded=reworded)
    sources = (*job.pipeline.sources, *job.settings.unlike)
    inputs = tuple({path for source in sources for path in (source.name, *source.includes)})
    return Rewrite(draft, made, cost, before, after, (*cautions, *notes), inputs)


def _cautions(job: Job, before: Check, after: Check, edited: Document, *, reworded: bool) -> Iterator[str]:
    dossier = job.dossier
    if after.language != "en" and not reworded:
        yield (
            f"The draft is in {language_name(after.language)}. Outside English, only habits are edited; "
            "`whilst reword` can do more."
        )
    if other_name := [text.prose.text for text in job.settings.unlike]:
        likeness = Hand(other_name, after.language).likeness(edited.prose.text)
        if likeness.same_author:
            yield f"The result can still be tied to the other pen name's texts: {likeness.strength}."
    if not dossier.panel or not after.ranked:
        return
    if job.settings.strategy == "evade":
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
    if after.outlook and reworded:
        yield "The new wordings were not enough. Write the most revealing passages afresh, then check again."
    elif after.outlook:
        yield "Edits alone were not enough. Reword the most revealing passages (`whilst reword`), then check again."
