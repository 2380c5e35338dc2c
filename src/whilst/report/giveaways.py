"""Giveaways as the terminal and the page list them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from whilst.exposure.findings import Check
from whilst.exposure.giveaways import TITLES, Giveaway
from whilst.exposure.giveaways.kinds import Kind
from whilst.exposure.traces import TraceGroup, summarise_traces
from whilst.text.spans import SpanSet

_MOST_LINES = 6
_LONGEST = 400
_WHAT_TO_DO: dict[Kind, str] = {
    "name": "Take it out. `whilst rewrite --redact` does that for you.",
    "contact": "Take out any that lead to you. `--redact` takes those that it knows are yours.",
    "copied": "Say it afresh. Changing a word or two will not beat a search.",
    "narrowing": "Ask how many people each is true of. Cut it or blur it: whilst never edits these facts.",
    "slip": "Correct them, above all those that you have made before.",
}


class Entry(NamedTuple):
    text: str
    where: str
    reason: str


class Section(NamedTuple):
    title: str
    what_to_do: str
    entries: list[Entry]


def sections(giveaways: Iterable[Giveaway]) -> list[Section]:
    """One for each kind. A giveaway that comes several times is one entry."""
    kinds: dict[Kind, dict[tuple[str, str], list[Giveaway]]] = defaultdict(lambda: defaultdict(list))
    for one in giveaways:
        kinds[one.kind][" ".join(one.text.split()), one.reason].append(one)
    return [
        Section(TITLES[kind], _WHAT_TO_DO[kind], [Entry(_cut(t), _where(same), r) for (t, r), same in found.items()])
        for kind, found in kinds.items()
    ]


def other_traces(found: Check) -> tuple[TraceGroup, ...]:
    """Those that are not already listed as a name or a contact detail."""
    listed = SpanSet(one.span for one in found.giveaways if one.span and one.kind in ("name", "contact"))
    return summarise_traces(one for one in found.traces if one.removed or not (one.span and listed.overlaps(one.span)))


def _where(same: list[Giveaway]) -> str:
    lines = list(dict.fromkeys(str(one.line) for one in same if one.line))
    if not lines or len(lines) > _MOST_LINES:
        return f"{len(same)} times" if len(same) > 1 else ""
    return f"line{'s' * (len(lines) > 1)} {', '.join(lines)}"


def _cut(text: str) -> str:
    """A copied page is known by its ends."""
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]} … {text[-_LONGEST // 4 :]}"
