"""Word lists for matching. They over-generate, which is harmless: no form made here is ever written out."""

from collections.abc import Iterable


def words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def nouns(singulars: str, others: str = "") -> frozenset[str]:
    return words(others).union(*((noun, _with_s(noun)) for noun in singulars.split()))


def verbs(bases: str, irregular: str = "") -> frozenset[str]:
    return words(irregular).union(*map(_conjugated, bases.split()))


def one_of(members: Iterable[str] | str) -> str:
    """The pattern element that matches any of the words."""
    return "|".join(sorted(members.split() if isinstance(members, str) else members))


def _with_s(word: str) -> str:
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "sh", "ch", "o")) else "s")


def _conjugated(verb: str) -> set[str]:
    stems = {verb.removesuffix("e"), verb + verb[-1]}
    past = {verb[:-1] + "ied"} if verb.endswith("y") else set()
    return {verb, _with_s(verb), verb + "ing", *past, *(stem + ending for stem in stems for ending in ("ed", "ing"))}
