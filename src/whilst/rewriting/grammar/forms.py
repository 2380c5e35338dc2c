"""Lists of words in all their forms. `nouns` and `verbs` over-generate, which is harmless: they only match."""

from collections.abc import Iterable

from whilst.rewriting.vocabulary.inflection import conjugate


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


_ACTIONS = """ask build call change cry dance develop draw drink eat explore fall feel fight fill fly form give grow
    laugh learn look make move offer play pull push read rise run search sell send shake sing speak spread take talk
    teach tell think turn use walk watch wonder work worry write provide create produce pay buy live lose come go
    put get do bring increase expand operate support study follow"""
ING_FORMS = {base: conjugate(base).ing for base in _ACTIONS.split()}
"""Verbs of action, which read as well after "began" in either form."""
