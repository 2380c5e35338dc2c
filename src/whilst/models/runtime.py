"""The built-in runtime: llama.cpp in a process of its own, reached by pipes.

A crash there can't take the writer's work with it, and Ctrl-C, which llama.cpp would catch, stays ours.
"""

import json
import os
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from whilst.errors import WhilstError
from whilst.models.chat import Messages, Question

_SLOTS = 8
"""Answers written side by side. A processor does much less work for four tokens together than for each alone."""
_MOST_THREADS = 8
_SETTINGS = {"GGML_NO_BACKTRACE": "1", "OMP_WAIT_POLICY": "passive", "GOMP_SPINCOUNT": "1000"}
"""On a busy machine, a thread that spins while it waits takes the core from the one that it waits for."""
_LOADED = 0
"""The number of the worker's first message."""


class Runtime:
    lanes = 2

    def __init__(self, model: Path) -> None:
        self._model = model
        self._worker: _Worker | None = None
        self._opening: Messages = ()
        self._preparing = threading.Lock()

    def answers(self, question: Question, cancelled: threading.Event) -> list[str]:
        request = {"messages": question.messages, "max_tokens": question.most_tokens, "n": question.count}
        request |= {"temperature": question.temperature, "seed": question.seed, "min_p": 0.1}
        request |= {"stop": ["\n"] if question.count > 1 else []}
        try:
            with self._preparing:
                worker = self._running(cancelled)
                if (opening := question.messages[:-1]) != self._opening:
                    # The instructions are read once, into every slot. The question that waited for it goes alone.
                    messages = [*opening, {"role": "user", "content": "."}]
                    worker.ask({"messages": messages, "max_tokens": 1, "n": _SLOTS}, cancelled)
                    self._opening = opening
                    return worker.ask(request, cancelled)
            return worker.ask(request, cancelled)
        except _Cancelled:
            return []

    def close(self) -> None:
        if self._worker:
            self._worker.stop()

    def _running(self, cancelled: threading.Event) -> "_Worker":
        if cancelled.is_set():
            raise _Cancelled
        if not self._worker or self._worker.ended:
            self._worker, self._opening = _Worker(self._model), ()
        self._worker.load(cancelled)
        return self._worker


class _Cancelled(Exception):
    pass


class _Worker:
    def __init__(self, model: Path) -> None:
        self._model, self._loaded = model, False
        script = Path(__file__).with_name("worker.py")
        # llama.cpp's variables could turn on a log. -P keeps the script's folder off the import path.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")}
        process = subprocess.Popen(
            [sys.executable, "-P", str(script), str(model), str(_threads()), str(_SLOTS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment | _SETTINGS,
            process_group=0,
        )
        assert process.stdin and process.stdout
        self._process, self._input = process, process.stdin
        self._replies: dict[int, SimpleQueue[Any]] = {_LOADED: SimpleQueue()}
        self._numbers = count(_LOADED + 1)
        self._writing = threading.Lock()
        self.stop = weakref.finalize(self, _end, process, process.stdin)
        threading.Thread(target=_deliver, args=(process.stdout, self._replies), daemon=True).start()

    @property
    def ended(self) -> bool:
        return self._process.poll() is not None

    def load(self, cancelled: threading.Event) -> None:
        if not self._loaded:
            self._reply(_LOADED, cancelled)
            self._loaded = True

    def ask(self, request: dict[str, Any], cancelled: threading.Event) -> list[str]:
        number = next(self._numbers)
        self._replies[number] = SimpleQueue()
        self._send(id=number, request=request)
        try:
            reply = self._reply(number, cancelled)
        except _Cancelled:
            self._send(id=number)
            raise
        finally:
            del self._replies[number]
        if "error" in reply:
            raise WhilstError(f"{self._model}: the model gave no answer: {reply['error']}")
        return reply["answers"]

    def _send(self, **message: Any) -> None:
        with self._writing, suppress(OSError, ValueError):  # A worker that has gone is noticed by whoever waits.
            self._input.write(json.dumps(message).encode() + b"\n")
            self._input.flush()

    def _reply(self, number: int, cancelled: threading.Event) -> Any:
        while not cancelled.is_set():
            with suppress(Empty):
                return self._replies[number].get(timeout=0.1)
            if self.ended:
                fault = "stopped" if self._loaded else "could not be loaded: it may be damaged or of an unknown kind"
                raise WhilstError(f"{self._model}: the model {fault}, or memory may have run out")
        raise _Cancelled


def _deliver(output: IO[bytes], replies: "dict[int, SimpleQueue[Any]]") -> None:
    with output, suppress(ValueError):
        for reply in map(json.loads, output):
            if waiting := replies.get(reply.get("id", _LOADED)):
                waiting.put(reply)


def _end(process: "subprocess.Popen[bytes]", pipe: IO[bytes]) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        pipe.close()


def _threads() -> int:
    import joblib

    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(asked) if asked.isdecimal() and int(asked) else min(joblib.cpu_count(True), _MOST_THREADS)
