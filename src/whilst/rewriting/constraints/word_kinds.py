"""How much it matters that a word came or went, for showing a writer what to read in a new wording."""

from typing import Literal

from whilst.language import load
from whilst.rewriting.constraints.scales import LINK, MARKS, NEGATION, NUMBER, PERSON
from whilst.rewriting.constraints.wording import spelt_out

WordKind = Literal["negation", "number", "hedge", "content"]


def word_kind(word: str, language: str = "en") -> WordKind | None:
    """Of a word in lower case. None for a mark, and for glue such as "the" and "of"."""
    if any(character.isdigit() for character in word):
        return "number"
    if word in load(language, "lexicon/negation").get("words", "").split():
        return "negation"
    parts = spelt_out(word) if language == "en" else []
    scales = {mark.scale for part in parts for mark in MARKS.get(part, ()) if mark.firm}
    if NEGATION in scales:
        return "negation"
    if NUMBER in scales:
        return "number"
    if scales - {PERSON, LINK}:
        return "hedge"
    is_glue = word in load(language, "lexicon/style").get("glue", "").split()
    return None if is_glue or not any(character.isalpha() for character in word) else "content"
