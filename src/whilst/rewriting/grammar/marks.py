"""Dashes, colons and commas around an aside or before an afterthought."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("mark", "function", "Sets the words off with another punctuation mark")
add = TABLE.add

_WORDS = "W+"
# A range, as in "1914–18" or "London–Paris", has a dash too.
_RANGE = "CRD _ CRD", "CAP _ CAP"
_ONE_DASH = "DASH|:|( !^* _", "_ !^* DASH|:|)", *_RANGE
# The writer may have left out the comma that closes a clause between a subject and its verb.
UNCLOSED = "after|before|since|as|when|because|that|while|until|if <np> _"
_EXPANDS = "especially|particularly|including|namely|specifically|mostly|mainly|notably"
add(
    "dashes-commas",
    f"N [DASH {{which|who|{_EXPANDS} {_WORDS}}} DASH] W",
    {", $1 ,": 0.1},
    "DASH !STOP* _",
    "_ !STOP* DASH",
    reach="marks",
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
        f"<whole> W [,] {_opening} {_WORDS} .",
        {"—": 0.3},
        *_ONE_DASH,
        "FIN !STOP* , W~8 _",
        "_ a|an W* and|or",
        "_ a|an <nps> FIN",
        "said _",
        UNCLOSED,
        "_ which FIN W&!WH&!CJT&!CJS&!CJC&!PRON+ VVZ|AUX",
        "it is|was !^* , !^* _",
        reach="stop",
    )
add(
    "dash-comma",
    f"<whole> W [DASH] which|but|and|or|such|although|though|because|even|{_EXPANDS} W",
    {",": 0.1},
    *_ONE_DASH,
    "_ even|such <clause>",
    reach=(0, 1),
)
add(
    "dash-semicolon",
    "<whole> W [DASH] <clause> PRON|there|this <statement>",
    {";": 0.15, ".": 0.15},
    *_ONE_DASH,
    "; !STOP* _",
    "REPORT|AUX _",
    reach=(0, 1),
)
add(
    "dash-colon",
    "<closed> NN&!CAP [DASH] a|an|the <!clause> !FIN&!STOP&!QUOTE&!:&!DASH&!(+ .",
    {":": 0.2},
    *_ONE_DASH,
    "_ !^* , or",
    reach=(0, 1),
)
add(
    "colon-dash",
    "<closed> N [:] W&!CAP W W|,+ .",
    {"—": 0.25},
    *_ONE_DASH,
    "following|follows|as|below W? _",
    reach="stop",
)

# A dash only takes the place of a sentence's last comma, so two edits never make a false pair.
_PARTNER = "FIN !STOP* , W~8 _", "_ !^* ;"
for _opening, _strain in {
    "but <stands>": 0.3,
    "but AV0|FIN|PRP|not": 0.3,
    "and <led> it|this|that|they|he|she|i|we|there": 0.35,
    "with DET|no|many|some|only": 0.4,
    "and even|yet|sometimes|perhaps|often|not|especially": 0.25,
    "yet|though|although <led>": 0.3,
    "or at least": 0.15,
    "or even|rather|perhaps|maybe": 0.2,
    "even|perhaps|usually|often|mostly|primarily|sometimes PRP|TO0": 0.3,
    "at least|all PRP": 0.25,
    "all|most|some|many|each|both|none|one of which|whom": 0.25,
    "like|just": 0.35,
    "though|although|if|and not": 0.25,
    "which in|also|often|then|eventually": 0.3,
    "each|all PRP|PRF|VVG": 0.3,
    "as if|though": 0.3,
    "for example|instance": 0.25,
    "something|one that|which|PRON": 0.2,
}.items():
    _left = "<closed>" if _opening.startswith(("and", "but", "yet")) else "<whole>"
    add(
        "afterthought-dash",
        f"{_left} W W W W [,] {_opening} W+ .",
        {"—": _strain},
        *_ONE_DASH,
        *_PARTNER,
        UNCLOSED,
        "_ like|just !as&!like&!DET",
        reach="stop",
    )

_ITEMS = "!FIN&!STOP&!QUOTE&!:&!DASH&!(+"

_COUNTED = "two|three|four|five|several AJ0? NN1? NN2"
add("comma-colon", f"<whole> {_COUNTED} [,] <np> , <np> ,? and <np> .", {":": 0.1}, *_ONE_DASH, reach="stop")
add("comma-colon", "<whole> two AJ0? NN1? NN2 [,] <nps> and <nps> .", {":": 0.1}, *_ONE_DASH, reach="stop")
add("comma-colon", f"<whole> N [,|;|DASH namely ,?] {_ITEMS} .", {":": 0.1}, "DASH|: !^* _", reach="stop")
_LIST = "<nps> , <nps> , !FIN&!STOP&!QUOTE&!:&!DASH&!(+ ."
_NO_COLON = "DASH|:|; !^* _", "following !^* _"
add(
    "list-colon",
    f"N|these|they|also [{{include|includes|included}}] {_LIST}",
    {"$1 the following :": 0.25},
    *_NO_COLON,
    "NEG !^* _",
    reach="stop",
)
add(
    "list-colon",
    f"^ the|these W&!FIN+ [{{are|were}}] {_LIST}",
    {"$1 as follows :": 0.3},
    *_NO_COLON,
    "_ AJ0 ,",
    reach="stop",
)
_POINT = "reason|problem|point|truth|fact|idea|difference|result|answer|thing|issue|conclusion|argument|question|lesson"
add(
    "point-colon",
    f"^ CJC? the|DPS|one|another AJ|ORD? {_POINT} W&!FIN&!WH&!CJT~7 is|was [that] <stands> <statement>",
    {"this :": 0.35},
    "_ !^* :|;|DASH",
    "_ !^* and|but|or that",
    reach="stop",
)
add("point-colon", "^ W&!FIN+ is|was [this :] <clause> <statement> W&!CAP", {"that": 0.1}, reach=(1, 1))
add(
    "colon-stop",
    "<closed> N|AJ0 [:] <led> <statement> W W W W",
    {".": 0.2},
    "following|follows|this|CRD W~2 _",
    "_ !^* ;|QUOTE",
    reach=(0, 1),
)
add(
    "colon-stop",
    "V [:] <np> , <np> ,",
    {"": 0.05},
    "!include&!includes&!included&!are&!were&!including _",
    "as W _",
    reach=(1, 1),
)

# A hyphen with spaces around it is a typist's dash.
_SPACED = "<spaced> DASH|-"
add(
    "dash-comma",
    f"<whole> W [{_SPACED}] which|but|and|or|not|like|so|though|because|{_EXPANDS} W",
    {",": 0.1},
    *_ONE_DASH,
    "- !^* _",
    "_ !^* -",
    reach=(0, 1),
)
add(
    "dash-semicolon",
    f"<whole> W W W [{_SPACED}] <led> <statement> PRON|there|this|DET|most&!CAP W W",
    {".": 0.15, ";": 0.2},
    *_ONE_DASH,
    "-|; !^* _",
    "_ !^* -",
    "REPORT|AUX _",
    reach=(0, 1),
)
add(
    "dash-colon",
    f"<plain> NN&!CAP [{_SPACED}] a|an|the|AJ0|NN&!CAP {_ITEMS} .",
    {":": 0.2},
    *_ONE_DASH,
    "- !^* _",
    "_ !^* , or",
    reach=(0, 1),
)
add(
    "dash-comma",
    f"<plain> NN&!CAP [{_SPACED}] a|an W&!FIN+ .",
    {",": 0.2},
    *_ONE_DASH,
    "-|, !^* _",
    "_ W+ and|or",
    reach=(0, 1),
)
add(
    "exclamation",
    "^ PRON|the|this|DPS W W W W|,+ <whole> [END&!?&!.] ^",
    {".": 0.4},
    "how|what|so|such|QUOTE !^* _",
    "AUX _",
)
for _left, _right in ("he", "she"), ("his", "her"), ("him", "her"), ("himself", "herself"), ("his", "hers"):
    add("slash", f"{_left} [/] {_right}", {"or": 0.05})
    add("slash", f"{_right} [/] {_left}", {"or": 0.05})
_RENAMES = "a|an|one W&!FIN&!CJC~6 that|which|who|PRF W+ ."
add(
    "afterthought-dash",
    f"<plain> W W W NN&!CAP [,] {_RENAMES}",
    {"—": 0.25},
    *_ONE_DASH,
    ", W~8 _",
    "_ <led>",
    reach="stop",
)
_SPEAKS = "says|said|writes|wrote|states|stated|explains|explained|argues|notes|adds|asks|declares|observes|continues"
add("quotation-colon", f'NP0|he|she|author|it {_SPEAKS} [,] " CAP W W W W', {":": 0.15}, ": !^* _", "QUOTE !^* _")
add("quotation-colon", f'NP0|he|she|author|it {_SPEAKS} [:] " CAP W', {",": 0.1})
add(
    "quotation-colon",
    f'NP0|he|she|author {_SPEAKS} [] " CAP&!NP0 W W W W',
    {",": 0.05, ":": 0.15},
    "QUOTE|WH|CJT|: !^* _",
)
add("semicolon-colon", "<plain> <judging> [;] <led>", {":": 0.15}, "_ !^* :|;|LINK", reach=(0, 1))
add("semicolon-colon", "<whole> W [;] for example|instance ,", {":": 0.2}, "_ !^* :|;", reach=(0, 1))
add(
    "list-colon",
    f"<plain> NN2 [, such as] <np> ,|and|or {_ITEMS} .",
    {": for example ,": 0.3, ": for instance ,": 0.35},
    *_NO_COLON,
    "NEG|example|instance !^* _",
    ", W~6 _",
    "_ !^* VVG|VVN|TO0|WH",
    reach="stop",
)
_AIM = "goal|aim|purpose|objective|plan|idea|solution|task|key|trick|step|challenge"
add(
    "point-colon",
    f"^ CJC? the|DPS|one|another AJ|ORD? {_AIM} W&!FIN&!WH&!CJT~7 [{{is|was}}] to VVI W W W <statement>",
    {"$1 this :": 0.45},
    "_ !^* :|;|DASH|NEG",
    "_ to be|have",
    reach="stop",
)
