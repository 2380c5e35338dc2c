"""Asks about a rewrite's edits one by one."""

import sys
from collections.abc import Sequence

from whilst.errors import WhilstError
from whilst.report.safe import one_line
from whilst.report.terminal import in_context, terminal
from whilst.rewriting.changes import Change

_ANSWERS = {"": "y", "y": "y", "yes": "y", "n": "n", "no": "n", "a": "a", "all": "a", "q": "q", "quit": "q"}


def review(text: str, changes: Sequence[Change]) -> list[Change]:
    """The changes that the writer accepts. Traces always go, and a choice for the whole draft is one question."""
    console = terminal(stderr=True)
    kept = [change for change in changes if change.kind == "trace"]
    decisions: dict[object, list[Change]] = {}
    for change in changes:
        if change.kind != "trace":
            decisions.setdefault(change.edit.choice or change, []).append(change)
    asked = list(decisions.values())
    for index, (change, *others) in enumerate(asked):
        console.print(f"\n{index + 1} of {len(asked)}: {one_line(change.reason)}", style="bold")
        if rate := change.rate:
            console.print(
                f"“{one_line(rate.feature)}” per 1,000: you {rate.writer_rate:.1f}, others {rate.crowd_rate:.1f}"
            )
        for one in change, *others:
            console.print(in_context(text, one, 40 if others else 120))
        answer = _ask()
        if answer in "aq":
            return kept + [one for own in asked[index:] for one in own if answer == "a"]
        if answer == "y":
            kept += change, *others
    return kept


def _ask() -> str:
    while True:
        print("Make it? [Y]es, [n]o, [a]ll the rest, [q]uit and save: ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            raise WhilstError("the input ended during the review, so this draft was not written")
        if answer := _ANSWERS.get(line.strip().lower()):
            return answer
