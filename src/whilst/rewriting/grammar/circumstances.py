"""Other ways to open a clause of time, condition or cause, and the "then" that may follow it."""

from whilst.rewriting.grammar.computed import ComputedTable

TABLE = ComputedTable("link", "function", "Spells out how two ideas are linked, or leaves a plain link unsaid")
add = TABLE.add

_BOTH = 1, 1

_DONE = (
    "<verb> has|have|had|'ve|'d AV0? VVN|VBN|VDN",
    "<verb> is|are|was|were AV0? finished|done|complete|completed|over|ready|signed|approved",
)
_NOT_ONCE = (
    "_ !STOP* once",
    "once|only|even|just|TIME|right|shortly|soon|long|until|LY|remember|know|of|about|than W? _",
    "_ <verb> W not|n't|never|no|been",
    "NEG W* _",
)
for _done in _DONE:
    add("once", f"^|N|, [when|after] <clause> {_done}", {"once": 0.2}, *_NOT_ONCE, "_ <question>", reach=(0, 1))
    add(
        "once",
        f"^|N|, [once] <clause> {_done}",
        {"when": 0.15, "after": 0.15},
        "at|than _",
        "_ <verb> W over|ready|complete",
        reach=(0, 1),
    )
add("once", "^ [once] <clause> <verb> VVD|VVZ|VVB|is|are|was|were W* , <clause>", {"when": 0.3}, reach=(0, 1))
add("once", "^ [once] <clause> <verb> VVD W* , <clause>", {"after": 0.15}, reach=(0, 1))
add(
    "whenever",
    "^ [when] <clause> <verb> VVZ|VVB|is|are W* , <subject> usually|often|always|tend|tends|generally|typically",
    {"whenever": 0.25},
    reach=(0, 1),
)
add(
    "whenever",
    "^|,|N|OBJ [whenever] <clause> <verb> VVZ|VVB|VVD&!want|wants|wanted|like|please|need|feel|get|choose|wish",
    {"every time": 0.15, "each time": 0.2, "any time": 0.3},
    reach=(0, 1),
)
add(
    "time-when",
    "the|a day|time|year|moment|night [when] SUBJ|you VVD|was|were|had",
    {"that": 0.15},
    "a W _",
    reach=_BOTH,
)
add(
    "time-when",
    "the first|last|next|same? day|time|year|moment|night|minute [] SUBJ|you FIN",
    {"that": 0.3},
    "at|all|of the time _",
    "same time _",
    "in|during|for|of|throughout|at the W _",
    "^ the next|same W _",
    reach=_BOTH,
)
add("time-when", "every|each time [] SUBJ|you FIN", {"that": 0.2}, reach=_BOTH)
add(
    "time-when",
    "the|every|each first|last|next? day|time|year|moment|night [that] SUBJ|you FIN",
    {"": 0.05},
    "REPORT W* _",
    reach=_BOTH,
)

_CAUSAL = "<clause> <verb> is|are|am|'re|'m|'s|MODAL|do|does|VVZ|VVB|has|have"
_NOT_TIME = "_ W~3 remember|recall", "_ <verb> VVB&ED", "_ <verb> 'd", "_ !STOP* given|as"
add(
    "given",
    f"^|but|and [since|because] {_CAUSAL} W* , <clause>",
    {"given that": 0.3, "as": 0.3},
    *_NOT_TIME,
    "_ <verb> VVZ|VVB|VVG",
    "_ <verb> W VVG",
    "_ W~8 because",
    "W and|but _",
    reach=(0, 1),
)
add(
    "given",
    f"<complete> , [since] {_CAUSAL}",
    {"given that": 0.2, "as": 0.2},
    *_NOT_TIME,
    "as|HAVE W* , _",
    "_ <verb> W VVG",
    reach=(0, 1),
)
add(
    "given",
    "^|, [given|considering that] <clause>",
    {"since": 0.15, "because": 0.2},
    "_ <verb> VVD|had|was|were",
    reach=(0, 1),
)
add("given", "^|, given [] that <clause>", {"the fact": 0.25}, reach=_BOTH)
add("given", "^|, given|considering [the fact] that <clause>", {"": 0.05}, reach=_BOTH)
add(
    "given",
    "<complete> , [as] <clause> <verb> is|are|was|were|has|have|had|do|does|did|can|could|will|would|ca|wo NOT|no",
    {"because": 0.15, "since": 0.1},
    "as|so|such|same|just|NEG !STOP* _",
    reach=(0, 1),
)
add(
    "given",
    "<complete> ,? [as] it|this|they allows|allow|provides|provide|gives|give|helps|help|makes|shows|"
    "requires|offers|means",
    {"because": 0.15, "since": 0.1},
    "as|so|such|same|just|NEG|only !STOP* _",
    "_ W W PAUSE",
    reach=(0, 1),
)

_THEN = "_ !STOP* then|still|nevertheless|yet|anyway|also", "then|even|only !STOP* _"
add(
    "then",
    "^ but|and|so? if W+ , [] <clause> <statement>",
    {"then": 0.2},
    *_THEN,
    "if you W* , _",
    "_ it is|was because",
    "_ i|we W? hope|apologize|think|believe|guess|wonder|know|remember|recall|would|'d",
    "if i|so|not|anything|necessary|any W* , _",
    "if W* correctly|right|correct|wrong , _",
    "if W&!FIN+ , _",
    reach=_BOTH,
)
add(
    "then",
    "^ once|after|if W+ , <subject> can|will|would|must|should|could|may [] VVI|be",
    {"then": 0.2},
    *_THEN,
    "if you|i W* , W+ _",
    "_ be !VVN",
    "^ after all , W+ _",
    "i|we would _",
    reach=_BOTH,
)
add("then", "^ once|after|if|when W+ , <subject> AUX? [then] V", {"": 0.1}, reach=_BOTH)
add("then", "^ but|and|so? if W+ [then] <clause>", {",": 0.1}, "and|but|by|until|since _", reach=_BOTH)
add("then", "^ <subject> [then] VVD|VVZ <later>", {"": 0.2}, "_ W* before|first", reach=_BOTH)
add(
    "then",
    "^ <subject> was|were|is|are [then] VVN <later>",
    {"": 0.2},
    "_ known|called|named|considered",
    reach=_BOTH,
)
add(
    "then",
    "^ [then ,?] <later> <clause> <verb> VVD",
    {"after that ,": 0.3},
    "_ !STOP* after|suddenly",
    "_ <question>",
    "_ <verb> realized|remembered|saw|heard|noticed|knew|thought|felt",
    "if|when|unless !^* ^ _",
    "QUOTE ^ _",
    reach=(0, 1),
)
add(
    "then",
    "^ [after that|this ,] <clause>",
    {"then": 0.15, "afterwards ,": 0.15},
    "_ !STOP* then|NEG",
    "_ <verb> !VVD",
    reach=(0, 1),
)
add("then", "^ [afterwards|afterward] ,", {"after that": 0.1, "after this": 0.15}, reach=(0, 1))
add("then", "^ [next] , <clause>", {"after that": 0.2}, "_ <verb> !VVD", reach=(0, 1))
add(
    "then",
    "VV W+ ,? and [then] VVZ|VVI|VVB|VVG",
    {"": 0.3},
    "now _",
    "first !STOP* _",
    "if|when|only !STOP* _",
    reach=_BOTH,
)

add(
    "cases",
    "[in cases|situations|instances where|when] <clause>",
    {"when": 0.1, "where": 0.25},
    "PRP|AJ|DT0 _",
    "_ !STOP* when|where",
    reach=(0, 1),
)
add(
    "if-should",
    "^|but|N [if {PRON|this|there}] VVB&need|decide|choose|wish|find|fail|require|happen|encounter W",
    {"should $1": 0.35},
    "REPORT W~2 _",
    "_ W* and|or",
    "_ <question>",
    reach=(0, 1),
)

_NOT_FOCUSED = (
    "FOCUS|BEING|LY|CJC|that|reason|more|less|part|much|so|maybe|often|sometimes ,? _",
    "NEG|reason|why|whether !STOP* _",
    "_ <question>",
    "_ !STOP* because|since",
    "it|this|that BEING W? _",
    "HAVE AV0|NOT~2 VVN|VBN|VHN|VDN !STOP* _",
)
_REASON = "PRON|there|DET|NP0|NN2 W~5 is|are|am|'s|'m|'re|MODAL|do|does|did|VVZ|VVB|has|have|was|were|had"
add(
    "since",
    f"FIN W~20 N|AJ0|OBJ|it|VVN|AV0 [because] {_REASON}",
    {"since": 0.25},
    *_NOT_FOCUSED,
    "_ <verb> HAVE",
    "^ AUX !STOP* _",
    reach=(0, 1),
)
add(
    "since",
    f"FIN W+ , [because] {_REASON}",
    {"since": 0.15, "as": 0.25},
    *_NOT_FOCUSED[:1],
    *_NOT_FOCUSED[2:],
    "reason|why|as !STOP* _",
    "_ W~6 VVG|as",
    reach=(0, 1),
)
_NO_PERFECT = "_ !STOP* HAVE AV0|NOT~2 VVN|VBN|VHN|VDN", "HAVE AV0|NOT~2 VVN|VBN|VHN|VDN !STOP* _", "_ <question>"
_SUBJECT_AND_VERB = "PRON|there|DET|NP0|NN2 W&!YEAR&!TIME~6 is|are|am|'m|'re|was|were|MODAL|do|does|VVZ|VVB"
add(
    "since",
    f"^|but|and|yet [because] {_SUBJECT_AND_VERB} W* , <clause>",
    {"since": 0.1},
    *_NO_PERFECT,
    "END&!. ^ _",
    "_ !STOP* since|because",
    "W but|and|yet _",
    reach=(0, 1),
)
add(
    "since",
    f"^|,|but [since] {_SUBJECT_AND_VERB}",
    {"because": 0.1},
    *_NO_PERFECT,
    "NEG !STOP* _",
    "_ !STOP* because",
    "_ W~6 remember|recall|young|little|born|child",
    "_ DET? AJ? ABSTRACT|start|beginning|end|war|time|day",
    reach=(0, 1),
)
add(
    "then",
    "^ if W+ , [] please|let|why|what|how W",
    {"then": 0.25},
    *_THEN,
    "questions|question|anything|else W* , _",
    reach=_BOTH,
)
add(
    "given",
    "<complete> W [because] <clause>",
    {"due to the fact that": 0.5},
    "BEING|FOCUS|CJC|reason W? _",
    "NEG|reason|why|due|must|probably|guess|think !STOP* _",
    "_ !STOP* fact|because|due",
    "_ i|you",
    reach=(0, 1),
)
