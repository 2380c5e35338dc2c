"""`reword`'s questions in a terminal. They go to standard error, which leaves standard output to the result."""

import math
import os
import re
import select
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.table import Table
from rich.text import Text

from whilst.errors import WhilstError
from whilst.report.safe import one_line, printable
from whilst.report.terminal import terminal
from whilst.workspace.conversation import Conversation, Meter, Wording
from whilst.workspace.marking import Mark
from whilst.workspace.passages import Passage

_SHOWN = 3
_SECONDS_TO_WAIT = 90
_BAR = 20
_MEND = "=>"
_NUMBERED = re.compile(rf"(?P<edit>e\s*)?(?P<number>\d{{1,3}})(?:\s+(?P<mend>.*{_MEND}.*))?", re.IGNORECASE)
_WORDS = {"edit": "e", "write": "w", "more": "m", "skip": "s", "back": "b", "quit": "q", "help": "?", "h": "?"}
_YES_OR_NO = {"": "y", "y": "y", "yes": "y", "e": "e", "edit": "e", "n": "n", "no": "n"}
_INTRODUCTION = (
    "Take a wording only if it says exactly what you mean: a model often changes a detail. "
    "Ctrl-C keeps all that you have confirmed."
)
_AIM_MET = "The guides' aim is met, which is no verdict yet. Enter asks the judges; or [c]arry on, [b]ack: "
_HELP = f"""\
  2                 take wording 2
  e2                edit wording 2, then take it; e alone edits your original
  2 tiny {_MEND} small   take wording 2 with those words changed; 0 stands for your original
  w                 write your own, or just type it here
  m                 more wordings
  s                 skip this passage; the rules may still edit it
  b                 go back, and undo the last answer
  q                 stop here, and save"""


class Dialogue:
    def __init__(self, talk: Conversation) -> None:
        self._talk, self._console = talk, terminal(stderr=True)
        self._told: set[str] = set()
        self._patient, self._ahead = True, ""

    def run(self) -> None:
        """Until the aim is met, the passages run out, or the writer or their input stops."""
        self._console.print(_INTRODUCTION)
        carry_on, returned = False, None
        with suppress(EOFError):
            while passage := returned or next(iter(self._talk.passages), None):
                if self._talk.meter.met and not carry_on and not returned:
                    self._console.print()
                    self._console.print(_meter(self._talk.meter))
                    answer = self._read(_AIM_MET).lower()
                    carry_on, returned = answer[:1] == "c", self._talk.back() if answer[:1] == "b" else None
                    if carry_on or returned:
                        continue
                    return
                returned = self._discuss(passage)

    def _discuss(self, passage: Passage) -> Passage | None:
        """Returns the passage that the writer went back to, if they did."""
        talk, console = self._talk, self._console
        console.print()
        console.rule(style="dim")
        console.print(_meter(talk.meter).append(f"; {len(talk.passages)} open", "dim"))
        show_passage(console, passage)
        shown = self._show_more(passage, [], ask=False)
        while True:
            take = f"Take 1{f'-{len(shown)}' * (len(shown) > 1)}, " if shown else ""
            answer = self._read(f"{take}[e]dit, [w]rite, [m]ore, [s]kip, [b]ack, [q]uit and save, [?]: ")
            key = _WORDS.get(answer.lower(), answer.lower())
            if key == "q":
                raise EOFError
            if key == "s":
                talk.skip(passage)
                return None
            if key == "b":
                if previous := talk.back():
                    return previous
                console.print("This is the first passage.")
            elif key == "m":
                shown = self._show_more(passage, shown, ask=True)
            elif self._took(passage, [passage.text, *(wording.text for wording in shown)], key, answer):
                return None

    def _took(self, passage: Passage, texts: Sequence[str], key: str, answer: str) -> bool:
        """`texts` are the original and then the wordings, as numbered."""
        if key in ("e", "w"):
            return self._confirmed(passage, self._edit(passage.text if key == "e" else ""))
        if numbered := _NUMBERED.fullmatch(answer):
            number = int(numbered["number"])
            if number >= len(texts):
                self._console.print(f"There is no wording {number}.")
                return False
            if numbered["mend"] or numbered["edit"]:
                mended = (
                    self._mended(texts[number], numbered["mend"]) if numbered["mend"] else self._edit(texts[number])
                )
                return self._confirmed(passage, mended)
            self._talk.accept(passage, texts[number])
            return True
        if _MEND not in answer and (len(answer.split()) > 2 or (len(answer) > 8 and not answer.isascii())):
            return self._confirmed(passage, answer)
        self._console.print(_HELP)
        return False

    def _confirmed(self, passage: Passage, text: str) -> bool:
        """Shows what the writer's own wording does before it is taken."""
        while text:
            try:
                wording = self._talk.weigh(passage, text)
            except WhilstError as error:
                self._console.print(one_line(f"{str(error)[0].upper()}{str(error)[1:]}."), style="yellow")
                if not self._read("[E]dit it, or [n]o: ").lower().startswith("n"):
                    text = self._edit(text)
                    continue
                return False
            show_wordings(self._console, [wording], self._talk.meter, first=None)
            while (answer := self._read("Take it? [Y]es, [e]dit, [n]o: ").lower()) not in _YES_OR_NO:
                pass
            if _YES_OR_NO[answer] == "y":
                self._talk.accept(passage, text)
                return True
            text = self._edit(text) if _YES_OR_NO[answer] == "e" else ""
        return False

    def _show_more(self, passage: Passage, shown: list[Wording], *, ask: bool) -> list[Wording]:
        talk, seen = self._talk, {wording.text for wording in shown}
        if ask and all(wording.text in seen for wording in talk.wordings(passage)):
            talk.more(passage)
        if talk.waiting(passage) and (ask or self._patient):
            self._wait(passage)
        for note in set(talk.notes) - self._told:
            self._told.add(note)
            self._console.print(one_line(note), style="yellow")
        fresh = [wording for wording in talk.wordings(passage) if wording.text not in seen][:_SHOWN]
        show_wordings(self._console, fresh, talk.meter, len(shown) + 1)
        if talk.waiting(passage):
            self._console.print("The model is still at work: m waits for it. You can write your own, skip or quit.")
        elif not fresh:
            self._console.print(f"No {'more ' * bool(shown)}wordings for this one. You can write your own.")
        return shown + fresh

    def _wait(self, passage: Passage) -> None:
        """At a keyboard, until Enter. Elsewhere for a while, and a model that was too slow is not waited for again."""
        watched = sys.stdin.isatty() and os.name == "posix"
        self._console.print("\nWaiting for the model." + " Enter goes on without it." * watched, style="dim")
        deadline = math.inf if watched else time.monotonic() + _SECONDS_TO_WAIT
        with self._console.status(""):
            while not self._talk.wait(passage, 0.1) and time.monotonic() < deadline:
                if watched and select.select([sys.stdin], [], [], 0)[0]:
                    # A number that was typed ahead must not confirm a wording that has not been seen.
                    self._ahead = "" if _NUMBERED.fullmatch(line := sys.stdin.readline().strip()) else line
                    return
        self._patient = not self._talk.waiting(passage)

    def _edit(self, text: str) -> str:
        """With the text ready on the line where the terminal allows. An empty line gives up."""
        with suppress(ImportError):
            if sys.stdin.isatty() and sys.stdout.isatty():
                import readline

                readline.set_startup_hook(lambda: readline.insert_text(printable(text)))
                try:
                    return input("> ").strip()
                finally:
                    readline.set_startup_hook()
        line = self._read(f"Type it whole, or as old words {_MEND} new words: " if text else "> ")
        return self._mended(text, line) if text and _MEND in line else line

    def _mended(self, text: str, mend: str) -> str:
        old, _, new = map(str.strip, mend.partition(_MEND))
        places = [*re.finditer(rf"(?<!\w){re.escape(old)}(?!\w)", text)] or [*re.finditer(re.escape(old), text)]
        if len(places) == 1:
            rest = text[places[0].end() :]
            return text[: places[0].start()].rstrip(" " * (not new)) + new + rest
        problem = "is there more than once; give more of its words" if places else "is not in that wording"
        self._console.print(one_line(f"“{old}” {problem}."), style="yellow")
        return ""

    def _read(self, prompt: str) -> str:
        if ahead := self._ahead:
            self._ahead = ""
            return ahead
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            print(file=sys.stderr)
        if not line:
            raise EOFError
        return line.strip()


def show_passage(console: Console, passage: Passage) -> None:
    table = _grid()
    table.add_row("", "Yours", Text(one_line(passage.text), "bold"))
    for reason in passage.reasons:
        table.add_row("", "", Text(one_line(reason), "dim"))
    console.print()
    console.print(table)


def show_wordings(
    console: Console, wordings: Sequence[Wording], meter: Meter | None = None, first: int | None = 1
) -> None:
    """With a `meter`, an effect is given as a share of the whole way."""
    for number, wording in enumerate(wordings, first or 1):
        effect = f"{wording.progress - meter.progress:+.0%}" if meter and not meter.met else f"{wording.effect:+.2f}"
        table = _grid()
        table.add_row(str(number) if first else "", Text(effect, "" if wording.effect > 0 else "red"), _marked(wording))
        for label, marks, style in ("dropped", wording.dropped, "red"), ("added", wording.added, "green"):
            if marks:
                table.add_row("", Text(label, "dim"), Text(", ").join(_listed(mark, style) for mark in marks))
        if wording.warning:
            table.add_row("", "", Text(one_line(f"Take care: it {wording.warning}."), "bold yellow"))
        if wording.source == "rules":
            table.add_row("", "", Text("By the rules, which will make such edits anyway if you skip.", "dim"))
        console.print()
        console.print(table)
    console.print()


def _grid() -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold", width=2, justify="right")
    table.add_column(width=7, justify="right")
    table.add_column(overflow="fold")
    return table


def _marked(wording: Wording) -> Text:
    line, position = Text(), 0
    for mark in wording.added:
        line.append(printable(wording.text[position : mark.span.start]))
        line.append(printable(mark.text), "green" if mark.kind == "content" else "bold underline green")
        position = mark.span.end
    return line.append(printable(wording.text[position:]))


def _listed(mark: Mark, style: str) -> Text:
    plain = mark.kind == "content"
    return Text(printable(mark.text) + f" ({mark.kind})" * (not plain), style if plain else f"bold {style}")


def _meter(meter: Meter) -> Text:
    done, coming = (int(_BAR * share) for share in (meter.progress, meter.with_rules))
    line = Text.assemble("[", ("#" * done, "cyan"), ("+" * (coming - done), "dim cyan"), "." * (_BAR - coming), "] ")
    line.append(f"{int(100 * meter.progress)}% of the way")
    if not meter.met:
        line.append(f", {int(100 * meter.with_rules)}% with the rules")
        line.append(f"; about {meter.passages} more to reword" if meter.passages else "")
    return line
