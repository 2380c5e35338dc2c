"""The page and its files. Each has a route of its own, so no request ever names a path on disk."""

import re
import secrets
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from whilst.editor.guard import POLICY

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain"}


def page_routes() -> list[Route]:
    static = files("whilst.editor") / "static"
    html = _INCLUDE.sub(lambda part: (static / part[1]).read_text("utf-8"), (static / "index.html").read_text("utf-8"))

    async def index(request: Request) -> Response:
        nonce = secrets.token_urlsafe(16)  # CodeMirror adds a style element.
        policy = POLICY.format(nonce=f" 'nonce-{nonce}'")
        return HTMLResponse(html.replace("{nonce}", nonce), headers={"Content-Security-Policy": policy})

    theme = files("whilst.report") / "html_parts" / "theme.css"
    return [Route("/", index), _file_route("/static/theme.css", theme), *_file_routes("/static", static)]


def _file_routes(prefix: str, folder: Traversable) -> Iterator[Route]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _file_routes(f"{prefix}/{entry.name}", entry)
        elif PurePosixPath(entry.name).suffix in _TYPES:
            yield _file_route(f"{prefix}/{entry.name}", entry)


def _file_route(path: str, file: Traversable) -> Route:
    content = file.read_bytes()

    async def serve(request: Request) -> Response:
        return Response(content, media_type=_TYPES[PurePosixPath(path).suffix])

    return Route(path, serve)
