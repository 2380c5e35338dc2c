"""Sentences with parts of speech. Those of the English model are in the BNC's C5 tag set."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import regex

from whilst.text.prose import OPAQUE
from whilst.text.sentences import sentences

_TOKEN = regex.compile(
    r"""(?:https?://|www\.)\S*[^\s.,;:!?)"'”’]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+
      | (?:\p{L}\.){2,} | \d+(?:[.,:/]\d+)+
      | \p{L}+?(?=n['’]t\b) | n['’]t\b | (?<=\w)['’](?:s|re|ve|ll|d|m)\b
      | \w+(?:-\w+|['’](?!(?:s|re|ve|ll|d|m)\b)\w+)* | \.{3} | -{2,} | \S""",
    regex.VERBOSE | regex.IGNORECASE,
)
_PLAIN = str.maketrans("‘’“”", "''\"\"")
_ENGLISH = "morphmodel_en.pgz"
_LONGEST_WORD = 30
_LONGEST_SENTENCE = 250


@dataclass(frozen=True, slots=True)
class Token:
    """A word or mark. Clitics stand alone, as in `do` `n't` and `it` `'s`."""

    text: str
    start: int
    end: int
    lower: str
    """In lower case, with straight quotes."""
    tag: str


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    tokens: tuple[Token, ...]


def tag_sentences(text: str, model: str = _ENGLISH) -> tuple[Sentence, ...]:
    """`model` is the name of a file that comes with HanTa."""
    return tuple(Sentence(start, end, _tokens(text, start, end, model)) for start, end in sentences(text))


def _tokens(text: str, start: int, end: int, model: str) -> tuple[Token, ...]:
    matches = list(_TOKEN.finditer(text, start, end))
    # The tagger's time grows fast with the length of a word, and it knows nothing of our placeholder.
    forms = ["X" if m[0] == OPAQUE or len(m[0]) > _LONGEST_WORD else m[0].translate(_PLAIN) for m in matches]
    tags: list[str] = []
    for first in range(0, len(forms), _LONGEST_SENTENCE):
        tags += _tags(tuple(forms[first : first + _LONGEST_SENTENCE]), model)
    return tuple(
        Token(m[0], m.start(), m.end(), m[0].translate(_PLAIN).lower(), "NP0" if m[0] == OPAQUE else tag)
        for m, tag in zip(matches, tags, strict=True)
    )


@lru_cache(maxsize=500)
def _tags(forms: tuple[str, ...], model: str) -> list[str]:
    """Remembered, since typing changes one sentence of a paragraph."""
    return _tagger(model).tag_sent(list(forms), taglevel=0)


@cache
def _tagger(model: str = _ENGLISH) -> Any:
    from HanTa import HanoverTagger

    # Given a bare name, HanTa would unpickle any file of that name in the current folder.
    return HanoverTagger.HanoverTagger(str(Path(HanoverTagger.__file__).resolve().with_name(model)))
