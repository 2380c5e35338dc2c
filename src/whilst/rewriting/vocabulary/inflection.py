"""English word forms: verbs, plurals, British spellings and a/an."""

import re
from functools import cache
from typing import NamedTuple

from whilst.rewriting.vocabulary.files import lines

_ONE_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]$")
_STRESSED_ENDING = re.compile(
    r"(?:[^i]mit|^[eo]mit|cur|(?:p?re|in|de|con|trans)fer|pel|trol|gret|quip|begin|forget|forbid|deter|rebut|set|allot)$"
)
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SOUNDS_LIKE_VOWEL = re.compile(
    r"hour|honest|hono|heir|8|1[18](?:\D|$)|x-|(?!eu|ewe|one(?:\b|ness|self)|once|uni(?![mn]|d[^i])|unanim|u[bkrstv][aeiou])[aeiou]"
)
_BRITISH = [
    (re.compile(american), british)
    for american, british in [
        (r"(?<=\w{3})([iy])z(?=e|ing|ation|able)", r"\1s"),
        (
            r"\b((?:un)?(?:fav|behavi|col|hon|lab|neighb|endeav|flav|rum|harb|od|cand|demean|ferv))or(?!at|ious)",
            r"\1our",
        ),
        (r"\b(travel|cancel|label|signal|model|total|fuel|quarrel|marvel)(?=ed|ing|er|ous)", r"\1l"),
        (r"\b(fulfil|enrol|instil)l(?=s?\b|ment)", r"\1"),
        (r"\b(cent|theat)er(?=s?\b)", r"\1re"),
        (r"\bcenter(?=ed|ing)", "centr"),
        (r"\b(def|off)ense(?=s?\b)", r"\1ence"),
        (r"\bskillful", "skilful"),
        (r"\bskeptic", "sceptic"),
        (r"\bcozy", "cosy"),
    ]
]
# Every word that the rules above change has one of these, and few others do. Loading tries thousands of forms.
_MAY_VARY = re.compile(r"z|[vilnbmd]or|[ea]l(?:ed|ing|er|ous)|[io]ll|[na]ter|ense|skep")


class Verb(NamedTuple):
    base: str
    third: str
    ing: str
    past: str
    participle: str


@cache
def _irregular() -> dict[str, list[str]]:
    return {base: forms for base, *forms in map(str.split, lines("irregular"))}


@cache
def conjugate(base: str) -> Verb:
    doubles = _ONE_SHORT_SYLLABLE.match(base) or _STRESSED_ENDING.search(base)
    stem = base + base[-1] if doubles else base
    ing = re.sub(r"(?<=\w[^eoy])e$", "", re.sub("ie$", "y", stem)) + "ing"
    regular = base[:-1] + "ied" if _CONSONANT_Y.search(base) else stem.removesuffix("e") + "ed"
    forms = _irregular().get(base, [])
    if len(forms) != 2:
        forms = [regular, regular]
    third = {"have": "has", "be": "is", "do": "does", "go": "goes", "undergo": "undergoes"}.get(base) or _with_s(base)
    return Verb(base, third, ing, *forms)


def plural(noun: str) -> str:
    forms = _irregular().get(noun, [])
    return forms[0] if len(forms) == 1 else _with_s(noun)


def _with_s(word: str) -> str:
    if _CONSONANT_Y.search(word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def inflections(word: str) -> frozenset[str]:
    """The forms that a lower-case base word would have as a verb or as a noun, itself among them."""
    return frozenset({*conjugate(word), plural(word)})


def british(american: str) -> str:
    """The British spelling of a word or phrase from the tables."""
    if not _MAY_VARY.search(american):
        return american
    for pattern, replacement in _BRITISH:
        american = pattern.sub(replacement, american)
    return american


def indefinite_article(word: str) -> str:
    """The article, "a" or "an", that goes before the word."""
    if len(word) > 1 and word.isupper() and len(word) <= 3:
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    return "an" if _SOUNDS_LIKE_VOWEL.match(word.lower()) else "a"


def compares_with_er(adjective: str) -> bool:
    """Whether "more" before it would be wrong or clumsy, as in "more big" and "more easy"."""
    syllables = len(re.findall(r"[aeiouy]+", re.sub(r"(?<=[^l])e$", "", adjective)))
    return syllables == 1 or (syllables == 2 and adjective.endswith(("y", "ple", "ow")) and adjective[-2:] != "ly")
