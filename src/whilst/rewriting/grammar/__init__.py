"""Edits to English function words, punctuation and sentence structure."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module

from whilst.rewriting.grammar.rules import Engine, Rule
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import Edit

__all__ = ["RULES", "propose"]

_PHENOMENA = """adverbials commas complements connectives contractions coordination marks order possessives prepositions
    pronouns relatives repetition sentences subordinators"""
RULES: tuple[Rule, ...] = tuple(
    rule for name in _PHENOMENA.split() for rule in import_module(f"{__name__}.{name}").TABLE.rules
)


def propose(passage: Passage, setting: Setting) -> Iterable[Edit]:
    """Every sound alternative, in both directions. They may overlap."""
    if setting.language != "en":
        return ()
    return _engine().edits(Stream(passage, setting.norms))


@cache
def _engine() -> Engine:
    return Engine(RULES)
