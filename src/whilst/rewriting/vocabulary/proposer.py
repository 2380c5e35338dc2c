"""Finds the entries that fit a passage, and turns them into edits."""

import re
from collections.abc import Iterator, Sequence

from whilst.rewriting.passage import Passage, Setting
from whilst.rewriting.vocabulary.inflection import british, compares_with_er, conjugate, indefinite_article
from whilst.rewriting.vocabulary.patterns import Site, condition, noun_head
from whilst.rewriting.vocabulary.reading import form_of_be, read
from whilst.rewriting.vocabulary.tables import (
    CASUAL,
    FORMAL,
    GAP,
    MARKED,
    Candidate,
    Entry,
    Member,
    candidates,
    fixed_expressions,
    forms_of,
)
from whilst.text.edits import Edit, Replacement
from whilst.text.spans import Span
from whilst.text.tagging import Token

_CONVERSATIONAL = re.compile(r"\w['’](?:t|re|ve|ll|m|d)\b|\b(?:thanks|hi|hey|ok|okay|guys)\b", re.IGNORECASE)
_PARTICLES = frozenset(
    {"up", "out", "off", "down", "back", "away", "over", "together", "aside", "forward", "along", "apart", "forth"}
)
# Prepositions that are particles after these verbs.
_PARTICLE_AFTER = {
    "on": ("pass", "take", "put", "send", "turn", "switch", "try", "hand"),
    "in": ("hand", "turn", "send", "fill", "put", "bring", "take", "let"),
    "about": ("bring",),
    "across": ("get", "put"),
    "around": ("pass", "send", "turn"),
    "through": ("think", "carry", "put"),
}
_MAY_PRECEDE = re.compile(r"[\s(—]?")
_MAY_FOLLOW = re.compile(r"$|[\s,;:!?)—]|\.(?!\w)|['’]s")
_ECHO_REACH = 12
_SERIES_MARKS = frozenset({",", ";", "and", "or", "but", "nor"})
_SERIES_REACH = 3
_STEM = 6
_LONGEST_OBJECT = 5
# For each mark, the strain in a formal and in a conversational passage. None rules the word out.
_STRAIN = {"": (0.1, 0.1), MARKED: (0.4, 0.4), FORMAL: (0.3, 0.7), CASUAL: (None, 0.3)}


def propose(passage: Passage, setting: Setting) -> Iterator[Edit]:
    """Every swap of a word or phrase that the tables allow in this passage."""
    if setting.language != "en":
        return
    conversational = _CONVERSATIONAL.search(passage.text) is not None
    offered = set()
    for sentence in passage.sentences:
        for site, candidate in _matches(passage.text, sentence.tokens):
            for edit in _edits(passage.text, site, candidate, setting.norms.get("spelling"), conversational):
                if edit.replacements not in offered:
                    offered.add(edit.replacements)
                    yield edit


def _matches(text: str, tokens: Sequence[Token]) -> Iterator[tuple[Site, Candidate]]:
    words = tuple(token.lower for token in tokens)
    fixed = list(_fixed_spans(words))
    index = candidates()
    for start, word in enumerate(words):
        for candidate in index.get(word, ()):
            end = start + len(candidate.words)
            if words[start:end] != candidate.words:
                continue
            breaks_idiom = any(a < end and start < b and not start <= a < b <= end for a, b in fixed)
            site = Site(tokens, start, end)
            if not breaks_idiom and _is_running_text(text, site) and not _in_series(words, start, end):
                yield site, candidate


def _fixed_spans(words: Sequence[str]) -> Iterator[tuple[int, int]]:
    index = fixed_expressions()
    for start, word in enumerate(words):
        for rest in index.get(word, ()):
            end = start + 1 + len(rest)
            if end <= len(words) and all(words[at] in choices for at, choices in enumerate(rest, start + 1)):
                yield start, end


def _in_series(words: Sequence[str], start: int, end: int) -> bool:
    """Whether the words recur to open another part of a series, as in "partly shy, partly proud"."""
    size = end - start
    for other in range(len(words)):
        if other != start and words[other : other + size] == words[start:end]:
            first, second = sorted((start, other))
            if _SERIES_MARKS.intersection(words[max(first + size, second - _SERIES_REACH) : second]):
                return True
    return False


def _is_running_text(text: str, site: Site) -> bool:
    """False for a name, a title, a heading, a word in quotation marks, and a piece of a path or formula."""
    tokens, start, end, _ = site
    first, last = tokens[start], tokens[end - 1]
    before, after = text[first.start - 1 : first.start], text[last.end : last.end + 2]
    if not _MAY_PRECEDE.fullmatch(before) or not _MAY_FOLLOW.match(after):
        return False
    if any(not token.text.islower() and token.text != "I" for token in tokens[start + 1 : end]):
        return False
    if first.text.islower() or first.text == "I":
        return True
    following = tokens[end].text if end < len(tokens) else ":"
    opens_title = following == ":" or (following[0].isupper() and following != "I")
    return start == 0 and first.text.istitle() and not opens_title


def _edits(text: str, site: Site, candidate: Candidate, spelling: str | None, conversational: bool) -> Iterator[Edit]:
    entry = candidate.entry
    reading = read(entry.part, candidate.forms, site)
    if reading is None:
        return
    site = site._replace(features=reading.features)
    context = _context(entry, site)
    if context is None:
        return
    old_tail = entry.source.text.partition(GAP)[2].strip()
    for target in entry.targets:
        strain = _STRAIN["" if target.mark == entry.source.mark != MARKED else target.mark][conversational]
        new = _inflect(entry.part, target, reading.forms, spelling)
        if new and entry.part == "verb" and target.text.partition(" ")[0] == "be":
            new = _agreed(new, reading.forms, site)
        if strain is None or new is None:
            continue
        head, _, tail = map(str.strip, new.partition(GAP))
        ending = _after_object(text, site, old_tail, tail)
        kept = tuple(head.lower().split()) == candidate.words
        if ending is None or (not kept and _clashes(entry.part, site, head)):
            continue
        opening = () if kept else _replacements(text, site, head)
        if opening or (kept and ending):
            rule = f"vocabulary.{entry.source.text}-to-{target.text}".lower().replace(GAP, "x").replace(" ", "-")
            old = " ".join(candidate.words) + (f" ... {old_tail}" if old_tail else "")
            reason = f'Say "{head}{f" ... {tail}" if tail else ""}" for "{old}"'
            reach = Span(context.start, max([context.end, *(piece.end for piece in ending)]))
            yield Edit((*opening, *ending), "vocabulary", rule, reason, reach, strain)


def _agreed(new: str, forms: tuple[str, ...], site: Site) -> str | None:
    verb = form_of_be(forms[0], site)
    return verb and " ".join([verb, *new.split()[1:]])


def _after_object(text: str, site: Site, old: str, new: str) -> tuple[Replacement, ...] | None:
    """The change to the words that follow the verb's object. None if the object or the old words are not there."""
    if not old and not new:
        return ()
    head = noun_head(site.tokens, site.end)
    if head is None or head - site.end >= _LONGEST_OBJECT:
        return None
    found = site.tokens[head + 1 : head + 1 + len(old.split())]
    start = site.tokens[head].end
    end = found[-1].end if found else start
    if text[start:end] != (old and f" {old}") or not _MAY_FOLLOW.match(text[end : end + 2]):
        return None
    return () if old == new else (Replacement(start, end, new and f" {new}"),)


def _context(entry: Entry, site: Site) -> Span | None:
    """The site, its two neighbours and whatever else the entry's conditions matched. None if one fails."""
    first, last = site.start - 1, site.end + 1
    for text in entry.conditions:
        extent = condition(text).extent(site)
        if extent is None:
            return None
        first, last = min(first, extent[0]), max(last, extent[1])
    return Span(site.tokens[max(first, 0)].start, site.tokens[min(last, len(site.tokens)) - 1].end)


def _inflect(part: str, target: Member, forms: tuple[str, ...], spelling: str | None) -> str | None:
    """The target in the source's form, or None where that form or the crowd's spelling of it is in doubt."""
    new, *others = {forms_of(part, target.text)[form] for form in forms}
    # "Has got" means "has", and "has gotten" is regional.
    if others or (new.partition(" ")[0] == "got" and "participle" in forms):
        return None
    if spelling == "american" or british(new) == new:
        return new
    return british(new) if spelling == "british" else None


def _clashes(part: str, site: Site, new: str) -> bool:
    """Whether the new words would sit badly here: "more big", "carry out it", or an echo of a word nearby."""
    tokens, start, end, _ = site
    words = new.lower().split()
    before = tokens[start - 1].lower if start else ""
    after = tokens[end] if end < len(tokens) else None
    if part in ("adjective", "adverb") and before in ("more", "most") and (words[1:] or compares_with_er(new)):
        return True
    if after and after.tag == "POS" and words[-1].endswith("s"):
        return True
    if words[0] == before or (after and words[-1] == after.lower):
        return True
    if part == "verb" and _ends_in_particle(words) and _is_pronoun(tokens, end):
        return True
    if part == "verb" and words[-1] in ("about", "over") and after and after.tag == "CRD":
        return True
    kept = {token.lower for token in tokens[start:end]}
    stems = {_stem(word) for word in words if word not in kept and (len(word) > 4 or word == max(words, key=len))}
    nearby = [*tokens[max(start - _ECHO_REACH, 0) : start], *tokens[end : end + _ECHO_REACH]]
    return any(_stem(token.lower) in stems for token in nearby if token.lower[:2] in new.lower())


def _ends_in_particle(words: Sequence[str]) -> bool:
    """True for "pass along" and "hand in", but not for "rely on", whose last word is a preposition."""
    verbs = _PARTICLE_AFTER.get(words[-1], ())
    return words[-1] in _PARTICLES or (len(words) == 2 and any(words[0] in conjugate(verb) for verb in verbs))


def _is_pronoun(tokens: Sequence[Token], index: int) -> bool:
    """Whether a pronoun stands here, counting "this" or "that" with no noun of its own."""
    if index >= len(tokens):
        return False
    if tokens[index].lower in ("this", "that", "these", "those") and tokens[index].tag != "CJT":
        return noun_head(tokens, index) in (None, index)
    return tokens[index].tag in ("PNP", "PNX")


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w\w)(?:ing|ed|es|e|s|ly)$", "", word)[:_STEM]


def _replacements(text: str, site: Site, new: str) -> tuple[Replacement, ...]:
    """The least change that puts the new words in, with a/an mended. Empty if it would undo a line break."""
    tokens, start, end, _ = site
    words = new.split()
    if start == 0 and tokens[0].text[0].isupper():
        words[0] = words[0][0].upper() + words[0][1:]
    while min(len(words), end - start) > 1 and words[-1] == tokens[end - 1].text:
        words, end = words[:-1], end - 1
    while min(len(words), end - start) > 1 and words[0] == tokens[start].text:
        words, start = words[1:], start + 1
    swap = Replacement(tokens[start].start, tokens[end - 1].end, " ".join(words))
    if "\n" in text[swap.start : swap.end]:
        return ()
    if start and (old := tokens[start - 1]).lower in ("a", "an"):
        article = indefinite_article(words[0])
        if article != old.lower:
            return Replacement(old.start, old.end, article.title() if old.text[0] == "A" else article), swap
    return (swap,)
