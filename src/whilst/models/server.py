"""A client for the writer's own OpenAI-compatible server, which can reach nothing but this machine."""

import json
import socket
import threading
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from whilst.errors import WhilstError

_MOST_BYTES = 200_000
_EXAMPLE = "http://127.0.0.1:8080/v1"


class ServerError(Exception):
    """The server gave no answer. The message finishes the sentence "The server ..."."""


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


@dataclass(frozen=True)
class Server:
    address: Address
    model: str
    timeout: float = 45.0
    """Seconds for a whole exchange, however slowly the answer drips in."""

    def __post_init__(self) -> None:
        if self.model.lower().endswith((":cloud", "-cloud")):
            raise WhilstError(f"--llm-model {self.model}: Ollama sends a cloud model's prompts off this machine")

    def chat(self, messages: Sequence[Mapping[str, str]], most_tokens: int) -> str:
        """The text of the model's answer, which is empty if the answer is not in the expected form."""
        request = {"model": self.model, "messages": messages, "max_tokens": most_tokens, "temperature": 0.7}
        answer = self._post(json.dumps(request).encode())
        try:
            content = json.loads(answer)["choices"][0]["message"]["content"]
        except (ValueError, LookupError, TypeError, RecursionError):
            return ""
        return content if isinstance(content, str) else ""

    def _post(self, body: bytes) -> bytes:
        # Unlike the libraries built on it, http.client knows nothing of proxies or redirects.
        host, port, path = self.address
        late = threading.Event()
        with closing(HTTPConnection(host, port, timeout=self.timeout)) as connection:
            try:
                connection.connect()
            except OSError as error:
                raise ServerError("could not be reached") from error
            timer = threading.Timer(self.timeout, _hang_up, (connection.sock, late))
            timer.start()
            try:
                connection.request("POST", f"{path}/chat/completions", body, {"Content-Type": "application/json"})
                with connection.getresponse() as response:
                    if response.status != 200:
                        raise ServerError(f"answered with status {response.status}")
                    answer = response.read(_MOST_BYTES)
            except (OSError, HTTPException) as error:
                slow = late.is_set() or isinstance(error, TimeoutError)
                raise ServerError("was too slow" if slow else "broke off its answer") from error
            finally:
                timer.cancel()
        if late.is_set():
            raise ServerError("was too slow")
        return answer


def _hang_up(connection: socket.socket, late: threading.Event) -> None:
    late.set()
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
