"""The process in which llama.cpp runs: python worker.py MODEL THREADS SLOTS.

It says `{}` once the model is loaded. Each line of its input is `{"id", "request"}`, with an OpenAI chat request, or
`{"id"}` to cancel one. Each line of its output is `{"id", "answers"}` or `{"id", "error"}`. It ends with its input.
"""

import json
import os
import secrets
import socket
import sys
import tempfile
import threading
from collections import defaultdict
from pathlib import Path
from typing import Any

_CONTEXT = 6144


def load(model: str, threads: int, slots: int) -> Any:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = model
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    params.cpuparams.poll = params.cpuparams_batch.poll = 0
    params.n_parallel, params.n_ctx = slots, _CONTEXT
    # The slots share one memory, in which the start that all prompts have in common is kept once.
    params.kv_unified, params.cache_idle_slots, params.cache_ram_mib = True, False, 0
    # Mapped weights would stay in memory beside the rearranged copy that the processor works on.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.n_ubatch = params.n_batch = 128
    params.enable_reasoning, params.verbosity, params.offline, params.warmup = 0, -1, True, False
    # The library insists on listening. It gets a socket file that is deleted at once, and a key that nobody is told.
    params.api_keys, params.ui, params.endpoint_slots = [secrets.token_urlsafe(32)], False, False
    params.n_threads_http = 1
    with tempfile.TemporaryDirectory() as private:
        params.hostnames = [str(Path(private, "s.sock")) if hasattr(socket, "AF_UNIX") else "127.0.0.1"]
        return xllamacpp.Server(params)


def main() -> None:
    if sys.platform != "win32":
        import resource

        # A core dump would put the draft on disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Whatever the library prints goes where its errors go, which is nowhere.
    output = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    speaking, wanted = threading.Lock(), set[int]()

    def say(**message: Any) -> None:
        with speaking:
            print(json.dumps(message), file=output, flush=True)

    def answer(number: int, request: dict[str, Any]) -> None:
        texts, errors = defaultdict[int, str](str), list[str]()

        def take(chunk: dict[str, Any]) -> bool:
            if "choices" not in chunk:
                errors.append(str(chunk.get("error", chunk).get("message")))
            for choice in chunk.get("choices", ()):
                texts[choice["index"]] += choice["delta"].get("content") or ""
            return number not in wanted

        try:
            server.handle_chat_completions(request | {"stream": True}, take)
        except Exception as error:  # The parent waits for an answer, whatever went wrong.
            errors.append(str(error))
        wanted.discard(number)
        say(id=number, **({"error": errors[0]} if errors else {"answers": [texts[n] for n in sorted(texts)]}))

    server = load(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    say()
    for message in map(json.loads, sys.stdin):
        if "request" in message:
            wanted.add(message["id"])
            threading.Thread(target=answer, args=(message["id"], message["request"]), daemon=True).start()
        else:
            wanted.discard(message["id"])
    os._exit(0)


if __name__ == "__main__":
    main()
