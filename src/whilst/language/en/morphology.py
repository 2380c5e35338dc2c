"""The forms of English words. A language with rules has a module like this one: see `grammar.Morphology`."""

import re
from functools import cache, lru_cache

import lemminflect

_FORMS = {"base": "VB", "third": "VBZ", "ing": "VBG", "past": "VBD", "participle": "VBN"}
_SOUNDS_LIKE_VOWEL = re.compile(
    r"""hour|honest|hono|heir|8|1[18](?:\D|$)|x-
      | (?!eu|ewe|one(?:\b|ness|self)|once|uni(?![mn]|d[^i])|unanim|u[bkrstv][aeiou])[aeiou]""",
    re.VERBOSE,
)


def forms(word: str) -> frozenset[str]:
    """Every form that it has as a verb, a noun or an adjective. Empty for an unknown word."""
    own = lemminflect.getAllInflections(word) or lemminflect.getAllInflections(word.removesuffix("s"))
    return frozenset(form for spellings in own.values() for form in spellings)


@cache
def conjugate(verb: str) -> dict[str, str]:
    """The verb's forms, by the names that `[forms]` in grammar.toml uses. Empty for an unknown verb."""
    known = lemminflect.getAllInflections(verb, "VERB")
    return {name: (known.get(tag) or known["VBD"])[0] for name, tag in _FORMS.items()} if "VBD" in known else {}


@lru_cache(maxsize=20_000)
def base(form: str) -> str:
    """The base form of a verb. Empty if it is unknown, or could be that of two, like "found"."""
    verbs = lemminflect.getAllLemmas(form, "VERB").get("VERB", ())
    return verbs[0] if len(verbs) == 1 else ""


def fitted(word: str, following: str) -> str:
    """A word as it must be written before another, which in English matters only for "a" and "an"."""
    return word[0] + indefinite_article(following)[1:] if word.lower() in ("a", "an") else word


def indefinite_article(word: str) -> str:
    if len(word) > 1 and word.isupper() and len(word) <= 3:
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    return "an" if _SOUNDS_LIKE_VOWEL.match(word.lower()) else "a"
