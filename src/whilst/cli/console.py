"""What every command prints with."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from whilst.progress import Progress, silent
from whilst.report.safe import one_line

warned: set[str] = set()


def print_json(value: object) -> None:
    """ASCII only, so that no character of a file or its name can drive the terminal. Indented for people only."""
    print(json.dumps(value, indent=2 if sys.stdout.isatty() else None, allow_nan=False).replace("\x7f", "\\u007f"))


def warn(messages: Iterable[str]) -> None:
    """Each message once in a run, however many drafts it applies to."""
    for message in messages:
        if message not in warned:
            warned.add(message)
            print(f"whilst: warning: {one_line(message)}", file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A callback that draws one passing bar on standard error, if that is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress as bars
    from rich.console import Console

    columns = bars.SpinnerColumn(), bars.TextColumn("{task.description}", markup=False), bars.BarColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=one_line(stage), completed=done, total=total)
