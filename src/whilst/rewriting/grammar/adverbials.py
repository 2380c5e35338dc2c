"""Adverbs, phrases and clauses that can stand in more than one place."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("adverbial", "structure", "Moves an adverb, phrase or clause to another place in the sentence")
add = TABLE.add

# After the subject, "for example" would make the subject the example. A second verb shows that the first was a noun.
for _link in "however", "therefore", "moreover", "of course", "nevertheless":
    add(
        "link-inward",
        f"^ [{{{_link}}} , {{<np>}}] AUX|VVZ|VVD <statement>",
        {"$2 , $1 ,": 0.2},
        "_ W~3 ,",
        "_ 's|'ll|'d|'ve|'re",
        "_ VV AV0? FIN",
    )
    add(
        "link-inward",
        f"^ [{{{_link}}} , {{PRON|there|this BE|will|can|would|may}}] !NOT&W <statement> W W",
        {"$2 , $1 ,": 0.25},
        "_ W~3 ,",
    )
for _link in "however", "therefore", "for example", "for instance", "moreover", "in fact", "of course", "nevertheless":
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
add("adverb-forward", f"^ [{{SUBJ}} {{{_MOBILE}|then}}] VVD|VVZ|VVB", {"$2 $1": 0.3}, *_SCOPE, "_ W* and|but FIN")
_TWICE = "_ !STOP* also|too|well|addition|additional"
for _link in "also", "therefore":
    _fronted = {"$2 , $1": 0.2} | ({"in addition , $1": 0.25} if _link == "also" else {})
    add("link-first", f"^ [{{<subject>}} {{{_link}}}] VVD|VVZ|VVB|HAVE", _fronted, *_SCOPE, _TWICE)
    add("link-first", f"^ [{{<subject> AUX&!ca&!wo}} {{{_link}}}] V|AJ|AT0", _fronted, *_SCOPE, _TWICE)
_SIMPLE = "W&!FIN&!CJS&!CJT&!WH&!NEG&!CJC&!TO0&!VVG"
add("also-last", f"^ <subject> AUX? [also {{V {_SIMPLE}~8 N|OBJ|it}}] .", {"$1 as well": 0.2, "$1 too": 0.4})
add("also-last", f"^ <subject> BE [also {{AT0|AJ {_SIMPLE}~6}}] .", {"$1 as well": 0.2, "$1 too": 0.4})
add("also-inward", f"^ <subject> [{{VVD|VVZ|VVB {_SIMPLE}~8 N|OBJ|it}} ,? as well] .", {"also $1": 0.1})
add("also-inward", f"^ <subject> BE|MODAL [{{{_SIMPLE}~8 N|OBJ|it}} ,? as well] .", {"also $1": 0.1}, "may|might _")

_MANNER = one_of(
    """quickly slowly carefully quietly gently easily gradually immediately softly silently eagerly calmly rapidly
    successfully automatically frequently regularly constantly"""
)
add("manner-last", f"N|PRON [{{{_MANNER}}} {{VVD|VVZ|VVB DET AJ? NN}}] STOP", {"$2 $1": 0.15}, "NEG W* _")
add("manner-inward", f"<subject> [{{VVD|VVZ <np>}} {{{_MANNER}}}] STOP", {"$2 $1": 0.15}, "NEG W* _")
add("manner-inward", f"BEING [{{VVN}} {{{_MANNER}}}] STOP|by|,", {"$2 $1": 0.15}, "NEG W* _")

_CLAUSE = f"<unscoped> <verb> FIN {_SIMPLE}&!QUANTIFIER&!REPORT~12"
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
    f"^ [{{{_OPENER} <verb> FIN {_OWN_WORDS}~5 N|AJ0|VV|OBJ|it}} , {{i|we|you AV0&!LINK&!then? FIN {_PLAIN}&!TO0+}}] .",
    {"$2 $1": 0.15},
)

_AUXILIARIES = "will|would|can|could|should|must|may|might"
for _adverb in (
    "also",
    "then",
    "therefore",
    "thus",
    "often",
    "usually",
    "sometimes",
    "still",
    "now",
    "already",
    "generally",
):
    add(
        "auxiliary-order",
        f"N|PRON [{{{_adverb}}} {{is|are|was|were}}] AJ0|VVN|VVG|AT0",
        {"$2 $1": 0.05},
        "NEG W* _",
        reach=(1, 1),
    )
    add(
        "auxiliary-order",
        f"N|PRON [{{{_adverb}}} {{{_AUXILIARIES}}}] VVI|VBI|VHI",
        {"$2 $1": 0.05},
        "NEG W* _",
        reach=(1, 1),
    )
    add(
        "auxiliary-order", f"N|PRON [{{{_adverb}}} {{has|have|had}}] VVN|VBN", {"$2 $1": 0.05}, "NEG W* _", reach=(1, 1)
    )

# A link that the writer set off at the front reads as well without commas beside the verb.
for _link, _inside in {
    "also|additionally|furthermore|moreover": "also",
    "in addition": "also",
    "therefore|consequently": "therefore",
    "thus": "thus",
    "in fact": "in fact",
    "of course": "of course",
    "nevertheless|nonetheless": "nevertheless",
}.items():
    # Beside the verb, "also" would liken a new subject to an earlier one.
    _who = "PRON" if _inside == "also" else "<subject>"
    _FAR = *_SCOPE, "_ W~8 also|too", "_ W* , <clause>"
    add(
        "link-beside-verb",
        f"^ [{_link} , {{{_who} BE|will|can|would|may|must|should}}] V|AJ|AT0",
        {f"$1 {_inside}": 0.15},
        *_FAR,
    )
    add("link-beside-verb", f"^ [{_link} , {{{_who} has|have|had}}] VVN|VBN", {f"$1 {_inside}": 0.15}, *_FAR)
    add("link-beside-verb", f"^ [{_link} , {{<clause> {_who}}}] VVD|VVZ|VVB", {f"$1 {_inside}": 0.15}, *_FAR)
_BRIEF = "{<clause> W&!CJC&!CJS&!CJT&!WH&!LINK~14}"
for _link in "however", "for example|instance", "of course":
    add("link-last", f"^ [{{{_link}}} , {_BRIEF}] .", {"$2 , $1": 0.3}, reach=(0, 1))
    add("link-forward", f"^ [{_BRIEF} , {{{_link}}}] .", {"$2 , $1": 0.15}, reach=(0, 1))
for _link in "however", "therefore", "for example|instance", "on the other hand", "in contrast", "as a result":
    add("link-forward", f"^ [{{<np>}} , {{{_link}}} ,] FIN", {"$2 , $1": 0.1})
    add("link-inward", f"^ [{{{_link}}} , {{in|on|at|by|for|during|after <np>}} ,] <clause>", {"$2 , $1 ,": 0.15})
add(
    "link-inward",
    "^ [{however} , {<nps>}] AUX|VVZ|VVD <statement>",
    {"$2 , $1 ,": 0.3},
    "_ W~3 ,",
    "_ 's|'ll|'d|'ve|'re",
    "_ VV AV0? FIN",
)

# The clause has one verb and nothing else that a closing phrase could attach to or cover.
_FLAT = "W&!FIN&!CJS&!CJT&!WH&!NEG&!CJC&!TO0&!VVG&!QUANTIFIER&!REPORT&!LINK&!TIME&!YEAR&!FOCUS&!ABBREVIATION"
_ONE_VERB = f"{{<unscoped> <clause> <verb> FIN&!REPORT {_FLAT}&!VVN~11}}"
_PASSIVE = f"{{<unscoped> <clause> <verb> BE|HAVE been? VVN&!REPORT {_FLAT}&!VVN~9}}"
_WHEN = (
    "in|by|during|since|after|before|until the? early|late? YEAR",
    "in|on|by MONTH|DAY CRD?",
    "at first|night|times|present",
    "in the past|future|meantime|morning|evening|afternoon",
    "at this|that point|time|stage",
    "at the moment|time",
    "for a|the while|moment",
    "over time",
    "over the years",
    "CRD|several TIME later|ago",
    "today|yesterday|tomorrow|tonight|nowadays",
    "last|next week|month|year|summer|night",
    "during|throughout the|this|DPS AJ0? NN",
)
for _time in _WHEN:
    for _clause in _ONE_VERB, _PASSIVE:
        add("time-last", f"^ [{{{_time}}} ,? {_clause}] .", {"$2 $1": 0.2}, reach=(0, 1))
    add(
        "time-first",
        f"^ [{{<unscoped> <clause> <verb> VVD|will|was|were&!REPORT {_FLAT}&!PRP&!PRF~7 N|OBJ|it|VVN}} {{{_time}}}] .",
        {"$2 , $1": 0.25},
        reach=(0, 1),
    )
_CLAIM = "{<clause> W&!CJC&!CJT&!LINK&!THIRD&!SAY&!KNOW&!CJS+}"
add("source-last", f"^ [{{according to <nps>}} , {_CLAIM}] .", {"$2 , $1": 0.15}, reach=(0, 1))
add("source-first", f"^ [{_CLAIM} , {{according to <nps>}}] .", {"$2 , $1": 0.15}, reach=(0, 1))
_PURPOSE = f"{{in order to VVI {_OWN_WORDS}~7}}"
add(
    "purpose-last",
    f"^ [{_PURPOSE} , {{<unscoped> <clause> <verb> FIN {_PLAIN}&!TO0&!VVG+}}] .",
    {"$2 $1": 0.2},
    reach=(0, 1),
)
add(
    "purpose-first",
    f"^ [{{<unscoped> <clause> <verb> FIN {_PLAIN}&!TO0&!VVG&!FOCUS+}} {_PURPOSE}] .",
    {"$2 , $1": 0.25},
    reach=(0, 1),
)
