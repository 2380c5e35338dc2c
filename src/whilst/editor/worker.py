"""A thread for slow work, so that the server keeps answering and a `Writer` is never shared."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from whilst.progress import Progress

Work = Callable[[Progress], Any]

_PATIENCE = 1.0
"""Seconds that a job gets to notice that the editor is closing."""


class Abandoned(BaseException):
    """Nobody wants this job's result any more. It is no `Exception`, so that no reader takes it for a damaged file."""


class Job:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._loop = asyncio.get_running_loop()
        self._steps: asyncio.Queue[tuple[str, int, int] | None] = asyncio.Queue()
        self._abandoned = False
        self._future: Future[Any] = Future()
        self._future.add_done_callback(lambda _: self._tell(None))

    def abandon(self) -> None:
        """A job that is waiting never starts, and one that is running stops when it next reports progress."""
        self._abandoned = True
        self._future.cancel()

    async def steps(self) -> AsyncIterator[tuple[str, int, int]]:
        """Its progress, until it ends."""
        while step := await self._steps.get():
            yield step

    def result(self) -> Any:
        if self._future.cancelled():
            raise Abandoned
        return self._future.result()

    def run(self) -> None:
        if self._future.set_running_or_notify_cancel():
            try:
                self._future.set_result(self._work(self._progress))
            except (Exception, Abandoned) as error:
                self._future.set_exception(error)

    def _progress(self, stage: str, done: int, total: int) -> None:
        if self._abandoned:
            raise Abandoned
        self._tell((stage, done, total))

    def _tell(self, step: tuple[str, int, int] | None) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._steps.put_nowait, step)


class Worker:
    """Its thread is a daemon, unlike an executor's, so that Ctrl-C need not wait for a model."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Job | None] = SimpleQueue()
        self._latest: Job | None = None
        self._thread = threading.Thread(target=self._serve, name="whilst", daemon=True)
        self._thread.start()

    def submit(self, work: Work, *, supersedes: bool = False) -> Job:
        """Of the jobs that supersede, only the newest is worth finishing."""
        job = Job(work)
        if supersedes:
            if self._latest:
                self._latest.abandon()
            self._latest = job
        self._waiting.put(job)
        return job

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_PATIENCE)

    def _serve(self) -> None:
        while job := self._waiting.get():
            job.run()
