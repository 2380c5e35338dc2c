"""Asks a paraphraser for wordings in the background, so that nobody waits for it who has something to read."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from threading import Condition, Event, Lock, Thread

from whilst.errors import WhilstError
from whilst.rewriting.propose.paraphrases import Paraphrase, Paraphraser, Request


class Supply:
    """Wordings are remembered by their passage's text. Any thread may call it."""

    def __init__(self, paraphraser: Paraphraser | None, seed: int, turn: Lock) -> None:
        """`turn` is shared by all who use the same paraphraser."""
        self._paraphraser, self._seed, self._turn = paraphraser, seed, turn
        self._found: dict[str, dict[str, Paraphrase]] = defaultdict(dict)
        self._rounds: Counter[str] = Counter()
        self._queue: list[Request] = []
        self._changed, self._stopped = Condition(), Event()
        self._thread: Thread | None = None
        self.notes: tuple[str, ...] = getattr(paraphraser, "notes", ())

    @property
    def alive(self) -> bool:
        return self._paraphraser is not None and not self._stopped.is_set()

    def ask(self, requests: Sequence[Request]) -> None:
        """These, the most urgent first, take the place of whatever is not yet begun."""
        with self._changed:
            self._queue = list(requests)
            if self._paraphraser and self.alive and not self._thread:
                self._thread = Thread(target=self._work, args=[self._paraphraser], daemon=True)
                self._thread.start()

    def found(self, passage: str) -> tuple[Paraphrase, ...]:
        with self._changed:
            return tuple(self._found[passage].values())

    def rounds(self, passage: str) -> int:
        """How many of the requests for a passage have been answered."""
        return self._rounds[passage]

    def wait(self, done: Callable[[], bool], timeout: float | None) -> bool:
        """Until `done`, or until there is nothing left to wait for. False if the time ran out first."""
        with self._changed:
            return self._changed.wait_for(lambda: not self.alive or not self._thread or done(), timeout)

    def close(self, timeout: float = 0) -> bool:
        """Whether the model came to rest within the time."""
        with self._changed:
            self._stopped.set()
            self._changed.notify_all()
            return self._changed.wait_for(lambda: not self._thread, timeout)

    def _work(self, paraphraser: Paraphraser) -> None:
        while batch := self._next(paraphraser):
            try:
                with self._turn:
                    for index, wordings in paraphraser.paraphrase(batch, self._seed, self._stopped):
                        self._keep(batch[index], wordings)
            except Exception as error:  # However a model fails, the writer's answers must outlive it.
                why = str(error) if isinstance(error, WhilstError) else type(error).__name__
                if not self._stopped.is_set():
                    self.notes += (f"The model stopped, and gave no more wordings: {why}",)
                self._stopped.set()
            for request in batch:
                self._keep(request, ())

    def _next(self, paraphraser: Paraphraser) -> list[Request]:
        with self._changed:
            self._queue = [request for request in self._queue if request.round >= self._rounds[request.passage]]
            due = [request for request in self._queue if request.round == self._rounds[request.passage] and self.alive]
            # Each round may have its own prompt, which a model must read anew after every change.
            batch = [request for request in due if request.round == due[0].round][: paraphraser.batch]
            if not batch:
                self._thread = None
                self._changed.notify_all()
            return batch

    def _keep(self, request: Request, wordings: Sequence[Paraphrase]) -> None:
        with self._changed:
            for wording in wordings:
                self._found[request.passage].setdefault(wording.text, wording)
            self._rounds[request.passage] = request.round + 1
            self._changed.notify_all()
