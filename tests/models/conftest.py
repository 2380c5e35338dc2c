import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from whilst.models import store


@pytest.fixture(scope="session")
def networks(need):
    small = store.STANDARD.keys() - {store.PARAPHRASER}
    need(store.has_extra() and all(map(store.has, small)), "`whilst models download --small`")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty store."""
    monkeypatch.setenv("WHILST_MODELS", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def serve():
    """serve(*answers) starts a server that gives them in turn, then the last again. Returns its URL and requests."""
    servers = []

    def start(*answers):
        requests = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                self.asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                requests.append((self.path, self.asked))
                with suppress(OSError):
                    answers[min(len(requests), len(answers)) - 1](self)

            def log_message(self, *arguments):
                pass

        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/v1", requests

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
