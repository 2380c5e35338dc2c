"""Optional language models. Importing this package loads none of them."""

from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from whilst.errors import WhilstError
from whilst.models import store
from whilst.models.options import ModelOptions
from whilst.progress import Progress

if TYPE_CHECKING:
    from whilst.analysts.protocol import Analyst
    from whilst.models.paraphrasing import ChatParaphraser
    from whilst.models.server import Server
    from whilst.rewriting.assistant import Assistant

__all__ = [
    "NO_PARAPHRASER",
    "ModelOptions",
    "assistant",
    "download",
    "embedding_analyst",
    "missing_megabytes",
    "paraphraser",
]

NO_PARAPHRASER = (
    "There is no paraphraser on this machine, so only the rules offer wordings. "
    'To get one, run `pip install ".[models]"` and `whilst models download`.'
)
_LARGE_MODEL_BYTES = 4e9
"""About seven billion weights, at four bits each."""
_WATCHED_SECONDS, _UNWATCHED_SECONDS = 300.0, 45.0
"""How long a server may take over one answer, with and without a writer who can stop it."""


def paraphraser(options: ModelOptions) -> "ChatParaphraser | None":
    """None if none is wanted, or the default is not downloaded. Bad options are reported now, and it loads on use."""
    server = _server(options, _WATCHED_SECONDS)
    if server and options.gguf:
        raise WhilstError("give --gguf or --llm, not both")
    ready = store.has(store.PARAPHRASER) and store.has_extra(*store.CHAT_LIBRARIES)
    if not options.paraphrase or not (server or options.gguf or ready):
        return None
    from whilst.models.paraphrasing import ChatParaphraser
    from whilst.models.runtime import Runtime

    if server:
        return ChatParaphraser(server, options.llm_model or "", large=True)
    name = options.gguf or store.PARAPHRASER
    file = store.locate_chat(name)
    store.require_extra(*store.CHAT_LIBRARIES)
    return ChatParaphraser(Runtime(file), Path(name).name, large=file.stat().st_size >= _LARGE_MODEL_BYTES)


def missing_megabytes() -> int:
    """How much `download` would fetch."""
    return sum(size for name, (size, _) in store.STANDARD.items() if not store.has(name))


def download(progress: Progress, cancelled: Event) -> None:
    """Gets the models that are missing. Those that were whole when `cancelled` was set are kept."""
    from whilst.models.installing import Cancelled, install

    def watched(stage: str, done: int, total: int) -> None:
        if cancelled.is_set():
            raise Cancelled
        progress(stage, done, total)

    with suppress(Cancelled):
        for name in store.STANDARD:
            if not store.has(name):
                watched(f"Downloading {name}", 0, 1)
                install(name, progress=watched)


def assistant(options: ModelOptions) -> "Assistant | None":
    """None if no model was asked for. What is missing or unsafe is reported now, and models load on first use."""
    server = _server(options, _UNWATCHED_SECONDS)
    if not options.local and not server:
        return None
    from whilst.models.assisting import ModelAssistant

    if options.local:
        store.require_extra()
        for name in store.MASKED, store.ENTAILMENT, store.FLUENCY:
            store.locate(name)
    return ModelAssistant(options.local, server)


def embedding_analyst(name: str) -> "Analyst":
    """An analyst on a downloaded embedding model, or on one in the folder `name`."""
    from whilst.models.embedding import EmbeddingAnalyst

    store.require_extra()
    store.locate(name)
    return EmbeddingAnalyst(name)


def _server(options: ModelOptions, timeout: float) -> "Server | None":
    if (options.llm_url is None) != (not options.llm_model):
        raise WhilstError("--llm URL and --llm-model NAME go together")
    if not options.llm_model:
        return None
    from whilst.models.server import Server, loopback_address

    return Server(loopback_address(options.llm_url or ""), options.llm_model, timeout)
