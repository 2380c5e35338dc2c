"""Edits that a language's rules offer."""

from whilst.rewriting.constraints import Register
from whilst.rewriting.constraints.vetoes import veto
from whilst.rewriting.passage import Passage, Setting
from whilst.text.edits import Edit


def propose(paragraph: str, language: str, register: Register) -> list[Edit]:
    """Every alternative that the constraints allow. They may overlap: the search picks among them."""
    from whilst.rewriting import grammar, vocabulary

    if language != "en":
        return []
    passage = Passage(paragraph)
    found = {e.replacements: e for source in (grammar, vocabulary) for e in source.propose(passage, Setting())}
    return [edit for edit in found.values() if edit.in_order and not veto(passage, edit)]
