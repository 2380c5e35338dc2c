"""What gives a writer away besides style."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

import regex

from whilst.formats.builder import AUTHOR_FIELD, removal
from whilst.formats.links import find_tracking
from whilst.text.contacts import find_contacts
from whilst.text.document import Document, Trace
from whilst.text.hidden import find_hidden
from whilst.text.spans import Span, SpanSet

_HOME_FOLDER = re.compile(r"(?:(?<![\w.])/(?:home|Users)/|\b[A-Z]:[\\/]Users[\\/])[\w.-]+")
_FULL_NAME = regex.compile(r"\b\p{Lu}[\w'’.-]*(?: \p{Lu}[\w'’.-]*){0,3} \p{Lu}[\w'’-]+")
_ROUTINE = re.compile(
    r"(?:\w*date|created|modified|producer|creatortool|generator|app(?:lication|version)|format|language"
    r"|revision|totaltime|template|editing-\w+|pdfversion|xmptk|part|conformance): ",
    re.IGNORECASE,
)
"""What every file has, and so is listed after what may be the writer's own."""
_MOST_NAMES = 50
_EXAMPLES = 6
_EXAMPLE_LENGTH = 70


@dataclass(frozen=True, slots=True)
class TraceGroup:
    """Traces of one kind, as one line of a report."""

    kind: str
    count: int
    detail: str
    removed: bool
    """Whether `rewrite` and `clean` always take them out."""
    details: tuple[str, ...] = ()
    """Every one, whole. `detail` has the first few, cut short."""

    def __str__(self) -> str:
        return f"{self.kind}{f' ({self.count})' if self.count > 1 else ''}: {self.detail}"


@lru_cache(maxsize=1)
def find_traces(document: Document) -> tuple[Trace, ...]:
    """Every trace, with those outside the text first. Their fixes don't overlap."""
    found = list(document.traces)
    for search in _tracking, _hidden, _contacts, partial(_authors_named, document.traces):
        going = SpanSet(piece.span for trace in found if trace.fix for piece in trace.fix.replacements)
        found += [trace for trace in search(document.text) if not (trace.span and going.overlaps(trace.span))]
    return tuple(sorted(found, key=lambda trace: trace.span or Span(-1, -1)))


def summarise_traces(traces: Iterable[Trace]) -> tuple[TraceGroup, ...]:
    groups: dict[tuple[str, bool], Counter[str]] = defaultdict(Counter)
    for trace in traces:
        groups[trace.kind, trace.removed][" ".join(trace.detail.split())] += 1
    return tuple(
        TraceGroup(kind, counts.total(), _examples(details), removed, tuple(details))
        for (kind, removed), counts in groups.items()
        if (details := sorted(counts, key=lambda detail: bool(_ROUTINE.match(detail))))
    )


def _examples(details: list[str]) -> str:
    shown = [text if len(text) <= _EXAMPLE_LENGTH else f"{text[: _EXAMPLE_LENGTH - 1]}…" for text in details]
    more = [f"and {len(details) - _EXAMPLES} more"] if len(details) > _EXAMPLES else []
    return "; ".join(shown[:_EXAMPLES] + more)


def _tracking(text: str) -> Iterator[Trace]:
    for span, rest, parameters in find_tracking(text):
        yield removal("tracking parameter", parameters, span, rest)


def _hidden(text: str) -> Iterator[Trace]:
    for span, plain in find_hidden(text):
        character = text[span.start]
        name = f"U+{ord(character):04X} {unicodedata.name(character, 'control character').lower()}"
        if re.fullmatch(r"\w", plain):
            yield removal("look-alike letter", f"{name} for {plain}", span, plain)
        else:
            yield removal("odd space" if plain else "invisible character", name, span, plain)


def _authors_named(traces: Iterable[Trace], text: str) -> Iterator[Trace]:
    """Where the text itself gives a name that the file's author fields hold."""
    fields = (trace.detail.partition(":")[2] for trace in traces if trace.kind == AUTHOR_FIELD)
    names = sorted({name for field in fields for name in _FULL_NAME.findall(field)})[:_MOST_NAMES]
    for name in names:
        *given, last = map(re.escape, name.split())
        # As it is written in prose, in a reference, in an address and in a citation's key.
        forms = r"[\s._~-]{0,2}".join([*given, last]), rf"{last},\s{given[0]}", rf"{last}(?=[:_]?(?:19|20)\d\d)"
        for match in re.finditer(rf"(?i)(?<![^\W_])(?:{'|'.join(forms)})(?![^\W\d_])", text):
            yield Trace("name from an author field", match[0], Span(*match.span()))


def _contacts(text: str) -> Iterator[Trace]:
    for span, kind in find_contacts(text):
        yield Trace(kind, text[span.start : span.end], span)
    for match in _HOME_FOLDER.finditer(text):
        yield Trace("file path", match[0], Span(*match.span()))
