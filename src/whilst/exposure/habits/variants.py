"""Words with more than one accepted spelling."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from whilst.exposure.habits.choice import Choice, Scan, Site, cased_like, listed, paired
from whilst.language import load

_ENGLISH = load("en", "habits/variants")

_STOP_WITHIN_SENTENCE = re.compile(r"\.(?:[,;]|\s[a-z])")


@cache
def _spellings() -> dict[str, tuple[str, str]]:
    """For each word, the side that it is on and its spelling on the other."""
    pairs = paired(_ENGLISH["pairs"])
    for family in _ENGLISH["family"]:
        stems, endings = family["stems"], family["endings"]
        pairs |= {stem + us: stem + uk for us, uk in paired(endings).items() for stem in stems.split()}
    american = {us: ("american", uk) for us, uk in pairs.items()}
    return american | {uk: ("british", us) for us, uk in (pairs | paired(_ENGLISH["one_way"])).items()}


def is_regional(word: str) -> bool:
    return word in _spellings()


def _regional_spellings(scan: Scan) -> Iterator[Site]:
    table = _spellings()
    for word in scan.words:
        stem = word.removesuffix("'s")
        if stem in table:
            side, other = table[stem]
            for start, _, written in scan.occurrences(word):
                # With a capital it may be a name, as in "Labour" or "Department of Defense".
                if written.islower() and scan.word_after(start + len(word)) != "mortis":
                    yield Site(side, start, start + len(stem), {"british" if side == "american" else "american": other})


SPELLING = Choice(
    "spelling",
    _regional_spellings,
    {"american": "American spelling", "british": "British spelling"},
    ("american", "british"),
)


def _variant(sound: Sequence[str], odd: Sequence[str] = (), endings: Sequence[str] = ("",), unless: str = "") -> Choice:
    forms, barred = (*sound, *odd), listed(unless)

    def find(scan: Scan) -> Iterator[Site]:
        for form in forms:
            for ending in endings:
                for start, end, written in scan.occurrences(form.lower() + ending):
                    opens = scan.opens_sentence(start)
                    if written not in (form + ending, cased_like("A", form) + ending if opens else ""):
                        continue
                    following = scan.word_after(end)
                    abbreviated = form == "per cent" and _STOP_WITHIN_SENTENCE.match(scan.text, end)
                    if not (scan.hyphenated(start, end) or abbreviated or following in barred):
                        named = written.istitle() and following.istitle() and following != "I"
                        into = {new: (cased_like("A", new) if opens else new) + ending for new in sound}
                        # ", OK" may be Oklahoma in an address.
                        named = named or (written.isupper() and scan.word_before(start).istitle())
                        yield Site(form, start, end, {} if named else into)

    return Choice(sound[0].lower().replace(" ", "-"), find, {"*": "the spelling “{}”"}, tuple(sound))


VARIANTS = tuple(_variant(**row) for row in _ENGLISH["variants"])
