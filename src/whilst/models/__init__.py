"""Optional language models. Importing this package loads none of them."""

from typing import TYPE_CHECKING

from whilst.errors import WhilstError
from whilst.models import store
from whilst.models.options import ModelOptions

if TYPE_CHECKING:
    from whilst.analysts.protocol import Analyst
    from whilst.rewriting.assistant import Assistant

__all__ = ["ModelOptions", "assistant", "embedding_analyst"]


def assistant(options: ModelOptions) -> "Assistant | None":
    """None if no model was asked for. What is missing or unsafe is reported now, and models load on first use."""
    if (options.llm_url is None) != (not options.llm_model):
        raise WhilstError("--llm URL and --llm-model NAME go together")
    if not options.local and options.llm_url is None:
        return None
    from whilst.models.assisting import ModelAssistant
    from whilst.models.server import Server, loopback_address

    server = Server(loopback_address(options.llm_url or ""), options.llm_model) if options.llm_model else None
    if options.local:
        store.require_extra()
        for name in store.STANDARD:
            store.locate(name)
    return ModelAssistant(options.local, server)


def embedding_analyst(name: str) -> "Analyst":
    """An analyst on a downloaded embedding model, or on one in the folder `name`."""
    from whilst.models.embedding import EmbeddingAnalyst

    store.require_extra()
    store.locate(name)
    return EmbeddingAnalyst(name)
