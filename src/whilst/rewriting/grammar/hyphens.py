"""Hyphens that dictionaries and editors leave to taste."""

import re

from whilst.rewriting.grammar.computed import ComputedTable, Filler
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.text.language import everyday_rates

TABLE = ComputedTable("hyphen", "function", "Adds or drops an optional hyphen")
add = TABLE.add

_CLOSED_UP = """
    non-profit non-existent non-fiction non-violent non-verbal non-traditional non-linear non-smoker non-stop
    non-essential non-toxic non-standard non-governmental non-partisan non-binding non-renewable
    co-operate co-operation co-operative co-ordinate co-ordination co-worker co-workers co-exist co-founder co-author
    pre-existing pre-school pre-war pre-determined pre-defined pre-paid post-war post-modern post-colonial
    re-use re-write re-read re-open re-opened re-examine re-evaluate re-elected re-election re-establish re-think
    multi-cultural multi-national multi-media socio-economic anti-social anti-trust anti-war semi-final
    world-wide nation-wide on-going life-long life-style life-styles under-developed long-time
    off-shoot up-beat new-found re-appear re-appeared re-run on-screen multi-racial non-believer non-believers
"""
for _word in _CLOSED_UP.split():
    add("closed", f"[{_word}]", {_word.replace("-", ""): 0.1})
for _word in """
    non-profit non-existent non-fiction non-violent non-verbal non-traditional non-linear co-worker co-workers
    co-founder pre-existing pre-war post-war post-colonial socio-economic multi-cultural anti-social re-elected
""".split():  # noqa: SIM905
    add("opened", f"[{_word.replace('-', '')}]", {_word: 0.15})

# Hyphenated before a noun, and open or not elsewhere.
_COMPOUNDS = """
    long-term short-term full-time part-time high-quality low-quality high-level low-level low-income high-income
    middle-class working-class upper-class real-world real-life large-scale small-scale high-risk low-risk low-cost
    high-speed long-distance decision-making problem-solving present-day modern-day third-party first-class
    face-to-face day-to-day step-by-step one-on-one long-standing nineteenth-century twentieth-century
"""
for _word in _COMPOUNDS.split():
    _open = _word.replace("-", " ")
    add("compound", f"AT0|DPS|PRF|AJ0 [{_open}] NN&!CAP", {_word: 0.05}, "_ W FIN&!AUX", reach=(0, 1))
    add("compound", f"W [{_word}] PAUSE|PRP&!,", {_open: 0.1}, "_ ,")
for _word in (
    "high-school",
    "health-care",
    "real-estate",
    "civil-rights",
    "law-enforcement",
    "natural-gas",
    "mental-health",
):
    _open = _word.replace("-", " ")
    add("compound", f"[{_word}] NN", {_open: 0.05})
    add("compound", f"AT0|DPS|PRF|PRP [{_open}] NN&!CAP", {_word: 0.3}, "_ W FIN&!AUX", reach=(0, 1))
for _participle in "known", "written", "established", "developed", "defined", "educated", "documented", "trained":
    add("well", f"AT0|DPS [well {_participle}] NN|AJ0", {f"well-{_participle}": 0.05})
for _share in "one-third", "two-thirds", "one-quarter", "three-quarters", "one-half", "one-fifth":
    add("fraction", f"[{_share}] of", {_share.replace("-", " "): 0.1})
    add("fraction", f"[{_share.replace('-', ' ')}] of", {_share: 0.05})


def _opened(shape: str) -> Filler:
    """The word without its hyphen, if it has this shape."""
    fits = re.compile(shape).fullmatch
    return lambda stream, match: word.replace("-", " ") if fits(word := stream.tokens[match.start].lower) else None


_PARTICIPLE = r"(?:\w{2,}ed|known|written|made|kept|built|paid|spent|done|held|understood)"
TABLE.compute(
    _opened(f"well-{_PARTICIPLE}"), "well", "BEING AV0? [HYPHENATED] PAUSE|PRP|CJT|TO0|as", {"%": 0.05}, "_ , AJ"
)
_NOT_ADVERBS = "family|early|friendly|daily|weekly|monthly|yearly|assembly|supply|silly|belly|jelly|curly|ugly|elderly"
TABLE.compute(_opened(rf"(?!(?:{_NOT_ADVERBS})-)\w{{3,}}ly-{_PARTICIPLE}"), "adverb", "[HYPHENATED]", {"%": 0.0})
_NOUN_AND_ACT = r"(?:decision|policy|problem|record|risk|data|goal|note|fund|role|child)-\w{2,}ing"
TABLE.compute(_opened(_NOUN_AND_ACT), "compound", "[HYPHENATED] PAUSE|PRP|FIN", {"%": 0.1}, "_ ,")
_PREFIXED = re.compile(r"(non|anti|multi|semi|post|sub)-(?!i|b)([a-z]{6,})")


def _closed_up(stream: Stream, match: Match) -> str | None:
    """The word with its prefix closed up, if that spelling is in everyday use."""
    found = _PREFIXED.fullmatch(stream.tokens[match.start].lower)
    return found[1] + found[2] if found and found[1] + found[2] in everyday_rates("en") else None


TABLE.compute(_closed_up, "closed", "[HYPHENATED]", {"%": 0.1})
