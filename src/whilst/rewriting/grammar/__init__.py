"""Edits to English function words, punctuation and sentence structure."""

from collections.abc import Iterable
from functools import cache

from whilst.rewriting.grammar import (
    adverbials,
    commas,
    complements,
    connectives,
    contractions,
    coordination,
    marks,
    order,
    possessives,
    prepositions,
    pronouns,
    relatives,
    repetition,
    sentences,
    subordinators,
)
from whilst.rewriting.grammar.rules import Engine
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import Edit

__all__ = ["RULES", "propose"]

_PHENOMENA = (
    adverbials,
    commas,
    complements,
    connectives,
    contractions,
    coordination,
    marks,
    order,
    possessives,
    prepositions,
    pronouns,
    relatives,
    repetition,
    sentences,
    subordinators,
)
RULES = tuple(rule for phenomenon in _PHENOMENA for rule in phenomenon.TABLE.rules)


def propose(passage: Passage, setting: Setting) -> Iterable[Edit]:
    """Every sound alternative, in both directions. They may overlap."""
    if setting.language != "en":
        return ()
    return _engine().edits(Stream(passage, setting.norms))


@cache
def _engine() -> Engine:
    return Engine(RULES)
