"""How routes answer. Slow ones send lines of JSON: any number with `progress`, then one with `result` or `error`."""

import json
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from whilst.editor.wording import in_page_terms
from whilst.editor.worker import Abandoned, Job, Worker
from whilst.errors import WhilstError

Reader = Callable[[bytes], Any]

_MALFORMED = {"error": "The request is not one that the editor understands."}


def slow(
    worker: Worker, name: str, answer: Callable[..., Any], read: Reader | None = None, *, supersedes: bool = False
) -> Route:
    """`answer` waits for its turn with the worker, and takes a `progress` last."""

    async def respond(*asked: Any) -> Response:
        job = worker.submit(partial(answer, *asked), supersedes=supersedes)
        return StreamingResponse(_lines(job), media_type="application/x-ndjson")

    return _route(name, read, respond)


def at_once(name: str, answer: Callable[..., Any], read: Reader | None = None) -> Route:
    """The work can always be kept and had, however busy the analysts are. Bytes are sent as they are."""

    async def respond(*asked: Any) -> Response:
        try:
            result = await run_in_threadpool(answer, *asked)
        except Exception as error:
            return _json(_failure(error), 400 if isinstance(error, WhilstError) else 500)
        if isinstance(result, bytes):
            return Response(result, media_type="application/octet-stream")
        return _json({"result": result})

    return _route(name, read, respond)


def _route(name: str, read: Reader | None, respond: Callable[..., Any]) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            asked = [read(await request.body())] if read else []
        except ValueError:
            return _json(_MALFORMED, 400)
        return await respond(*asked)

    return Route(f"/api/{name}", endpoint, methods=["POST"])


def _json(value: object, status: int = 200) -> Response:
    return Response(_line(value), status, media_type="application/json")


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
