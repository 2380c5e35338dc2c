"""A passage as one run of tokens, each with the features that patterns test."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from whilst.rewriting.grammar.lexicon import CLASSES
from whilst.rewriting.passage import Passage
from whilst.text.tagging import Sentence, Token

BREAK = "^"
"""The feature of the empty token that stands before and after each sentence."""

_BREAK_FEATURES = frozenset({BREAK, "STOP", "PAUSE"})
_FINITE = {"VBB", "VBD", "VBZ", "VDB", "VDD", "VDZ", "VHB", "VHD", "VHZ", "VM0", "VVB", "VVD", "VVZ"}
_RETAGGED = {"cannot": "VM0", "i": "PNP", "whilst": "CJS", "upon": "PRP"}
SHAPES = {
    "W": re.compile(r"[\w$]|'\w").match,
    "ED": re.compile(r"[a-z]{2,}ed$").match,
    "ING": re.compile(r"[a-z]{2,}(?<!th)ing$").match,
    "HYPHENATED": re.compile(r"[a-z]+-[a-z]+$").match,
    "LY": re.compile(r"[a-z]{3,}ly$").match,
    "SIBILANT": re.compile(r"[sxz]$").search,
    "CLASSIFYING": re.compile(r"(?:al|ic|ary|ory|ous)$").search,
    "TRAIT": re.compile(r"\w{3}(?:ness|[bc]ility|vity|ality)$").search,
    "YEAR": re.compile(r"(?:1[5-9]|20)\d\d$").match,
    "ABSTRACT": re.compile(r"\w{3}(?:[ts]ions?|ity|ities|ments?|ness|[ae]nces?)$").search,
    "AGENT": re.compile(r"(?:[eo]r|ist|ian|ant|[^m]ent|ee|m[ae]n)s?$").search,
}
_CLASSES_OF: dict[str, list[str]] = defaultdict(list)
for _name, _members in CLASSES.items():
    for _word in _members:
        _CLASSES_OF[_word].append(_name)


class Stream:
    """Positions index `tokens`. A sentence runs from `first[i]` up to the break at `last[i]`."""

    def __init__(self, passage: Passage, norms: Mapping[str, str]) -> None:
        self.text = passage.text
        self.dash = _dash(self.text, norms.get("dashes"))
        self.curly = "’" in self.text or ("'" not in self.text and norms.get("apostrophes") == "curly")
        self.sentence_gap = "  " if ".  " in self.text else " "
        self.tokens = [_break(0)]
        self.features = [_BREAK_FEATURES]
        self.first = [0]
        self.last = [0]
        self.parsed: dict[tuple[str, int], int | None] = {}
        for sentence in passage.sentences:
            self._add(sentence)

    def _add(self, sentence: Sentence) -> None:
        tokens = () if _is_heading(sentence) else sentence.tokens
        first = len(self.tokens)
        self.tokens += *tokens, _break(sentence.end)
        self.features += [_features(t.lower, t.tag, t.text[0].isupper() and n > 0) for n, t in enumerate(tokens)]
        self.features.append(_BREAK_FEATURES)
        self.first += [first] * (len(tokens) + 1)
        self.last += [first + len(tokens)] * (len(tokens) + 1)

    def features_after(self, position: int) -> frozenset[str]:
        """All the features of the sentence after this break, and of a break."""
        end = self.last[position + 1] if position + 1 < len(self.tokens) else position
        return _BREAK_FEATURES.union(*self.features[position:end])

    def has(self, position: int, *features: str) -> bool:
        return position < len(self.features) and not self.features[position].isdisjoint(features)

    def count(self, start: int, end: int, *features: str) -> int:
        apart = list(map(frozenset(features).isdisjoint, self.features[start:end]))
        return apart.count(False)


def _break(offset: int) -> Token:
    return Token("", offset, offset, "", "")


def _dash(text: str, norm: str | None) -> str:
    """The dash that the crowd prefers, or else the passage's own, with the spaces around it."""
    if norm is None:
        own = re.search(r"(?<=\w)(?:( ?)(?:—|--)\1| – )(?=\w)", text)
        return own[0] if own else "—"
    mark = {"en": "–", "double": "--", "hyphen": "-"}.get(norm.removeprefix("spaced-"), "—")
    return f" {mark} " if norm.startswith("spaced-") else mark


def _is_heading(sentence: Sentence) -> bool:
    long_words = [token.text for token in sentence.tokens if len(token.text) > 3 and token.text.isalpha()]
    return len(long_words) > 1 and all(word[0].isupper() for word in long_words)


@lru_cache(maxsize=20_000)
def _features(word: str, tag: str, capital: bool) -> frozenset[str]:
    tag = _RETAGGED.get(word, tag)
    found = {tag, tag[:2], *_CLASSES_OF.get(word, ()), *(name for name, fits in SHAPES.items() if fits(word))}
    if word != BREAK:
        found.add(word)
    if tag[0] in "NV":
        found.add(tag[0])
    if tag in _FINITE:
        found.add("FIN")
    if capital and word != "i":
        found.add("CAP")
    return frozenset(found)
