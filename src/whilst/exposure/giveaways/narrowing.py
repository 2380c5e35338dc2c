"""Statements that leave few people who could have made them: a role, a date of joining, a seat in the room."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from whilst.exposure.giveaways.kinds import Giveaway
from whilst.exposure.patterns import compiled, lower_case, own_words
from whilst.language import load
from whilst.text.document import Document
from whilst.text.sentences import paragraphs, sentences
from whilst.text.spans import Span

_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][A-Za-z-]+")
_NO_PRONOUN = re.compile(
    r"\b(?:War|Part|Phase|Type|Class|Section|Table|Title|Chapter|Grade|Stage|Act) I\b|\(i\)|\bi\.e\b|\bUS\b"
)
_MOST_FACTS = 3
_LONGEST_SENTENCE = 1_500
_LONGEST_CUE = 60


def narrowing_statements(draft: Document, language: str) -> Iterator[Giveaway]:
    """Whole sentences. They are the writer's to reword, since any edit would change what they say."""
    if not _table(language):
        return
    prose = draft.prose.text
    for start, end in paragraphs(prose):
        for span, reason in _in_paragraph(prose[start:end], language):
            placed = draft.prose.to_source(span.shifted(start))
            yield Giveaway("narrowing", draft.text[slice(*placed)], placed, reason)


@lru_cache(maxsize=500)
def _in_paragraph(paragraph: str, language: str) -> tuple[tuple[Span, str], ...]:
    """Remembered, since typing changes one paragraph of a draft."""
    own, found = own_words(paragraph), []
    for start, end in sentences(paragraph, language):
        pieces = (own[at : min(at + _LONGEST_SENTENCE, end)] for at in range(start, end, _LONGEST_SENTENCE))
        facts = {tells: cue for piece in pieces for tells, cue in facts_in(piece, language).items()}
        if facts:
            told = [f"{tells} (“{cue}”)" for tells, cue in facts.items()][:_MOST_FACTS]
            found.append((Span(start, end), f"It tells {'; '.join(told)}."))
    return tuple(found)


def facts_in(sentence: str, language: str) -> dict[str, str]:
    """What a sentence tells of its writer, each with the words that tell it."""
    sentence = " ".join(sentence.split())
    text = _pattern(language, "impersonal").sub(_blank, _folded(sentence, language))
    groups = ["alone", *(f"with_{need}" for need in ("self", "deed") if _pattern(language, need).search(text))]
    facts: dict[str, Span] = {}
    for index, kind in enumerate(_table(language)["kind"]):
        if facts and kind.get("last_resort"):
            break
        matches = (match for group in groups for match in _kind(language, index, group).finditer(text))
        spans = (Span(*match.span()) for match in matches)
        if new := next((span for span in spans if not any(map(span.overlaps, facts.values()))), None):
            facts[kind["tells"]] = new
    return {tells: _cue(sentence[start:end]) for tells, (start, end) in facts.items()}


def _cue(words: str) -> str:
    return words if len(words) <= _LONGEST_CUE else f"{words[:_LONGEST_CUE].rpartition(' ')[0]}…"


def _folded(sentence: str, language: str) -> str:
    """In lower case, but for names, which are in capitals."""
    letters = list(lower_case(_NO_PRONOUN.sub(_blank, sentence)))
    for match in _CAPITALISED.finditer(sentence):
        if match[0].lower() not in _vocabulary(language) and not _pattern(language, "weekday").match(match[0].lower()):
            letters[match.start() : match.end()] = match[0].upper()
    return "".join(letters)


def _blank(match: re.Match[str]) -> str:
    return "_" * len(match[0])


def _table(language: str) -> dict[str, Any]:
    return load(language, "giveaways/narrowing")


@cache
def _vocabulary(language: str) -> frozenset[str]:
    table = _table(language)
    patterns = [
        one for kind in table["kind"] for key in ("alone", "with_self", "with_deed") for one in kind.get(key, ())
    ]
    words = re.findall("[a-z]+", " ".join([*table["lists"].values(), *patterns]))
    return frozenset(word + ending for word in words for ending in ("", "s"))


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    table = _table(language)
    return compiled(table.get(name, [f"<{name}>"]), table["lists"])


@cache
def _kind(language: str, index: int, group: str) -> re.Pattern[str]:
    table = _table(language)
    return compiled(table["kind"][index].get(group, ()), table["lists"])
