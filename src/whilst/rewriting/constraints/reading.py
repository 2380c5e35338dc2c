"""A sentence reduced to what the comparisons need: its words, their stems and their parts of speech."""

from functools import lru_cache
from typing import NamedTuple

from whilst.rewriting.constraints.opposites import stem
from whilst.rewriting.constraints.scales import MARKS, NEGATION, NUMBER, PERSON
from whilst.text.tagging import tag_sentences

_CLITICS = {"n't": "not", "cannot": "not"}


class Word(NamedTuple):
    lower: str
    tag: str
    key: str
    """The same for all forms of a word, and for all cases of a pronoun."""

    @property
    def is_content(self) -> bool:
        return self.tag.startswith(("NN", "NP", "VV", "AJ", "AV0", "UNC")) and self.lower[0].isalpha()

    @property
    def is_party(self) -> bool:
        """Whether it could be who or what a verb is about."""
        return self.tag.startswith(("NN", "NP", "PNP"))

    @property
    def is_number(self) -> bool:
        return self.lower[0].isdigit() or (self.tag == "CRD" and self.lies_on(NUMBER))

    @property
    def denies(self) -> bool:
        return self.lies_on(NEGATION)

    def lies_on(self, scale: str) -> bool:
        return any(mark.scale == scale for mark in MARKS.get(self.lower, ()))


Reading = tuple[Word, ...]


@lru_cache(maxsize=64)
def read(text: str) -> Reading:
    tokens = (token for sentence in tag_sentences(text) for token in sentence.tokens)
    return tuple(Word(lower := _CLITICS.get(t.lower, t.lower), t.tag, _key(lower)) for t in tokens)


def _key(word: str) -> str:
    return next((min(mark.grades) for mark in MARKS.get(word, ()) if mark.scale == PERSON), stem(word))
