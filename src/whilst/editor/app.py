"""The routes. Slow ones answer in lines of JSON: any number with `progress`, then one with `result` or `error`."""

import json
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from whilst.editor.guard import Guard, Keys
from whilst.editor.messages import Beginning, Page, Renaming, unpack_files
from whilst.editor.pages import page_routes
from whilst.editor.session import Session
from whilst.editor.views import in_page_terms
from whilst.editor.worker import Abandoned, Job, Worker
from whilst.errors import WhilstError

Reader = Callable[[bytes], Any]

_BYTES = "application/octet-stream"


class _Malformed(Exception):
    """A request that the page would never send."""


def create_app(session: Session, keys: Keys, worker: Worker) -> Starlette:
    page = Page.model_validate_json

    def slow(name: str, work: Callable[..., Any], read: Reader | None = None, *, supersedes: bool = False) -> Route:
        async def endpoint(request: Request) -> Response:
            asked = [await _read(request, read)] if read else []
            job = worker.submit(partial(work, *asked), supersedes=supersedes)
            return StreamingResponse(_lines(job), media_type="application/x-ndjson")

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    def at_once(name: str, answer: Callable[[Page], Response]) -> Route:
        """The text can always be had, however busy the analysts are."""

        async def endpoint(request: Request) -> Response:
            asked = await _read(request, page)
            try:
                return await run_in_threadpool(answer, asked)
            except Exception as error:
                return JSONResponse(_failure(error), 400 if isinstance(error, WhilstError) else 500)

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    async def enter(request: Request) -> Response:
        return JSONResponse({"result": keys.token})

    async def ping(request: Request) -> Response:
        return JSONResponse({"result": True})

    async def malformed(request: Request, error: Exception) -> Response:
        return JSONResponse({"error": "The request is not one that the editor understands."}, 400)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        worker.close()

    pages = page_routes()
    routes = [
        Route("/api/enter", enter, methods=["POST"]),
        Route("/api/ping", ping, methods=["POST"]),
        slow("state", session.state),
        slow("demo", session.demo),
        slow("files", session.add, unpack_files),
        slow("own-files", partial(session.add, own=True), unpack_files),
        slow("rename", session.rename, Renaming.model_validate_json),
        slow("draft", session.open, unpack_files),
        slow("begin", session.begin, Beginning.model_validate_json),
        slow("live", session.live, page, supersedes=True),
        slow("everything", session.everything, page),
        slow("models", session.ask_models, page),
        slow("alternatives", session.alternatives, page),
        slow("judge", session.judge, page),
        slow("deepen", session.deepen, page),
        at_once("outcome", lambda asked: JSONResponse({"result": session.finish(asked).outcome()})),
        at_once("download", lambda asked: Response(session.finish(asked).file.data, media_type=_BYTES)),
    ]
    return Starlette(
        routes=[*pages, *routes],
        middleware=[Middleware(Guard, keys=keys, public=frozenset(route.path for route in pages))],
        exception_handlers={_Malformed: malformed},
        lifespan=lifespan,
    )


async def _read(request: Request, read: Reader) -> Any:
    try:
        return read(await request.body())
    except ValueError:
        raise _Malformed from None


async def _lines(job: Job) -> AsyncIterator[str]:
    """Work stops if the page hangs up, as it does when the writer leaves the final check."""
    try:
        async for stage, done, total in job.steps():
            yield _line({"progress": {"stage": stage, "done": int(done), "total": int(total)}})
        try:
            last = _line({"result": job.result()})
        except Abandoned:
            last = _line({"superseded": True})
        except Exception as error:
            last = _line(_failure(error))
        yield last
    finally:
        job.abandon()


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False) + "\n"


def _failure(error: Exception) -> dict[str, str]:
    if isinstance(error, WhilstError):
        return {"error": in_page_terms(str(error))}
    # An error's message can quote the draft, so only its type and place are printed.
    name = type(error).__name__
    print(f"whilst: unexpected {name}", *traceback.format_tb(error.__traceback__), sep="\n", file=sys.stderr)
    return {"error": f"Something went wrong inside whilst ({name}). Your text is unchanged."}
