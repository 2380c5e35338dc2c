"""Whether the words at a place are the part of speech that an entry expects, and in which form."""

from typing import NamedTuple

from whilst.rewriting.vocabulary.patterns import Site, condition

_TAGS = {"verb": "V", "noun": "NN", "mass": "NN", "adjective": "AJ", "adverb": "AV"}


class Reading(NamedTuple):
    forms: tuple[str, ...]
    """More than one where the context cannot tell them apart, as past from participle."""
    features: frozenset[str]


def read(part: str, forms: tuple[str, ...], site: Site) -> Reading | None:
    tag = site.tokens[site.start].tag
    if part == "verb":
        return _read_verb(forms, site) if tag.startswith("V") or _holds("surely-verb", site) else None
    if site.end - site.start == 1 and not tag.startswith(_TAGS.get(part, "")):
        return None
    return Reading(forms, frozenset(forms))


def _read_verb(forms: tuple[str, ...], site: Site) -> Reading:
    tag = site.tokens[site.start].tag
    passive = False
    if "participle" in forms and _holds("after-have", site):
        forms = ("participle",)
    elif "participle" in forms and _holds("after-be", site):
        forms, passive = ("participle",), True
    elif "base" in forms and ("past" not in forms or _holds("infinitive", site)):
        passive = "participle" in forms and tag.endswith("N")
        forms = forms if passive else ("base",)
    elif "past" in forms and "base" not in forms and _holds("after-subject", site):
        forms = ("past",)
    elif "participle" in forms:
        passive = "past" not in forms or not (tag.endswith("D") or _holds("before-object", site))
    return Reading(forms, frozenset({"passive" if passive else "active", *forms}))


def _holds(frame: str, site: Site) -> bool:
    return condition(frame).extent(site) is not None
