"""Checks and rewrites for a terminal. Users' text is never read as markup."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import shorten

from rich.console import Console
from rich.table import Table
from rich.text import Text

from whilst.exposure.advice import NO_POINTER, Pointer
from whilst.exposure.findings import Check
from whilst.exposure.giveaways import Giveaway
from whilst.exposure.traces import summarise_traces
from whilst.exposure.verdict import ordinal
from whilst.report.giveaways import other_traces, sections
from whilst.report.safe import one_line, printable
from whilst.rewriting.changes import Change
from whilst.rewriting.outcome import Rewrite
from whilst.text.document import Document
from whilst.text.prose import OPAQUE

_WIDEST = 110
_COLOURS = {"exposed": "bold red", "unclear": "bold yellow", "blended": "bold cyan"}
_CONTEXT = 32
_MOST_GIVEAWAYS = 20
_MOST_PASSAGES = 4
_SHORT = 30

_Row = tuple[str, str | Text | Table]


def terminal(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = min(console.width if console.is_terminal else 100, _WIDEST)
    return console


def show_check(console: Console, found: Check) -> None:
    console.print(Text(f"{one_line(found.file)}: {found.words:,} words", "dim"))
    console.print(_verdict(found))
    show_giveaways(console, found.giveaways)
    _section(console, "What else the file holds", _labelled("Traces", map(str, other_traces(found))))
    _section(console, "What the analysts see", [*_standing(found), *_labelled("Caution", found.cautions)])
    _advise(console, found)
    if found.tells:
        console.print()
        console.print(_tells(found))
    _section(console, "Also yours", _marks(found))
    if console.is_terminal:
        # By now the first one has scrolled out of sight.
        console.print()
        console.print(_verdict(found))


def show_giveaways(console: Console, giveaways: Sequence[Giveaway], title: str = "What a reader would notice") -> None:
    rows: list[_Row] = []
    for kind, what_to_do, entries in sections(giveaways):
        rows.append((kind, Text(what_to_do, "italic")))
        for text, where, reason in entries[:_MOST_GIVEAWAYS]:
            place, why = Text(f" ({where})" if where else "", "dim"), Text(one_line(reason), "dim")
            rows.append(("", _item(Text.assemble(_quoted(text), place, "  " if len(text) < _SHORT else "\n", why))))
        rows += [("", line) for line in _more(len(entries) - _MOST_GIVEAWAYS)]
    _section(console, title, rows)


def show_rewrite(console: Console, done: Rewrite, output: str, dropped: Sequence[str], most: int | None = None) -> None:
    """`most` limits how many edits are listed."""
    edits = [change for change in done.changes if change.kind not in ("trace", "habit")]
    console.print(Text(f"{one_line(done.draft.name)} -> {one_line(output)}", "bold"))
    for change in edits[:most]:
        line = Text("  ").append(in_context(done.draft.text, change))
        # A model's words have to be read whole.
        whole = change.kind in ("wording", "model")
        console.print(line, no_wrap=not whole, overflow="fold" if whole else "ellipsis")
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
    console.print(_rows([*_standing(after), *_labelled("Caution", done.cautions)]))
    show_giveaways(console, after.giveaways, "What a reader would still notice")
    _section(console, "What else the file still holds", _labelled("Traces", map(str, other_traces(after))))
    _advise(console, after)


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


def _standing(found: Check) -> list[_Row]:
    rows: list[_Row] = []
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


def _advise(console: Console, found: Check) -> None:
    """Whole passages, each with what in it points at the writer."""
    if found.ranked and not found.outlook:
        return  # The style blends in already.
    rows: list[_Row] = [("How far", found.outlook)] if found.outlook else []
    for number, passage in enumerate(found.sentences[:_MOST_PASSAGES], 1):
        rows.append((f"Redraft {number}", _quoted(passage.text)))
        rows += [("", _pointer(pointer)) for pointer in passage.pointers]
        rows += [] if passage.pointers else [("", _item(Text(NO_POINTER, "dim")))]
    rows += [("", line) for line in _more(len(found.sentences) - _MOST_PASSAGES)]
    if found.subject_words:
        words = ", ".join(word.text for word in found.subject_words[:8])
        rows.append(("Subject words", f"{words}. These are what you say, not how: leave out any that you can spare."))
    _section(console, "What to do about the style", rows)


def _pointer(pointer: Pointer) -> Table:
    return _item(Text.assemble(one_line(pointer.text), ": ", (one_line(pointer.why), "dim"), " ", pointer.instead))


def _item(text: Text) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    table.add_row("-", text)
    return table


def _tells(found: Check) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("Tells, per 1,000", no_wrap=True)
    for heading in "you", "crowd" if found.candidates else "language", "draft":
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("change", no_wrap=True)
    table.add_column("how")
    for tell in found.tells[:8]:
        rates = (f"{rate:.1f}" for rate in (tell.writer_rate, tell.crowd_rate, tell.draft_rate))
        change = f"{'add' if tell.change > 0 else 'remove'} {abs(tell.change)}"
        table.add_row(one_line(tell.feature), *rates, change, tell.advice)
    return table


def _marks(found: Check) -> list[_Row]:
    habits = (f"{habit.feature} ({habit.count}): {habit.change}" for habit in found.habits[:5])
    phrases = ", ".join(f"“{_short(phrase.text, 40)}”" for phrase in found.phrases[:4])
    return [*_labelled("Habits", habits), *_labelled("Your phrases", [phrases] if phrases else [])]


def _section(console: Console, title: str, rows: Sequence[_Row]) -> None:
    if rows:
        console.print()
        console.print(Text(title, "bold underline"))
        console.print(_rows(rows))


def _more(count: int) -> list[Text]:
    return [Text(f"and {count} more, which `check --html` and `--json` list", "dim")] if count > 0 else []


def _quoted(text: str) -> Text:
    return Text(f"“{one_line(text).replace(OPAQUE, '…')}”")


def _labelled(label: str, lines: Iterable[str | Text]) -> list[_Row]:
    return [("" if index else label, line) for index, line in enumerate(lines)]


def _rows(rows: Iterable[_Row]) -> Table:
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
