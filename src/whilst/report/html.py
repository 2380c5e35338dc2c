"""A check as one HTML file that needs nothing else: no script, font or picture from anywhere."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePath
from typing import TYPE_CHECKING

from whilst.exposure.advice import NO_POINTER
from whilst.exposure.findings import Check
from whilst.exposure.passages import Revealing
from whilst.exposure.verdict import Candidate, ordinal
from whilst.report.giveaways import other_traces, sections
from whilst.report.safe import printable
from whilst.text.document import Document
from whilst.text.spans import Span

if TYPE_CHECKING:
    from jinja2 import Environment

_MOST_CANDIDATES = 10
_MARKED_TELLS = 8
"""Further down the ranking they are weak, and marking them all would mark every other word."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A part of the draft to highlight, and why."""

    span: Span
    kind: str
    note: str


def html_report(draft: Document, found: Check) -> str:
    """The page for a check of `draft`. It holds the whole draft and the candidates' names."""
    template = _environment().get_template("report.html")
    return template.render(
        found=found,
        file=PurePath(found.file).name,
        ranked=found.ranked,
        leaders=_leaders(found, _MOST_CANDIDATES),
        stretches=_stretches(draft.text, [*marks_of(found), *_giveaway_marks(found)]),
        giveaways=sections(found.giveaways),
        traces=other_traces(found),
        passages=[(one, _stretches(*_pointed(draft, one))) for one in found.sentences],
        no_pointer=NO_POINTER,
    )


def marks_of(found: Check) -> Iterator[Mark]:
    """Everything in the draft that the check points at. Marks can overlap."""
    crowd = "the others" if found.candidates else "the language at large"
    for sentence in found.sentences:
        yield Mark(sentence.span, "sentence", "One of the sentences that sound most like you.")
    for tell in [tell for tell in found.tells if tell.change < 0][:_MARKED_TELLS]:
        rates = f"{tell.writer_rate:.1f} times in 1,000 words, {crowd} {tell.crowd_rate:.1f}"
        note = f"You use “{tell.feature}” {rates}. Remove {-tell.change} of the {len(tell.spans)} here. {tell.advice}"
        yield from (Mark(span, "tell", note) for span in tell.spans)
    for habit in found.habits:
        yield from (Mark(span, "habit", f"A habit of yours, {habit.feature}: {habit.change}.") for span in habit.spans)
    for phrase in found.phrases:
        note = f"“{phrase.text}” is a rare phrase that your own writing has too."
        yield from (Mark(span, "phrase", note) for span in phrase.spans)
    for trace in found.traces:
        if trace.span:
            yield Mark(trace.span, "trace", f"A trace, {trace.kind}: {trace.detail}")


def _giveaway_marks(found: Check) -> Iterator[Mark]:
    return (Mark(one.span, "giveaway", one.reason) for one in found.giveaways if one.span)


def _pointed(draft: Document, passage: Revealing) -> tuple[str, list[Mark]]:
    """A passage as the file has it, with its pointers marked."""
    start, end = passage.span
    marks = [
        Mark(Span(max(span.start, start) - start, min(span.end, end) - start), "tell", pointer.instead)
        for pointer in passage.pointers
        for span in pointer.spans
    ]
    return draft.text[start:end], marks


def _leaders(found: Check, most: int) -> list[tuple[int, Candidate]]:
    """With their places: the likeliest candidates, the writer, and whoever leads on style or on subject."""
    kept = {found.me, *(opinion.first for opinion in (found.style, found.subject) if opinion)}
    return [(place, one) for place, one in enumerate(found.candidates, 1) if place <= most or one.name in kept]


def _stretches(text: str, marks: list[Mark]) -> Iterator[tuple[str, list[Mark]]]:
    """The text cut wherever a mark starts or ends, each part with the marks that cover it."""
    starting = defaultdict(list)
    for mark in marks:
        starting[mark.span.start].append(mark)
    covering: list[Mark] = []
    for start, end in pairwise(sorted({0, len(text), *(edge for mark in marks for edge in mark.span)})):
        covering = [mark for mark in covering + starting[start] if mark.span.end > start]
        part = text[start:end].removesuffix("\r") if text.startswith("\r\n", end - 1) else text[start:end]
        yield part.replace("\r\n", "\n").replace("\r", "\n"), covering


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("whilst.report", "html_parts"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Markup is a subclass of str, and is the template's own.
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters["ordinal"] = ordinal
    return environment
