"""The routes, and which thread answers each."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

from whilst.editor import messages
from whilst.editor.answers import asking_models, editing, findings, finishing, keeping, rewording, setting_up
from whilst.editor.guard import Guard, Keys
from whilst.editor.messages import unpack_files, unpack_saved
from whilst.editor.pages import page_routes
from whilst.editor.replies import at_once, slow
from whilst.editor.session import Session
from whilst.editor.worker import Worker

LANES = "analysts", asking_models.LANE, rewording.DOWNLOAD_LANE


def create_app(session: Session, keys: Keys, workers: Mapping[str, Worker]) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        session.end_talk()
        for worker in workers.values():
            worker.close()

    pages = page_routes()
    signs_of_life = at_once("enter", lambda: keys.token), at_once("ping", lambda: True)
    return Starlette(
        routes=[*pages, *signs_of_life, *_routes(session, workers)],
        middleware=[Middleware(Guard, keys=keys, public=frozenset(route.path for route in pages))],
        lifespan=lifespan,
    )


def _routes(session: Session, workers: Mapping[str, Worker]) -> list[Route]:
    in_turn, with_models = partial(slow, workers["analysts"]), partial(slow, workers[asking_models.LANE])
    page, tab, saving = (kind.model_validate_json for kind in (messages.Page, messages.Tab, messages.Saving))
    passage = messages.Rewording.model_validate_json
    return [
        at_once("state", partial(keeping.state, session)),
        at_once("claim", partial(keeping.claim, session), tab),
        at_once("holds", partial(keeping.holds, session), tab),
        at_once("store", partial(keeping.store, session), messages.Storing.model_validate_json),
        at_once("save", partial(keeping.save, session), saving),
        at_once("saved-copy", partial(keeping.saved_copy, session), saving),
        in_turn("open-saved", partial(keeping.open_saved, session), unpack_saved),
        in_turn("start-over", partial(keeping.start_over, session)),
        in_turn("demo", partial(setting_up.demo, session)),
        in_turn("files", partial(setting_up.add, session), unpack_files),
        in_turn("own-files", partial(setting_up.add, session, own=True), unpack_files),
        in_turn("published-files", partial(setting_up.add_published, session), unpack_files),
        in_turn("whose", partial(setting_up.whose, session), messages.Owner.model_validate_json),
        in_turn("rename", partial(setting_up.rename, session), messages.Renaming.model_validate_json),
        in_turn("choose", partial(setting_up.choose, session), messages.Choices.model_validate_json),
        in_turn("undo", partial(setting_up.undo, session)),
        in_turn("draft", partial(setting_up.open_draft, session), unpack_files),
        in_turn("close-draft", partial(setting_up.close_draft, session)),
        in_turn("begin", partial(setting_up.begin, session), messages.Beginning.model_validate_json),
        in_turn("live", partial(editing.live, session), page, supersedes=True),
        in_turn("everything", partial(editing.everything, session), page),
        with_models("models", partial(asking_models.cards, session), page),
        with_models("alternatives", partial(asking_models.alternatives, session), page),
        in_turn("passage", partial(rewording.passage, session), passage),
        in_turn("weigh", partial(rewording.weigh, session), passage, supersedes=True),
        in_turn("start-model", partial(rewording.start_model, session)),
        at_once("stop-model", partial(rewording.stop_model, session)),
        slow(workers[rewording.DOWNLOAD_LANE], "download-model", partial(rewording.download_model, session)),
        in_turn("findings", partial(findings.findings, session), page),
        in_turn("judge", partial(finishing.judge, session), page),
        in_turn("deepen", partial(finishing.deepen, session), page),
        at_once("outcome", partial(finishing.outcome, session), page),
        at_once("download", partial(finishing.download, session), page),
    ]
