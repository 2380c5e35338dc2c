"""Loads a language's `rules/*.toml`, and finds where each rule applies."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from whilst.language import load_folder
from whilst.language.grammar import Grammar, as_list, grammar_of
from whilst.language.matching import FORWARDS, Part
from whilst.language.patterns import Match, Pattern, PatternError
from whilst.language.stream import Stream
from whilst.text.edits import EditKind

REGISTERS = ("formal", "neutral", "casual")

_REQUIRED = {"name", "reason", "register", "match", "replace", "fires", "silent"}
_OPTIONAL = {"unless", "paragraph_has", "strain", "once_per_draft"}
_USUAL_STRAIN = 0.1
_ITEM = re.compile(r"\{\d(?::\w+)?\}|[^\s,;:.(){]+|\S")


@dataclass(frozen=True)
class Rule:
    name: str
    """`FILE.NAME`."""
    reason: str
    kind: EditKind
    registers: tuple[str, ...]
    patterns: tuple[Pattern, ...]
    unless: tuple[Pattern, ...]
    paragraph_has: Part | None
    wordings: tuple[tuple[str, ...], ...]
    """Each is a row of words, marks, `~verbs` and `{1}` for a group, or `{1:ing}` for a verb in a new form."""
    verbs: tuple[str, ...]
    """The verbs that the target may hold. A `~verb` in a wording takes the form of the one that it does."""
    strain: float
    choice: str
    fires: tuple[tuple[str, str], ...]
    silent: tuple[str, ...]


class Rulebook:
    def __init__(self, language: str) -> None:
        files = load_folder(language, "rules")
        self.rules = [
            _rule(file, data, entry, grammar_of(language)) for file, data in files.items() for entry in data["rule"]
        ]
        self._by_opener: dict[str | None, list[tuple[int, int]]] = defaultdict(list)
        for number, rule in enumerate(self.rules):
            for position, pattern in enumerate(rule.patterns):
                for opener in pattern.openers() or [None]:
                    self._by_opener[opener].append((number, position))

    def find(self, stream: Stream, places: Iterable[int], register: str) -> Iterator[tuple[Rule, Match]]:
        """In the order of the places, and at one place in the order of the files."""
        everywhere = set(range(len(stream.tokens)))
        applies = [
            register in rule.registers
            and (rule.paragraph_has is None or bool(rule.paragraph_has.ends(stream, everywhere, FORWARDS)))
            for rule in self.rules
        ]
        for index in places:
            likely = {entry for opener in (None, *stream.features[index]) for entry in self._by_opener.get(opener, ())}
            for number, position in sorted(likely):
                rule = self.rules[number]
                match = rule.patterns[position].at(stream, index) if applies[number] else None
                if match and not any(pattern.surrounds(stream, match.target) for pattern in rule.unless):
                    yield rule, match


@cache
def rulebook(language: str) -> Rulebook:
    return Rulebook(language)


def _rule(file: str, shared: dict[str, Any], entry: dict[str, Any], grammar: Grammar) -> Rule:
    try:
        if problem := _problem(entry):
            raise PatternError(problem)
        wordings = tuple(tuple(_ITEM.findall(wording)) for wording in entry["replace"])
        matches = as_list(entry["match"])
        spelt = [" ".join(wording).lower() for wording in wordings]
        blank = grammar.phrase(spelt) if any("_" in source for source in matches) else None
        targets = [target for source in matches for target in re.findall(r"\[.*\]", source)]
        patterns = grammar.patterns(matches, blank)
        _check_wordings([word for wording in wordings for word in wording], patterns, grammar)
        return Rule(
            name=f"{file}.{entry['name']}",
            reason=entry["reason"],
            kind=shared["kind"],
            registers=REGISTERS if entry["register"] == "any" else tuple(as_list(entry["register"])),
            patterns=patterns,
            unless=grammar.patterns([*as_list(entry.get("unless", [])), *shared.get("unless", [])]),
            paragraph_has=grammar.phrase(entry["paragraph_has"]) if "paragraph_has" in entry else None,
            wordings=wordings,
            verbs=tuple(dict.fromkeys(re.findall(r"~(\w+)", " ".join(targets + spelt)))),
            strain=entry.get("strain", _USUAL_STRAIN),
            choice=entry.get("once_per_draft", ""),
            fires=tuple((before, after) for before, after in entry["fires"]),
            silent=tuple(entry["silent"]),
        )
    except PatternError as error:
        raise PatternError(f"rules/{file}.toml, rule {entry.get('name', '?')}: {error}") from None


def _check_wordings(words: list[str], patterns: tuple[Pattern, ...], grammar: Grammar) -> None:
    groups = min(sum(is_group for _, is_group in pattern.target) for pattern in patterns)
    for word in words:
        if word[0] == "{" and not 0 < int(word[1]) <= groups:
            raise PatternError(f"the target has no group {word[1]}")
        if word[0] == "~" and not grammar.morphology.conjugate(word[1:]):
            raise PatternError(f"{word} is not the base form of a known verb")


def _problem(entry: dict[str, Any]) -> str | None:
    if missing := sorted(key for key in _REQUIRED if not entry.get(key)):
        return f"it needs {', '.join(missing)}"
    if unknown := sorted(entry.keys() - _REQUIRED - _OPTIONAL):
        return f"{', '.join(unknown)} is not one of {', '.join(sorted(_REQUIRED | _OPTIONAL))}"
    if entry["register"] != "any" and not set(as_list(entry["register"])) <= set(REGISTERS):
        return f"the register is any, or one or more of {', '.join(REGISTERS)}"
    if isinstance(entry["replace"], str):
        return "replace is a list of wordings"
    if any(isinstance(pair, str) or len(pair) != 2 for pair in entry["fires"]):
        return "fires is a list of pairs, as in [[before, after]]"
    return None
