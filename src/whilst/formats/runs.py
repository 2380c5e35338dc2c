"""What the readers of Markdown and LaTeX share: both point into a source that they leave as it is."""

import re
from collections.abc import Iterable
from dataclasses import replace

from whilst.text.document import Trace
from whilst.text.prose import OPAQUE, Run
from whilst.text.spans import Span

_REST_OF_LINE = re.compile(r"[ \t]*(\r\n?|\n|\Z)?")


def tidied(text: str, runs: Iterable[Run]) -> tuple[Run, ...]:
    """A block's runs, joined where they touch and trimmed at its edges. Empty if it has nothing but code or maths."""
    joined: list[Run] = []
    for run in runs:
        last = joined[-1] if joined else None
        if last and last.reads is run.reads is None and last.end == run.start and last.locked == run.locked:
            joined[-1] = replace(last, end=run.end)
        elif run.start < run.end or run.reads:
            joined.append(run)
    shown = [text[run.start : run.end] if run.reads is None else run.reads for run in joined]
    if not any(part.replace(OPAQUE, "").strip() for part in shown):
        return ()
    filled = [index for index, part in enumerate(shown) if part.strip()]
    first, last_index = filled[0], filled[-1]
    if joined[first].reads is None:
        joined[first] = replace(joined[first], start=joined[first].end - len(shown[first].lstrip()))
    if joined[last_index].reads is None:
        spaces = len(shown[last_index]) - len(shown[last_index].rstrip())
        joined[last_index] = replace(joined[last_index], end=joined[last_index].end - spaces)
    return tuple(joined[first : last_index + 1])


def with_its_line(text: str, span: Span) -> Span:
    """The span, or its whole line if it stands alone there. An emptied line would split a paragraph."""
    start = span.start
    while start and text[start - 1] in " \t":
        start -= 1
    rest = _REST_OF_LINE.match(text, span.end)
    if not rest or (start and text[start - 1] not in "\r\n"):
        return span
    return Span(span.start if rest[1] is None else start, rest.end())


def outermost(traces: Iterable[Trace]) -> list[Trace]:
    """In order, and without those that start inside one that is removed."""
    kept, end = [], 0
    placed = [(trace.span, trace) for trace in traces if trace.span]
    for span, trace in sorted(placed, key=lambda pair: (pair[0].start, -pair[0].end)):
        if span.start >= end:
            kept.append(trace)
            end = span.end if trace.fix else end
    return kept
