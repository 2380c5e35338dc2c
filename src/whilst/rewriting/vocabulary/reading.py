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
    elif "past" in forms and "base" not in forms and _is_past(site):
        forms = ("past",)
    elif "participle" in forms:
        passive = "past" not in forms or not (tag.endswith("D") or _holds("before-object", site))
    return Reading(forms, frozenset({"passive" if passive else "active", *forms}))


def _is_past(site: Site) -> bool:
    if _holds("after-subject", site):
        return True
    tagged = site.tokens[site.start].tag.endswith("D")
    return tagged and _holds("plain-past", site) and not _holds("after-auxiliary", site)


def form_of_be(form: str, site: Site) -> str | None:
    """The form of "be" that can stand for the verb here, or None where its subject or its place is in doubt."""
    if form == "participle":
        return "been" if "active" in site.features else None
    if form == "base" and _holds("bare-be", site):
        return "be"
    if form == "ing" or _holds("needs-do" if form == "base" else "modified", site):
        return None
    if form == "third":
        return "is"
    if _holds("plural-subject", site):
        return "are" if form == "base" else "were"
    if form == "base":
        return "am" if _holds("first-person", site) else None
    return "was" if _holds("singular-subject", site) else None


def _holds(frame: str, site: Site) -> bool:
    return condition(frame).extent(site) is not None
