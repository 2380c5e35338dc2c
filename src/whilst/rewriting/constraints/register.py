"""How formal a draft is, and the words that would be out of place in it."""

from typing import Literal, get_args

from whilst.language import load
from whilst.rewriting.constraints.phrases import brought_in, listed
from whilst.rewriting.constraints.quotations import quotations
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import SpanSet
from whilst.text.tokens import words

Register = Literal["formal", "neutral", "casual"]
REGISTERS: tuple[Register, ...] = get_args(Register)

_OUT_OF_PLACE = {"formal": ("casual", "contracted"), "neutral": ("casual", "formal"), "casual": ("formal",)}
_LONG_WORD = 7


def detect_register(prose: str, language: str = "en") -> Register:
    """By the writer's own words, so quotations don't count. Neutral where the language has no word lists."""
    limits = load(language, "lexicon/style").get("limits")
    quoted = tuple(Replacement(*span, " ") for span in SpanSet(quotations(prose)).spans)
    own = apply_edits(prose, [Edit(quoted, "structure", "", "")])
    found = words(own)
    if not limits or not found:
        return "neutral"
    signs = len(listed(own, language, "contracted")) + 2 * len(listed(own, language, "casual")) + own.count("!")
    ease, long_words = 1000 * signs / len(found), sum(len(word) >= _LONG_WORD for word in found) / len(found)
    if ease >= limits["casual_from"]:
        return "casual"
    return "formal" if ease <= limits["formal_up_to"] and long_words >= limits["formal_long_words"] else "neutral"


def off_register(before: str, after: str, language: str, register: Register) -> str | None:
    for name in _OUT_OF_PLACE[register]:
        if phrase := brought_in(before, after, language, name):
            return f"is too {'formal' if name == 'formal' else 'casual'} ({phrase})"
    return None
