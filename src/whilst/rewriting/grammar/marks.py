"""Dashes, parentheses, colons and commas around an aside or before an afterthought."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("mark", "function", "Sets the words off with another punctuation mark")
add = TABLE.add

_WORDS = "W+"
_LISTED = "W|,+"
# A range, as in "1914–18" or "London–Paris", has a dash too.
_RANGE = "CRD _ CRD", "CAP _ CAP"
_ONE_DASH = "DASH|:|( !STOP* _", "_ !STOP* DASH|:|)", *_RANGE
_EXPANDS = "especially|particularly|including|namely|mostly|mainly|notably"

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
add(
    "dashes-commas",
    f"N [DASH {{which|who|such|{_EXPANDS} {_WORDS}}} DASH] W",
    {", $1 ,": 0.1},
    "DASH !STOP* _",
    "_ !STOP* DASH",
    reach="marks",
)
_REMARK = f"which|who|such|although|though|{_EXPANDS} W {_WORDS}"
add(
    "parentheses-commas",
    f"W [( {{{_REMARK}}} )] W",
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
        f"^ <nps> [, {{{_opening} {_WORDS}}} ,] AUX|VVZ|VVD",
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
        f"<complete> N [, {{{_opening} W W~14}}] .",
        {"( $1 )": 0.35},
        "(|DASH !STOP* _",
        "FIN !STOP* , W~6 _",
        reach="stop",
    )
for _opening in (
    _EXPANDS,
    "such as",
    "which FIN|PRON",
    "even if|though|when",
    "not PRP|DET|TO0",
    "a|an AJ? NN that|which|PRF",
):
    add(
        "afterthought-dash",
        f"<complete> W [,] {_opening} {_WORDS} .",
        {"—": 0.3},
        *_ONE_DASH,
        "FIN !STOP* , W~8 _",
        "_ a|an W* and|or",
        "_ a|an <nps> FIN",
        "said _",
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
add(
    "dash-comma",
    f"<complete> W [DASH] which|but|and|or|such|although|though|because|even|{_EXPANDS} W",
    {",": 0.1},
    *_ONE_DASH,
    "_ even|such <clause>",
    reach=(0, 1),
)
add(
    "dash-semicolon",
    "<complete> W [DASH] <clause> PRON|there|this <statement>",
    {";": 0.15, ".": 0.15},
    *_ONE_DASH,
    "; !STOP* _",
    "REPORT|AUX _",
    reach=(0, 1),
)
add("dash-colon", "<main> NN&!CAP [DASH] a|an|the <!clause> W&!FIN|,+ .", {":": 0.2}, *_ONE_DASH, reach=(0, 1))
add(
    "colon-dash",
    "<main> N [:] W&!CAP W W|,+ .",
    {"—": 0.25},
    *_ONE_DASH,
    "following|follows|as|below W? _",
    reach="stop",
)
