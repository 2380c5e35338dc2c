"""What every request must pass before a route sees it, and the headers on every answer."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whilst.formats.limits import MEGABYTE

FILE_ROUTES = frozenset({"/api/files", "/api/own-files", "/api/published-files", "/api/draft", "/api/open-saved"})
MOST_FILE_BYTES = 500 * MEGABYTE
MOST_BYTES = 25 * MEGABYTE

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{nonce}; connect-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": POLICY.format(nonce=""),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


class Keys:
    """The secrets that let a page in. They go after the `#` of its address, which a browser sends to nobody."""

    def __init__(self, port: int) -> None:
        self.host = "127.0.0.1" if port == 80 else f"127.0.0.1:{port}"
        self.origin = f"http://{self.host}"
        self.token = secrets.token_urlsafe(32)
        self._ticket: str | None = None

    @property
    def url(self) -> str:
        return f"{self.origin}/#{self.token}"

    def url_for_one_visit(self) -> str:
        """For starting a browser, whose arguments other users can read and whose history outlasts the visit."""
        self._ticket = secrets.token_urlsafe(32)
        return f"{self.origin}/#{self._ticket}"

    def admit(self, authorization: str, path: str) -> bool:
        def shows(secret: str) -> bool:
            return secrets.compare_digest(authorization.encode(), f"Bearer {secret}".encode())

        if path == "/api/enter" and self._ticket and shows(self._ticket):
            self._ticket = None
            return True
        return shows(self.token)


class Guard:
    """Only the paths in `public`, the page's own files, need no token. So a new route is guarded by default."""

    def __init__(self, app: ASGIApp, keys: Keys, public: frozenset[str]) -> None:
        self._app, self._keys, self._public = app, keys, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] != "lifespan" else None
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> tuple[int, str] | None:
        keys, origins = self._keys, headers.getlist("origin")
        if headers.getlist("host") != [keys.host]:
            return 403, "Open the editor at the exact address that whilst printed."
        if origins != [keys.origin] and (origins or path not in self._public):
            return 403, "Only the editor's own page may ask this."
        if path in self._public:
            return None
        if not keys.admit(headers.get("authorization", ""), path):
            return 403, "This page has no key. Open the whole address that whilst printed."
        # The server reads no more than a request declares, so the declaration is what to limit.
        length, most = headers.get("content-length", "0"), MOST_FILE_BYTES if path in FILE_ROUTES else MOST_BYTES
        if "transfer-encoding" in headers or not length.isdecimal():
            return 411, "A request must state its length."
        if int(length) > most:
            return 413, f"That is more than the editor takes at once, {most // MEGABYTE} MB."
        return None
