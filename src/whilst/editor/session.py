"""What one run of the editor knows, all of it in memory."""

import secrets
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from threading import RLock

from whilst.api.writer import Writer
from whilst.editor.messages import Page, Storing
from whilst.editor.talk import Talk
from whilst.errors import WhilstError
from whilst.models import ModelOptions
from whilst.workspace.additions import Addition
from whilst.workspace.drafts import Draft
from whilst.workspace.revision import Revision
from whilst.workspace.setup import Setup
from whilst.workspace.state import State
from whilst.workspace.work import Work

_MOST_UNDONE = 20


@dataclass(frozen=True)
class Safe:
    """How the work was last saved or opened."""

    passphrase: str | None = None
    """None while the file at `path` has not been unlocked."""
    path: Path | None = None
    """The saved work that was named on the command line. It is the only file that the editor ever writes."""


class Session:
    """The work is immutable, so any thread may read it. It is replaced under a lock."""

    def __init__(
        self,
        work: Work | None = None,
        models: ModelOptions | None = None,
        encoding: str | None = None,
        safe: Safe | None = None,
    ) -> None:
        self.models, self.encoding = models or ModelOptions(), encoding
        self.seed = secrets.randbits(128)
        """Keeps suggestions steady between keystrokes. It never leaves the process."""
        self.holder: str | None = None
        """The one tab that may change the work."""
        self.talk: Talk | None = None
        self._lock, self._numbers, self._turn = RLock(), count(), 0
        self.start(work or Work(), safe)

    def start(self, work: Work, safe: Safe | None = None) -> None:
        """Forget everything else."""
        self.end_talk()
        with self._lock:
            self.work, self.safe = work, safe or Safe()
            self.earlier: list[tuple[str, Setup]] = []
            """Each change to the set-up that can be undone, with what came before it."""
            self.question: Addition | None = None
            """The files that were added last, if it is unclear whose they are."""
            self._drafts: dict[int, Draft] = {}
            self._writers: dict[str, tuple[Setup, Writer]] = {}
            self._kept = work.state
            self.number = self._numbered(work.draft)

    def set_up(self, setup: Setup, action: str | None = None, question: Addition | None = None) -> None:
        """With an `action` to call it by, the change can be undone."""
        with self._lock:
            if action:
                self.earlier = [*self.earlier[1 - _MOST_UNDONE :], (action, self.work.setup)]
            self.work, self.question = replace(self.work, setup=setup), question

    def open(self, draft: Draft | None, state: State | None = None) -> None:
        with self._lock:
            self.work = Work(self.work.setup, draft, state) if state else Work.on(self.work.setup, draft)
            self.number = self._numbered(draft)

    def resume(self, number: int) -> None:
        """Make a draft that was opened earlier the current one."""
        with self._lock:
            if number != self.number:
                self.work, self.number = Work.on(self.work.setup, self.draft(number)), number

    def hand_to(self, tab: str) -> None:
        with self._lock:
            self.holder, self._turn = tab, 0

    def store(self, asked: Storing) -> bool:
        """Whether the tab holds the work. One that has another draft open is out of step, and must claim it again."""
        with self._lock:
            if asked.tab == self.holder and asked.turn > self._turn:
                if asked.draft != self.number:
                    self.holder = None
                    return False
                self.work, self._turn = replace(self.work, state=asked.state), asked.turn
            if asked.tab == self.holder and asked.kept:
                self.mark_kept(asked.state)
            return asked.tab == self.holder

    def mark_kept(self, state: State) -> None:
        """That state has gone into a file."""
        self._kept = state

    @property
    def has_unsaved_work(self) -> bool:
        now, kept = self.work.state, self._kept
        changed = (now.text, now.anchors, now.unfinished) != (kept.text, kept.anchors, kept.unfinished)
        return changed and self.work.is_edited

    def draft(self, number: int) -> Draft:
        if number not in self._drafts:
            raise WhilstError("that draft is not open")
        return self._drafts[number]

    def revision(self, page: Page) -> Revision:
        return Revision(self.draft(page.draft), page.text, page.all_anchors, anchored=page.anchors is not None)

    def writer(self, lane: str = "analysts") -> Writer:
        """A `Writer` is not thread-safe, so each worker's lane has its own. It learns when it is first asked."""
        setup = self.work.setup
        if lane not in self._writers or not setup.judges_like(self._writers[lane][0]):
            corpus, mine = setup.suspects()
            self._writers[lane] = (
                setup,
                Writer(corpus, setup.me, mine=mine, published=setup.published, models=self.models),
            )
        return self._writers[lane][1]

    def end_talk(self) -> None:
        talk, self.talk = self.talk, None
        if talk:
            talk.stop()

    def _numbered(self, draft: Draft | None) -> int | None:
        if draft is None:
            return None
        self._drafts[number := next(self._numbers)] = draft
        return number
