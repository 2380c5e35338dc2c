"""Edits to English function words, punctuation and sentence structure."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from whilst.rewriting.grammar.rules import Engine, Rule
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import Edit

__all__ = ["RULES", "propose"]

_MODULES = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
RULES: tuple[Rule, ...] = tuple(rule for module in _MODULES if hasattr(module, "TABLE") for rule in module.TABLE.rules)
"""Those of every module here that has a `TABLE`."""


def propose(passage: Passage, setting: Setting) -> Iterable[Edit]:
    """Every sound alternative, in both directions. They may overlap."""
    if setting.language != "en":
        return ()
    return _engine().edits(Stream(passage, setting.norms))


@cache
def _engine() -> Engine:
    return Engine(RULES)
