"""The links between texts, for a terminal."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text

from whilst.exposure.linking.evidence import Evidence
from whilst.exposure.linking.links import NO_PROOF, Link
from whilst.exposure.linking.scale import odds
from whilst.report.safe import one_line

_DETAILED = 10
_LONGEST = 160
_HEADINGS = {
    "passage": "Same passages",
    "phrase": "Rare phrases",
    "word": "Rare words",
    "slip": "Slips",
    "habit": "Habits",
    "tell": "Both overuse",
    "difference": "They differ in",
}


def show_links(console: Console, links: Sequence[Link], *, background: bool) -> None:
    """The likeliest pairs first. Past the first few, each gets one line."""
    ranked = sorted(links, key=lambda found: -found.score)
    for found in ranked[:_DETAILED]:
        _show_pair(console, found)
    for found in ranked[_DETAILED:]:
        console.print(Text(f"{found.score:+.1f}  {_names(found)}: {found.strength}"), soft_wrap=True)
    if len(ranked) > _DETAILED:
        console.print(Text("\nGive any two alone to see their evidence."))
    notes = ["Scores are log odds, from even odds. Counts are in the first text and the second.", NO_PROOF]
    if len(links) > _DETAILED:
        notes.append(f"Among {len(links):,} pairs, expect some to be linked by chance: about 3 in 100.")
    if not background and any(found.same_author for found in links):
        notes.append("To discount what everyone in this field does, give other people's writing with --corpus.")
    console.print(Text(" ".join(notes)))


def _show_pair(console: Console, found: Link) -> None:
    console.print(Text(_names(found), "bold"), soft_wrap=True)
    verdict = Text("Linked", "bold red") if found.same_author else Text("Not linked", "bold yellow")
    chances = f", {odds(found.score)}" if abs(found.score) > 0.5 else ""
    sizes = f"{found.words[0]:,} and {found.words[1]:,} words"
    console.print(
        verdict + Text(f": {found.strength} (score {found.score:+.1f}{chances}; {sizes})", "not bold default")
    )
    rows = Table.grid(padding=(0, 2), pad_edge=True)
    rows.add_column(style="dim", no_wrap=True)
    rows.add_column(overflow="fold")
    for kind, items in groupby(found.evidence, lambda evidence: evidence.kind):
        rows.add_row(_HEADINGS[kind], Text("; ".join(map(_item, items))))
    if rows.row_count:
        console.print(rows)
    console.print()


def _names(found: Link) -> str:
    return " and ".join(map(one_line, found.files))


def _item(evidence: Evidence) -> str:
    text = one_line(evidence.text[:_LONGEST]) + "…" * (len(evidence.text) > _LONGEST)
    if evidence.kind == "difference":
        return text
    shown = text if evidence.kind == "habit" else f"“{text}”"
    return f"{shown} ({evidence.counts[0]:,}, {evidence.counts[1]:,})"
