"""Parentheses in and out."""

from whilst.rewriting.grammar.marks import UNCLOSED
from whilst.rewriting.grammar.rules import Table

TABLE = Table("mark", "function", "Sets the words off with another punctuation mark")
add = TABLE.add

_WORDS = "W+"
_LISTED = "W|,+"
_EXPANDS = "especially|particularly|including|namely|specifically|mostly|mainly|notably"

add(
    "dashes-parentheses",
    f"W [DASH {{W {_LISTED}}} DASH] W",
    {"( $1 )": 0.15},
    "DASH|( !STOP* _",
    "_ !STOP* DASH",
    "_ <clause>",
    "_ but|and|so",
    "<!statement> _",
    reach="marks",
)
_REMARK = f"which|who|such|although|though|{_EXPANDS} W {_WORDS}"
add(
    "parentheses-commas",
    f"W [( {{{_REMARK}}} )] FIN|CJC|as|TO0",
    {", $1 ,": 0.15, "— $1 —": 0.25},
    "DASH !STOP* _",
    "_ !STOP* DASH",
    reach="marks",
)
add("parentheses-commas", f"W [( {{{_REMARK}}} )] .", {", $1": 0.15, "— $1": 0.25}, "DASH !STOP* _", reach="marks")
add(
    "parentheses-dashes",
    f"W [( {{DET|PRP|and|or|but|not|AV0 W {_LISTED}}} )] FIN|PRP|TO0|and",
    {"— $1 —": 0.25},
    "DASH !STOP* _",
    "_ !STOP* DASH|(",
    reach="marks",
)
for _opening in "which|who FIN", f"{_EXPANDS}", "such as":
    add(
        "commas-parentheses",
        f"^ <np> [, {{{_opening} {_WORDS}}} ,] AUX|VVZ|VVD",
        {"( $1 )": 0.25, "— $1 —": 0.3},
        "_ !STOP* DASH|(",
        reach="marks",
    )
add(
    "commas-parentheses",
    "^ <nps> [, {a|an <nps>} ,] AUX|VVZ|VVD",
    {"( $1 )": 0.25, "— $1 —": 0.3},
    "_ !STOP* DASH|(",
    reach="marks",
)
for _opening in "which|who FIN", _EXPANDS, "such as":
    add(
        "afterthought-parentheses",
        f"<whole> N [, {{{_opening} W W~14}}] .",
        {"( $1 )": 0.35},
        "(|DASH !STOP* _",
        "FIN !STOP* , W~6 _",
        "PRP|PRF a|an AJ? NN _",
        "_ <abbreviated>",
        UNCLOSED,
        reach="stop",
    )
add(
    "commas-parentheses",
    f"PRP|V <np> [, {{which|who FIN {_WORDS}}} ,] AUX|TO0",
    {"( $1 )": 0.35},
    "_ !STOP* (",
    "_ and|but which|who|FIN",
    reach="marks",
)

_ITEMS = "!FIN&!STOP&!QUOTE&!:&!DASH&!(+"
_UNBRACKETED = "(|DASH !STOP* _", "FIN !STOP* , W~6 _", "_ <abbreviated>", UNCLOSED
for _opening in "such as", _EXPANDS, "for example|instance":
    add(
        "afterthought-parentheses",
        f"<whole> N [, {{{_opening} {_ITEMS}}}] .",
        {"( $1 )": 0.3},
        *_UNBRACKETED,
        reach="stop",
    )
for _opening in (
    "although|though <clause>",
    "even though|if",
    "or at least",
    "all|most|some|many|each|both of which|whom",
    "where <clause>",
    "as well as",
    "depending|regardless",
    "usually|often|mostly|primarily PRP",
):
    add(
        "afterthought-parentheses",
        f"<closed> W W W W [, {{{_opening} W W~12}}] .",
        {"( $1 )": 0.35},
        *_UNBRACKETED,
        reach="stop",
    )
_SOME = "many|several|various|other|some|numerous|different|certain AJ0? NN1? NN2"
add(
    "afterthought-parentheses",
    f"<whole> {_SOME} [{{such as {_ITEMS}}}] .",
    {"( $1 )": 0.3},
    *_UNBRACKETED,
    "NEG W* _",
    reach="stop",
)

_INSERTED = {"( $1 )": 0.3, "— $1 —": 0.35}
_ALONE = "DASH|( !^* _", "_ !^* DASH|("
for _opening in (
    "which|who|whose W&!PRON",
    _EXPANDS,
    "such as",
    "along|together with",
    "as well as",
    "like|unlike",
    "also? known|called",
    "VVN|VVD PRP|as",
):
    add(
        "commas-parentheses",
        f"<!whole> N [, {{{_opening} W W~14}} ,] AUX|VVZ|VVD",
        _INSERTED,
        *_ALONE,
        "of W~2 NN _",
        ", W~3 _",
        "_ W+ , FIN",
        reach="stop",
    )
add(
    "commas-parentheses",
    "<!whole> NP0 [, {a|an|the|DPS W&!FIN&!CJC~9 N} ,] AUX|VVZ|VVD",
    _INSERTED,
    *_ALONE,
    ", W~3 _",
    "^ PRP W* _",
    reach="stop",
)
add(
    "commas-parentheses",
    "<whole> NP0 [, {a|an W&!FIN&!CJC~9 N} ,] PRP|TO0",
    _INSERTED,
    *_ALONE,
    ", W~3 _",
    reach="stop",
)
add(
    "afterthought-parentheses",
    "<plain> NP0 [, {a|an W&!FIN&!CJC&!VVG~9 N}] .",
    {"( $1 )": 0.3},
    *_UNBRACKETED,
    reach="stop",
)
for _aside in (
    "of course",
    "for example|instance",
    "at least",
    "in part",
    "if any|anything",
    "if not W W?",
    "perhaps",
    "it seems",
):
    add(
        "commas-parentheses",
        f"AUX|N [, {{{_aside}}} ,] V|AJ0|AT0",
        {"( $1 )": 0.35},
        *_ALONE,
        ", W~3 _",
        "_ <clause>",
        "_ VVG",
    )

_INNER = "W&!CAP W~12"
add(
    "parentheses-commas",
    f"N [( {{a|an|the|or|like|also|usually|often|not {_INNER}}} )] AUX|VVZ|VVD",
    {", $1 ,": 0.2},
    ", W~4 _",
    reach="marks",
)
add("parentheses-commas", f"N [( {{{_REMARK}}} )] ,", {", $1": 0.2}, ", W~4 _", "_ , W~3 ,|and|or", reach="marks")
add(
    "parentheses-commas",
    "<whole> W [( {but|and|not|like|even|usually|often|as|with|because|since|at|for W W~14} )] .",
    {"— $1": 0.25},
    "DASH|: !^* _",
    reach="stop",
)
add(
    "parentheses-commas",
    "<whole> W [( {but|like|even|usually|often|as W W~14} )] .",
    {", $1": 0.2},
    "NEG !^* _",
    reach="stop",
)
add("parentheses-dashes", f"<whole> NN [( {{a|an|the {_ITEMS}}} )] .", {"— $1": 0.3}, "DASH|: !^* _", reach="stop")
add(
    "commas-parentheses",
    "^ the|this|DPS|one|another AJ|ORD? NN1 [, {the|a|an|NP0 W&!FIN&!CJC~6} ,] AUX|VVZ|VVD",
    _INSERTED,
    *_ALONE,
    "TIME _",
    reach="stop",
)
for _aside in (
    "as AV0? VVN|VVD W~5",
    "according to <nps>",
    "if|when|where necessary|possible|needed",
):
    add(
        "commas-parentheses",
        f"AUX|N|VVN [, {{{_aside}}} ,] FIN|VVN|VVI|by",
        {"( $1 )": 0.3},
        *_ALONE,
        ", W~3 _",
        "_ REPORT PRON",
    )
for _aside in (
    "if|when|where necessary|possible|needed|appropriate",
    "as VVN above|below|earlier|before",
    "for example|instance",
    "among others",
    "among other things",
    "and vice versa",
    "at least W W~5",
    "if not W W~4",
):
    add(
        "afterthought-parentheses",
        f"<whole> W W W N|AJ0 [, {{{_aside}}}] .",
        {"( $1 )": 0.25},
        *_UNBRACKETED,
        reach="stop",
    )
add(
    "commas-parentheses",
    "<whole> N [, {which|who FIN W W~12} ,] and|but|so|because|while <clause>",
    {"( $1 ) ,": 0.3},
    *_ALONE,
    ", W~3 _",
    reach="stop",
)

add(
    "aside-parentheses",
    "AJ0|N [{and therefore|thus|hence|often|sometimes|perhaps|possibly|even AJ0}] NN|.",
    {"( $1 )": 0.25},
    *_ALONE,
    reach=(1, 1),
)
for _opening in (
    "but not",
    "and not",
    "and thus|therefore|hence VVZ|VVD|AJ0|AUX",
    "rather than",
    "instead of",
    "along with",
    "like DET|NP0",
):
    add(
        "afterthought-parentheses",
        f"<plain> W W W W W [, {{{_opening} W W~11}}] .",
        {"( $1 )": 0.4},
        *_UNBRACKETED,
        reach="stop",
    )
