"""Adverbs, phrases and clauses that can stand in more than one place."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("adverbial", "structure", "Moves an adverb, phrase or clause to another place in the sentence")
add = TABLE.add

for _link in "however", "therefore", "for example", "for instance", "moreover", "in fact", "of course", "nevertheless":
    add(
        "link-inward",
        f"^ [{{{_link}}} , {{<np>}}] AUX|VVZ|VVD <statement>",
        {"$2 , $1 ,": 0.2},
        "_ W~3 ,",
        "_ 's|'ll|'d|'ve|'re",
    )
    add(
        "link-inward",
        f"^ [{{{_link}}} , {{PRON|there|this BE|will|can|would|may}}] !NOT&W <statement> W W",
        {"$2 , $1 ,": 0.25},
        "_ W~3 ,",
    )
    add("link-forward", f"^ [{{<nps>}} , {{{_link}}} ,] FIN", {"$2 , $1": 0.1})
    add("link-forward", f"^ [{{PRON|there|this BE|MODAL|HAVE?}} , {{{_link}}} ,] W", {"$2 , $1": 0.1})
    add("link-forward", f"^ [{{PRP <np>}} , {{{_link}}} ,] <clause>", {"$2 , $1 ,": 0.15})

# Moving one of these across a negation or a quantifier would change what it covers.
_SCOPE = "_ !STOP* NEG|QUANTIFIER", "_ <!statement>"
_MOBILE = one_of(
    """sometimes usually often eventually finally suddenly soon later recently currently initially originally
    occasionally"""
)
add(
    "adverb-inward",
    f"^ [{{{_MOBILE}|also|then|thus|therefore}} ,? {{SUBJ}}] VVD|VVZ|VVB",
    {"$2 $1": 0.1},
    *_SCOPE,
    "_ W* , <clause>",
)
add(
    "adverb-inward",
    f"^ [{{{_MOBILE}|also|thus|therefore}} ,? {{PRON|there BE|will|can|would}}] V|AJ|AT0",
    {"$2 $1": 0.1},
    *_SCOPE,
)
add("adverb-forward", f"^ [{{SUBJ}} {{{_MOBILE}|then}}] VVD|VVZ|VVB", {"$2 $1": 0.15}, *_SCOPE, "_ W* and|but FIN")
for _link in "also", "therefore":
    _fronted = {"$2 , $1": 0.2} | ({"in addition , $1": 0.25} if _link == "also" else {})
    add("link-first", f"^ [{{<subject>}} {{{_link}}}] VVD|VVZ|VVB|HAVE", _fronted, *_SCOPE)
    add("link-first", f"^ [{{<subject> AUX&!ca&!wo}} {{{_link}}}] V|AJ|AT0", _fronted, *_SCOPE)
_SIMPLE = "W&!FIN&!CJS&!CJT&!WH&!NEG&!CJC&!TO0&!VVG"
add("also-last", f"^ <subject> AUX? [also {{V {_SIMPLE}~8 N|OBJ|it}}] .", {"$1 as well": 0.2, "$1 too": 0.25})
add("also-last", f"^ <subject> BE [also {{AT0|AJ {_SIMPLE}~6}}] .", {"$1 as well": 0.2, "$1 too": 0.25})
add("also-inward", f"^ <subject> [{{VVD|VVZ|VVB {_SIMPLE}~8 N|OBJ|it}} ,? as well] .", {"also $1": 0.1})
add("also-inward", f"^ <subject> BE|MODAL [{{{_SIMPLE}~8 N|OBJ|it}} ,? as well] .", {"also $1": 0.1}, "may|might _")

_MANNER = one_of(
    """quickly slowly carefully quietly gently easily gradually immediately softly silently eagerly calmly rapidly
    successfully automatically frequently regularly constantly"""
)
add("manner-last", f"N|PRON [{{{_MANNER}}} {{VVD|VVZ|VVB DET AJ? NN}}] STOP", {"$2 $1": 0.15}, "NEG W* _")
add("manner-inward", f"<subject> [{{VVD|VVZ <np>}} {{{_MANNER}}}] STOP", {"$2 $1": 0.15}, "NEG W* _")
add("manner-inward", f"BEING [{{VVN}} {{{_MANNER}}}] STOP|by|,", {"$2 $1": 0.15}, "NEG W* _")

_CLAUSE = f"<verb> FIN {_SIMPLE}&!QUANTIFIER&!REPORT~12"
for _time in "in YEAR", "on DAY", "last|next|this week|month|year|summer|night|morning", "yesterday|tomorrow|tonight":
    add(
        "time-last",
        f"^ [{{{_time}}} ,? {{{_CLAUSE}}}] .",
        {"$2 $1": 0.15},
    )
    add(
        "time-first",
        f"^ [{{SUBJ|it VVD|will|was|were {_SIMPLE}&!QUANTIFIER&!PRP&!REPORT~6}} {{{_time}}}] .",
        {"$2 , $1": 0.2},
    )

# A pronoun that comes to stand before its noun may seem to mean someone else, so the main clause has none.
_PLAIN = "W&!FIN&!CJS&!CJT&!WH&!CJC&!THIRD&!REPORT&!NEG&!LINK"
_OWN_WORDS = "W&!FIN&!CJS&!CJT&!WH&!CJC&!REPORT"
_OPENER = "if|when|because|after|before|once|unless|whenever"
add(
    "clause-last",
    f"^ [{{{_OPENER} <verb> FIN {_OWN_WORDS}~6}} , {{i|we|you AV0&!LINK&!then? FIN {_PLAIN}&!TO0+}}] .",
    {"$2 $1": 0.15},
)
add(
    "clause-first",
    f"^ [{{i|we|you FIN {_PLAIN}&!TO0&!VVG&!FOCUS&!TIME&!AV0+}} ,? {{{_OPENER} i|we|you FIN {_OWN_WORDS}~6}}] .",
    {"$2 , $1": 0.2},
)
