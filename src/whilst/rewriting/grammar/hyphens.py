"""Hyphens that dictionaries and editors leave to taste."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("hyphen", "function", "Adds or drops an optional hyphen")
add = TABLE.add

_CLOSED_UP = """
    non-profit non-existent non-fiction non-violent non-verbal non-traditional non-linear non-smoker non-stop
    non-essential non-toxic non-standard non-governmental non-partisan non-binding non-renewable
    co-operate co-operation co-operative co-ordinate co-ordination co-worker co-workers co-exist co-founder co-author
    pre-existing pre-school pre-war pre-determined pre-defined pre-paid post-war post-modern post-colonial
    re-use re-write re-read re-open re-opened re-examine re-evaluate re-elected re-election re-establish re-think
    multi-cultural multi-national multi-media socio-economic anti-social anti-trust anti-war semi-final
    world-wide nation-wide on-going life-long life-style life-styles over-all under-developed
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
for _participle in """
    known written established developed defined educated rounded organized documented informed respected suited
    designed trained prepared received made
""".split():  # noqa: SIM905
    add("well", f"BEING AV0? [well-{_participle}] PAUSE|PRP|CJT|TO0|as", {f"well {_participle}": 0.05})
    add("well", f"AT0|DPS|very [well {_participle}] NN|AJ0", {f"well-{_participle}": 0.05}, "BEING very _")
for _share in "one-third", "two-thirds", "one-quarter", "three-quarters", "one-half", "one-fifth":
    add("fraction", f"[{_share}] of", {_share.replace("-", " "): 0.1})
    add("fraction", f"[{_share.replace('-', ' ')}] of", {_share: 0.05})
