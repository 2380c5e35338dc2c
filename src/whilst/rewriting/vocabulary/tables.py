"""The entries of the tables, indexed by the first word of each form that they can replace."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from whilst.rewriting.vocabulary.files import lines
from whilst.rewriting.vocabulary.inflection import Verb, british, conjugate, inflections, plural

TABLES = ("verbs", "verb-phrases", "verb-paraphrases", "nouns", "adjectives", "adverbs", "phrases")
CASUAL, FORMAL, MARKED = "~", "^", "*"
GAP = "{}"
"""Where the object stands in a verb of several words, as in "take {} into account"."""
_PARTS = ("verb", "noun", "mass", "adjective", "adverb", "phrase")


class Member(NamedTuple):
    text: str
    mark: str


class Entry(NamedTuple):
    part: str
    source: Member
    targets: tuple[Member, ...]
    conditions: tuple[str, ...]
    """Compiled when first needed, since a draft meets few of them."""


class Candidate(NamedTuple):
    """One way of writing an entry's source, and the grammatical forms that it may be."""

    words: tuple[str, ...]
    forms: tuple[str, ...]
    entry: Entry


def parse(table: list[str]) -> Iterator[Entry]:
    """One entry for each word or phrase that a line can replace."""
    part, shared = "", []
    for line in table:
        head, *conditions = map(str.strip, line.split("|"))
        if head.startswith("@"):
            part, shared = head[1:], conditions
            continue
        groups = head.split(" > ")
        members = [[_member(text) for text in group.replace(" = ", ", ").split(", ")] for group in groups]
        if part not in _PARTS or (len(groups) == 1 and " = " not in head):
            raise ValueError(f"the entry {line!r} needs a part of speech above it, and an = or a >")
        for index, group in enumerate(members):
            later = [member for others in members[index + 1 :] for member in others]
            for source in group:
                peers = [member for member in group if member != source] if " = " in groups[index] else []
                if peers or later:
                    yield Entry(part, source, (*peers, *later), (*conditions, *shared))


def _member(text: str) -> Member:
    return Member(text[:-1], text[-1]) if text[-1] in (CASUAL, FORMAL, MARKED) else Member(text, "")


@cache
def forms_of(part: str, text: str) -> dict[str, str]:
    """Each grammatical form of a word or phrase. A verb inflects its first word, a noun its head."""
    if part == "verb":
        verb, space, rest = text.partition(" ")
        return {name: form + space + rest for name, form in zip(Verb._fields, conjugate(verb), strict=True)}
    if part == "noun":
        noun, of, rest = text.partition(" of ")
        modifiers, space, head = noun.rpartition(" ")
        return {"singular": text, "plural": modifiers + space + plural(head) + of + rest}
    return {"singular": text}


@cache
def _spellings(part: str, text: str) -> list[tuple[tuple[str, ...], tuple[str, ...]]]:
    names: dict[str, list[str]] = defaultdict(list)
    forms = list(forms_of(part, text.partition(GAP)[0].strip()).items())
    if part == "verb" and text.startswith("be "):
        rest = forms[0][1].removeprefix("be")
        forms += [("base", "am" + rest), ("base", "are" + rest), ("past", "were" + rest)]
    for name, form in forms:
        for spelling in {form, british(form)}:
            names[spelling].append(name)
    return [(tuple(spelling.lower().split()), tuple(forms)) for spelling, forms in names.items()]


def entries() -> Iterator[Entry]:
    for name in TABLES:
        yield from parse(lines(name))


@cache
def candidates() -> dict[str, list[Candidate]]:
    index = defaultdict(list)
    for entry in entries():
        for words, forms in _spellings(entry.part, entry.source.text):
            index[words[0]].append(Candidate(words, forms, entry))
    return dict(index)


@cache
def fixed_expressions() -> dict[str, list[tuple[frozenset[str], ...]]]:
    """Idioms and terms that no swap may break: for each first word, the choices for the words that follow."""
    index = defaultdict(list)
    for line in lines("fixed"):
        first, *rest = map(_choices, line.split())
        for word in first:
            index[word].append(tuple(rest))
    return dict(index)


def _choices(text: str) -> frozenset[str]:
    return frozenset(
        form for word in text.split("/") for form in (inflections(word[:-1]) if word[-1] == "+" else [word])
    )
