"""Asks about a rewrite's edits one by one."""

import sys
from collections.abc import Sequence

from whilst.errors import WhilstError
from whilst.report.safe import one_line
from whilst.report.terminal import in_context, terminal
from whilst.rewriting.changes import Change

_ANSWERS = {"": "y", "y": "y", "yes": "y", "n": "n", "no": "n", "a": "a", "all": "a", "q": "q", "quit": "q"}


def review(text: str, changes: Sequence[Change]) -> list[Change]:
    """The changes that the writer accepts. Traces always go, so they are not asked about."""
    console = terminal(stderr=True)
    kept = [change for change in changes if change.kind == "trace"]
    asked = [change for change in changes if change.kind != "trace"]
    for index, change in enumerate(asked):
        console.print(f"\n{index + 1} of {len(asked)}: {one_line(change.reason)}", style="bold")
        if rate := change.rate:
            console.print(
                f"“{one_line(rate.feature)}” per 1,000: you {rate.writer_rate:.1f}, others {rate.crowd_rate:.1f}"
            )
        console.print(in_context(text, change, 120))
        answer = _ask()
        if answer in "aq":
            return kept + (asked[index:] if answer == "a" else [])
        if answer == "y":
            kept.append(change)
    return kept


def _ask() -> str:
    while True:
        print("Make it? [Y]es, [n]o, [a]ll the rest, [q]uit and save: ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            raise WhilstError("the input ended during the review, so this draft was not written")
        if answer := _ANSWERS.get(line.strip().lower()):
            return answer
