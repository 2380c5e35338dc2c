"""Runs the editor on loopback."""

import os
import socket

import uvicorn

from whilst.editor.app import create_app
from whilst.editor.guard import Keys
from whilst.editor.session import Session
from whilst.editor.worker import Worker
from whilst.errors import WhilstError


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
        self.keys = Keys(self._socket.getsockname()[1])
        self.worker = Worker()
        config = uvicorn.Config(
            create_app(session, self.keys, self.worker),
            log_config=None,
            log_level="critical",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_keep_alive=60,
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Until `stop` is called from another thread, or Ctrl-C raises KeyboardInterrupt."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True
