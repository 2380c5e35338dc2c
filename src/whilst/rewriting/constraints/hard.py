"""What no wording may change, even one that the writer will read: numbers, names, negation and quotations."""

import re
from collections.abc import Iterator, Sequence

import regex

from whilst.language import load
from whilst.rewriting.constraints.protected import protected_spans
from whilst.rewriting.constraints.scales import NEGATION, NUMBER
from whilst.rewriting.constraints.wording import names, odd_character, spelt_out, unmatched
from whilst.text.language import everyday_rates
from whilst.text.prose import OPAQUE
from whilst.text.tagging import tag_sentences
from whilst.text.tokens import normalise, words

_FIGURE = re.compile(r"\d+(?:[.,:/]\d+)*")
_RUN = regex.compile(r"[\p{L}\p{M}]+")
_WRITING = regex.compile(r"[[\p{L}\p{M}\p{P}\p{Zs}]--\p{Default_Ignorable_Code_Point}]", regex.V1)


def hard_veto(before: str, after: str, language: str = "en", keep: Sequence[str] = ()) -> str | None:
    if language == "en":
        reason = odd_character(before, after) or _changed_number_or_negation(before, after)
    else:
        reason = (
            odd_character(before, _WRITING.sub("", after))
            or _changed_figure(before, after)
            or _changed_denial(before, after, language)
        )
    return reason or _changed_verbatim(before, after, keep) or _changed_name(before, after, language)


def _changed_verbatim(before: str, after: str, keep: Sequence[str] = ()) -> str | None:
    texts = normalise(before), normalise(after)
    old, new = (sorted(text[start:end] for start, end in protected_spans(text, keep).spans) for text in texts)
    if old != new or before.count(OPAQUE) != after.count(OPAQUE):
        return "changes a quotation, an address, code or a kept term"
    return None


def _changed_name(before: str, after: str, language: str) -> str | None:
    for text, other in (before, after), (after, before):
        present = set(spelt_out(other) if language == "en" else _RUN.findall(other.lower()))
        for name in _english_names(text) if language == "en" else _foreign_names(text, language):
            if name not in present:
                return f"changes a name ({name})"
    return None


def _english_names(text: str) -> list[str]:
    """A capital tells nothing at the start of a sentence, so there the tagger decides."""
    openers = (sentence.tokens[0] for sentence in tag_sentences(text) if sentence.tokens)
    tagged = [token.lower for token in openers if token.tag == "NP0" and token.text.isalpha() and token.text.istitle()]
    return [*names(text, 0, len(text)), *tagged]


def _foreign_names(text: str, language: str) -> Iterator[str]:
    """Where a capital may be due to a word's place, or to its being a German noun, only a rare word is a name."""
    for match in _RUN.finditer(text):
        if match[0][0].isupper():
            explained = language == "de" or not regex.search(r"[\w,;]['’\s]+$", text[: match.start()])
            if not explained or match[0].casefold() not in everyday_rates(language):
                yield match[0].lower()


def _changed_number_or_negation(before: str, after: str) -> str | None:
    old, new = spelt_out(before), spelt_out(after)
    lost, gained = unmatched(old, new)
    denials = [[mark for mark in marks if mark.scale == NEGATION] for marks in (lost, gained)]
    scales = (NUMBER,) if _denies_otherwise(old, new, *map(len, denials)) else (NUMBER, NEGATION)
    changed = (mark for mark in lost + gained if mark.firm and mark.scale in scales)
    return next((f"changes {mark.scale} ({mark.word})" for mark in changed), None)


def _denies_otherwise(old: Sequence[str], new: Sequence[str], lost: int, gained: int) -> bool:
    """Whether each denial that came or went has its match in a word such as "unable", or in "not ... or"."""
    if lost and gained:
        return False
    plain, other = (old, new) if lost else (new, old)
    implied = sum(map(_implies_denial, other)) - sum(map(_implies_denial, plain))
    if "nor" in plain and "nor" not in other and "or" in other:
        implied += 1
    return implied == lost + gained


def _implies_denial(word: str) -> bool:
    table = load("en", "lexicon/negation")
    roots = (match[1] for pattern in table["made"] if (match := re.fullmatch(pattern, word)))
    return word in table["implied"].split() or any(root in everyday_rates("en") for root in roots)


def _changed_figure(before: str, after: str) -> str | None:
    return None if sorted(_FIGURE.findall(before)) == sorted(_FIGURE.findall(after)) else f"changes {NUMBER}"


def _changed_denial(before: str, after: str, language: str) -> str | None:
    """Many languages deny with two words where another wording needs one, so only a denial's presence counts."""
    denials = set(load(language, "lexicon/negation").get("words", "").split())
    old, new = (not denials.isdisjoint(words(re.sub("['’]", " ", text.lower()))) for text in (before, after))
    return None if old == new else f"changes {NEGATION}"
