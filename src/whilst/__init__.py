"""See whether stylometry would name you, and edit a draft so that it is harder.

The names here are the public API. They load on first use, so that the command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from whilst.analysts.methods import analyst as analyst
    from whilst.analysts.protocol import Analyst as Analyst
    from whilst.api.exploration import Exploration as Exploration
    from whilst.api.exploration import explore as explore
    from whilst.api.jobs import check as check
    from whilst.api.jobs import rewrite as rewrite
    from whilst.api.writer import Writer as Writer
    from whilst.corpus.corpus import Corpus as Corpus
    from whilst.corpus.loading import load_corpus as load_corpus
    from whilst.errors import WhilstError as WhilstError
    from whilst.exposure.findings import Check as Check
    from whilst.exposure.linking.links import link as link
    from whilst.formats import read as read
    from whilst.models import ModelOptions as ModelOptions
    from whilst.research.attribution import attribute as attribute
    from whilst.research.evaluation import evaluate as evaluate
    from whilst.research.unmasking import unmask as unmask
    from whilst.research.verification import verify as verify
    from whilst.rewriting.changes import Change as Change
    from whilst.rewriting.outcome import Rewrite as Rewrite
    from whilst.text.document import Document as Document
    from whilst.workspace.conversation import Conversation as Conversation

__version__ = "0.1.0"

_HOMES = {
    "Analyst": "analysts.protocol",
    "Change": "rewriting.changes",
    "Check": "exposure.findings",
    "Conversation": "workspace.conversation",
    "Corpus": "corpus.corpus",
    "Document": "text.document",
    "Exploration": "api.exploration",
    "ModelOptions": "models",
    "Rewrite": "rewriting.outcome",
    "WhilstError": "errors",
    "Writer": "api.writer",
    "analyst": "analysts.methods",
    "attribute": "research.attribution",
    "check": "api.jobs",
    "evaluate": "research.evaluation",
    "explore": "api.exploration",
    "link": "exposure.linking.links",
    "load_corpus": "corpus.loading",
    "read": "formats",
    "rewrite": "api.jobs",
    "unmask": "research.unmasking",
    "verify": "research.verification",
}

if not TYPE_CHECKING:
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'whilst' has no attribute {name!r}")
        return getattr(import_module(f"whilst.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
