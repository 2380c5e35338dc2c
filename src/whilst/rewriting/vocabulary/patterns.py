"""Conditions on the neighbours of a word. docs/rules-vocabulary.md describes the notation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from whilst.rewriting.vocabulary.files import lines
from whilst.rewriting.vocabulary.inflection import british, inflections, plural
from whilst.text.tagging import Token

_EDGE = "EDGE"
_MOST_REPEATS = 4
_FEATURES = {"", "active", "passive", "base", "third", "ing", "past", "participle", "singular", "plural"}
_TAG = re.compile(
    r"AJ[0CS]|AT0|AV[0PQ]|CJ[CST]|CRD|DPS|DT[0Q]|EX0|ITJ|NN[012]|NP0|ORD|PN[IPQX]|POS|PR[FP]|PU[LNQR]|TO0|XX0|VM0|V[BDHV][BDGINZ]"
)
_CALL = re.compile(r"([a-z-]+)(?:\((.*)\))?")
_NOUNS = frozenset({"NN0", "NN1", "NN2", "NP0"})
_PRONOUNS = frozenset({"PNP", "PNI", "PNX"})
_DEMONSTRATIVES = frozenset({"this", "that", "these", "those"})
_ADJECTIVES = frozenset({"AJ0", "AJC", "AJS"})
_MODIFIERS = _ADJECTIVES | {"AT0", "DPS", "DT0", "CRD", "ORD", "POS"}


class Site(NamedTuple):
    """The words `tokens[start:end]` of a sentence, and what is known of their form."""

    tokens: Sequence[Token]
    start: int
    end: int
    features: frozenset[str] = frozenset()


class _Element(NamedTuple):
    members: frozenset[str]
    negated: bool
    least: int
    most: int
    phrase: bool

    def accepts(self, tokens: Sequence[Token], index: int) -> bool:
        if 0 <= index < len(tokens):
            return (tokens[index].lower in self.members or tokens[index].tag in self.members) != self.negated
        return (_EDGE in self.members) != self.negated


class _Pattern(NamedTuple):
    left: tuple[_Element, ...]
    """Nearest first."""
    feature: str
    right: tuple[_Element, ...]


@dataclass(frozen=True)
class Condition:
    """Holds if any of its patterns matches or, when it forbids, if none does."""

    patterns: tuple[_Pattern, ...]
    forbids: bool

    def extent(self, site: Site) -> tuple[int, int] | None:
        """The range of tokens that shows the condition to hold, or None if it fails."""
        tokens, start, end, features = site
        for left, feature, right in self.patterns:
            if feature and feature not in features:
                continue
            last = _walk(right, tokens, end, 1)
            first = None if last is None else _walk(left, tokens, start - 1, -1)
            if first is not None and last is not None:
                return None if self.forbids else (first + 1, last)
        return (start, end) if self.forbids else None


def _walk(elements: Sequence[_Element], tokens: Sequence[Token], index: int, step: int) -> int | None:
    """The index just beyond the tokens that the elements match, going one way from `index`."""
    for position, element in enumerate(elements):
        if element.phrase and step > 0:
            head = noun_head(tokens, index)
            if head is None or not element.accepts(tokens, head):
                return None
            index = head + 1
        elif element.least:
            if not element.accepts(tokens, index):
                return None
            index += step
        else:
            for _ in range(element.most):
                if (found := _walk(elements[position + 1 :], tokens, index, step)) is not None:
                    return found
                if not element.accepts(tokens, index):
                    return None
                index += step
    return index


def noun_head(tokens: Sequence[Token], start: int) -> int | None:
    """The last word of the noun phrase that begins at `start`. In "some of the work" that is "work"."""
    head = None
    for index in range(start, len(tokens)):
        token = tokens[index]
        before = tokens[index - 1].tag if index > start else ""
        after = tokens[index + 1].tag if index + 1 < len(tokens) else ""
        if token.tag in _NOUNS:
            head = index
        elif token.tag == "POS" or (token.lower == "of" and before and tokens[index - 1].lower in _members("PORTION")):
            head = None
        elif head is not None:
            break
        elif token.tag in ("AT0", "DPS") and before and tokens[index - 1].lower in _DEMONSTRATIVES:
            return index - 1
        elif token.tag in _PRONOUNS and before in ("", "PRF"):
            return index
        elif not (
            token.tag in _MODIFIERS
            or (token.tag == "AV0" and after in _ADJECTIVES)
            or (token.tag in ("VVN", "VVG") and before in _MODIFIERS and before != "DT0" and after in _NOUNS)
            or (token.lower in ("and", "or", ",") and before in _ADJECTIVES and after in _ADJECTIVES)
        ):
            return index - 1 if before == "DT0" else None
    return head


@cache
def condition(text: str) -> Condition:
    """Compile the text between two bars of an entry. Raises ValueError if it is malformed."""
    return Condition(tuple(map(_pattern, _expand(text.removeprefix("!")))), text.startswith("!"))


def _expand(text: str) -> list[str]:
    found = []
    for part in map(str.strip, text.split(";")):
        if call := _CALL.fullmatch(part):
            found += _expand(_definition(call[1]).replace("$", call[2] or "ANY"))
        else:
            found.append(part)
    return found


@cache
def _pattern(text: str) -> _Pattern:
    parts = text.split()
    slots = [index for index, part in enumerate(parts) if part.startswith("_")]
    if len(slots) != 1 or parts[slots[0]][1:] not in _FEATURES:
        raise ValueError(f"the pattern {text!r} needs one slot, such as _ or _active")
    slot = slots[0]
    left, right = reversed(parts[:slot]), parts[slot + 1 :]
    return _Pattern(tuple(map(_element, left)), parts[slot][1:], tuple(map(_element, right)))


@cache
def _element(text: str) -> _Element:
    if text == "..":
        return _Element(_members("STOP"), True, 0, 2 * _MOST_REPEATS, False)
    if text.startswith("{"):
        members = _members(text[1:-1] or "ANY")
        return _Element(members | {plural(word) for word in members if len(word) > 2}, False, 1, 1, True)
    most = {"?": 1, "*": _MOST_REPEATS}.get(text[-1], 0)
    names = text[:-1] if most else text
    return _Element(_members(names.removeprefix("-")), names.startswith("-"), 0 if most else 1, most or 1, False)


@cache
def _members(text: str) -> frozenset[str]:
    found: set[str] = set()
    for name in text.split("/"):
        if name == _EDGE or _TAG.fullmatch(name):
            found.add(name)
        elif name.isupper():
            found |= _members(_definition(name))
        else:
            forms = inflections(name[:-1]) if name.endswith("+") else {name}
            found.update(forms, map(british, forms))
    return frozenset(found)


def _definition(name: str) -> str:
    try:
        return _definitions()[name]
    except KeyError:
        raise ValueError(f"no word class or frame is named {name!r}") from None


@cache
def _definitions() -> dict[str, str]:
    return {name: body for name, _, body in (line.partition(" = ") for line in lines("frames"))}
