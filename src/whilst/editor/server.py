"""Runs the editor on loopback."""

import os
import signal
import socket
import sys
import time
from types import FrameType

import uvicorn

from whilst.editor.app import LANES, create_app
from whilst.editor.guard import Keys
from whilst.editor.session import Session
from whilst.editor.worker import Worker
from whilst.errors import WhilstError

_SECONDS_TO_INSIST = 10
_UNSAVED = "\nThe editor holds work that is not saved. Choose Save my work there, or press Ctrl-C again to lose it."


class _Server(uvicorn.Server):
    """The work is in this process's memory alone, and Ctrl-C is also how people try to copy the address."""

    def __init__(self, config: uvicorn.Config, session: Session) -> None:
        super().__init__(config)
        self._session, self._warned = session, float("-inf")

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        insists = time.monotonic() - self._warned < _SECONDS_TO_INSIST
        if sig == signal.SIGINT and self._session.has_unsaved_work and not insists:
            self._warned = time.monotonic()
            print(_UNSAVED, file=sys.stderr, flush=True)
        else:
            super().handle_exit(sig, frame)


class Editor:
    """It listens as soon as it is made, so its address can be opened before `run` is called."""

    def __init__(self, session: Session, port: int = 0) -> None:
        try:
            self._socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            cause = os.strerror(error.errno or 0).lower()
            raise WhilstError(f"port {port} can't be used: {cause}; leave out --port to get a free one") from None
        # Connections inherit this. Without it each answer's last lines can wait for an acknowledgement.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.session, self.keys = session, Keys(self._socket.getsockname()[1])
        self.workers = {lane: Worker() for lane in LANES}
        config = uvicorn.Config(
            create_app(session, self.keys, self.workers),
            log_config=None,
            log_level="critical",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=60,
            timeout_graceful_shutdown=1,
        )
        self._server = _Server(config, session)

    def run(self) -> None:
        """Until `stop` is called from another thread, or Ctrl-C raises KeyboardInterrupt."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True
