"""Checks and rewrites for a terminal. Users' text is never read as markup."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import shorten

from rich.console import Console
from rich.table import Table
from rich.text import Text

from whilst.exposure.findings import Check
from whilst.exposure.traces import summarise_traces
from whilst.exposure.verdict import ordinal
from whilst.report.safe import one_line, printable
from whilst.rewriting.changes import Change
from whilst.rewriting.outcome import Rewrite
from whilst.text.document import Document

_WIDEST = 110
_COLOURS = {"exposed": "bold red", "unclear": "bold yellow", "blended": "bold cyan"}
_CONTEXT = 32


def terminal(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = min(console.width if console.is_terminal else 100, _WIDEST)
    return console


def show_check(console: Console, found: Check) -> None:
    console.print(Text(f"{one_line(found.file)}: {found.words:,} words", "dim"))
    console.print(_verdict(found))
    rows = _standing(found)
    if rows:
        console.print(_rows(rows))
    if found.tells:
        console.print()
        console.print(_tells(found))
    console.print()
    console.print(_rows([*_reasons(found), *_traces(found)]))


def show_rewrite(console: Console, done: Rewrite, output: str, dropped: Sequence[str], most: int | None = None) -> None:
    """`most` limits how many edits are listed."""
    edits = [change for change in done.changes if change.kind not in ("trace", "habit")]
    console.print(Text(f"{one_line(done.draft.name)} -> {one_line(output)}", "bold"))
    for change in edits[:most]:
        console.print(Text("  ").append(in_context(done.draft.text, change)), no_wrap=True, overflow="ellipsis")
    if most is not None and len(edits) > most:
        console.print(f"  and {len(edits) - most} more")
    habits = Counter(change.reason for change in done.changes if change.kind == "habit")
    removed = summarise_traces(trace for trace in done.before.traces if trace.removed)
    rows = [
        ("Edits", f"{len(edits) + habits.total()}, changing {done.edits_per_100_words:.1f} words in 100"),
        *_labelled("Habits", (f"{reason} ({count})" for reason, count in habits.most_common())),
        *_labelled("Removed", map(str, removed)),
        *_labelled("Dropped", dropped),
    ]
    console.print()
    console.print(_rows([*rows, ("Before", _verdict(done.before)), ("After", _verdict(done.after))]))
    after = done.after
    rows = [*_standing(after), *_labelled("Caution", done.cautions), *_traces(after)]
    if after.verdict != "blended":
        rows += [row for row in _reasons(after) if row[0] in ("Subject words", "Redraft", "")]
    console.print(_rows(rows))


def in_context(text: str, change: Change, width: int = _CONTEXT) -> Text:
    """The change among its neighbours, as [-old-]{+new+}, which reads without colour too."""
    start, end = change.span
    line = Text(_flat(text[max(0, start - width) : start]), "dim")
    position = start
    for piece in change.edit.replacements:
        line.append(_flat(text[position : piece.start]), "not dim")
        if piece.start < piece.end:
            line.append(f"[-{_flat(text[piece.start : piece.end])}-]", "not dim red")
        if piece.new:
            line.append(f"{{+{_flat(piece.new)}+}}", "not dim green")
        position = piece.end
    line.append(_flat(text[end : end + width]))
    return Text("(model: read it) ", "yellow").append(line) if change.review else line


def _verdict(found: Check) -> Text:
    return Text.assemble((found.verdict.upper(), _COLOURS[found.verdict]), "  ", one_line(found.summary))


def _standing(found: Check) -> list[tuple[str, str | Text]]:
    rows: list[tuple[str, str | Text]] = []
    if found.ranked and found.style and found.subject:
        likeliest = ", ".join(f"{c.name} {_percent(c.probability)}" for c in found.candidates[:4])
        rows += [("Likeliest", likeliest), ("Style", found.style.summary), ("Subject", found.subject.summary)]
        for role in "judge", "guide":
            views = [view for view in found.analysts if view.role == role]
            rows.append((f"{role.title()}s", ", ".join(f"{view.label} {ordinal(view.rank)}" for view in views)))
    if found.informed:
        rows.append(("Informed", found.informed.summary))
    if found.deep:
        rows.append(("Unmasking", found.deep.summary))
        for label, curve in ("you", found.deep.writer), ("others", found.deep.others):
            rows += [("", f"against {label}: {' '.join(f'{point:.0%}' for point in curve)}")] if curve else []
    return rows


def _tells(found: Check) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("Tells, per 1,000", no_wrap=True)
    for heading in "you", "crowd" if found.candidates else "language", "draft", "threshold":
        table.add_column(heading, justify="right")
    table.add_column("change")
    for tell in found.tells[:8]:
        rates = (f"{rate:.1f}" for rate in (tell.writer_rate, tell.crowd_rate, tell.draft_rate, tell.threshold))
        table.add_row(one_line(tell.feature), *rates, f"{'add' if tell.change > 0 else 'remove'} {abs(tell.change)}")
    return table


def _reasons(found: Check) -> list[tuple[str, str | Text]]:
    rows: list[tuple[str, str | Text]] = [
        ("Habits", "; ".join(f"{habit.feature} ({habit.count})" for habit in found.habits[:5])),
        ("Your phrases", ", ".join(f"“{_short(phrase.text, 40)}”" for phrase in found.phrases[:4])),
        ("Subject words", ", ".join(word.text for word in found.subject_words[:8])),
    ]
    sentences = _labelled("Redraft", (f"“{_short(sentence.text, 80)}”" for sentence in found.sentences[:3]))
    return [row for row in rows if row[1]] + sentences


def _traces(found: Check) -> list[tuple[str, str | Text]]:
    return _labelled("Traces", map(str, summarise_traces(found.traces)))


def _labelled(label: str, lines: Iterable[str]) -> list[tuple[str, str | Text]]:
    return [("" if index else label, line) for index, line in enumerate(lines)]


def _rows(rows: Iterable[tuple[str, str | Text]]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold", width=14, no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in rows:
        table.add_row(label, Text(one_line(value)) if isinstance(value, str) else value)
    return table


def _percent(share: float) -> str:
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{share:.0%}"


def _short(text: str, width: int) -> str:
    return shorten(text, width, placeholder="…") if " " in text[:width] else text[:width]


def _flat(text: str) -> str:
    """On one line, and without the hidden characters, which are listed as traces."""
    return printable(re.sub(r"[\t\n]", " ", Document.from_text(text).prose.text))
