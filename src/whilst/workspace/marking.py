"""The words on which a passage and a wording of it differ, and which could carry a difference in meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

import regex

from whilst.rewriting.constraints import word_kind
from whilst.text.spans import Span
from whilst.text.tokens import WORD

_WORD = regex.compile(rf"\d+(?:[.,:/]\d+)*|[%$£€]|{WORD.pattern}", regex.V1)
_OPENS_SENTENCE = re.compile(r"""(?:\A|[.!?:]["”’)]*\s)[\s"“‘(¿¡«]*\Z""")


@dataclass(frozen=True, slots=True)
class Mark:
    span: Span
    text: str
    kind: str
    """`content`, `hedge`, `name`, `number` or `negation`."""


def marks(old: str, new: str, language: str) -> tuple[tuple[Mark, ...], tuple[Mark, ...]]:
    """What was dropped from `old`, and what was added in `new`. A word that changed is in both.

    A word that only moved is left out, unless it is a negation or a hedge, which may now bear on something else.
    """
    before, after = (list(_WORD.finditer(text)) for text in (old, new))
    steps = SequenceMatcher(None, [*map(_form, before)], [*map(_form, after)], autojunk=False).get_opcodes()
    went = [word for step, a, b, _, _ in steps if step != "equal" for word in before[a:b]]
    came = [word for step, _, _, c, d in steps if step != "equal" for word in after[c:d]]
    return tuple(_marked(went, came, language)), tuple(_marked(came, went, language))


def _marked(words: "list[regex.Match[str]]", others: "list[regex.Match[str]]", language: str) -> Iterator[Mark]:
    moved = list(map(_form, others))
    for word in words:
        form = _form(word)
        kind = "number" if form[0].isdigit() else word_kind(form, language)
        if form in moved and kind not in ("negation", "hedge"):
            moved.remove(form)
        elif kind:
            yield Mark(Span(*word.span()), word[0], "name" if kind == "content" and _is_name(word, language) else kind)


def _form(word: "regex.Match[str]") -> str:
    return word[0].lower().replace("’", "'")


def _is_name(word: "regex.Match[str]", language: str) -> bool:
    """German writes every noun with a capital."""
    capital = word[0][0].isupper() and _form(word).partition("'")[0] != "i" and language != "de"
    return capital and not _OPENS_SENTENCE.search(word.string[max(0, word.start() - 8) : word.start()])
