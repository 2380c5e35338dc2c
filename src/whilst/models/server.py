"""A client for the writer's own OpenAI-compatible server, which can reach nothing but this machine."""

import json
import re
import socket
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from whilst.errors import WhilstError
from whilst.models.chat import Question

_MOST_BYTES = 200_000
_EXAMPLE = "http://127.0.0.1:8080/v1"
_THOUGHTS = re.compile(r"\A.*</think>|<think>.*", re.DOTALL)
_THINKING_TOKENS = 4000
_BAD_REQUEST = (400, 422)


class ServerError(WhilstError):
    def __init__(self, fault: str, status: int = 0) -> None:
        """`fault` finishes the sentence "The server ..."."""
        super().__init__(f"the language model server {fault}")
        self.fault, self.status = fault, status


class Address(NamedTuple):
    host: str
    port: int
    path: str


def loopback_address(url: str) -> Address:
    """Where a base URL points, if that is this machine. No name is looked up, so none can lead elsewhere."""
    try:
        parts = urlsplit(url)
        host = ip_address("127.0.0.1" if parts.hostname == "localhost" else parts.hostname or "")
        port = 80 if parts.port is None else parts.port
        local = host.is_loopback and "@" not in parts.netloc and "%" not in parts.netloc
    except ValueError:
        local = False
    if not local:
        raise WhilstError(f"--llm {url}: the draft must stay on this machine, so give a URL like {_EXAMPLE}")
    path = parts.path.rstrip("/")
    tidy = all("!" <= character <= "~" for character in url) and not (parts.query or parts.fragment)
    if parts.scheme != "http" or not path.endswith("/v1") or not tidy:
        raise WhilstError(f"--llm {url}: give the base that starts with http:// and ends in /v1, like {_EXAMPLE}")
    return Address(str(host), port, path)


class Server:
    lanes = 1

    def __init__(self, address: Address, model: str, timeout: float) -> None:
        """`timeout` is the seconds for a whole exchange, however slowly the answer drips in."""
        if model.lower().endswith((":cloud", "-cloud")):
            raise WhilstError(f"--llm-model {model}: Ollama sends a cloud model's prompts off this machine")
        self._address, self._model, self._timeout = address, model, timeout
        # A model that thinks would spend all its tokens on that. Ollama reads the first field, llama.cpp the second.
        self._no_thinking = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
        self._thinking_tokens = 0

    def answers(self, question: Question, cancelled: threading.Event) -> list[str]:
        # One request for each, as Ollama ignores `n`.
        found = [self._answer(question, question.seed + n, cancelled) for n in range(question.count)]
        return [] if cancelled.is_set() else found

    def close(self) -> None:
        """The memory is the server's."""

    def _answer(self, question: Question, seed: int, cancelled: threading.Event) -> str:
        """Empty if the answer is not in the expected form."""
        if cancelled.is_set():
            return ""
        request = {"model": self._model, "messages": question.messages, "temperature": question.temperature}
        request |= {"seed": seed, "max_tokens": question.most_tokens + self._thinking_tokens}
        try:
            text, thought = _read(self._post(json.dumps(request | self._no_thinking).encode(), cancelled))
        except ServerError as error:
            if error.status not in _BAD_REQUEST or not self._no_thinking:
                raise
            self._no_thinking = {}
            return self._answer(question, seed, cancelled)
        if thought and not self._thinking_tokens:
            self._thinking_tokens = _THINKING_TOKENS
            return text or self._answer(question, seed, cancelled)
        return text

    def _post(self, body: bytes, cancelled: threading.Event) -> bytes:
        # Unlike the libraries built on it, http.client knows nothing of proxies or redirects.
        host, port, path = self._address
        deadline, over, answer = time.monotonic() + self._timeout, threading.Event(), b""

        def watch(line: socket.socket) -> None:
            while not over.wait(0.05):
                if cancelled.is_set() or time.monotonic() > deadline:
                    with suppress(OSError):
                        line.shutdown(socket.SHUT_RDWR)

        with closing(HTTPConnection(host, port, timeout=self._timeout)) as connection:
            try:
                connection.connect()
            except OSError as error:
                raise ServerError("could not be reached") from error
            threading.Thread(target=watch, args=(connection.sock,), daemon=True).start()
            try:
                connection.request("POST", f"{path}/chat/completions", body, {"Content-Type": "application/json"})
                with connection.getresponse() as response:
                    if (status := response.status) != 200:
                        hint = f" (has it a model named {self._model}?)" if status == 404 else ""
                        raise ServerError(f"answered with status {status}{hint}", status)
                    answer = response.read(_MOST_BYTES)
            except (OSError, HTTPException) as error:
                if not cancelled.is_set() and time.monotonic() < deadline:
                    raise ServerError("broke off its answer") from error
            finally:
                over.set()
        if time.monotonic() >= deadline:
            raise ServerError("was too slow")
        return answer


def _read(answer: bytes) -> tuple[str, bool]:
    """What the model said, and whether it thought first."""
    try:
        message: dict[str, Any] = json.loads(answer)["choices"][0]["message"]
        text, thoughts = _THOUGHTS.subn("", message.get("content") or "")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return "", False
    return text.strip(), bool(thoughts or message.get("reasoning") or message.get("reasoning_content"))
